"""Webhooks that wait to be delivered."""

import secrets
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, exists, func, select

from mia_api.db.database import Database
from mia_api.db.tables import api_keys, webhooks
from mia_api.games.room import Room

_HAS_RECEIVER = api_keys.c.webhook_url.is_not(None) & api_keys.c.revoked_at.is_(None)
_IS_DUE = webhooks.c.due_at <= bindparam("now")

# Selecting from the key adds no row when it has no receiver, and saves the move a read.
_NEW = [column for column in webhooks.c if not column.nullable]
_ADD = webhooks.insert().from_select(
    _NEW,
    select(*(bindparam(column.name, type_=column.type) for column in _NEW)).where(
        exists().where(api_keys.c.name == bindparam("owner"), _HAS_RECEIVER)
    ),
)
_RECEIVERS = select(api_keys.c.name, api_keys.c.webhook_url, api_keys.c.webhook_secret).where(
    _HAS_RECEIVER, exists().where(webhooks.c.owner == api_keys.c.name, _IS_DUE)
)
_LONGEST_DUE = (
    select(webhooks.c.id)
    .where(webhooks.c.owner == bindparam("key_name"), _IS_DUE)
    .order_by(webhooks.c.due_at)
    .limit(1)
    .with_for_update(skip_locked=True)  # on SQLite there is only one writer anyway
)
_LEASE = (
    webhooks.update()
    .where(webhooks.c.id == _LONGEST_DUE.scalar_subquery())
    .values(due_at=bindparam("until"))
    .returning(webhooks.c.id, webhooks.c.body, webhooks.c.created_at, webhooks.c.failures)
)
_UPDATE = webhooks.update().where(webhooks.c.id == bindparam("webhook_id"))
_REMOVE = webhooks.delete().where(webhooks.c.id == bindparam("id"))


class Receiver(NamedTuple):
    key_name: str
    url: str
    secret: str


class Webhook(NamedTuple):
    id: str
    body: str
    created_at: datetime
    failures: int


class Backlog(NamedTuple):
    pending: int
    failing: int  # of those pending
    last_error: str | None


def new_row(room: Room, body: str) -> dict[str, object]:
    return {
        "id": f"msg_{secrets.token_hex(16)}",
        "game_id": room.id,
        "owner": room.owner,
        "body": body,
        "created_at": room.updated_at,
        "due_at": room.updated_at,
        "failures": 0,
    }


def add(connection: Connection, room: Room, body: str) -> None:
    connection.execute(_ADD, new_row(room, body))


def receivers_with_due(database: Database, now: datetime) -> list[Receiver]:
    return [Receiver(*row) for row in database.rows(_RECEIVERS, {"now": now})]


def lease(database: Database, key_name: str, now: datetime, until: datetime) -> Webhook | None:
    """Take a due webhook. If nothing is heard of it `until` then, it falls due again."""
    with database.transaction() as connection:
        row = connection.execute(_LEASE, {"key_name": key_name, "now": now, "until": until}).first()
    return Webhook(*row) if row else None


def postpone(database: Database, webhook: Webhook, error: str, until: datetime) -> None:
    values = {"due_at": until, "failures": webhook.failures + 1, "last_error": error}
    with database.transaction() as connection:
        connection.execute(_UPDATE, {"webhook_id": webhook.id, **values})


def remove(database: Database, webhook: Webhook) -> None:
    with database.transaction() as connection:
        connection.execute(_REMOVE, {"id": webhook.id})


def backlog(database: Database, key_name: str) -> Backlog:
    is_its = webhooks.c.owner == key_name
    counts = select(func.count(), func.count(webhooks.c.last_error)).where(is_its)
    errors = select(webhooks.c.last_error).where(is_its, webhooks.c.last_error.is_not(None))
    newest = errors.order_by(webhooks.c.created_at.desc()).limit(1).scalar_subquery()
    return Backlog(*database.rows(counts.add_columns(newest.correlate(None)))[0])
