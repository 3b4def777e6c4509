"""Reading games and their logs."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import datetime
from functools import cache
from itertools import groupby
from typing import Any, Literal, get_args

from msgspec import json
from sqlalchemy import Integer, Select, Text, bindparam, case, null, select

from mia_api.auth.store.api_keys import WEBHOOK_TYPES
from mia_api.db.batching import ForEach, pad
from mia_api.db.bulk import find_earliest
from mia_api.db.database import AnyRow, Database
from mia_api.db.tables import api_keys, events, game_metadata, games, rolls
from mia_api.games.room import Room, Visibility
from mia_api.games.store.encoding import decode
from mia_api.rules.events import LoggedEvent

GAME_ID = re.compile(r"g_[0-9a-f]{32}")

_EVENT = (events.c.seq, events.c.type, events.c.at, events.c.data)

_WEBHOOK_TYPES, _GENERATION = (
    select(column).where(api_keys.c.name == games.c.owner).scalar_subquery().label(column.name)
    for column in (WEBHOOK_TYPES.label("webhook_types"), api_keys.c.game_token_generation)
)

_METADATA = select(game_metadata.c.pairs).where(game_metadata.c.game_id == games.c.id)

DELETED = "deleted"  # the status and visibility of a tombstone: see `tombstones`
_EXISTS = games.c.status != DELETED
_ROOMS = select(games, _WEBHOOK_TYPES, _GENERATION).where(_EXISTS)
ROOMS = _ROOMS.add_columns(_METADATA.scalar_subquery().label("metadata"))
ROOMS_WITHOUT_METADATA = _ROOMS.add_columns(null().label("metadata"))

_BY_IDS = ForEach(lambda ids: ROOMS.where(games.c.id.in_(ids)))
_BY_CODE = ROOMS.where(games.c.join_code == bindparam("code"))
_VERSIONS = ForEach(
    lambda ids: select(games.c.id, games.c.version, _GENERATION).where(games.c.id.in_(ids), _EXISTS)
)
_EVENTS = (
    select(*_EVENT)
    .where(events.c.game_id == bindparam("id"))
    .where(events.c.seq > bindparam("after"), events.c.seq <= bindparam("until"))
    .order_by(events.c.seq)
)
_FIRST_EVENTS = ForEach(
    lambda ids: (
        select(events.c.game_id, *_EVENT)
        .where(events.c.game_id.in_(ids), events.c.seq <= bindparam("until"))
        .order_by(events.c.game_id, events.c.seq)
    )
)

Timer = Literal["deadline", "reminder_at"]
_TIMERS = {name: games.c[name] for name in get_args(Timer)}
_DUE = {
    name: select(games.c.id)
    .where(at.between(bindparam("since"), bindparam("now")))
    .where(games.c.updated_at >= bindparam("since"))
    .order_by(at)
    .limit(bindparam("limit"))
    for name, at in _TIMERS.items()
}


def by_id(database: Database, id: str) -> Room | None:
    # Checked here because Postgres raises on a NUL even in a WHERE.
    if not GAME_ID.fullmatch(id):
        return None
    rows = database.rows_of("read", _BY_IDS, id)
    return decode(rows[0]) if rows else None


def by_ids(database: Database, ids: Collection[str]) -> list[Room]:
    return list(map(decode, database.rows(*_BY_IDS(ids)))) if ids else []


def by_join_code(database: Database, code: str) -> Room | None:
    rows = database.rows(_BY_CODE, {"code": code})
    return decode(rows[0]) if rows else None


def events_between(database: Database, id: str, after: int, until: int) -> list[LoggedEvent]:
    return list(map(_event, database.rows(_EVENTS, {"id": id, "after": after, "until": until})))


def first_events(
    database: Database, ids: Collection[str], until: int
) -> dict[str, list[LoggedEvent]]:
    """Read the start of each of these games' logs."""
    if not ids:
        return {}
    by_game = groupby(database.rows(*_FIRST_EVENTS(ids, until=until)), key=lambda row: row[0])
    return {id: [_event(row[1:]) for row in rows] for id, rows in by_game}


def events_of_types(
    database: Database,
    id: str,
    types: Collection[str],
    after: int,
    until: int,
    limit: int | None = None,
) -> list[LoggedEvent]:
    query = _EVENTS.where(events.c.type.in_(types)).limit(limit)
    return list(map(_event, database.rows(query, {"id": id, "after": after, "until": until})))


def events_at(database: Database, id: str, seqs: Collection[int]) -> list[LoggedEvent]:
    query = select(*_EVENT).where(events.c.game_id == id, events.c.seq.in_(seqs))
    return list(map(_event, database.rows(query.order_by(events.c.seq))))


def rolls_after(database: Database, id: str, after: int, limit: int) -> Sequence[AnyRow]:
    """Read the `seq`, `seat` and `value` of what was really rolled in a game with open dice."""
    query = select(rolls.c.seq, rolls.c.seat, rolls.c.value).filter_by(game_id=id)
    return database.rows(query.where(rolls.c.seq > after).order_by(rolls.c.seq).limit(limit))


def versions(database: Database, ids: Collection[str]) -> dict[str, AnyRow]:
    """Read the `version` of each game that exists, and its key's `game_token_generation`."""
    return {row.id: row for row in database.rows(*_VERSIONS(ids))}


def changes_since(
    database: Database, known: Mapping[str, int], most_events: int
) -> Iterator[tuple[Room, list[LoggedEvent]]]:
    """Each game that still exists, with its newest events past the `known` version."""
    params: dict[str, object] = {"most": most_events}
    for n, (id, version) in enumerate(wanted := pad(known.items())):
        params |= {f"id{n}": id, f"known{n}": version}
    for _, group in groupby(database.rows(_changed(len(wanted)), params), key=lambda row: row[0]):
        rows = list(group)
        yield decode(rows[0]), [_event(row[-len(_EVENT) :]) for row in rows if row.seq]


@cache
def _changed(count: int) -> Select[Any]:
    known = {
        bindparam(f"id{n}", type_=Text): bindparam(f"known{n}", type_=Integer) for n in range(count)
    }
    is_new = events.c.seq > case(known, value=games.c.id)
    is_recent = events.c.seq > games.c.version - bindparam("most")
    return (
        ROOMS.add_columns(*_EVENT)
        .outerjoin(events, (events.c.game_id == games.c.id) & is_new & is_recent)
        .where(games.c.id.in_(known))
        .order_by(games.c.id, events.c.seq)
    )


def next_due(database: Database, timer: Timer) -> datetime | None:
    return find_earliest(database, _TIMERS[timer])


def due(database: Database, timer: Timer, now: datetime, since: datetime, limit: int) -> list[str]:
    """List the games whose timer has run out, oldest first, if they have changed `since`."""
    rows = database.rows(_DUE[timer], {"now": now, "since": since, "limit": limit})
    return [row.id for row in rows]


def times_if_overdue(database: Database, id: str, now: datetime) -> Sequence[AnyRow]:
    """The game's `deadline` and `updated_at`, which can be read even if its state cannot."""
    times = select(games.c.deadline, games.c.updated_at)
    return database.rows(times.where(games.c.id == id, games.c.deadline <= now))


def _event(row: Sequence[Any]) -> LoggedEvent:
    seq, type, at, data = row
    return LoggedEvent(seq, type, at, json.decode(data))


def idle(database: Database, since: datetime, limit: int) -> list[str]:
    """List some of the games that have not changed after then."""
    # `updated_at` has no index, so `created_at` narrows it down.
    is_old = games.c.visibility.in_(get_args(Visibility)) & (games.c.created_at <= since)
    query = select(games.c.id).where(is_old, games.c.updated_at <= since).limit(limit)
    return [row.id for row in database.rows(query)]


def idle_longest_since(database: Database) -> datetime | None:
    return find_earliest(database, games.c.updated_at, _EXISTS)
