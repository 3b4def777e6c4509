"""What a lobby remembers of the seats that were given up, and what it tells their players."""

from msgspec.structs import replace

from mia_api.auth.callers import Caller
from mia_api.core.call import Call
from mia_api.errors import Refusal
from mia_api.games.room import RemovalReason, Room
from mia_api.games.store import bans, user_seats
from mia_api.rules.events import PlayerLeft

# Each kind has its own limit, so that strangers who come and go make us forget no removal.
DEPARTURES_KEPT = 20
REMOVALS_KEPT = 100

_IN_WORDS: dict[RemovalReason, str] = {
    "removed": "The host has removed you from this game's lobby.",
    "away": "You lost your seat because you were away for too long. Ask for quick play again.",
    "not_accepted": "The game started before you accepted your invitation.",
}


def clear_empty_seats(room: Room) -> Room:
    """Of a seat that was given up in the lobby, keep only its token's hash and the reason."""
    bots = (room.as_loaded or room).game.bot_seats
    seats = {player.seat: room.seats[player.seat] for player in room.game.players}
    for left in room.game.news:
        if isinstance(left, PlayerLeft) and left.seat not in seats:
            room = _remember(_forget(room, left.seat), left)
    voluntary = [seat for seat in room.departed if seat not in room.removals]
    for seat in voluntary[:-DEPARTURES_KEPT] + list(room.removals)[:-REMOVALS_KEPT]:
        room = _forget(room, seat)
    return replace(
        room,
        seats=seats,
        bots_removed=room.bots_removed + len(bots - seats.keys()),
        absences={n: each for n, each in room.absences.items() if n in seats},
        # A rematch's seat can be taken again, which must not renew its limits.
        reactions={n: each for n, each in room.reactions.items() if n in (*seats, *room.returned)},
    )


def _forget(room: Room, seat: int) -> Room:
    departed = {n: hash for n, hash in room.departed.items() if n != seat}
    removals = {n: why for n, why in room.removals.items() if n != seat}
    return replace(room, departed=departed, removals=removals)


def _remember(room: Room, left: PlayerLeft) -> Room:
    room = replace(room, departed={**room.departed, left.seat: room.seats[left.seat].token_hash})
    assert room.as_loaded, "nobody leaves in the request that creates a game"
    player = room.as_loaded.game.player(left.seat)
    if player.bot or left.reason not in ("removed", "away"):
        return room
    is_too_late = player.invited and room.game.status != "lobby"
    reason: RemovalReason = "not_accepted" if is_too_late else left.reason
    return replace(room, removals={**room.removals, left.seat: reason})


def find_former_seats(call: Call, room: Room) -> list[int]:
    """Find the remembered seats that the caller has had in the lobby, the latest last."""
    if call.user and room.is_owned_by(call.user.owner.name):
        users = user_seats.find_users_who_left(call.service.database, room.id)
        return [seat for seat in room.departed if users.get(seat) == call.user.external_id]
    return [seat for seat, hash in room.departed.items() if hash and hash == call.credential_hash]


def banned() -> Refusal:
    return Refusal("banned", "The host has banned this player from the game and its rematches.")


def refuse_if_banned(call: Call, room: Room, caller: Caller | None) -> None:
    if not (room.banned_seats or room.rematch_of):  # A rematch inherits only banned users.
        return
    if caller is None:
        is_banned = not room.banned_seats.isdisjoint(find_former_seats(call, room))
    elif call.user and caller.seat is None:
        is_banned = call.user.external_id in bans.users(call.service.database, room)
    else:  # A user keeps their seat even if a merge has brought them a guest's ban.
        is_banned = caller.seat in room.banned_seats
    if is_banned:
        raise banned()


def refuse_if_removed(call: Call, room: Room) -> None:
    """Tell a caller who has no seat that their last one was taken away, if it was."""
    seats = find_former_seats(call, room) if room.removals else []
    if seats and (reason := room.removals.get(seats[-1])):
        raise Refusal("removed", _IN_WORDS[reason], reason=reason)
