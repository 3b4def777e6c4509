"""The feed's rows: one for each item and reader, numbered in the order of their commits."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import bindparam, func, select

from mia_api.db.database import AnyRow, Database
from mia_api.db.deadlocks import retry_on_deadlock
from mia_api.db.notices import topic
from mia_api.db.tables import feed
from mia_api.db.writes import Append, Update

KEY_ITSELF = ""  # as a reader. No user has this id.

_IS_THEIRS = (feed.c.owner == bindparam("owner")) & (feed.c.reader == bindparam("external_id"))
_PAGE = (
    select(feed)
    .where(_IS_THEIRS, feed.c.position > bindparam("after"), feed.c.at >= bindparam("since"))
    .order_by(feed.c.position)
    .limit(bindparam("limit"))
)
_NEWEST = select(func.coalesce(func.max(feed.c.position), 0))
_READERS_SINCE = (
    select(feed.c.owner, feed.c.reader).distinct().where(feed.c.position > bindparam("after"))
)
_OLDEST = select(feed.c.position, feed.c.at).order_by(feed.c.position).limit(bindparam("limit"))


class Reader(NamedTuple):
    owner: str
    external_id: str

    @property
    def topic(self) -> str:
        return topic("feed", *self)


def new(reader: Reader, id: str, at: datetime, item: Mapping[str, Any]) -> Append:
    return Append(
        feed, {"owner": reader.owner, "reader": reader.external_id, "id": id, "at": at, **item}
    )


def anonymised(game_id: str, seat: int) -> Update:
    return Update(feed, {"game_id": game_id, "seat": seat}, {"external_id": None}, may_be_gone=True)


def page(
    database: Database, reader: Reader, after: int, since: datetime, limit: int
) -> Sequence[AnyRow]:
    return database.rows(
        _PAGE, {**reader._asdict(), "after": after, "since": since, "limit": limit}
    )


def newest(database: Database) -> int:
    position: int = database.rows(_NEWEST)[0][0]
    return position


def has_reached(database: Database, position: int) -> bool:
    return position <= database.last_number(feed)


def readers_since(database: Database, after: int) -> list[Reader]:
    return list(map(Reader._make, database.rows(_READERS_SINCE, {"after": after})))


def erase_older(database: Database, than: datetime, limit: int) -> int:
    """Erase up to `limit` rows, and say how many."""
    oldest = database.rows(_OLDEST, {"limit": limit})
    return _erase(database, [row.position for row in oldest if row.at < than])


def erase_readers(database: Database, reader: Reader, limit: int) -> int:
    """Erase up to `limit` of this reader's rows, and say how many."""
    theirs = select(feed.c.position).where(_IS_THEIRS).limit(limit)
    return _erase(database, [row.position for row in database.rows(theirs, reader._asdict())])


@retry_on_deadlock
def _erase(database: Database, positions: list[int]) -> int:
    if positions:
        with database.transaction() as connection:
            connection.execute(feed.delete().where(feed.c.position.in_(positions)))
    return len(positions)
