"""A game together with all that hosting it takes: who may enter, and its clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Literal, NamedTuple, Self

from mia_api.keys.store import Owner
from mia_api.rules.state import Game

Visibility = Literal["unlisted", "public", "private"]


class Seat(NamedTuple):
    token_hash: str | None  # a bot has none
    external_id: str | None = None
    revoked_hash: str | None = None  # may still replay the rotation that revoked it


class Script(NamedTuple):
    """The dice of a test game, and how far it has got through them."""

    rolls: tuple[int, ...] = ()
    seed: int = 0
    rolls_taken: int = 0
    choices_made: int = 0


@dataclass(frozen=True, slots=True, repr=False)
class Room:
    id: str
    game: Game
    visibility: Visibility
    host_hash: str
    created_at: datetime
    updated_at: datetime
    seats: Mapping[int, Seat] = field(default_factory=dict)
    owner: Owner | None = None  # the API key that made it
    join_code: str | None = None
    deadline: datetime | None = None
    script: Script | None = None
    metadata: Mapping[str, str] = field(default_factory=dict)
    rematch_id: str | None = None
    returned: tuple[int, ...] = ()  # in a rematch, the seats that people have come back to
    tally: Mapping[str, int] = field(default_factory=dict)  # of the events that have a limit
    as_loaded: "Room | None" = None  # saving writes what differs from it; a new room has none

    def is_owned_by(self, key_name: str) -> bool:
        return self.owner is not None and self.owner.name == key_name

    def with_seat(self, number: int, **changes: Any) -> Self:
        return replace(self, seats={**self.seats, number: self.seats[number]._replace(**changes)})


class LoggedEvent(NamedTuple):
    seq: int
    type: str
    at: datetime
    data: dict[str, Any]
