"""Erasing games. Their events, replies and webhooks go with them."""

from datetime import datetime
from typing import get_args

from mia_api.db.database import Database
from mia_api.db.tables import games
from mia_api.db.writes import Delete, Write
from mia_api.games.room import Room, Visibility
from mia_api.games.store import queries, saving
from mia_api.games.store.encoding import decode


def writes(room: Room) -> list[Write]:
    return [saving.version_check(room), Delete(games, {"id": room.id})]


def idle(database: Database, since: datetime, limit: int) -> list[Room]:
    """Some of the games that have not changed since then."""
    # An idle game is also an old one, and age is what has an index.
    is_old = games.c.visibility.in_(get_args(Visibility)) & (games.c.created_at < since)
    query = queries.ROOMS.where(is_old, games.c.updated_at < since).limit(limit)
    return list(map(decode, database.rows(query)))
