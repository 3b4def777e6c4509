"""Each player's chance of winning as a round opens."""

from collections.abc import Sequence
from math import exp, sqrt
from typing import Literal, NamedTuple, Self

from mia_api.bots.solver import game
from mia_api.rules.settings import GameEnds, NextOpener, Settings

Formula = Literal[GameEnds, "points"]


class Standing(NamedTuple):
    """Those who are still in, in the order of play."""

    scores: tuple[int, ...]  # their lives, or their penalties as negative numbers
    rounds_left: int | None = None  # in a game for points, with this one

    def seen_from(self, place: int) -> Self:
        return self._replace(scores=self.scores[place:] + self.scores[:place])


class Fit(NamedTuple):
    slope: float  # how much a lead counts
    opener: float  # what it is worth to open, in lives or points
    second: float  # and to answer the opener


# `python -m tests.arena.fit` finds these.
FITS: dict[tuple[Formula, NextOpener], Fit] = {
    ("last_player_in", "loser"): Fit(3.13, 0.16, -0.15),
    ("last_player_in", "winner"): Fit(1.92, 0.28, -0.22),
    ("last_player_in", "challenger"): Fit(2.99, 0.13, -0.17),
    ("last_player_in", "after_loser"): Fit(2.41, 0.05, -0.28),
    ("first_player_out", "loser"): Fit(1.58, 0.19, -0.14),
    ("first_player_out", "winner"): Fit(1.32, 0.15, -0.23),
    ("first_player_out", "challenger"): Fit(1.5, 0.13, -0.19),
    ("first_player_out", "after_loser"): Fit(1.48, 0.02, -0.23),
    ("points", "loser"): Fit(1.43, 0.15, -0.17),
    ("points", "winner"): Fit(1.1, 0.16, -0.24),
    ("points", "challenger"): Fit(1.41, 0.13, -0.19),
    ("points", "after_loser"): Fit(1.24, 0.06, -0.25),
}


def estimate_chances(rules: Settings, standing: Standing) -> list[float]:
    """Return everyone's chance, if the first of them is about to open."""
    if formula := choose_formula(rules, standing):
        return apply_formula(formula, FITS[formula, rules.next_opener], standing)
    chance = game.opening_chance(rules, *standing.scores)
    return [chance, 1 - chance]


def choose_formula(rules: Settings, standing: Standing) -> Formula | None:
    """Return None where a solved table is better."""
    if standing.rounds_left is not None:
        return "points"
    if len(standing.scores) > 2:
        return rules.game_ends
    return None if rules.next_opener == "loser" else "last_player_in"


def apply_formula(formula: Formula, fit: Fit, standing: Standing) -> list[float]:
    scores, players = standing.scores, len(standing.scores)
    credited = scores[0] + fit.opener, scores[1] + fit.second, *scores[2:]
    if formula == "last_player_in":
        return _normalise([exp(fit.slope * sqrt(each)) for each in credited])
    # A lead counts for more, the fewer rounds there are left in which to lose it.
    rounds_left = standing.rounds_left or min(scores) * (players + 1) / 2
    slope, best = fit.slope * sqrt(players / rounds_left), max(scores)
    return _normalise([exp(slope * (each - best)) for each in credited])


def share_the_win(scores: Sequence[int]) -> list[float]:
    best = max(scores)
    return _normalise([score == best for score in scores])


def _normalise(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]
