"""Where the players of a table have gone, once it has moved to another."""

from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta

from msgspec import json
from sqlalchemy import bindparam, select

from mia_api.core.payloads import Json, dump
from mia_api.db.bulk import change_some
from mia_api.db.database import Database
from mia_api.db.tables import games, moved_games, replies
from mia_api.db.writes import Insert, Update, Write
from mia_api.games.room import Room
from mia_api.games.store.encoding import decode
from mia_api.games.store.queries import GAME_ID, ROOMS

KEPT_FOR = timedelta(days=1)

_TARGET = ROOMS.join(moved_games, moved_games.c.game_id == games.c.id).where(
    moved_games.c.id == bindparam("id"), moved_games.c.moved_at > bindparam("since")
)
_REPLIES = select(replies.c.id, replies.c.body).where(replies.c.game_id == bindparam("id"))


def write_move(old_id: str, new_id: str, now: datetime) -> Iterator[Write]:
    """The tables that had moved to this one move on with it."""
    yield Update(moved_games, {"game_id": old_id}, {"game_id": new_id}, may_be_gone=True)
    yield Insert(moved_games, {"id": old_id, "game_id": new_id, "moved_at": now})


def move_replies(database: Database, old_id: str, games: Mapping[int, Json]) -> Iterator[Write]:
    """Keep the replies that gave the players their tokens, and make them tell of the new table.

    `games` has the new game as the player of each old seat sees it.
    """
    for id, text in database.rows(_REPLIES, {"id": old_id}):
        body = json.decode(text)
        is_the_hosts = "game" in body and body["game"]["you"] is None
        if "token" in body and not is_the_hosts and (game := games.get(body["seat"])):
            body |= {"seat": game["you"]["seat"]} | ({"game": game} if "game" in body else {})
            moved = {"game_id": game["id"], "body": dump(body)}
            yield Update(replies, {"id": id}, moved, may_be_gone=True)


def find_target(database: Database, id: str, now: datetime) -> Room | None:
    params = {"id": id, "since": now - KEPT_FOR}
    rows = database.rows(_TARGET, params) if GAME_ID.fullmatch(id) else ()
    return decode(rows[0]) if rows else None


def erase_expired(database: Database, now: datetime, limit: int) -> int:
    is_old = moved_games.c.moved_at <= now - KEPT_FOR
    return change_some(database, moved_games.delete(), moved_games.c.id, is_old, limit=limit)
