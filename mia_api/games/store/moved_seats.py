"""Where the players of a table have gone, once it has moved to another."""

from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec import json
from sqlalchemy import bindparam, select

from mia_api.core.payloads import Json, dump
from mia_api.db.bulk import change_some
from mia_api.db.database import Database
from mia_api.db.tables import games, moved_seats, replies
from mia_api.db.writes import Insert, Update, Write
from mia_api.games.room import Room
from mia_api.games.store.encoding import decode
from mia_api.games.store.queries import GAME_ID, ROOMS

KEPT_FOR = timedelta(days=1)

_TARGET = (
    ROOMS.add_columns(moved_seats.c.seat)
    .join(moved_seats, moved_seats.c.game_id == games.c.id)
    .where(moved_seats.c.old_id == bindparam("id"), moved_seats.c.moved_at > bindparam("since"))
)
_REPLIES = select(replies.c.id, replies.c.body).where(replies.c.game_id == bindparam("id"))


class Target(NamedTuple):
    room: Room
    seats: set[int]  # those that the moved players have got


def write_move(
    old_id: str, new_id: str, new_seats: Mapping[int, int], now: datetime
) -> Iterator[Write]:
    for old_seat, seat in new_seats.items():
        was, place = {"game_id": old_id, "seat": old_seat}, {"game_id": new_id, "seat": seat}
        yield Update(moved_seats, was, place, may_be_gone=True)  # It may have moved here before.
        yield Insert(moved_seats, place | {"old_id": old_id, "old_seat": old_seat, "moved_at": now})


def move_replies(database: Database, old_id: str, games: Mapping[int, Json]) -> Iterator[Write]:
    """Keep the replies that gave the players their tokens, and make them tell of the new table.

    `games` has the new game as the player of each old seat sees it.
    """
    for id, text in database.rows(_REPLIES, {"id": old_id}):
        body = json.decode(text)
        is_a_seat = "token" in body and "game" in body and body["game"]["you"] is not None
        is_a_rotation = body.keys() == {"seat", "token"}
        if (is_a_seat or is_a_rotation) and (game := games.get(body["seat"])):
            body["seat"] = game["you"]["seat"]
            if is_a_seat:
                body["game"] = game
            moved = {"game_id": game["id"], "body": dump(body)}
            yield Update(replies, {"id": id}, moved, may_be_gone=True)


def find_target(database: Database, id: str, now: datetime) -> Target | None:
    params = {"id": id, "since": now - KEPT_FOR}
    rows = database.rows(_TARGET, params) if GAME_ID.fullmatch(id) else ()
    return Target(decode(rows[0]), {row.seat for row in rows}) if rows else None


def erase_expired(database: Database, now: datetime, limit: int) -> int:
    is_old = moved_seats.c.moved_at <= now - KEPT_FOR
    return change_some(database, moved_seats.delete(), moved_seats.c.old_id, is_old, limit=limit)
