"""Taking a seat, and getting a new token for it."""

from dataclasses import replace

from mia_api.core import idempotency, tokens
from mia_api.core.json import Json
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.core.writing import Answer, write
from mia_api.errors import Refusal
from mia_api.games import effects, loading, views
from mia_api.games.room import Room
from mia_api.games.seating import NewPlayer, seated
from mia_api.keys import authentication as keys
from mia_api.keys.external_ids import IS_A_PLACEHOLDER, is_placeholder
from mia_api.rules.events import TokenReplaced


def seat_player(
    work: UnitOfWork, room: Room, player: NewPlayer, seat: int | None = None
) -> tuple[Room, int, str | None]:
    """The room with this player in it, their seat, and their token if they are a person."""
    token = None if player.bot else work.mint.token(tokens.PLAYER)
    return *_take_seat(room, player, seat, token), token


def seat_caller(
    work: UnitOfWork, room: Room, player: NewPlayer, seat: int | None = None
) -> tuple[Room, int, str | None]:
    """As `seat_player`, but a user needs no player token, and is given their own back."""
    if player.external_id and is_placeholder(player.external_id):
        # An earlier release may have given it to the caller's user token, or to their old seat.
        detail = f"Your external_id: {IS_A_PLACEHOLDER}"
        raise Refusal("validation_failed", detail, field="external_id", rule="other")
    if work.call.user is None:
        return seat_player(work, room, player, seat)
    keys.require_user_token_at_commit(work)
    return *_take_seat(room, player, seat, None), work.call.credential


def _take_seat(
    room: Room, player: NewPlayer, seat: int | None, token: str | None
) -> tuple[Room, int]:
    room, seat = seated(room, player, seat, token)
    effects.require_below_limit(room, "player_joined")
    return room, seat


@write
def add_player(work: UnitOfWork, game_id: str, player: NewPlayer) -> Json:
    room, caller = loading.for_change(work, game_id)
    room, seat, token = seat_player(work, room, player)
    return {"game": views.game(effects.save(work, room), caller), "seat": seat, "token": token}


@write
def rotate_token(work: UnitOfWork, game_id: str, seat: int) -> Json | Answer:
    room = loading.load(work, game_id)
    if first := _rotation_that_revoked(work, room, seat):
        return Answer(first, replayed=True)
    room, caller = loading.admit(work, room)
    if room.game.player(seat).bot:
        raise Refusal(
            "player_not_found", f"Seat {seat} holds a bot, which has no token.", seat=seat
        )

    token, old = work.mint.token(tokens.PLAYER), room.seats[seat]
    by_key = caller.role == "key"
    # The key has a count of its own, so that whoever has the token cannot use its rotations up.
    if (old.rotations_by_key if by_key else old.rotations) >= effects.MOST_EVENTS:
        detail = f"Seat {seat} has had its {effects.MOST_EVENTS} token rotations."
        raise Refusal("limit_reached", detail, limit=effects.MOST_EVENTS, limited="token_rotations")
    # A token that the key replaces may be on a lost phone, so it may replay nothing.
    room = room.with_seat(
        seat,
        token_hash=tokens.digest(token),
        revoked_hash=None if by_key else old.token_hash,
        rotations=old.rotations + 1,
        rotations_by_key=old.rotations_by_key + by_key,
    )
    effects.save(work, replace(room, game=room.game.announce(TokenReplaced(seat))))
    return {"seat": seat, "token": token}


def _rotation_that_revoked(work: UnitOfWork, room: Room, seat: int) -> Json | None:
    """Without this, a player whose answer was lost would be left with no token at all."""
    revoked_hash = room.seats[seat].revoked_hash if seat in room.seats else None
    if revoked_hash is None or revoked_hash != work.call.credential_hash:
        return None
    try:
        return idempotency.recall(work.call)
    except Refusal as refusal:
        if refusal.code == "idempotency_key_reused":
            return None
        raise
