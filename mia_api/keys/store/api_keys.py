"""API keys."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, func, select

from mia_api.core.callers import Owner
from mia_api.db.database import AnyRow, Database
from mia_api.db.tables import api_keys, webhooks

HAS_RECEIVER = api_keys.c.webhook_url.is_not(None) & api_keys.c.revoked_at.is_(None)

OWNER_COLUMNS = (api_keys.c.name.label("owner"), HAS_RECEIVER.label("has_receiver"))

_IS_VALID = (api_keys.c.key_hash == bindparam("key_hash")) & api_keys.c.revoked_at.is_(None)
_BY_HASH = select(*OWNER_COLUMNS).where(_IS_VALID)
_GENERATION = select(api_keys.c.token_generation).where(_IS_VALID)


# As a change to a key, this revokes all its user tokens at once.
NEXT_GENERATION: dict[str, object] = {"token_generation": api_keys.c.token_generation + 1}


class Backlog(NamedTuple):
    pending: int
    failing: int  # of those pending
    last_error: str | None


class Key(NamedTuple):
    name: str
    key_hash: str
    webhook_url: str | None
    webhook_secret: str
    created_at: datetime
    revoked_at: datetime | None = None
    token_generation: int = 0


def owner_by_hash(database: Database, key_hash: str) -> Owner | None:
    """None if the key is unknown or revoked."""
    rows = database.rows(_BY_HASH, {"key_hash": key_hash})
    return owner_in(rows[0]) if rows else None


def owner_in(row: AnyRow) -> Owner:
    return Owner(row.owner, row.has_receiver)


def token_generation(database: Database, key_hash: str | None) -> int | None:
    rows = database.rows(_GENERATION, {"key_hash": key_hash})
    return rows[0].token_generation if rows else None


def every(database: Database) -> list[Key]:
    return [Key(*row) for row in database.rows(select(api_keys).order_by(api_keys.c.name))]


def add(database: Database, key: Key) -> None:
    """Raises Conflict if the name is taken."""
    with database.transaction() as connection:
        connection.execute(api_keys.insert(), key._asdict())


def update(database: Database, name: str, changes: dict[str, object], now: datetime) -> Key | None:
    """Change a key, if it exists, and drop or retry its pending webhooks to match."""
    statement = api_keys.update().where(api_keys.c.name == name).values(changes).returning(api_keys)
    is_its = webhooks.c.owner == name
    with database.transaction() as connection:
        if (row := connection.execute(statement).first()) is None:
            return None
        key = Key._make(row)
        if key.revoked_at or not key.webhook_url:
            connection.execute(webhooks.delete().where(is_its))
        else:  # whatever made them fail may just have been mended
            connection.execute(
                webhooks.update().where(is_its, webhooks.c.failures > 0), {"due_at": now}
            )
        return key


def backlog(database: Database, key_name: str) -> Backlog:
    is_its = webhooks.c.owner == key_name
    counts = select(func.count(), func.count(webhooks.c.last_error)).where(is_its)
    errors = select(webhooks.c.last_error).where(is_its, webhooks.c.last_error.is_not(None))
    newest = errors.order_by(webhooks.c.created_at.desc()).limit(1).scalar_subquery()
    return Backlog(*database.rows(counts.add_columns(newest.correlate(None)))[0])
