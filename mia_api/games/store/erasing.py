"""Erasing games.

A small one goes in one commit. A large one would hold the database up, so that commit only leaves a
tombstone, which no query for games finds, and its other rows are purged a batch at a time.
"""

from datetime import datetime
from typing import get_args

from sqlalchemy import select

from mia_api.db import tables
from mia_api.db.database import Database
from mia_api.db.deadlocks import retry_on_deadlock
from mia_api.db.tables import games
from mia_api.db.writes import Commit, Delete, Write
from mia_api.games.room import Room, Visibility
from mia_api.games.store import queries, saving, seats
from mia_api.games.store.encoding import FORMAT, decode
from mia_api.games.store.queries import DELETED

ROWS_PER_COMMIT = 250

# The rows of a game, by a key that tells them apart, and when they were made if a later one stays.
_PURGED = [
    (tables.feed.c.position, tables.feed.c.at),
    (tables.webhooks.c.id, tables.webhooks.c.created_at),
    (tables.replies.c.id, None),
    (tables.rolls.c.seq, None),
    (tables.events.c.seq, None),
]


def is_small(room: Room) -> bool:
    return room.game.version * (1 + len(room.users)) <= 2 * ROWS_PER_COMMIT


def writes(room: Room, now: datetime) -> list[Write]:
    check, of_it = saving.version_check(room), {"game_id": room.id}
    of_users = [Delete(tables.seats, of_it), *seats.totals(room, None)] if room.owner else []
    if is_small(room):
        told = [Delete(tables.feed, of_it), Delete(tables.webhooks, of_it)] if room.owner else []
        return [check, *of_users, *told, Delete(games, {"id": room.id})]
    blank = dict.fromkeys(["owner", "join_code", "deadline", "queue", "turn_seat"])
    tombstone = {"status": DELETED, "visibility": DELETED, "has_room": False, "state": "{}"}
    changed = {"version": room.game.version + 1, "updated_at": now}
    return [check._replace(values=blank | tombstone | changed), *of_users]


@retry_on_deadlock
def purge_some(database: Database, game_id: str | None = None) -> bool:
    """Erase one batch of what is left of this game, or of any. False if nothing was left."""
    tombstones = select(games.c.id, games.c.updated_at).where(games.c.visibility == DELETED)
    found = database.rows(tombstones.where(*([games.c.id == game_id] if game_id else [])).limit(1))
    for id, deleted_at in found:
        for key, made_at in _PURGED:
            is_its = key.table.c.game_id == id
            is_old = [] if made_at is None else [made_at < deleted_at]  # game_deleted stays
            if rows := database.rows(select(key).where(is_its, *is_old).limit(ROWS_PER_COMMIT)):
                with database.transaction() as connection:
                    connection.execute(
                        key.table.delete().where(is_its, key.in_([row[0] for row in rows]))
                    )
                return True
        database.commit(Commit([Delete(games, {"id": id})], {}))
    return bool(found)


def idle(database: Database, since: datetime, limit: int) -> list[Room]:
    """Some of the games that have not changed since then."""
    # `updated_at` has no index, so `created_at` narrows it down.
    is_old = games.c.visibility.in_(get_args(Visibility)) & (games.c.created_at < since)
    query = queries.ROOMS.where(games.c.format == FORMAT, is_old, games.c.updated_at < since).limit(
        limit
    )
    return list(map(decode, database.rows(query)))
