"""What happens at the table, as anyone standing beside it could tell."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

EventType = Literal[
    "game_created",
    "settings_changed",
    "player_joined",
    "player_left",
    "game_started",
    "round_started",
    "rolled",
    "rerolled",
    "claimed",
    "passed",
    "timed_out",
    "round_ended",
    "player_eliminated",
    "game_finished",
    "token_replaced",
    "rematch_created",
]

TURN_BEGINS: frozenset[EventType] = frozenset({"round_started", "claimed", "passed"})


class Event(NamedTuple):
    seq: int
    type: EventType
    data: Mapping[str, object]
