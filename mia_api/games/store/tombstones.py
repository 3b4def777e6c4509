"""Deleting games.

A small one goes in one commit. A large one would hold the database up, so that commit only leaves a
tombstone, which no query for games finds, and a job purges its other rows.
"""

from datetime import datetime

from sqlalchemy import ScalarSelect, Table, bindparam, func, select

from mia_api.db.bulk import change_some
from mia_api.db.database import Database
from mia_api.db.tables import events, games, metadata, replies, rolls, seats
from mia_api.db.writes import Delete, Write
from mia_api.games.room import Room
from mia_api.games.store import game_rows, user_seats
from mia_api.games.store.queries import DELETED

ROWS_PER_COMMIT = 250


def _count_some(table: Table) -> ScalarSelect[int]:
    its_rows = select(table.c.game_id).where(table.c.game_id == bindparam("id"))
    some = its_rows.limit(bindparam("limit")).subquery()
    return select(func.count()).select_from(some).scalar_subquery()


# These have only a row or so for each seat, and `presence` has no index for the count.
_UNCOUNTED = ("presence", "rated_tables", "moved_seats")
_TABLES = [it for it in metadata.sorted_tables if "game_id" in it.c and it.name not in _UNCOUNTED]
_COUNTS = select(*map(_count_some, _TABLES))


def is_small(database: Database, room: Room) -> bool:
    most = 2 * ROWS_PER_COMMIT
    [counts] = database.rows(_COUNTS, {"id": room.id, "limit": most + 1})
    return bool(sum(counts) <= most)


def write_deletion(room: Room, now: datetime, *, is_small: bool) -> list[Write]:
    check = game_rows.check_version(room)
    of_users: list[Write] = []
    if room.owner:
        of_users = [Delete(seats, {"game_id": room.id}), *user_seats.write_totals(room, None)]
    if is_small:
        return [check, *of_users, Delete(games, {"id": room.id})]
    blank = {column.name: None for column in games.c if column.nullable}
    tombstone = {"status": DELETED, "visibility": DELETED, "room": "{}"}
    changed = {"version": room.game.version + 1, "updated_at": now}
    return [check._replace(values=blank | tombstone | changed), *of_users]


def unpurged(database: Database) -> set[str]:
    query = select(games.c.id).where(games.c.visibility == DELETED)
    return {row.id for row in database.rows(query)}


def purge_game(database: Database, game_id: str, limit: int) -> int:
    """Erase up to `limit` of a deleted game's own rows, the tombstone last, and say how many."""
    for key in (replies.c.id, rolls.c.seq, events.c.seq):
        is_its = key.table.c.game_id == game_id
        if count := change_some(database, key.table.delete(), key, is_its, limit=limit):
            return count
    is_tombstone = (games.c.id == game_id) & (games.c.status == DELETED)
    return change_some(database, games.delete(), games.c.id, is_tombstone, limit=1)
