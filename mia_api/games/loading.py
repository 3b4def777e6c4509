"""Getting a game as it is now, for a request that reads or changes it."""

from datetime import UTC, datetime

from mia_api.core.call import Call
from mia_api.core.callers import Caller
from mia_api.core.service import Service
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.games import access, timeouts
from mia_api.games.room import Room
from mia_api.games.store import queries


def for_reading(call: Call, game_id: str) -> tuple[Room, Caller]:
    room = _found(find(call.service, game_id))
    return room, access.identify(call, room)


def for_change(work: UnitOfWork, game_id: str) -> tuple[Room, Caller]:
    return admit(work, load(work, game_id))


def find(service: Service, game_id: str) -> Room | None:
    """The game, with a timeout that is due applied first."""
    return timeouts.catch_up(service, queries.by_id(service.database, game_id))


def load(work: UnitOfWork, game_id: str) -> Room:
    """As `find`, but it must exist. Notes how it stood when the request arrived."""
    room = _found(queries.by_id(work.database, game_id))
    work.on_arrival.setdefault(game_id, room)
    room = _found(timeouts.catch_up(work.service, room))
    work.now = datetime.now(UTC)
    return room


def admit(work: UnitOfWork, room: Room) -> tuple[Room, Caller]:
    caller = access.identify(work.call, room)
    if caller.role == "player" and room.seats[caller.own_seat].revoked_hash:
        # The player has used the new token, so the old one may no longer replay the rotation.
        room = room.with_seat(caller.own_seat, revoked_hash=None)
    return room, caller


def _found(room: Room | None) -> Room:
    if room is None:
        raise access.no_such_game()
    return room
