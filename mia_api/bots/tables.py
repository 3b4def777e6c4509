"""The equilibrium of a two-player round, as `make tables` solved it.

`tables.zip` holds one JSON document for each combination of the settings that change the round.
"""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, cast
from zipfile import ZipFile

from mia_api.bots.mix import Mix
from mia_api.rules.legal import Action, Move
from mia_api.rules.settings import Settings

ARCHIVE = Path(__file__).with_name("tables.zip")
OPENING = 0  # the claim to beat before anyone has claimed


class Stage(NamedTuple):
    """One turn and its answer. A believed claim wipes the dice, so nothing earlier matters."""

    worth: float  # the lives that the roller can expect to gain on the other player
    claims: Mapping[int, Mix]  # by the value rolled
    blind_claim: int  # what to claim after a reroll
    answers: Mapping[int, Mix]  # by the value claimed, if the roller looked at the dice


Table = Mapping[int, Stage]  # by the claim to beat


def table_for(settings: Settings) -> Table:
    return load(ARCHIVE, table_name(settings))


def table_name(settings: Settings) -> str:
    return (
        f"challenger{settings.mia_challenger_loses}-liar{settings.mia_liar_loses}"
        + "-concede" * settings.allow_concede
        + "-little" * settings.little_mia
        + "-reroll" * settings.blind_reroll
        + "-equal" * settings.equal_claims
        + ".json"
    )


@cache
def load(path: Path, name: str) -> Table:
    with ZipFile(path) as archive:
        stages = json.loads(archive.read(name))
    return {int(to_beat): _stage(**stage) for to_beat, stage in stages.items()}


def _stage(worth: float, claims: Any, blind_claim: int, answers: Any) -> Stage:
    return Stage(worth, _mixes(claims), blind_claim, _mixes(answers))


def _mixes(by_value: dict[str, dict[str, int]]) -> dict[int, Mix]:
    return {int(value): _mix(*weights.items()) for value, weights in by_value.items()}


@cache  # Most mixes recur from stage to stage, so they are shared.
def _mix(*weights: tuple[str, int]) -> Mix:
    return {_move(word): weight for word, weight in weights}


@cache
def _move(word: str) -> Move:
    return Move("claim", int(word)) if word.isdigit() else Move(cast(Action, word))
