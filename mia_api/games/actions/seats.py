"""Taking a seat, and getting a new token for it."""

from dataclasses import replace
from typing import NamedTuple

from mia_api.core import idempotency, tokens
from mia_api.core.call import Call
from mia_api.core.callers import Caller
from mia_api.core.json import Json
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.core.writing import Answer, write
from mia_api.errors import Refusal
from mia_api.games import access, effects, join_codes, loading, views
from mia_api.games.room import Room, Seat
from mia_api.games.store import queries
from mia_api.rules import lobby
from mia_api.rules.events import BotLevel, TokenReplaced
from mia_api.rules.state import Player


class NewPlayer(NamedTuple):
    name: str | None = None  # a bot may go without
    bot: BotLevel | None = None
    external_id: str | None = None


def seat_player(
    work: UnitOfWork, room: Room, player: NewPlayer, seat: int | None = None
) -> tuple[Room, int, str | None]:
    """The room with this player in it, their seat, and their token if they are a person."""
    name, bot, external_id = player
    seat = seat or room.game.next_seat
    game = lobby.sit_down(room.game, Player(seat, name or f"{bot} bot {seat}".capitalize(), bot))
    for number, taken in room.seats.items():
        if external_id and taken.external_id == external_id:
            detail = f"Seat {number} already has this external_id."
            game_id = room.id if room.as_loaded else None
            raise Refusal("already_seated", detail, seat=number, game_id=game_id)
    token = None if bot else work.mint.token(tokens.PLAYER)
    seats = {**room.seats, seat: Seat(token and tokens.digest(token), external_id)}
    return replace(room, game=game, seats=seats), seat, token


@write
def add_player(work: UnitOfWork, game_id: str, player: NewPlayer) -> Json:
    room, caller = loading.for_change(work, game_id)
    room, seat, token = seat_player(work, room, player)
    return {"game": views.game(effects.save(work, room), caller), "seat": seat, "token": token}


@write
def join(work: UnitOfWork, code: str, name: str) -> Json | Answer:
    call = work.call
    if call.credential is not None and (first := idempotency.recall(call)):
        # The code may be dead by now, so the credential is checked against the answer's game.
        _admit_to_join(call, loading.current(call.service, first["game"]["id"]))
        return Answer(first, replayed=True)
    known_as = join_codes.read(code)
    room = queries.by_join_code(work.database, known_as) if known_as else None
    work.service.rate_limits.admit_join_code(call.address, is_right=room is not None)
    if room is None:
        raise join_codes.not_found(well_formed=known_as is not None)
    _admit_to_join(call, room)
    room, seat, token = seat_player(work, room, NewPlayer(name))
    game = views.game(effects.save(work, room), Caller("player", seat))
    return {"game": game, "seat": seat, "token": token}


def _admit_to_join(call: Call, room: Room) -> None:
    if call.credential is not None and not access.recognise(call, room):
        raise Refusal("invalid_token", "This token is not this game's. To join, send none.")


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
    # A token that the key replaces may be on a lost phone, so it may replay nothing.
    revoked_hash = old.token_hash if caller.role == "player" else None
    room = room.with_seat(seat, token_hash=tokens.digest(token), revoked_hash=revoked_hash)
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
