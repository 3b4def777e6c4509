"""The tables that wait in rated quick play, and finding the one that suits a player or a table."""

from collections.abc import Callable, Iterator, Mapping
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Integer,
    Select,
    Text,
    bindparam,
    case,
    exists,
    false,
    func,
    literal_column,
    or_,
    select,
    type_coerce,
)

from mia_api.db.bulk import find_earliest
from mia_api.db.database import Database
from mia_api.db.tables import bans, games, jobs, microseconds, rated_tables, seats
from mia_api.db.writes import Delete, Insert, Update, Write
from mia_api.games.room import RatingRange, Room
from mia_api.games.store import queues
from mia_api.games.store.profile_rows import either_avoids

Condition = ColumnElement[bool]

_SECOND = 1_000_000

_TABLE = rated_tables.c
_CREATED_AT = type_coerce(_TABLE.created_at, BigInteger)
_NOW, _OWN_CREATED_AT = (bindparam(name, type_=BigInteger) for name in ("now_in_us", "since_in_us"))
_LOWEST, _HIGHEST, _POINTS, _PER_SECOND = (
    bindparam(name, type_=Integer) for name in ("lowest", "highest", *RatingRange._fields)
)


def _greater(one: Any, other: Any) -> ColumnElement[int]:
    return case((one > other, one), else_=other)


# The distance between the two players who would be furthest apart.
_GAP = _greater(_TABLE.highest - _LOWEST, _HIGHEST - _TABLE.lowest)
# When the older table's range covers the gap, rounded up to a second. Null if it never will.
_SECONDS_TO_COVER = (_GAP - _POINTS + _PER_SECOND - 1) // func.nullif(_PER_SECOND, 0, type_=Integer)
_WIDENING_SINCE = case((_CREATED_AT < _OWN_CREATED_AT, _CREATED_AT), else_=_OWN_CREATED_AT)
_COVERED_AT = _WIDENING_SINCE + _SECONDS_TO_COVER.cast(BigInteger) * _SECOND
_SUITS_AT = case((_GAP <= _POINTS, _NOW), (_COVERED_AT <= _NOW, _NOW), else_=_COVERED_AT)


def _select_best(is_in_reach: Condition, is_unwelcome: Callable[[Any], Condition]) -> Select[Any]:
    """Asking who is welcome costs far more than sorting, so it stops at the first table found."""
    order = (_SUITS_AT.label("suits_at"), _GAP.label("gap"), _TABLE.created_at)
    table = (
        select(_TABLE.game_id, _TABLE.version, *order)
        .where(_TABLE.queue == bindparam("queue"), _TABLE.free_seats >= bindparam("players"))
        .where(is_in_reach)
        .order_by(*order)
        .offset(literal_column("0"))  # This keeps the database from asking before it sorts.
        .subquery()
        .c
    )
    deadline = select(games.c.deadline).where(games.c.id == table.game_id).scalar_subquery()
    return (
        select(*table)
        # Postgres would turn plain conditions into joins, which read every table.
        .where(case((is_unwelcome(table.game_id), false()), else_=deadline > bindparam("now")))
        .order_by(table.suits_at, table.gap, table.created_at)
        .limit(literal_column("1"))
    )


def _shuts_out_table(game_id: Any) -> Condition:
    """Somebody at the table `id` avoids, is or is banned by somebody at this one.

    Or a user here has a job, which may take long. Their table looks for itself when that is done.
    """
    own_id, ours, theirs = bindparam("id", type_=Text), seats.alias(), seats.alias()
    is_ours = (ours.c.game_id == own_id) & queues.is_waiting(ours)
    is_theirs = (theirs.c.game_id == game_id) & queues.is_waiting(theirs)
    one, other = ours.c.external_id, theirs.c.external_id
    avoid = ~ours.c.is_bot & ~theirs.c.is_bot & either_avoids(ours.c.owner, one, other)
    is_about_them = (jobs.c.subject == other) | (jobs.c.target == other)
    return or_(
        exists().where(is_theirs, jobs.c.owner == theirs.c.owner, is_about_them),
        exists().where(is_ours, is_theirs, (one == other) | avoid),
        exists().where(is_ours, bans.c.game_id == game_id, bans.c.external_id == one),
        exists().where(is_theirs, bans.c.game_id == own_id, bans.c.external_id == other),
    )


_FOR_A_PLAYER = _select_best(_SUITS_AT <= _NOW, queues.shuts_out_seeker)
_FOR_A_TABLE = _select_best(
    _SUITS_AT.is_not(None) & (_TABLE.game_id != bindparam("id")), _shuts_out_table
)
_DUE = (
    select(_TABLE.game_id)
    .where(_TABLE.match_at <= bindparam("now"))
    .order_by(_TABLE.match_at, _TABLE.created_at)
    .limit(bindparam("limit"))
)


class _Party(NamedTuple):
    """Those who look for a table: one caller, or all who wait at another."""

    queue: str
    players: int
    lowest: int
    highest: int
    since_in_us: int


class Match(NamedTuple):
    """A table, as it was when it was found."""

    game_id: str
    version: int
    suits_in: timedelta  # zero if it does now


def find_for_player(
    database: Database, seeker: queues.Seeker, rating: int, within: RatingRange
) -> Match | None:
    """Find the nearest table whose range covers the player, and where they are welcome."""
    party = _Party(_narrow(seeker.queue, within), 1, rating, rating, microseconds(seeker.now))
    who = {"owner": seeker.owner, "user": seeker.user}
    return _find_best(database, _FOR_A_PLAYER, party, within, seeker.now, who)


def find_partner(database: Database, room: Room, now: datetime) -> Match | None:
    """Find the table that is the first to suit this one, or the nearest of those that do now."""
    assert room.queue, "the table must be waiting"
    assert room.rating_range
    queue, ratings = _narrow(room.queue, room.rating_range), room.ratings.values()
    since = microseconds(room.created_at)
    party = _Party(queue, len(room.game.players), min(ratings), max(ratings), since)
    return _find_best(database, _FOR_A_TABLE, party, room.rating_range, now, {"id": room.id})


def _find_best(
    database: Database,
    query: Select[Any],
    party: _Party,
    within: RatingRange,
    now: datetime,
    who: Mapping[str, str | None],
) -> Match | None:
    times = {"now": now, "now_in_us": microseconds(now)}
    for row in database.rows(query, {**party._asdict(), **within._asdict(), **times, **who}):
        suits_in = timedelta(microseconds=row.suits_at - microseconds(now))
        return Match(row.game_id, row.version, suits_in)
    return None


def write_change(before: Room | None, room: Room | None, now: datetime) -> Iterator[Write]:
    """A table has a row while it takes strangers. After each change it is due for matching."""
    old, new = _describe(before), _describe(room)
    if old and new:
        yield Update(rated_tables, {"game_id": old["game_id"]}, new | {"match_at": now})
    elif new:
        yield Insert(rated_tables, new | {"match_at": now})
    elif old:
        yield Delete(rated_tables, {"game_id": old["game_id"]})


def _describe(room: Room | None) -> dict[str, Any] | None:
    if not (room and room.queue and room.rating_range):
        return None
    return {
        "game_id": room.id,
        "version": room.game.version,
        "queue": _narrow(room.queue, room.rating_range),
        "lowest": min(room.ratings.values()),
        "highest": max(room.ratings.values()),
        "free_seats": room.free_seats,
        "created_at": room.created_at,
    }


def _narrow(queue: str, within: RatingRange) -> str:
    """Within a queue, only those meet who have asked for the same range."""
    return f"{queue} {within.points} {within.per_second}"


def postpone(game_id: str, until: datetime, version: int | None = None) -> Update:
    """With a `version`, a table that has changed since then stays due."""
    where = {"game_id": game_id} | ({"version": version} if version else {})
    return Update(rated_tables, where, {"match_at": until}, may_be_gone=True)


def next_due(database: Database) -> datetime | None:
    return find_earliest(database, _TABLE.match_at)


def due(database: Database, now: datetime, limit: int) -> list[str]:
    return [row.game_id for row in database.rows(_DUE, {"now": now, "limit": limit})]
