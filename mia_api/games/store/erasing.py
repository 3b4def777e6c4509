"""Erasing games. Their events, replies and webhooks go with them."""

from datetime import datetime
from typing import get_args

from mia_api.db import tables
from mia_api.db.database import Database
from mia_api.db.tables import games
from mia_api.db.writes import Delete, Write
from mia_api.games.room import Room, Visibility
from mia_api.games.store import queries, saving, seats
from mia_api.games.store.encoding import FORMAT, decode


def writes(room: Room) -> list[Write]:
    return [
        saving.version_check(room),
        *([Delete(tables.seats, {"game_id": room.id})] if room.owner else []),
        Delete(games, {"id": room.id}),
        *seats.totals(room, None),
    ]


def idle(database: Database, since: datetime, limit: int) -> list[Room]:
    """Some of the games that have not changed since then."""
    # `updated_at` has no index, so `created_at` narrows it down.
    is_old = games.c.visibility.in_(get_args(Visibility)) & (games.c.created_at < since)
    query = queries.ROOMS.where(games.c.format == FORMAT, is_old, games.c.updated_at < since).limit(
        limit
    )
    return list(map(decode, database.rows(query)))
