"""Telling from a credential who the caller is."""

from mia_api.core import tokens
from mia_api.core.callers import HOST, KEY, SPECTATOR, Caller
from mia_api.core.service import Call
from mia_api.errors import Refusal
from mia_api.games.room import Room
from mia_api.keys import store as keys


def no_such_game() -> Refusal:
    return Refusal("game_not_found", "No game has this id, or it is private.")


def identify(call: Call, room: Room) -> Caller:
    if caller := recognise(call, room):
        return caller
    if room.visibility == "private":
        raise no_such_game()
    if call.credential is not None:
        raise Refusal("invalid_token", "This token is not one of this game's, or it was replaced.")
    return SPECTATOR


def recognise(call: Call, room: Room) -> Caller | None:
    """The caller, if they hold one of this game's credentials."""
    if call.credential is None:
        return None
    for number, seat in room.seats.items():
        if seat.token_hash == call.credential_hash:
            return Caller("player", number)
    if room.host_hash == call.credential_hash:
        return HOST
    return KEY if room.owner and room.owner == _key_name(call) else None


def key_of(call: Call) -> str | None:
    """The name of the caller's API key, on a route that takes a key or no credential."""
    if call.credential is None:
        return None
    if name := _key_name(call):
        return name
    detail = "This is not a valid API key. Send one, or no Authorization header at all."
    raise Refusal("invalid_token", detail)


def _key_name(call: Call) -> str | None:
    if not (call.credential and call.credential_hash and tokens.is_key(call.credential)):
        return None
    return keys.name_by_hash(call.service.database, call.credential_hash)
