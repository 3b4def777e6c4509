"""Writing games: each change with all that goes with it, in one transaction."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, bindparam

from mia_api.core import store as replies
from mia_api.core.store import Reply
from mia_api.db import one_statement
from mia_api.db.database import Conflict, Database
from mia_api.db.postgres import Postgres
from mia_api.db.tables import events, external_ids, games
from mia_api.games.room import LoggedEvent, Room
from mia_api.games.store.encoding import encode
from mia_api.notifications import store as outbox

_CREATE = games.insert()
_UPDATE = games.update().where(
    games.c.id == bindparam("game_id"), games.c.version == bindparam("old_version")
)
_LOG = events.insert()

_NEW_STATUS = ("game_created", "game_started", "game_finished")
_NEW_SEATING = ("player_joined", "player_left")


class Change(NamedTuple):
    """A room and what led to it. With no events, it insists that the room is as it was."""

    room: Room
    events: Sequence[LoggedEvent]
    webhooks: Sequence[str]

    @property
    def old_version(self) -> int:
        return self.room.game.version - len(self.events)

    @property
    def is_ordinary(self) -> bool:
        """Whether it is news of a game that exists, with nobody arriving or leaving."""
        return bool(self.events) and not self.holds("game_created", *_NEW_SEATING)

    def holds(self, *types: str) -> bool:
        return any(event.type in types for event in self.events)


class Commit(NamedTuple):
    changes: Sequence[Change]
    reply: Reply | None


def save(database: Database, changes: Sequence[Change], reply: Reply | None) -> None:
    """Commit everything, or raise Conflict if a game has moved on or the reply exists."""
    commit = Commit(changes, reply)
    is_ordinary = len(changes) == 1 and changes[0].is_ordinary
    if not (is_ordinary and database.batcher.run("save", commit, partial(_try_all, database))):
        _save_all(database, [commit])


def _try_all(database: Database, commits: list[Commit]) -> list[bool]:
    """Whether each was saved. One conflict can spoil it for all, so the rest try again alone."""
    try:
        if isinstance(database, Postgres):
            return one_statement.save(database, list(map(_as_one_move, commits)))
        _save_all(database, commits)
    except Conflict:
        return [False] * len(commits)
    return [True] * len(commits)


def _save_all(database: Database, commits: list[Commit]) -> None:
    changes = [change for commit in commits for change in commit.changes]
    # Encoded first, because on SQLite every other writer waits while the transaction is open.
    columns = list(map(_columns, changes))
    logged = [row for change in changes for row in _event_rows(change)]
    versions = {change.room.id: change.room.game.version for change in changes if change.events}
    with database.transaction() as connection:
        for change, its_columns in zip(changes, columns, strict=True):
            _write(connection, change, its_columns)
        connection.execute(_LOG, logged)
        replies.add(connection, [commit.reply for commit in commits if commit.reply])
        database.notify(connection, versions)


def _as_one_move(commit: Commit) -> dict[str, Any]:
    [change], reply = commit
    return {
        **_where(change),
        **_columns(change),
        **_status(change.room),
        "events": _event_rows(change),
        "replies": [reply._asdict()] if reply else [],
        "webhooks": [outbox.new_row(change.room, body) for body in change.webhooks],
    }


def _write(connection: Connection, change: Change, columns: dict[str, Any]) -> None:
    room = change.room
    if change.old_version == 0:
        fixed = {"visibility": room.visibility, "owner": room.owner, "created_at": room.created_at}
        connection.execute(_CREATE, {"id": room.id, **fixed, **columns})
    elif not connection.execute(_UPDATE, _where(change) | columns).rowcount:
        raise Conflict
    if room.owner and change.holds(*_NEW_SEATING):
        _index_external_ids(connection, room)
    for body in change.webhooks:
        outbox.add(connection, room, body)


def _where(change: Change) -> dict[str, Any]:
    return {"game_id": change.room.id, "old_version": change.old_version}


def _columns(change: Change) -> dict[str, Any]:
    room = change.room
    columns = {
        "version": room.game.version,
        "updated_at": room.updated_at,
        "deadline": room.deadline,
        "state": encode(room),
    }
    # SQLite rewrites the indexes of every column that is set, whether it changed or not.
    if change.holds(*_NEW_STATUS):
        columns |= _status(room)
    return columns


def _status(room: Room) -> dict[str, Any]:
    return {"status": room.game.status, "join_code": room.join_code}


def _event_rows(change: Change) -> list[dict[str, Any]]:
    id = change.room.id
    return [
        {"game_id": id, "seq": seq, "type": type, "at": at, "data": orjson.dumps(data).decode()}
        for seq, type, at, data in change.events
    ]


def _index_external_ids(connection: Connection, room: Room) -> None:
    connection.execute(external_ids.delete().where(external_ids.c.game_id == room.id))
    game = {"game_id": room.id, "owner": room.owner, "created_at": room.created_at}
    ids = [seat.external_id for seat in room.seats.values() if seat.external_id]
    if ids:
        connection.execute(external_ids.insert(), [game | {"external_id": id} for id in ids])
