"""Getting a game as it is now, for a request that reads or changes it.

Deleting, exporting and erasing take a game as it is stored, so that no deadline can hinder them.
"""

from mia_api.core.call import Call
from mia_api.core.callers import Caller
from mia_api.core.service import Service
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.games import access, timeouts, upgrading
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


def find_as_stored(service: Service, game_id: str) -> Room | None:
    return upgrading.ensure_upgraded(service.database, queries.by_id(service.database, game_id))


def load(work: UnitOfWork, game_id: str) -> Room:
    """As `find`, but it must exist."""
    room = _found(timeouts.catch_up(work.service, load_as_stored(work, game_id)))
    work.now = work.service.clock.now()
    return room


def load_as_stored(work: UnitOfWork, game_id: str) -> Room:
    """It must exist. Notes how it stood when the request arrived."""
    room = _found(find_as_stored(work.service, game_id))
    work.on_arrival.setdefault(game_id, room)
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
