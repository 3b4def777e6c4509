"""Reading games and their logs."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import cache, partial
from itertools import groupby
from typing import Any, NamedTuple, Self

import orjson
from sqlalchemy import Integer, Select, Text, bindparam, case, select, tuple_

from mia_api.db.database import AnyRow, Database
from mia_api.db.tables import Moment, api_keys, events, external_ids, games
from mia_api.games.room import LoggedEvent, Room
from mia_api.games.store.encoding import decode
from mia_api.keys.store import HAS_RECEIVER

GAME_ID = re.compile(r"g_[0-9a-f]{32}")

_EVENT = (events.c.seq, events.c.type, events.c.at, events.c.data)

_HAS_RECEIVER = select(HAS_RECEIVER).where(api_keys.c.name == games.c.owner).scalar_subquery()

ROOMS = select(games, _HAS_RECEIVER.label("has_receiver"))

_IS_WANTED = games.c.id.in_(bindparam("ids", expanding=True))

_BY_IDS = ROOMS.where(_IS_WANTED)
_BY_CODE = ROOMS.where(games.c.join_code == bindparam("code"))
_VERSIONS = select(games.c.id, games.c.version).where(_IS_WANTED)
_EVENTS = (
    select(*_EVENT)
    .where(events.c.game_id == bindparam("id"))
    .where(events.c.seq > bindparam("after"), events.c.seq <= bindparam("until"))
    .order_by(events.c.seq)
)
_OVERDUE = (
    select(games.c.id)
    .where(games.c.deadline <= bindparam("now"))
    .order_by(games.c.deadline)
    .limit(bindparam("limit"))
)


class Position(NamedTuple):
    """A place in a listing. Written out, it is a cursor."""

    created_at: datetime
    id: str

    def __str__(self) -> str:
        return f"{self.created_at:%Y%m%d%H%M%S%f}{self.id}"

    @classmethod
    def parse(cls, cursor: str) -> Self:
        """Raises ValueError if this is no cursor."""
        if not GAME_ID.fullmatch(id := cursor[20:]):
            raise ValueError("no game id")
        return cls(datetime.strptime(cursor[:20], "%Y%m%d%H%M%S%f").replace(tzinfo=UTC), id)


def by_id(database: Database, id: str) -> Room | None:
    # Checked here because Postgres raises on a NUL even in a WHERE.
    if not GAME_ID.fullmatch(id):
        return None
    row = database.batcher.run("read", id, partial(_rows_by_id, database))
    return decode(row) if row else None


def _rows_by_id(database: Database, ids: list[str]) -> list[AnyRow | None]:
    found = {row[0]: row for row in database.rows(_BY_IDS, {"ids": ids})}
    return [found.get(id) for id in ids]


def by_join_code(database: Database, code: str) -> Room | None:
    rows = database.rows(_BY_CODE, {"code": code})
    return decode(rows[0]) if rows else None


def events_between(database: Database, id: str, after: int, until: int) -> list[LoggedEvent]:
    return list(map(_event, database.rows(_EVENTS, {"id": id, "after": after, "until": until})))


def versions(database: Database, ids: Collection[str]) -> dict[str, int]:
    return {row[0]: row[1] for row in database.rows(_VERSIONS, {"ids": list(ids)})}


def since(
    database: Database, known: Mapping[str, int], most_events: int
) -> Iterator[tuple[Room, list[LoggedEvent]]]:
    """Each game that still exists, with its newest events past the `known` version."""
    params: dict[str, object] = {"most": most_events}
    for n, (id, version) in enumerate(known.items()):
        params |= {f"id{n}": id, f"known{n}": version}
    for _, group in groupby(database.rows(_changed(len(known)), params), key=lambda row: row[0]):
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


def overdue(database: Database, now: datetime, limit: int) -> list[str]:
    return [row.id for row in database.rows(_OVERDUE, {"now": now, "limit": limit})]


def newest_first(
    database: Database,
    *,
    owner: str | None,
    status: str | None,
    external_id: str | None,
    before: Position | None,
    limit: int,
) -> list[Room]:
    """A key's own games, or the public ones if there is no `owner`."""
    listing = _listing(bool(owner), bool(status), bool(external_id), bool(before))
    params = {"owner": owner, "status": status, "external_id": external_id, "limit": limit}
    return list(map(decode, database.rows(listing, params | (before._asdict() if before else {}))))


@cache
def _listing(by_owner: bool, by_status: bool, by_external_id: bool, resumed: bool) -> Select[Any]:
    query, created_at, id = ROOMS, games.c.created_at, games.c.id
    if by_external_id:
        created_at, id = external_ids.c.created_at, external_ids.c.game_id
        query = query.join_from(games, external_ids).where(
            external_ids.c.owner == bindparam("owner"),
            external_ids.c.external_id == bindparam("external_id"),
        )
    elif by_owner:
        query = query.where(games.c.owner == bindparam("owner"))
    else:
        query = query.where(games.c.visibility == "public")
    if by_status:
        query = query.where(games.c.status == bindparam("status"))
    if resumed:
        position = tuple_(bindparam("created_at", type_=Moment), bindparam("id"))
        query = query.where(tuple_(created_at, id) < position)
    return query.order_by(created_at.desc(), id.desc()).limit(bindparam("limit"))


def _event(row: Sequence[Any]) -> LoggedEvent:
    seq, type, at, data = row
    return LoggedEvent(seq, type, at, orjson.loads(data))
