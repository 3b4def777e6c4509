"""Reads that never wait: a game's settings, and listings of games."""

from mia_api.core.call import Call
from mia_api.core.callers import HOST, KEYS, NOBODY
from mia_api.core.json import Json
from mia_api.games import loading, views
from mia_api.games.store import queries
from mia_api.games.store.queries import Position
from mia_api.keys import authentication as keys


def settings(call: Call, game_id: str) -> Json:
    room, _ = loading.for_reading(call, game_id)
    return views.settings(room.game.settings)


def listing(
    call: Call,
    *,
    limit: int,
    status: str | None = None,
    external_id: str | None = None,
    cursor: Position | None = None,
) -> Json:
    owner = keys.identify(call)
    if external_id is not None and owner is None:
        KEYS.check(NOBODY)
    rooms = queries.newest_first(
        call.service.database,
        owner=owner.name if owner else None,
        status=status,
        external_id=external_id,
        before=cursor,
        limit=limit + 1,
    )
    page = rooms[:limit]
    return {
        "games": [views.game(room, HOST if owner else NOBODY) for room in page],
        "next_cursor": str(Position(page[-1].created_at, page[-1].id)) if rooms[limit:] else None,
    }
