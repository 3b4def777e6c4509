"""Getting at a game: loading it, catching it up, and telling what the caller is to it.

Deleting, exporting and erasing do not catch a game up, so that no deadline can hinder them.
"""

from mia_api.auth.callers import HOST, KEY, NOBODY, Caller, User
from mia_api.core.call import Call
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.db.database import Database
from mia_api.errors import Refusal
from mia_api.games import absences, deadlines, departures
from mia_api.games.room import Room
from mia_api.games.store import moved_seats, queries


def no_such_game() -> Refusal:
    return Refusal("game_not_found", "No game has this id, or it is private.")


def refuse_if_moved(call: Call, game_id: str) -> None:
    """Tell the players and the key of a game that is gone where it has moved, if it has."""
    if target := moved_seats.find_target(call.service.database, game_id, call.service.clock.now()):
        room, caller = target.room, recognise(call, target.room) or NOBODY
        theirs = target.seats & {caller.seat, *departures.find_former_seats(call, room)}
        if theirs or caller == KEY:
            detail = f"The players have moved to the game {room.id}. Their tokens work there."
            raise Refusal("game_moved", detail, game_id=room.id, seat=max(theirs, default=None))


def identify(call: Call, room: Room) -> Caller:
    """The caller, if the game can be seen by them and the route allows them."""
    caller = recognise(call, room)
    departures.refuse_if_banned(call, room, caller)
    if caller in (None, Caller("user")):
        departures.refuse_if_removed(call, room)
        if room.visibility == "private":
            raise no_such_game()
    if caller is None and call.credential is not None:
        raise Refusal("invalid_token", "This token does not belong to this game, or was replaced.")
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


def load(database: Database, game_id: str) -> Room:
    """Read the game as it is stored."""
    return require(queries.by_id(database, game_id))


def enter(call: Call, game_id: str) -> tuple[Room, Caller]:
    """Load a game and catch it up, for a caller who may see it."""
    room = _arrive(call, load(call.service.database, game_id))
    return room, identify(call, room)


def enter_to_change(work: UnitOfWork, game_id: str) -> tuple[Room, Caller]:
    """Load a game and catch it up, for a use case that will save it."""
    return identify_to_change(work, catch_up_to_change(work, load(work.database, game_id)))


def catch_up_to_change(work: UnitOfWork, room: Room) -> Room:
    work.first_seen.setdefault(room.id, room)
    room = _arrive(work.call, room)
    work.now = work.service.clock.now()  # The change must not be dated before a timeout.
    return room


def _arrive(call: Call, room: Room) -> Room:
    """Catch the game up, and note that the caller is there, even if their request is refused."""
    room = require(deadlines.apply_due(call.service, room))
    caller = recognise(call, room) if room.game.settings.away_seconds else None
    if caller and caller.seat in room.watched_seats:
        return require(absences.note_request(call.service, room, caller.own_seat))
    return room


def identify_to_change(work: UnitOfWork, room: Room) -> tuple[Room, Caller]:
    caller = identify(work.call, room)
    if caller.role == "player" and room.seats[caller.own_seat].revoked_hash:
        # The player has used the new token, so the old one may no longer replay the rotation.
        room = room.with_seat(caller.own_seat, revoked_hash=None)
    return room, caller


def refuse_if_stale(room: Room, expected_version: int | None, *, timed_out: bool = False) -> None:
    version = room.game.version
    if timed_out:
        detail = f"Your time ran out, and the game is now at version {version}. Read it again."
        if expected_version is None:
            detail += " For 5 s after your timeout, a move needs expected_version."
    elif expected_version is None or room.game.stands_as_at(expected_version):
        return
    else:
        detail = f"The game is at version {version}, not {expected_version}. Read it again."
    versions = {"version": version, "expected_version": expected_version}
    raise Refusal("stale_version", detail, **versions, timed_out=timed_out)


def require(room: Room | None) -> Room:
    if room is None:
        raise no_such_game()
    return room
