"""All that follows from a change to a game, whichever request made it."""

from dataclasses import replace
from datetime import datetime, timedelta

import orjson

from mia_api import bots
from mia_api.core.callers import HOST
from mia_api.errors import Refusal
from mia_api.games import views
from mia_api.games.dice import Chance, with_chance
from mia_api.games.room import LoggedEvent, Room
from mia_api.games.store.saving import Change
from mia_api.rules import moves
from mia_api.rules.state import Game
from mia_api.rules.view import view_on_turn

# Play ends by itself. These are the events that could otherwise grow a log for ever.
RATION = 1000
_RATIONED = {
    "player_joined": "joins",
    "settings_changed": "changes of settings",
    "token_replaced": "token rotations",
}


def with_effects(room: Room, now: datetime) -> Change:
    if _bot_has_the_cup(room.game):
        room = with_chance(room, _let_bots_play)
    game = room.game
    room = replace(
        room,
        updated_at=now,
        deadline=_deadline(room, now),
        join_code=room.join_code if game.status == "lobby" else None,
        tally=_tally(room),
    )
    events = [LoggedEvent(seq, type, now, views.event_data(data)) for seq, type, data in game.news]
    return Change(room, events, _webhooks(room) if room.owner else ())


def _bot_has_the_cup(game: Game) -> bool:
    return game.round is not None and game.player(game.round.turn_seat).bot is not None


def _let_bots_play(game: Game, chance: Chance) -> Game:
    # This ends: the cup goes round to a person, or the bots run out of lives or rounds.
    while game.round and (level := game.player(game.round.turn_seat).bot):
        move = bots.choose(level, view_on_turn(game), chance.random())
        game = moves.apply(game, game.round.turn_seat, move, chance.roll)
    return game


def _deadline(room: Room, now: datetime) -> datetime | None:
    game = room.game
    if game.round is None or not game.settings.turn_seconds:
        return None
    return (
        now + timedelta(seconds=game.settings.turn_seconds) if game.turn_is_new else room.deadline
    )


def _tally(room: Room) -> dict[str, int]:
    tally = dict(room.tally)
    for event in room.game.news:
        if what := _RATIONED.get(event.type):
            tally[event.type] = tally.get(event.type, 0) + 1
            if tally[event.type] > RATION:
                detail = f"This game has had its {RATION} {what}. Start a new one."
                raise Refusal("limit_reached", detail, limit=RATION, limited=what.replace(" ", "_"))
    return tally


def _webhooks(room: Room) -> list[str]:
    game = room.game
    due: list[tuple[str, int | None]] = [
        (event.type, None) for event in game.news if event.type in ("game_started", "game_finished")
    ]
    if game.turn_is_new:
        due.append(("turn_started", game.current_round.turn_seat))
    if not due:
        return []
    at, shown = views.moment(room.updated_at), views.game(room, HOST)
    return [
        orjson.dumps(
            {"type": type, "timestamp": at, "data": {"game": shown, "seat": seat}}
        ).decode()
        for type, seat in due
    ]
