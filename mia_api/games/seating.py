"""Putting a player into a room."""

from dataclasses import replace
from typing import NamedTuple

from mia_api.core import tokens
from mia_api.errors import Refusal
from mia_api.games.room import Room, Seat
from mia_api.rules import lobby
from mia_api.rules.events import BotLevel
from mia_api.rules.state import Player


class NewPlayer(NamedTuple):
    name: str | None = None  # a bot may go without
    bot: BotLevel | None = None
    external_id: str | None = None


def seated(
    room: Room, player: NewPlayer, seat: int | None = None, token: str | None = None
) -> tuple[Room, int]:
    """The room with the player in it, and their seat: the next one, unless it is given."""
    name, bot, external_id = player
    seat = seat or room.game.next_seat
    room.game.require("lobby")
    for number, taken in room.seats.items():
        if external_id and taken.external_id == external_id:
            detail = f"Seat {number} already has this external_id."
            game_id = room.id if room.as_loaded else None
            raise Refusal("already_seated", detail, seat=number, game_id=game_id)
    name = name or f"{bot} bot {seat}".capitalize()
    lives = dict(enumerate(room.script.lives, 1)).get(seat) if room.script else None
    game = lobby.sit_down(room.game, Player(seat, name, bot, first_lives=lives))
    seats = {**room.seats, seat: Seat(token and tokens.digest(token), external_id)}
    return replace(room, game=game, seats=seats), seat
