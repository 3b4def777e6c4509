"""A player asks for the review of their finished game."""

from collections.abc import Generator
from contextlib import closing

from mia_api.analysis.review import Review, review
from mia_api.core.call import Call
from mia_api.core.service import Service
from mia_api.errors import Refusal
from mia_api.games import access
from mia_api.games.room import Room
from mia_api.games.store import own_rolls, queries
from mia_api.loops import yield_to_requests
from mia_api.rules.events import LoggedEvent

MOST_EVENTS = 20_000
EVENTS_PER_READ = 500
EVENTS_PER_CHUNK = 20


def review_own_game(call: Call, game_id: str) -> Review:
    room, caller = access.enter(call, game_id)
    game, seat = room.game, caller.own_seat
    game.require("finished")
    if game.version > MOST_EVENTS:
        detail = f"This game has {game.version} events. The limit for a review is {MOST_EVENTS}."
        raise Refusal("limit_reached", detail, limit=MOST_EVENTS, limited="reviewed_events")
    database = call.service.database
    rolls = own_rolls.read(database, room, seat) if room.has_all_rolls_of(seat) else None
    with closing(_read_in_chunks(call.service, room)) as log:
        return review(game.settings, game.players, log, seat, rolls)


def _read_in_chunks(service: Service, room: Room) -> Generator[LoggedEvent, None, None]:
    """Yield the log, and let other requests run between its chunks.

    All of a process's reviews share one lock. So however many there are, a move waits for just
    one chunk at a time, and a short review never waits for the whole of a long one.
    """
    lock, version = service.locks.get("reviews"), room.game.version
    for after in range(0, version, EVENTS_PER_READ):
        until = min(after + EVENTS_PER_READ, version)
        with lock:
            events = queries.events_between(service.database, room.id, after, until)
        if len(events) < until - after:  # The game has been deleted meanwhile.
            raise access.no_such_game()
        for first in range(0, len(events), EVENTS_PER_CHUNK):
            with lock:
                yield from events[first : first + EVENTS_PER_CHUNK]
                yield_to_requests()
