"""A round is a chain of stages, one for each claim to beat, solved back from Mia."""

import time
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from mia_api.bots.solver import stage
from mia_api.bots.solver.stage import Outcomes, Stage
from mia_api.rules.legal import MOST_EQUAL_CLAIMS
from mia_api.rules.settings import Settings
from mia_api.rules.values import VALUES, ways

OPENING = -1  # the rank to beat before anyone has claimed
MIA_RANK = len(VALUES) - 1

# By the rank to beat, with the opening last: a player's chance of winning as they are about to
# roll. None where they may not.
WinChances = Sequence[float | None]


class Stakes(NamedTuple):
    """A player's chance of winning after the round, by what it has cost: 0 to 3 lives."""

    won: tuple[float, ...]
    lost: tuple[float, ...]


# Where whole games are not solved, each life is taken to be worth the same.
LIFE = 0.1
BY_LIVES = Stakes(*(tuple(0.5 + sign * LIFE * cost for cost in range(4)) for sign in (1, -1)))


class Side(NamedTuple):
    """All that one player's turns in a round depend on."""

    rules: Settings
    stakes: Stakes
    opponent: WinChances

    def outcomes(self, claim: int) -> Outcomes:
        rules, (won, lost) = self.rules, self.stakes
        at_mia = claim == MIA_RANK
        if_true = won[rules.mia_challenger_loses if at_mia else 1]
        believed = self.opponent[claim]
        conceded = won[1] if at_mia and rules.allow_concede else if_true
        unlifted = conceded if believed is None else min(conceded, 1 - believed)
        if at_mia and rules.show_mia == "next_player":
            unlifted = if_true  # A real one is shown, and so a false one is always challenged.
        return Outcomes(if_true, lost[rules.mia_liar_loses if at_mia else 1], unlifted)

    def stage(self, to_beat: int) -> Stage:
        outcomes = {claim: self.outcomes(claim) for claim in claims_over(self.rules, to_beat)}
        return stage.solve(roll_chances(self.rules), outcomes, self.rules.blind_reroll)


@lru_cache(maxsize=1024)
def rules_of(settings: Settings) -> Settings:
    """Keep the settings that the solver takes into account in a round for two."""
    bearing = ("little_mia", "blind_reroll", "equal_claims", "allow_concede")
    costs = ("mia_challenger_loses", "mia_liar_loses")
    rules = Settings(**{name: getattr(settings, name) for name in (*bearing, *costs)})
    if settings.show_mia == "next_player":
        rules = replace(rules, show_mia="next_player")
    return replace(rules, equal_mia=settings.equal_mia and not settings.equal_claims)


@lru_cache(maxsize=1024)
def roll_chances(rules: Settings) -> tuple[float, ...]:
    return tuple(ways(value) / 36 for value in rules.ranking.values)


def claims_over(rules: Settings, to_beat: int) -> range:
    may_repeat = to_beat != OPENING and rules.may_repeat(rules.ranking.values[to_beat])
    return range(to_beat if may_repeat else to_beat + 1, MIA_RANK + 1)


def solve(
    rules: Settings, ours: Stakes, theirs: Stakes, precision: float
) -> tuple[WinChances, WinChances]:
    we: list[float | None] = [None] * (len(VALUES) + 1)
    they = we if ours == theirs else we.copy()
    for to_beat in range(MIA_RANK, OPENING - 1, -1):
        claims = claims_over(rules, to_beat)
        # An equal claim leads back to this stage, so it is solved until it stops changing.
        for _ in range(MOST_EQUAL_CLAIMS if to_beat in claims else bool(claims)):
            before = we[to_beat]
            we[to_beat] = after = Side(rules, ours, they).stage(to_beat).value
            if they is not we:
                they[to_beat] = Side(rules, theirs, we).stage(to_beat).value
            time.sleep(0)  # a turn for a server's other requests
            if before is not None and abs(after - before) < precision:
                break
    return tuple(we), tuple(they)


@lru_cache(maxsize=256)
def by_lives(rules: Settings) -> Side:
    """Either player's side, if they play for the most lives in this round."""
    return Side(rules, BY_LIVES, solve(rules, BY_LIVES, BY_LIVES, 1e-5)[0])


@lru_cache(maxsize=256)
def by_lead(rules: Settings, lead: int) -> Side:
    """The side of a player who leads by so many points in a game's last round."""

    def after(lead: int) -> float:
        # Points count for a little too, so that a game that is decided is still played well.
        return 0.5 + 0.49 * max(-1, min(lead, 1)) + 0.0001 * lead

    ours, theirs = (
        Stakes(*(tuple(after(each + sign * cost) for cost in range(4)) for sign in (1, -1)))
        for each in (lead, -lead)
    )
    return Side(rules, ours, solve(rules, ours, theirs, 1e-5)[1])
