"""Erasing games.

A small one goes in one commit. A large one would hold the database up, so that commit only leaves a
tombstone, which no query for games finds, and its other rows are purged a batch at a time.
"""

from datetime import datetime
from typing import Any, get_args

from sqlalchemy import Column, ColumnElement, func, select, true

from mia_api.db import tables
from mia_api.db.bulk import retry_on_deadlock
from mia_api.db.database import Database
from mia_api.db.tables import events, feed, games, replies, rolls, webhooks
from mia_api.db.writes import Commit, Delete, Write
from mia_api.games.room import Room, Visibility
from mia_api.games.store import game_rows, queries, user_seats
from mia_api.games.store.encoding import FORMAT, decode
from mia_api.games.store.queries import DELETED
from mia_api.notifications.store.feed_rows import BLANK, blank_game

ROWS_PER_COMMIT = 250

_TOMBSTONES = select(games.c.id).where(games.c.visibility == DELETED)
# For each table: the key of a game's rows, what erases them, and which go. `game_deleted` stays.
_PURGED: list[tuple[Column[Any], Any, ColumnElement[bool]]] = [
    (feed.c.position, feed.update().values(BLANK), feed.c.type != "game_deleted"),
    (webhooks.c.id, webhooks.delete(), ~webhooks.c.body.startswith('{"type":"game_deleted"')),
    (replies.c.id, replies.delete(), true()),
    (rolls.c.seq, rolls.delete(), true()),
    (events.c.seq, events.delete(), true()),
]


def is_small(room: Room) -> bool:
    return room.game.version * (1 + len(room.users)) <= 2 * ROWS_PER_COMMIT


def write_deletion(room: Room, now: datetime) -> list[Write]:
    check, of_it = game_rows.check_version(room), {"game_id": room.id}
    of_users = (
        [Delete(tables.seats, of_it), *user_seats.write_totals(room, None)] if room.owner else []
    )
    if is_small(room):
        told: list[Write] = [blank_game(room.id), Delete(webhooks, of_it)] if room.owner else []
        return [check, *of_users, *told, Delete(games, {"id": room.id})]
    blank = dict.fromkeys(["owner", "join_code", "deadline", "queue", "turn_seat"])
    tombstone = {"status": DELETED, "visibility": DELETED, "has_room": False, "state": "{}"}
    changed = {"version": room.game.version + 1, "updated_at": now}
    return [check._replace(values=blank | tombstone | changed), *of_users]


def unpurged(database: Database) -> set[str]:
    return {row.id for row in database.rows(_TOMBSTONES)}


@retry_on_deadlock
def purge_some(database: Database, game_id: str | None = None) -> bool:
    """Erase one batch of what is left of this game, or of any. False if nothing was left."""
    found = database.rows(_TOMBSTONES.where(*([games.c.id == game_id] if game_id else [])).limit(1))
    for (id,) in found:
        for key, erase, goes in _PURGED:
            is_its = key.table.c.game_id == id
            if rows := database.rows(select(key).where(is_its, goes).limit(ROWS_PER_COMMIT)):
                with database.transaction() as connection:
                    connection.execute(erase.where(is_its, key.in_([row[0] for row in rows])))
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


def idle_longest_since(database: Database) -> datetime | None:
    """The time of the last change to the game that `idle` would find first."""
    can_be_idle = games.c.visibility != DELETED, games.c.format == FORMAT
    since: datetime | None = database.rows(
        select(func.min(games.c.updated_at)).where(*can_be_idle)
    )[0][0]
    return since
