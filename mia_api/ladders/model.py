"""The rating model. docs/ladders.md has the simulation that chose it and its parameters."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryPart

from mia_api.rules.settings import MOST_PLAYERS

_MODEL = BradleyTerryPart(
    mu=1500,
    sigma=80,
    beta=110,
    tau=3,
    # The default keeps the deviation high for longer, so that ratings swing with the dice.
    gamma=lambda *_: 1.0,
    # Each player is compared with the whole table. This model averages the comparisons, where
    # BradleyTerryFull adds them up and so lets one large game move a rating by hundreds.
    window_size=MOST_PLAYERS,
)


class Skill(NamedTuple):
    """What the model believes of a player. The defaults are a new player's."""

    mean: float = _MODEL.mu
    deviation: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        return round(self.mean)


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """Give each player's skill after a game. Equal places are a tie."""
    teams = _MODEL.rate([[_MODEL.rating(*skill)] for skill in skills], ranks=list(places))
    first, last = min(places), max(places)
    rated = []
    for before, place, [after] in zip(skills, places, teams, strict=True):
        # A tie counts against the stronger player, but a shared win must not cost points, nor a
        # shared last place earn any.
        mean = max(after.mu, before.mean) if place == first else after.mu
        mean = min(mean, before.mean) if place == last else mean
        rated.append(Skill(mean, after.sigma))
    return rated
