"""A strategy names the moves it might make and how often; chance enters only at the draw."""

from collections.abc import Iterable, Mapping
from random import Random

from mia_api.rules.legal import Move

Mix = Mapping[Move, float]  # weights, which need not add up to one

ROLL = Move("roll")
REROLL = Move("reroll")
CHALLENGE = Move("challenge")
CONCEDE = Move("concede")
SHOW = Move("show")


def always(move: Move) -> Mix:
    return {move: 1}


def claim_any(values: Iterable[int]) -> Mix:
    return {Move("claim", value): 1 for value in values}


def draw(mix: Mix, random: Random) -> Move:
    return random.choices(list(mix), list(mix.values()))[0]
