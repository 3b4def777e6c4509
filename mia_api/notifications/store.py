"""Webhooks that wait to be delivered."""

import secrets
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, exists, select

from mia_api.db.database import Database
from mia_api.db.tables import api_keys, webhooks
from mia_api.db.writes import Insert
from mia_api.keys.store.api_keys import HAS_RECEIVER

_IS_DUE = webhooks.c.due_at <= bindparam("now")

_RECEIVERS = select(api_keys.c.name, api_keys.c.webhook_url, api_keys.c.webhook_secret).where(
    HAS_RECEIVER, exists().where(webhooks.c.owner == api_keys.c.name, _IS_DUE)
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


def new_webhook(owner: str, game_id: str, body: str, now: datetime) -> Insert:
    row = {"id": f"msg_{secrets.token_hex(16)}", "game_id": game_id, "owner": owner, "body": body}
    return Insert(webhooks, row | {"created_at": now, "due_at": now, "failures": 0})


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
