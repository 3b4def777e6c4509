"""Erasing games. Their events, replies and webhooks go with them."""

from datetime import datetime
from typing import get_args

from sqlalchemy import ColumnElement, select

from mia_api.db.database import Database
from mia_api.db.tables import games
from mia_api.games.room import Visibility


def erase(database: Database, id: str) -> None:
    _erase(database, games.c.id == id)


def erase_idle(database: Database, since: datetime, limit: int) -> int:
    """Erase up to `limit` games that have not changed since then, and say how many."""
    is_idle = games.c.updated_at < since
    # An idle game is also an old one, and age is what has an index.
    is_old = games.c.visibility.in_(get_args(Visibility)) & (games.c.created_at < since)
    ids = [row.id for row in database.rows(select(games.c.id).where(is_old, is_idle).limit(limit))]
    if ids:
        _erase(database, games.c.id.in_(ids) & is_idle)
    return len(ids)


def _erase(database: Database, which: ColumnElement[bool]) -> None:
    with database.transaction() as connection:
        # The notice names no game, so that not even its id is left behind. It goes first
        # because SQLite would hand out the ids of the newest notices again if they went.
        database.notify(connection, None)
        connection.execute(games.delete().where(which))
