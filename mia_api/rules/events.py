"""What happens at the table, as anyone standing beside it could tell."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, NamedTuple, get_args

from mia_api.rules.settings import Settings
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


BotLevel = Literal["easy", "normal", "hard"]
LeaveReason = Literal["left", "removed", "timed_out"]
FinishReason = Literal["last_player_in", "first_player_out", "rounds_played", "only_bots_left"]


@dataclass(frozen=True, slots=True)
class GameCreated:
    type = "game_created"
    settings: Settings


@dataclass(frozen=True, slots=True)
class SettingsChanged:
    type = "settings_changed"
    settings: Settings


@dataclass(frozen=True, slots=True)
class PlayerJoined:
    type = "player_joined"
    seat: int
    name: str
    bot: BotLevel | None


@dataclass(frozen=True, slots=True)
class PlayerLeft:
    type = "player_left"
    seat: int
    reason: LeaveReason


@dataclass(frozen=True, slots=True)
class GameStarted:
    type = "game_started"
    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class RoundStarted:
    type = "round_started"
    round_number: int
    seat: int


@dataclass(frozen=True, slots=True)
class Rolled:
    type = "rolled"
    seat: int
    entropy: str | None = None  # the player's contribution to open dice


@dataclass(frozen=True, slots=True)
class Rerolled:
    type = "rerolled"
    seat: int
    entropy: str | None = None


@dataclass(frozen=True, slots=True)
class Claimed:
    type = "claimed"
    seat: int
    value: int


@dataclass(frozen=True, slots=True)
class Passed:
    type = "passed"
    seat: int
    value: int


@dataclass(frozen=True, slots=True)
class TimedOut:
    type = "timed_out"
    seat: int


@dataclass(frozen=True, slots=True)
class RoundEnded:
    type = "round_ended"
    result: Result


@dataclass(frozen=True, slots=True)
class PlayerEliminated:
    type = "player_eliminated"
    seat: int


@dataclass(frozen=True, slots=True)
class GameFinished:
    type = "game_finished"
    winner_seats: tuple[int, ...]
    finish_reason: FinishReason


@dataclass(frozen=True, slots=True)
class TokenReplaced:
    type = "token_replaced"
    seat: int


@dataclass(frozen=True, slots=True)
class RematchCreated:
    type = "rematch_created"
    game_id: str
    seat: int


@dataclass(frozen=True, slots=True)
class PlayerErased:
    type = "player_erased"
    seat: int


Event = (
    GameCreated
    | SettingsChanged
    | PlayerJoined
    | PlayerLeft
    | GameStarted
    | RoundStarted
    | Rolled
    | Rerolled
    | Claimed
    | Passed
    | TimedOut
    | RoundEnded
    | PlayerEliminated
    | GameFinished
    | TokenReplaced
    | RematchCreated
    | PlayerErased
)

EVENT_TYPES: tuple[str, ...] = tuple(kind.type for kind in get_args(Event))
TURN_BEGINS = (RoundStarted, Claimed, Passed)


class LoggedEvent(NamedTuple):
    seq: int
    type: str
    at: datetime
    data: dict[str, Any]
