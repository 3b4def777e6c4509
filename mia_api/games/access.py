"""Telling from a credential what the caller is to a game."""

from mia_api.core.call import Call
from mia_api.core.callers import HOST, KEY, NOBODY, Caller, User
from mia_api.errors import Refusal
from mia_api.games.room import Room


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
