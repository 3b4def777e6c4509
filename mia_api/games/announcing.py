"""What the key that owns a game is told of a change to it."""

import orjson

from mia_api.core.callers import HOST
from mia_api.core.json import moment
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.games import views
from mia_api.games.room import Room
from mia_api.notifications import store as outbox
from mia_api.rules.events import GameFinished, GameStarted


def announce(work: UnitOfWork, room: Room) -> None:
    if not (room.owner and room.owner.has_receiver):
        return
    game = room.game
    due: list[tuple[str, int | None]] = [
        (event.type, None) for event in game.news if isinstance(event, GameStarted | GameFinished)
    ]
    if game.turn_is_new:
        due.append(("turn_started", game.current_round.turn_seat))
    for type, seat in due:
        data = {"game": views.game(room, HOST), "seat": seat}
        body = orjson.dumps({"type": type, "timestamp": moment(work.now), "data": data}).decode()
        work.writes.append(outbox.new_webhook(room.owner.name, room.id, body, work.now))
