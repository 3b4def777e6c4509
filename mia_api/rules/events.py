"""What happens at the table, as anyone standing beside it could tell."""

from datetime import datetime
from typing import Any, Literal, NamedTuple, get_args

from msgspec import Struct

from mia_api.rules.settings import Settings
from mia_api.rules.values import Roll

ClaimKind = Literal["roll", "reroll", "pass"]
ResultKind = Literal["challenge", "concede", "void", "show"]
BotLevel = Literal["easy", "normal", "hard"]
LeaveReason = Literal["left", "removed", "timed_out"]
LobbyLeaveReason = Literal[LeaveReason, "away"]
FinishReason = Literal[
    "last_player_in", "first_player_out", "rounds_played", "only_bots_left", "aborted"
]
Reaction = Literal[
    "hello",
    "good_luck",
    "doubt",
    "trust_me",
    "laugh",
    "ouch",
    "wow",
    "hurry",
    "cheers",
    "good_game",
]


class Claim(Struct, frozen=True):
    seat: int
    value: int
    kind: ClaimKind


class Result(Struct, frozen=True):
    round_number: int
    kind: ResultKind
    claim: Claim | None
    challenger_seat: int | None = None
    roll: Roll | None = None  # only when the cup was lifted
    loser_seats: tuple[int, ...] = ()
    penalty: int = 0  # for each loser
    by_clock: bool | None = None  # whether the clock challenged, if that was recorded
    shown_seat: int | None = None

    @property
    def loser_seat(self) -> int | None:
        """The loser, if there is just one."""
        return self.loser_seats[0] if len(self.loser_seats) == 1 else None


class _Event(Struct, frozen=True, tag=True):
    """A stored game has no news, but msgspec reads it only if events can be told apart."""


class GameCreated(_Event, frozen=True):
    type = "game_created"
    settings: Settings


class SettingsChanged(_Event, frozen=True):
    type = "settings_changed"
    settings: Settings


class PlayerJoined(_Event, frozen=True):
    type = "player_joined"
    seat: int
    name: str
    bot: BotLevel | None
    invited: bool = False


class PlayerAccepted(_Event, frozen=True):
    type = "player_accepted"
    seat: int


class PlayerLeft(_Event, frozen=True):
    type = "player_left"
    seat: int
    reason: LobbyLeaveReason


class GameStarted(_Event, frozen=True):
    type = "game_started"
    seats: tuple[int, ...]


class RoundStarted(_Event, frozen=True):
    type = "round_started"
    round_number: int
    seat: int


class Rolled(_Event, frozen=True):
    type = "rolled"
    seat: int
    entropy: str | None = None  # the player's contribution to open dice


class Rerolled(_Event, frozen=True):
    type = "rerolled"
    seat: int
    entropy: str | None = None


class Claimed(_Event, frozen=True):
    type = "claimed"
    seat: int
    value: int


class Passed(_Event, frozen=True):
    type = "passed"
    seat: int
    value: int


class Shown(_Event, frozen=True):
    type = "shown"
    seat: int
    roll: Roll


class TimedOut(_Event, frozen=True):
    type = "timed_out"
    seat: int


class RoundEnded(_Event, frozen=True):
    type = "round_ended"
    result: Result


class PlayerEliminated(_Event, frozen=True):
    type = "player_eliminated"
    seat: int


class GameFinished(_Event, frozen=True):
    type = "game_finished"
    winner_seats: tuple[int, ...]
    finish_reason: FinishReason


class TokenReplaced(_Event, frozen=True):
    type = "token_replaced"
    seat: int


class RematchCreated(_Event, frozen=True):
    type = "rematch_created"
    game_id: str
    seat: int


class PlayerErased(_Event, frozen=True):
    type = "player_erased"
    seat: int


class PlayerBanned(_Event, frozen=True):
    type = "player_banned"
    seat: int


class PlayerAway(_Event, frozen=True):
    type = "player_away"
    seat: int


class PlayerBack(_Event, frozen=True):
    type = "player_back"
    seat: int


class PlayerRenamed(_Event, frozen=True):
    type = "player_renamed"
    seat: int


class Reacted(_Event, frozen=True):
    type = "reacted"
    seat: int
    reaction: Reaction


class DeadlineExtended(_Event, frozen=True):
    type = "deadline_extended"
    seat: int
    seconds: int


# These change nothing about play, so they make no move stale.
Aside = PlayerAway | PlayerBack | Reacted | DeadlineExtended | PlayerRenamed | PlayerBanned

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
    | Shown
    | TimedOut
    | RoundEnded
    | PlayerEliminated
    | GameFinished
    | TokenReplaced
    | RematchCreated
    | PlayerErased
    | PlayerAccepted
    | Aside
)

EVENT_TYPES: tuple[str, ...] = tuple(kind.type for kind in get_args(Event))
TURN_BEGINS = (RoundStarted, Claimed, Passed, Shown)


class LoggedEvent(NamedTuple):
    seq: int
    type: str
    at: datetime
    data: dict[str, Any]
