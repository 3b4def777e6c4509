"""The ways in which a round can end, and the chances that each leaves.

Players are counted in the order of play from the roller, who is 0. The answerer is 1.
"""

from collections.abc import Mapping
from typing import NamedTuple, Self

from mia_api.analysis.standings import Standing, estimate_chances, share_the_win
from mia_api.bots.solver.round import MIA_RANK
from mia_api.rules.rounds import choose_opener
from mia_api.rules.settings import Settings

ROLLER, ANSWERER = 0, 1


class Ending(NamedTuple):
    losers: frozenset[int]
    cost: int  # for each of them
    opener: int  # or the next player, if that one is out
    direction: int = 1

    def hand_on(self, players: int, direction: int) -> Self:
        """Return this ending of the next player's turn, as the player before them counts it."""
        losers = frozenset(direction * (1 + each) % players for each in self.losers)
        opener = direction * (1 + self.opener) % players
        return self._replace(losers=losers, opener=opener, direction=direction * self.direction)


Endings = Mapping[Ending, float]  # with the chance of each


def paid_by(rules: Settings, loser: int, cost: int, players: int) -> Ending:
    opener = choose_opener(rules, ROLLER, ANSWERER, loser, after_loser=(loser + 1) % players)
    return Ending(frozenset([loser]), cost, opener)


def when_lifted(rules: Settings, claim: int, players: int) -> tuple[Ending, Ending]:
    """Return the endings if the claim is true, and if it is false."""
    at_mia = claim == MIA_RANK
    return (
        paid_by(rules, ANSWERER, rules.mia_challenger_loses if at_mia else 1, players),
        paid_by(rules, ROLLER, rules.mia_liar_loses if at_mia else 1, players),
    )


def when_shown(rules: Settings, roll: int, players: int) -> Ending:
    """Return the ending after a shown Mia or a toast."""
    if roll != MIA_RANK:
        return Ending(frozenset(), 0, ROLLER)
    if rules.show_mia == "next_player":
        return paid_by(rules, ANSWERER, rules.mia_challenger_loses, players)
    return Ending(frozenset(range(1, players)), 1, ANSWERER)


def chances_after(rules: Settings, standing: Standing, ending: Ending) -> list[float]:
    """Return everyone's chance of winning the game, in the order of the standing."""
    scores, players = list(standing.scores), len(standing.scores)
    for loser in ending.losers:
        scores[loser] -= ending.cost
    order = [*range(ending.opener, players), *range(ending.opener)]
    if ending.direction < 0:
        order[1:] = order[:0:-1]
    if (rounds_left := standing.rounds_left) is None:
        order = [each for each in order if scores[each] > 0]
        is_over = len(order) < (players if rules.game_ends == "first_player_out" else 2)
    else:
        rounds_left -= 1
        is_over = not rounds_left
    left = tuple(map(scores.__getitem__, order))
    found = share_the_win(left) if is_over else estimate_chances(rules, Standing(left, rounds_left))
    chances = [0.0] * players
    for each, chance in zip(order, found, strict=True):
        chances[each] = chance
    return chances
