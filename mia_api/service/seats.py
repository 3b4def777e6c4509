"""Taking a seat, and getting a new token for it."""

from dataclasses import replace
from typing import NamedTuple

from mia_api.rules import lobby
from mia_api.rules.refusal import Refusal
from mia_api.rules.state import BotLevel, Player
from mia_api.service import door, join_codes, replays, tokens, views
from mia_api.service.callers import Caller
from mia_api.service.draft import Draft, current
from mia_api.service.service import Call
from mia_api.service.views import Json
from mia_api.service.writing import Answer, write
from mia_api.store import games
from mia_api.store.room import Room, Seat


class NewPlayer(NamedTuple):
    name: str | None = None  # a bot may go without
    bot: BotLevel | None = None
    external_id: str | None = None


def seat_player(
    draft: Draft, room: Room, player: NewPlayer, seat: int | None = None
) -> tuple[Room, int, str | None]:
    """The room with this player in it, their seat, and their token if they are a person."""
    name, bot, external_id = player
    seat = seat or room.game.next_seat
    game = lobby.sit_down(room.game, Player(seat, name or f"{bot} bot {seat}".capitalize(), bot))
    for number, taken in room.seats.items():
        if external_id and taken.external_id == external_id:
            detail = f"Seat {number} already has this external_id."
            game_id = None if room.game.version == len(room.game.news) else room.id
            raise Refusal("already_seated", detail, seat=number, game_id=game_id)
    token = None if bot else draft.mint.token(tokens.PLAYER)
    seats = {**room.seats, seat: Seat(token and tokens.digest(token), external_id)}
    return replace(room, game=game, seats=seats), seat, token


@write
def add_player(draft: Draft, game_id: str, player: NewPlayer) -> Json:
    room, caller = draft.open(game_id)
    caller.require_host()
    room, seat, token = seat_player(draft, room, player)
    return {"game": views.game(draft.keep(room), caller), "seat": seat, "token": token}


@write
def join(draft: Draft, code: str, name: str) -> Json | Answer:
    call = draft.call
    if call.credential is not None and (first := replays.recall(call)):
        # The code may be dead by now, so the credential is checked against the answer's game.
        _admit_to_join(call, current(call.service, first["game"]["id"]))
        return Answer(first, replayed=True)
    known_as = join_codes.read(code)
    room = games.by_join_code(draft.service.database, known_as) if known_as else None
    draft.service.limits.admit_join_code(call.address, is_right=room is not None)
    if room is None:
        raise join_codes.not_found(well_formed=known_as is not None)
    _admit_to_join(call, room)
    room, seat, token = seat_player(draft, room, NewPlayer(name))
    game = views.game(draft.keep(room), Caller("player", seat))
    return {"game": game, "seat": seat, "token": token}


def _admit_to_join(call: Call, room: Room) -> None:
    if call.credential is not None and not door.recognise(call, room):
        raise Refusal("invalid_token", "This token is not this game's. To join, send none.")


@write
def rotate_token(draft: Draft, game_id: str, seat: int) -> Json | Answer:
    room = draft.load(game_id)
    if first := _rotation_that_revoked(draft, room, seat):
        return Answer(first, replayed=True)
    room, caller = draft.identify(room)
    what = "that seat's token or the API key"
    caller.require(caller.seat == seat or caller.role == "key", "player", "key", what=what)
    if room.game.player(seat).bot:
        raise Refusal(
            "player_not_found", f"Seat {seat} holds a bot, which has no token.", seat=seat
        )

    token, old = draft.mint.token(tokens.PLAYER), room.seats[seat]
    # When the key replaces a token, its holder is a lost phone, which may replay nothing.
    revoked_hash = old.token_hash if caller.role == "player" else None
    new = old._replace(token_hash=tokens.digest(token), revoked_hash=revoked_hash)
    game = room.game.announce("token_replaced", seat=seat)
    draft.keep(replace(room, game=game, seats={**room.seats, seat: new}))
    return {"seat": seat, "token": token}


def _rotation_that_revoked(draft: Draft, room: Room, seat: int) -> Json | None:
    """Without this, a player whose answer was lost would be left with no token at all."""
    revoked_hash = room.seats[seat].revoked_hash if seat in room.seats else None
    if revoked_hash is None or revoked_hash != draft.call.credential_hash:
        return None
    try:
        return replays.recall(draft.call)
    except Refusal as refusal:
        if refusal.code == "idempotency_key_reused":
            return None
        raise
