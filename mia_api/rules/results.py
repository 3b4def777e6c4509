"""What is claimed in a round, and how the round ends."""

from dataclasses import dataclass
from typing import Literal

from mia_api.rules.values import Roll

ClaimKind = Literal["roll", "reroll", "pass"]
ResultKind = Literal["challenge", "concede", "void"]


@dataclass(frozen=True, slots=True)
class Claim:
    seat: int
    value: int
    kind: ClaimKind


@dataclass(frozen=True, slots=True)
class Result:
    round_number: int
    kind: ResultKind
    claim: Claim | None
    challenger_seat: int | None = None
    roll: Roll | None = None  # only when the cup was lifted
    loser_seat: int | None = None
    penalty: int = 0
