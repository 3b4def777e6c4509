"""What is claimed in a round, and how the round ends."""

from typing import Literal

from mia_api.rules.record import record
from mia_api.rules.values import Roll

ClaimKind = Literal["roll", "reroll", "pass"]
ResultKind = Literal["challenge", "concede", "void"]


@record
class Claim:
    seat: int
    value: int
    kind: ClaimKind


@record
class Result:
    round_number: int
    kind: ResultKind
    claim: Claim | None
    challenger_seat: int | None = None
    roll: Roll | None = None  # only when the cup was lifted
    loser_seat: int | None = None
    penalty: int = 0
