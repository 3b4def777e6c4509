"""Leaving a game, and being removed or banned from it."""

from msgspec.structs import replace

from mia_api.auth.callers import HOSTS, Caller
from mia_api.core.payloads import Json
from mia_api.core.unit_of_work import UnitOfWork, write
from mia_api.errors import Refusal
from mia_api.games import access, departures, effects, join_codes, ratings
from mia_api.games.room import Room
from mia_api.games.store import bans, user_seats
from mia_api.rules import forfeits
from mia_api.rules.events import LeaveReason, PlayerBanned
from mia_api.rules.state import Status

MOST_BANNED_USERS = 100  # Each rematch copies them.


@write
def leave(
    work: UnitOfWork, game_id: str, seat: int, ban: bool, if_status: Status | None = None
) -> Json:
    room = access.catch_up_to_change(work, access.load(work.database, game_id))
    has_left = seat in room.departed and seat not in room.seats
    if has_left and not ban and seat in departures.find_former_seats(work.call, room):
        departures.refuse_if_banned(work.call, room, access.recognise(work.call, room))
        work.call.admit(Caller("player", seat))
        return {}
    room, caller = access.identify_to_change(work, room)
    if ban:
        HOSTS.check(caller, "To leave the game, send the request without `ban`.")
    if room.game.status == "playing":
        ratings.refuse_host_token(room, caller)
    if not has_left:
        if if_status:
            room.game.require(if_status)
        room.game.player(seat)  # It refuses a seat that nobody has.
    if ban and seat not in room.banned_seats:
        room = _ban(work, room, seat)
    elif not has_left:
        room = remove_player(room, seat, "removed" if caller.is_host else "left")
    effects.save(work, room)
    return {}


def remove_player(room: Room, seat: int, reason: LeaveReason) -> Room:
    return replace(room, game=forfeits.leave(room.game, seat, reason))


def _ban(work: UnitOfWork, room: Room, seat: int) -> Room:
    user = user_seats.find_user(work.database, room, seat)
    if user and len(bans.users(work.database, room) - {user}) >= MOST_BANNED_USERS:
        detail = f"This game has reached the limit of {MOST_BANNED_USERS} banned users."
        raise Refusal("limit_reached", detail, limit=MOST_BANNED_USERS, limited="bans")
    room = keep_out(work, room, seat, user)
    return replace(room, join_code=room.join_code and join_codes.new())


def keep_out(work: UnitOfWork, room: Room, seat: int, user: str | None) -> Room:
    """Ban the seat and its user, who may have come back to another."""
    seats = {seat, room.users.get(user or "", seat)}
    if user and user not in bans.users(work.database, room):
        work.writes.append(bans.insert(room, user))
    room = replace(room, game=room.game.announce(PlayerBanned(seat)))
    for player in room.game.players:
        if player.seat in seats:
            room = remove_player(room, player.seat, "removed")
    # Their tokens are kept, but only so that they can be told of the ban.
    for number in seats & room.seats.keys():
        room = room.with_seat(number, revoked_hash=None)
    return replace(
        room,
        removals={**room.removals, **dict.fromkeys(seats & room.departed.keys(), "removed")},
        banned_seats=room.banned_seats | seats,
        users_only=room.users_only or user is not None,  # or they could come back without a token
    )
