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
    room = current(call.service, game_id)
    return room, access.identify(call, room)


def for_change(work: UnitOfWork, game_id: str) -> tuple[Room, Caller]:
    return admit(work, load(work, game_id))


def current(service: Service, game_id: str) -> Room:
    """The game, with a timeout that is due applied first."""
    return _found(timeouts.catch_up(service, queries.by_id(service.database, game_id)))


def load(work: UnitOfWork, game_id: str) -> Room:
    """As `current`, and notes how the game stood when the request arrived."""
    room = _found(queries.by_id(work.database, game_id))
    work.on_arrival.setdefault(game_id, room)
    room = _found(timeouts.catch_up(work.service, room))
    work.now = datetime.now(UTC)
    return room


def admit(work: UnitOfWork, room: Room) -> tuple[Room, Caller]:
    caller = access.identify(work.call, room)
    if caller.seat and room.seats[caller.seat].revoked_hash:
        # The new token has arrived, so the old one no longer needs to fetch it again.
        room = room.with_seat(caller.seat, revoked_hash=None)
    return room, caller


def _found(room: Room | None) -> Room:
    if room is None:
        raise access.no_such_game()
    return room
