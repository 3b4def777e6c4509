"""An ordinary move on Postgres, saved in one statement instead of five or six.

Round trips are most of what a move costs there. A single statement is its own transaction, so
this is as durable and as atomic as the long way in `saving`, whose effect it must match.
"""

from typing import Any

import orjson
from sqlalchemy import TextClause, bindparam, text

from mia_api.store.database import Conflict
from mia_api.store.postgres import CHANNEL, Postgres
from mia_api.store.replies import Reply
from mia_api.store.tables import Moment

_MOVE = """
    WITH moved AS (
        UPDATE games
        SET version = :version, updated_at = :updated_at, deadline = :deadline, state = :state
        WHERE id = :game_id AND version = :old_version
        RETURNING id, version, updated_at
    ), logged AS (
        INSERT INTO events (game_id, seq, type, at, data)
        SELECT id, seq, type, updated_at, data
        FROM moved, json_to_recordset(CAST(:events AS json)) AS (seq int, type text, data text)
    )"""
_REPLY = """, remembered AS (
        INSERT INTO replies (id, game_id, fingerprint, salt, token_kinds, body, created_at)
        SELECT :id, id, :fingerprint, :salt, :token_kinds, :body, updated_at FROM moved
    )"""
_NOTIFY = f" SELECT pg_notify('{CHANNEL}', id || ' ' || version) FROM moved"


def _statement(sql: str) -> TextClause:
    return text(sql).bindparams(*(bindparam(at, type_=Moment) for at in ("updated_at", "deadline")))


_WITHOUT_REPLY = _statement(_MOVE + _NOTIFY)
_WITH_REPLY = _statement(_MOVE + _REPLY + _NOTIFY)


def save(
    database: Postgres, game: dict[str, Any], events: list[dict[str, Any]], reply: Reply | None
) -> None:
    params = game | {"events": orjson.dumps(events).decode()}
    statement = _WITH_REPLY if reply else _WITHOUT_REPLY
    if not database.write(statement, reply._asdict() | params if reply else params):
        raise Conflict
