"""What anyone at the table can work out."""

from collections.abc import Iterable

from mia_api.rules.state import Claim
from mia_api.rules.values import ways
from mia_api.rules.view import View


def chance_of(values: Iterable[int]) -> float:
    """The chance that a fresh roll is one of these."""
    return sum(map(ways, values)) / 36


def blind_chance(view: View, claim: Claim) -> float:
    """The chance that dice which nobody has seen make the claim true."""
    return chance_of(view.settings.ranking.at_least(claim.value))


def may_concede(view: View) -> bool:
    """Whether conceding is legal and leaves a life to play on with."""
    if "concede" not in view.you.actions:
        return False
    me = next(player for player in view.players if player.seat == view.you.seat)
    return me.lives(view.settings) != 1
