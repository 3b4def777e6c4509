"""The rows that a change to a game writes: whatever differs from the room as it was loaded."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from msgspec import json
from sqlalchemy import select

from mia_api.db import tables
from mia_api.db.database import Database
from mia_api.db.writes import Commit, Insert, Update, Write
from mia_api.games import join_codes
from mia_api.games.room import Room
from mia_api.games.store import user_seats
from mia_api.games.store.encoding import FORMAT, encode
from mia_api.loops import in_chunks
from mia_api.rules.events import LoggedEvent

CODES_PER_COMMIT = 200


def write_change(room: Room, events: Sequence[LoggedEvent]) -> Iterator[Write]:
    assert not room.needs_upgrade, "pass it through upgrades.upgrade"
    assert room.as_loaded is None or room.metadata is room.as_loaded.metadata
    columns, state = _columns(room), {"state": encode(room)}
    if room.as_loaded is None:
        yield Insert(tables.games, {"id": room.id, **columns, **state})
        yield from _metadata(room)
    else:
        # SQLite rewrites the indexes of every column that is set, whether it changed or not.
        before = _columns(room.as_loaded)
        changed = {name: value for name, value in columns.items() if value != before[name]}
        yield check_version(room)._replace(values=changed | state)
    for seq, type, at, data in events:
        row = {"game_id": room.id, "seq": seq, "type": type, "at": at}
        yield Insert(tables.events, row | {"data": json.encode(data).decode()})
    if room.open_dice:
        rolling = (event for event in events if event.type in ("rolled", "rerolled"))
        for event, roll in zip(rolling, room.open_dice.new_rolls, strict=True):
            row = {"game_id": room.id, "seq": event.seq, "seat": event.data["seat"]}
            yield Insert(tables.rolls, row | {"value": roll.value})
    yield from user_seats.write_change(room.as_loaded, room, events)


def write_upgrade(room: Room, log: Sequence[LoggedEvent]) -> Iterator[Write]:
    """The rows of a game that 1.0.0 stored, with all that it did not keep."""
    as_it_was = {"id": room.id, "version": room.game.version, "format": 1}
    yield Update(tables.games, as_it_was, _columns(room) | {"state": encode(room)})
    yield from _metadata(room)
    yield from user_seats.write_change(None, room, log)


def check_version(room: Room) -> Update:
    return Update(tables.games, {"id": room.id, "version": room.game.loaded_version}, {})


def postpone(game_id: str, deadline: datetime, until: datetime) -> Update:
    """It moves the deadline alone, unless a change to the game has moved it already."""
    where = {"id": game_id, "deadline": deadline}
    return Update(tables.games, where, {"deadline": until}, may_be_gone=True)


def clear_reminder(room: Room) -> Update:
    """It conflicts if the game has changed, or if the reminder has been sent."""
    where = {**check_version(room).where, "reminder_at": room.reminder_at}
    return Update(tables.games, where, {"reminder_at": None})


def replace_join_codes(database: Database, owner: str) -> None:
    """Give each of a key's lobbies a new code, unless it is public and shows its code to all."""
    games = tables.games
    lobbies = select(games.c.id, games.c.join_code).filter_by(owner=owner, status="lobby")
    found = database.rows(
        lobbies.where(games.c.join_code.is_not(None), games.c.visibility != "public")
    )
    for some in in_chunks(found, CODES_PER_COMMIT):
        updates = [
            Update(games, each._asdict(), {"join_code": join_codes.new()}, may_be_gone=True)
            for each in some
        ]
        database.commit(Commit(updates, {}))


def _metadata(room: Room) -> Iterator[Write]:
    """A game's metadata is written once, because nothing changes it."""
    if room.metadata:
        pairs = json.encode(room.metadata).decode()
        yield Insert(tables.game_metadata, {"game_id": room.id, "pairs": pairs})


def _columns(room: Room) -> dict[str, Any]:
    return {
        "version": room.game.version,
        "status": room.game.status,
        "visibility": room.visibility,
        "owner": room.owner and room.owner.name,
        "join_code": room.join_code,
        "created_at": room.created_at,
        "updated_at": room.updated_at,
        "started_at": room.started_at,
        "finished_at": room.finished_at,
        "deadline": room.deadline,
        "reminder_at": room.reminder_at,
        "turn_seat": room.game.round and room.game.round.turn_seat,
        "open_until": room.open_until,
        "listed_at": room.updated_at if room.visibility == "public" and not room.script else None,
        "format": FORMAT,
        "queue": room.queue,
    }
