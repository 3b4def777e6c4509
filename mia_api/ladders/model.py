"""The rating model."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

_MODEL = BradleyTerryFull(mu=1500, sigma=100, beta=120, tau=3)


class Skill(NamedTuple):
    """What the model believes of a player. The defaults are a new player's."""

    mean: float = _MODEL.mu
    deviation: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        return round(self.mean)


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """Give each player's skill after a game. Equal places are a tie."""
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    return [Skill(each.mu, each.sigma) for [each] in _MODEL.rate(teams, ranks=list(places))]
