"""The rows that a change to a game writes: whatever differs from the room as it was loaded."""

from collections.abc import Iterator, Sequence
from typing import Any

import orjson

from mia_api.db import tables
from mia_api.db.writes import Delete, Insert, Update, Write
from mia_api.games.room import LoggedEvent, Room
from mia_api.games.store.encoding import encode


def writes(room: Room, events: Sequence[LoggedEvent]) -> Iterator[Write]:
    columns, state = _columns(room), {"state": encode(room)}
    if room.as_loaded is None:
        yield Insert(tables.games, {"id": room.id, **columns, **state})
    else:
        # SQLite rewrites the indexes of every column that is set, whether it changed or not.
        before = _columns(room.as_loaded)
        changed = {name: value for name, value in columns.items() if value != before[name]}
        yield version_check(room)._replace(values=changed | state)
    for seq, type, at, data in events:
        row = {"game_id": room.id, "seq": seq, "type": type, "at": at}
        yield Insert(tables.events, row | {"data": orjson.dumps(data).decode()})
    if room.owner:
        yield from _external_ids(room, room.owner.name)


def version_check(room: Room) -> Update:
    return Update(tables.games, {"id": room.id, "version": room.game.loaded_version}, {})


def _columns(room: Room) -> dict[str, Any]:
    return {
        "version": room.game.version,
        "status": room.game.status,
        "visibility": room.visibility,
        "owner": room.owner and room.owner.name,
        "join_code": room.join_code,
        "created_at": room.created_at,
        "updated_at": room.updated_at,
        "deadline": room.deadline,
    }


def _external_ids(room: Room, owner: str) -> Iterator[Write]:
    def ids(room: Room | None) -> set[str]:
        return (
            {seat.external_id for seat in room.seats.values() if seat.external_id}
            if room
            else set()
        )

    before, after = ids(room.as_loaded), ids(room)
    for id in before - after:
        yield Delete(tables.external_ids, {"game_id": room.id, "external_id": id})
    for id in after - before:
        row = {"game_id": room.id, "external_id": id, "owner": owner, "created_at": room.created_at}
        yield Insert(tables.external_ids, row)
