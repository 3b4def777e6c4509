"""How bad a move was, and in what way."""

from typing import Literal

from mia_api.analysis.advice import Advice, Basis
from mia_api.rules.legal import Action, Move
from mia_api.rules.values import Ranking

Grade = Literal["slip", "mistake"]
Reason = Literal[
    "doubted_too_soon",
    "believed_too_much",
    "conceded_too_soon",
    "should_reroll",
    "should_show",
    "should_claim",
    "needless_lie",
    "undersold",
    "claimed_too_low",
    "claimed_too_high",
    "bluffed_too_high",
]

SLIP, MISTAKE = 0.1, 0.3  # the severities at which they begin

_WRONG_ANSWER: dict[Action, Reason] = {
    "challenge": "doubted_too_soon",
    "roll": "believed_too_much",
    "concede": "conceded_too_soon",
}
_MISSED: dict[Action, Reason] = {"reroll": "should_reroll", "show": "should_show"}


def grade(severity: float, basis: Basis) -> Grade | None:
    if severity >= MISTAKE:
        return "mistake"
    # An estimate is too rough to call so small a loss a fault.
    return "slip" if severity >= SLIP and basis == "exact" else None


def explain(ranking: Ranking, advice: Advice, made: Move, roll: int | None) -> Reason:
    """Name the first reason that fits. A blind claim has no `roll`."""
    best = next(iter(advice.moves))
    if reason := _WRONG_ANSWER.get(made.action) or _MISSED.get(best.action):
        return reason
    if made.value is None or best.value is None:
        return "should_claim"
    was_too_high = made.value in ranking.above(best.value)
    would_have_done = Move("claim", roll) in advice.worths
    if roll and would_have_done and made.value in ranking.above(roll) and was_too_high:
        return "needless_lie"
    if roll in ranking.above(made.value):
        return "undersold"
    if not was_too_high:
        return "claimed_too_low"
    return "claimed_too_high" if made.value == roll else "bluffed_too_high"
