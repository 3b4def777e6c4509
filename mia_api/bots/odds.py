"""What a player can work out from where they sit: the odds, and what is at stake."""

from collections.abc import Iterable, Sequence
from math import inf

from mia_api.bots.solver.round import LIFE
from mia_api.rules.events import Claim
from mia_api.rules.legal import claims_after_rolling
from mia_api.rules.state import Player
from mia_api.rules.values import ways
from mia_api.rules.view import View

GAME = 4 * LIFE  # what winning adds to an even chance, and losing takes from it


def chance_of(values: Iterable[int]) -> float:
    """The chance that a fresh roll is one of these."""
    return sum(map(ways, values)) / 36


def falling_short(view: View) -> float:
    """The chance that a fresh roll leaves no true claim to make."""
    return 1 - chance_of(claims_after_rolling(view.settings, view.round))


def blind_chance(view: View, claim: Claim) -> float:
    """The chance that dice which nobody has seen make the claim true."""
    return chance_of(view.settings.ranking.at_least(claim.value))


def claimers_choices(view: View) -> tuple[int, ...]:
    """The values that the last player, having rolled, had to choose from."""
    ranking, before = view.settings.ranking, view.round.previous_claim
    if before is None:
        return ranking.values
    enough = ranking.at_least if view.settings.may_repeat(before.value) else ranking.above
    return enough(before.value)


def trust_in_blind(view: View, claim: Claim) -> float:
    """How likely a claim is to be true, when it came with a reroll or a pass."""
    before = view.round.previous_claim
    if view.you.roll:  # Our own dice have been passed back to us.
        return float(view.you.roll.value in view.settings.ranking.at_least(claim.value))
    if claim.kind == "reroll" or before is None or before.kind == "reroll":
        return blind_chance(view, claim)
    if claim.value == before.value:
        # A good bluffer lies just so often that challenging is as risky as rolling.
        return falling_short(view)
    # Few rollers claim less than they have, so a raise on their dice is worse than a blind one.
    return blind_chance(view, claim) / 2


def may_concede(view: View) -> bool:
    """Whether conceding is legal, and does not give the game away."""
    return "concede" in view.you.actions and not would_lose_the_game(view, [view.me], 1)


def if_lost_by(view: View, loser: Player) -> tuple[float, ...]:
    """List what the bot makes of this player's loss of 0 to 3 lives, on `BY_LIVES`'s scale.

    Another player's loss is shared with the rest of the table.
    """
    each_life = -LIFE if loser.seat == view.you.seat else LIFE / (len(view.still_in) - 1)
    last = _ends_the_game(view, loser)
    return tuple(
        0.5 + (cost * each_life if cost < last else GAME * (2 * _share(view, [loser], cost) - 1))
        for cost in range(4)
    )


def is_last_round(view: View) -> bool:
    """Tell whether this round ends a game for points."""
    return view.settings.scoring == "points" and view.rounds_settled + 1 == view.settings.rounds


def would_lose_the_game(view: View, losers: Sequence[Player], cost: int) -> bool:
    """Tell whether the bot's game would be over and lost, if each of these paid for the round."""
    is_over = is_last_round(view) or any(cost >= _ends_the_game(view, each) for each in losers)
    return is_over and not _share(view, losers, cost)


def _ends_the_game(view: View, loser: Player) -> float:
    """The least loss by this player after which the bot's game would be over."""
    settings = view.settings
    if (lives := loser.lives(settings)) is None:
        return 1 if is_last_round(view) else inf
    is_fatal = settings.game_ends == "first_player_out" or len(view.still_in) == 2
    return lives if is_fatal or loser.seat == view.you.seat else inf


def _share(view: View, losers: Sequence[Player], cost: int) -> float:
    """The bot's part of the win, if the game ended with that loss."""
    scores = {each.seat: each.lives(view.settings) or -each.penalties for each in view.still_in}
    for loser in losers:
        scores[loser.seat] -= cost
    best = max(scores.values())
    winners = [seat for seat, score in scores.items() if score == best]
    return (view.you.seat in winners) / len(winners)
