"""Telling from a credential what the caller is to a game."""

from mia_api.auth.callers import HOST, KEY, NOBODY, Caller, User
from mia_api.core.call import Call
from mia_api.core.service import Service
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.errors import Refusal
from mia_api.games import deadlines, upgrades
from mia_api.games.room import Room
from mia_api.games.store import queries


def no_such_game() -> Refusal:
    return Refusal("game_not_found", "No game has this id, or it is private.")


def identify(call: Call, room: Room) -> Caller:
    """The caller, if the game can be seen by them and the route allows them."""
    caller = recognise(call, room)
    if caller in (None, Caller("user")) and room.visibility == "private":
        raise no_such_game()
    if caller is None and call.credential is not None:
        raise Refusal("invalid_token", "This token is not one of this game's, or it was replaced.")
    return call.admit(caller or NOBODY)


def recognise(call: Call, room: Room) -> Caller | None:
    """The caller, if they hold one of this game's credentials."""
    if call.credential is None:
        return None
    if call.user:
        return as_user(room, call.user) if room.is_owned_by(call.user.owner.name) else None
    for number, seat in room.seats.items():
        if seat.token_hash == call.credential_hash:
            return Caller("player", number)
    if room.host_hash == call.credential_hash:
        return HOST
    return KEY if call.key and room.is_owned_by(call.key.name) else None


def as_user(room: Room, user: User) -> Caller:
    return Caller("user", room.users.get(user.external_id))


def for_reading(call: Call, game_id: str) -> tuple[Room, Caller]:
    room = _found(find(call.service, game_id))
    return room, identify(call, room)


def for_change(work: UnitOfWork, game_id: str) -> tuple[Room, Caller]:
    return admit(work, load(work, game_id))


def find(service: Service, game_id: str) -> Room | None:
    """The game, with a timeout that is due applied first."""
    return deadlines.catch_up(service, queries.by_id(service.database, game_id))


def find_as_stored(service: Service, game_id: str) -> Room | None:
    return upgrades.ensure_upgraded(service.database, queries.by_id(service.database, game_id))


def load(work: UnitOfWork, game_id: str) -> Room:
    """As `find`, but it must exist."""
    room = _found(deadlines.catch_up(work.service, load_as_stored(work, game_id)))
    work.now = work.service.clock.now()
    return room


def load_as_stored(work: UnitOfWork, game_id: str) -> Room:
    """It must exist. Notes how it stood when the request arrived."""
    room = _found(find_as_stored(work.service, game_id))
    work.on_arrival.setdefault(game_id, room)
    return room


def admit(work: UnitOfWork, room: Room) -> tuple[Room, Caller]:
    caller = identify(work.call, room)
    if caller.role == "player" and room.seats[caller.own_seat].revoked_hash:
        # The player has used the new token, so the old one may no longer replay the rotation.
        room = room.with_seat(caller.own_seat, revoked_hash=None)
    return room, caller


def _found(room: Room | None) -> Room:
    if room is None:
        raise no_such_game()
    return room
