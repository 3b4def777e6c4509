"""Deleting games.

A small one goes in one commit. A large one would hold the database up, so that commit only leaves a
tombstone, which no query for games finds, and a job purges its other rows.
"""

from datetime import datetime

from sqlalchemy import select

from mia_api.db.bulk import change_some
from mia_api.db.database import Database
from mia_api.db.tables import events, games, replies, rolls, seats
from mia_api.db.writes import Delete, Write
from mia_api.games.room import Room
from mia_api.games.store import game_rows, user_seats
from mia_api.games.store.queries import DELETED

ROWS_PER_COMMIT = 250


def is_small(room: Room) -> bool:
    return room.game.version * (1 + len(room.users)) <= 2 * ROWS_PER_COMMIT


def write_deletion(room: Room, now: datetime) -> list[Write]:
    check = game_rows.check_version(room)
    of_users: list[Write] = []
    if room.owner:
        of_users = [Delete(seats, {"game_id": room.id}), *user_seats.write_totals(room, None)]
    if is_small(room):
        return [check, *of_users, Delete(games, {"id": room.id})]
    blank = dict.fromkeys(["owner", "join_code", "deadline", "reminder_at", "queue", "turn_seat"])
    tombstone = {"status": DELETED, "visibility": DELETED, "has_room": False, "state": "{}"}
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
