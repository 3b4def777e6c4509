"""The stored answers that make a retry safe, and the metadata that they leave out."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, select

from mia_api.core.payloads import FIELD, LEFT_OUT
from mia_api.db.bulk import change_some
from mia_api.db.database import Database
from mia_api.db.tables import game_metadata, replies
from mia_api.db.writes import Insert

KEPT_FOR = timedelta(hours=24)

_METADATA = select(game_metadata.c.pairs).where(game_metadata.c.game_id == bindparam("id"))
_FIND = select(replies).where(replies.c.id == bindparam("id"))


class Reply(NamedTuple):
    id: str
    game_id: str | None
    fingerprint: str
    salt: str
    token_kinds: str
    body: str
    created_at: datetime


def insert(reply: Reply) -> Insert:
    return Insert(replies, reply._asdict())


def find(database: Database, id: str) -> Reply | None:
    rows = database.rows(_FIND, {"id": id})
    return Reply(*rows[0]) if rows else None


def restore_metadata(database: Database, game_id: str | None, text: str) -> str:
    if game_id is None or LEFT_OUT not in text:
        return text
    rows = database.rows(_METADATA, {"id": game_id})
    return text.replace(LEFT_OUT, FIELD + (rows[0].pairs if rows else "{}"))


def erase_expired(database: Database, now: datetime, limit: int) -> int:
    is_old = replies.c.created_at < now - KEPT_FOR
    return change_some(database, replies.delete(), replies.c.id, is_old, limit=limit)
