"""The rows that a change to a game writes: whatever differs from the room as it was loaded."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from sqlalchemy import select

from mia_api.core.payloads import dump
from mia_api.db import tables
from mia_api.db.database import Database
from mia_api.db.writes import Commit, Insert, Update, Write
from mia_api.games import join_codes
from mia_api.games.room import Room
from mia_api.games.store import user_seats
from mia_api.games.store.encoding import encode, list_columns
from mia_api.games.store.own_rolls import NO_ROLL
from mia_api.loops import in_chunks
from mia_api.rules.events import LoggedEvent

CODES_PER_COMMIT = 200


def write_change(room: Room, events: Sequence[LoggedEvent]) -> Iterator[Write]:
    assert room.as_loaded is None or room.metadata is room.as_loaded.metadata
    columns, stored = list_columns(room), {"room": encode(room)}
    if room.as_loaded is None:
        yield Insert(tables.games, columns | stored)
        if room.metadata:
            yield Insert(tables.game_metadata, {"game_id": room.id, "pairs": dump(room.metadata)})
    else:
        # SQLite rewrites the indexes of every column that is set, whether it changed or not.
        before = list_columns(room.as_loaded)
        changed = {name: value for name, value in columns.items() if value != before[name]}
        yield check_version(room)._replace(values=changed | stored)
    yield from _write_events(room, events)
    yield from user_seats.write_change(room.as_loaded, room, events)


def _write_events(room: Room, events: Sequence[LoggedEvent]) -> Iterator[Insert]:
    rolls = iter(room.new_rolls)
    for seq, type, at, data in events:
        key, own_roll = {"game_id": room.id, "seq": seq}, NO_ROLL
        if type in ("rolled", "rerolled"):
            seat, value = data["seat"], next(rolls).value
            if type == "rolled" and not room.game.player(seat).bot:
                own_roll = {"seen_by": seat, "roll": value}
            if room.open_dice:
                yield Insert(tables.rolls, {**key, "seat": seat, "value": value})
        yield Insert(tables.events, {**key, "type": type, "at": at, "data": dump(data), **own_roll})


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
