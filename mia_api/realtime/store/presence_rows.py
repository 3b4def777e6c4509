"""The rows that tell who is there: `presence`, `holds` and `workers`.

Whatever changes several rows of `presence` locks them in the order of their ids, so that workers
do not deadlock.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    bindparam,
    case,
    exists,
    select,
)

from mia_api.db.bulk import find_earliest, retry_on_deadlock
from mia_api.db.database import AnyRow, Database
from mia_api.db.tables import Moment, holds, presence, workers
from mia_api.db.writes import Delete, Insert, Update, Write
from mia_api.errors import Conflict

IDS_PER_STATEMENT = 500

_IDS = bindparam("ids", expanding=True, type_=presence.c.id.type)
_NOW, _UNTIL = bindparam("now", type_=Moment), bindparam("until", type_=Moment)
_IS_THERE = ~presence.c.is_away
_IS_HELD = _IS_THERE & exists().where(holds.c.presence_id == presence.c.id)
_IS_DUE = presence.c.due_at <= _UNTIL
_OF_THE_WORKER = holds.c.worker == bindparam("worker")


def _set_due_time(to: object, *which: ColumnElement[bool]) -> Executable:
    locked = select(presence.c.id).where(*which).order_by(presence.c.id).with_for_update()
    return presence.update().where(presence.c.id.in_(locked.correlate(None))).values(due_at=to)


_NOTE_SIGNS = _set_due_time(case((_IS_THERE, _UNTIL), else_=_NOW), presence.c.id.in_(_IDS))
_PARK = _set_due_time(None, presence.c.id.in_(_IDS), _IS_DUE, _IS_HELD)
_PUT_OFF_HELD = _set_due_time(
    _UNTIL, _IS_THERE, presence.c.id.in_(select(holds.c.presence_id).where(_OF_THE_WORKER))
)
_RELEASE = holds.delete().where(_OF_THE_WORKER, holds.c.presence_id.in_(_IDS))
_HOLD = holds.insert().returning(holds.c.worker)  # With RETURNING, many rows are one statement.
_RENEW = workers.update().where(workers.c.id == bindparam("worker"))
_LAPSED = select(workers.c.id).where(workers.c.leased_until < _NOW)
_DUE = (
    select(presence.c.id, presence.c.game_id, _IS_HELD.label("is_held"))
    .where(_IS_DUE)
    .order_by(presence.c.due_at)
    .limit(bindparam("limit"))
)
_DUE_TIMES = select(presence.c.id, presence.c.due_at).where(presence.c.id.in_(_IDS))
_TO_SETTLE = _DUE_TIMES.where(
    presence.c.due_at.is_not(None),
    presence.c.is_away | (_IS_DUE & ~_IS_HELD),
)


def id_of(game_id: str, seat: int) -> str:
    return f"{game_id}/{seat}"


def write_change(game_id: str, gone: set[int], arriving: Mapping[int, datetime]) -> Iterator[Write]:
    """A seat has a row for as long as it is watched. A new one comes with its first due time."""
    for id in sorted(id_of(game_id, seat) for seat in gone):
        yield Delete(presence, {"id": id})
    for seat, due_at in arriving.items():
        row = {"id": id_of(game_id, seat), "game_id": game_id, "is_away": False, "due_at": due_at}
        yield Insert(presence, row)


def read_due_times(database: Database, game_id: str, seats: set[int]) -> dict[int, datetime | None]:
    by_id = {id_of(game_id, seat): seat for seat in seats}
    rows = database.rows(_DUE_TIMES, {"ids": list(by_id)}) if seats else ()
    return {by_id[id]: due_at for id, due_at in rows}


def write_verdict(row: AnyRow, due_at: datetime | None, *, is_away: bool) -> Update:
    """It conflicts if there has been a sign of the player since the row was read."""
    return Update(presence, row._asdict(), {"is_away": is_away, "due_at": due_at})


def due(database: Database, until: datetime, limit: int) -> Sequence[AnyRow]:
    """Read the `id`, `game_id` and `is_held` of the seats that have been due for longest."""
    return database.rows(_DUE, {"until": until, "limit": limit})


def next_due(database: Database) -> datetime | None:
    return find_earliest(database, presence.c.due_at)


def to_settle(
    database: Database, game_id: str, watched: set[int], until: datetime
) -> dict[int, AnyRow]:
    """Read the rows of those who have come back, and of those who were due by then and are gone."""
    seats = {id_of(game_id, seat): seat for seat in watched}
    rows = database.rows(_TO_SETTLE, {"ids": list(seats), "until": until})
    return {seats[row.id]: row for row in sorted(rows)}


@retry_on_deadlock
def park(database: Database, ids: Collection[str], until: datetime) -> None:
    """Stop looking at these seats while they are held. The end of a hold makes them due again."""
    with database.transaction() as connection:
        connection.execute(_PARK, {"ids": list(ids), "until": until})


class Lease(NamedTuple):
    worker: str
    until: datetime
    is_new: bool


class Signs(NamedTuple):
    """What a worker has seen since it last wrote, by the ids of the seats."""

    seen: Collection[str]
    now_held: Collection[str]
    released: Collection[str]


def save(
    database: Database, lease: Lease | None, signs: Signs, now: datetime, until: datetime
) -> None:
    """Those who were seen are next due at `until`, or now if they are away.

    It raises Conflict if the lease has lapsed, and another worker has ended its holds.
    """
    with database.transaction() as connection:
        if lease:
            _renew(connection, lease)
            if signs.now_held:
                rows = [{"presence_id": id, "worker": lease.worker} for id in signs.now_held]
                connection.execute(_HOLD, rows)
            for ids in _in_order(signs.released):
                connection.execute(_RELEASE, {"worker": lease.worker, "ids": ids})
        for ids in _in_order(signs.seen):
            connection.execute(_NOTE_SIGNS, {"ids": ids, "now": now, "until": until})


def _renew(connection: Connection, lease: Lease) -> None:
    until = {"leased_until": lease.until}
    if lease.is_new:
        connection.execute(workers.insert(), until | {"id": lease.worker})
    elif not connection.execute(_RENEW, until | {"worker": lease.worker}).rowcount:
        raise Conflict


def _in_order(ids: Collection[str]) -> Iterator[list[str]]:
    """Unlike `loops.in_chunks` it lets no other request run, because its caller holds locks."""
    ordered = sorted(ids)
    for first in range(0, len(ordered), IDS_PER_STATEMENT):
        yield ordered[first : first + IDS_PER_STATEMENT]


def has_holds(database: Database) -> bool:
    return bool(database.rows(select(holds.c.worker).limit(1)))


@retry_on_deadlock
def end_lapsed_leases(database: Database, real_now: datetime, until: datetime) -> None:
    """Forget the workers that have died, and make the seats that they held due at `until`."""
    for (worker,) in database.rows(_LAPSED, {"now": real_now}):
        with database.transaction() as connection:
            still_lapsed = _LAPSED.where(workers.c.id == worker).with_for_update()
            if connection.execute(still_lapsed, {"now": real_now}).first():
                connection.execute(_PUT_OFF_HELD, {"worker": worker, "until": until})
                connection.execute(holds.delete().where(_OF_THE_WORKER), {"worker": worker})
                connection.execute(workers.delete().where(workers.c.id == worker))
