"""What a player can work out from where they sit."""

from collections.abc import Iterable

from mia_api.bots.stakes import would_lose_the_game
from mia_api.rules.legal import claims_after_rolling
from mia_api.rules.results import Claim
from mia_api.rules.values import ways
from mia_api.rules.view import View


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
    return "concede" in view.you.actions and not would_lose_the_game(view, 1)
