"""How a game for two stands, and what perfect play is."""

from typing import NamedTuple

from mia_api.bots.mix import REROLL, ROLL, always
from mia_api.bots.solver import solution
from mia_api.bots.solver.game import MOST_LIVES, unsolved_setting
from mia_api.bots.solver.solution import Advice
from mia_api.errors import Refusal
from mia_api.rules.legal import Move
from mia_api.rules.settings import Settings


class Position(NamedTuple):
    """With `roll` you must claim, with `claim` you must answer, and with neither you must roll."""

    settings: Settings
    lives: int
    opponent_lives: int
    to_beat: int | None = None  # for whoever rolls, or has just rolled
    roll: int | None = None
    claim: int | None = None
    is_blind: bool = False  # the claim came after a reroll


def advise(position: Position) -> Advice:
    """In the advice, the value of a reroll is what to claim after it."""
    _require_solved(position)
    settings, lives, theirs = position[:3]
    to_beat = solution.rank(settings, position.to_beat)
    if position.claim:
        roller, claim = (
            solution.side(settings, theirs, lives),
            solution.rank(settings, position.claim),
        )
        return solution.advise_answer(roller, to_beat, claim, is_blind=position.is_blind)

    roller = solution.side(settings, lives, theirs)
    stage = solution.stage(roller, to_beat)
    if position.roll is None:
        return Advice(stage.value, always(ROLL))
    chance, moves = solution.advise_claim(
        settings, roller, to_beat, solution.rank(settings, position.roll)
    )
    reroll = Move("reroll", settings.ranking.values[stage.blind_claim])
    return Advice(chance, {reroll if move == REROLL else move: p for move, p in moves.items()})


def _require_solved(position: Position) -> None:
    if name := unsolved_setting(position.settings):
        detail = (
            f"Games with this `{name}` are not solved. "
            "Those of classic, quick and meyer are, with either ranking."
        )
        raise Refusal("not_solved", detail, field=f"settings.{name}")
    for name in ("lives", "opponent_lives"):
        if getattr(position, name) > MOST_LIVES:
            detail = f"Games are solved for up to {MOST_LIVES} `{name}`."
            raise Refusal("not_solved", detail, field=name)
