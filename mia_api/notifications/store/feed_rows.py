"""The feed's rows: one for each item and reader, numbered in the order of their commits.

A restored backup gives the lost rows' positions out again, so a cursor also says which item it has
seen at its position. That can be checked because rows go only from the old end. One that is erased
before its time stays as a blank.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from itertools import takewhile
from typing import Any, NamedTuple, Self

from sqlalchemy import bindparam, exists, select, union_all

from mia_api.db.bulk import change_some
from mia_api.db.database import AnyRow, Database
from mia_api.db.notices import topic
from mia_api.db.tables import feed, seats
from mia_api.db.writes import Append, Update

KEPT_FOR = timedelta(days=3)
# A cursor works a little longer, and rows are kept longer again. So whoever starts at the oldest
# item has time to page on, and nothing that a working cursor has yet to read is erased.
MARGIN = timedelta(minutes=10)
KEY_ITSELF = ""  # as a reader. No user has this id.
BLANK = {"owner": "", "reader": "", "game_id": "", "seat": None, "external_id": None}

_MAKE_BLANK = feed.update().values(BLANK)
_IS_THEIRS = (feed.c.owner == bindparam("owner")) & (feed.c.reader == bindparam("external_id"))
_NEWEST = select(feed).order_by(feed.c.position.desc()).limit(1)
_LAST_UP_TO = _NEWEST.where(feed.c.position <= bindparam("after"))
_NEXT = (
    select(feed)
    .where(_IS_THEIRS, feed.c.position > bindparam("after"), feed.c.at >= bindparam("since"))
    .order_by(feed.c.position)
    .limit(bindparam("limit"))
)
# In one statement, so that both come from the same database even during a failover.
_PAGE = union_all(select(_LAST_UP_TO.subquery()), select(_NEXT.subquery())).order_by("position")
_READERS_SINCE = (
    select(feed.c.owner, feed.c.reader).distinct().where(feed.c.position > bindparam("after"))
)
_OLDEST = select(feed.c.position, feed.c.at).order_by(feed.c.position).limit(bindparam("limit"))


class FeedReader(NamedTuple):
    owner: str
    external_id: str

    @property
    def topic(self) -> str:
        return topic("feed", *self)


class Place(NamedTuple):
    """A place in the feed's table, whoever's row is there. Position 0 is before all rows."""

    position: int = 0
    mark: str = ""  # the end of its item's id, which tells it from any other at that position

    @classmethod
    def of(cls, row: AnyRow) -> Self:
        return cls(row.position, row.id[-8:])


class Lost(Exception):
    """The database no longer has this place: it has gone back to before it."""


def append(item: Mapping[str, Any], users: Collection[str]) -> Iterator[Append]:
    """Make a row for the key, and one for each user, who learns no external_id but their own."""
    yield Append(feed, {**item, "reader": KEY_ITSELF})
    for user in users:
        own_id = user if user == item["external_id"] else None
        yield Append(feed, {**item, "reader": user, "external_id": own_id})


def anonymise(game_id: str, seat: int) -> Update:
    return Update(feed, {"game_id": game_id, "seat": seat}, {"external_id": None}, may_be_gone=True)


def blank_game(game_id: str) -> Update:
    return Update(feed, {"game_id": game_id}, BLANK, may_be_gone=True)


def page(
    database: Database, reader: FeedReader, after: Place, since: datetime, limit: int
) -> Sequence[AnyRow]:
    """The reader's next rows. Raises Lost."""
    params = {**reader._asdict(), "after": after.position, "since": since, "limit": limit}
    rows = database.rows(_PAGE, params)
    up_to_there = [row for row in rows[:1] if row.position <= after.position]
    if _is_lost(database, after, up_to_there):
        raise Lost
    return rows[len(up_to_there) :]


def is_lost(database: Database, place: Place) -> bool:
    return _is_lost(database, place, database.rows(_LAST_UP_TO, {"after": place.position}))


def _is_lost(database: Database, place: Place, last_up_to_it: Sequence[AnyRow]) -> bool:
    if last_up_to_it:
        return Place.of(last_up_to_it[0]) != place
    # Its row has either grown old and gone, or has yet to be written again.
    return place.position > 0 and place.position > database.last_number(feed)


def newest(database: Database) -> Place:
    return next(map(Place.of, database.rows(_NEWEST)), Place())


def readers_since(database: Database, after: int) -> list[FeedReader]:
    return list(map(FeedReader._make, database.rows(_READERS_SINCE, {"after": after})))


def deleted_games(database: Database, reader: FeedReader) -> list[str]:
    query = select(feed.c.game_id).where(_IS_THEIRS, feed.c.type == "game_deleted")
    return [row.game_id for row in database.rows(query, reader._asdict())]


def erase_expired(database: Database, now: datetime, limit: int) -> int:
    """Erase up to `limit` rows from the old end, and say how many."""
    oldest = database.rows(_OLDEST, {"limit": limit})
    if not (old := list(takewhile(lambda row: row.at < now - KEPT_FOR - 2 * MARGIN, oldest))):
        return 0
    is_old = feed.c.position <= old[-1].position
    return change_some(database, feed.delete(), feed.c.position, is_old, limit=limit)


def purge_reader(database: Database, reader: FeedReader, limit: int) -> int:
    is_theirs = (feed.c.owner == reader.owner) & (feed.c.reader == reader.external_id)
    return change_some(database, _MAKE_BLANK, feed.c.position, is_theirs, limit=limit)


def replace_id(
    database: Database, game_ids: Collection[str], old: str, new: str, limit: int
) -> int:
    of_a_bot = exists().where(
        seats.c.game_id == feed.c.game_id, seats.c.seat == feed.c.seat, seats.c.is_bot
    )
    names_them = feed.c.game_id.in_(game_ids) & (feed.c.external_id == old) & ~of_a_bot
    change = feed.update().values(external_id=new)
    return change_some(database, change, feed.c.position, names_them, limit=limit)


def purge_game(database: Database, game_id: str, limit: int) -> int:
    """Blank up to `limit` of a deleted game's rows, but not those that tell of that."""
    is_earlier = (feed.c.game_id == game_id) & (feed.c.type != "game_deleted")
    return change_some(database, _MAKE_BLANK, feed.c.position, is_earlier, limit=limit)
