"""API keys."""

from collections.abc import Collection, Mapping, Set
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import (
    BindParameter,
    Column,
    ColumnElement,
    Select,
    bindparam,
    case,
    func,
    literal,
    select,
)

from mia_api.auth.callers import Owner
from mia_api.db.database import AnyRow, Database
from mia_api.db.tables import Moment, api_keys, retired_secrets, webhooks
from mia_api.errors import Conflict

ITEM_TYPES = {
    "game_started": "A game has started",
    "turn_started": "A human player's turn has started",
    "game_finished": "A game has finished",
    "player_joined": "A player has joined",
    "player_left": "A player has left or been removed",
    "player_eliminated": "A player has lost their last life",
    "timed_out": "A player's time has run out",
    "rematch_created": "A player has asked for a rematch",
    "game_deleted": "A game has been deleted",
    "turn_expiring": "A turn will soon time out",
    "player_invited": "A user has been invited",
    "player_accepted": "A user has accepted an invitation",
}
DEFAULT_WEBHOOK_TYPES = ("game_started", "turn_started", "game_finished")


HAS_RECEIVER = api_keys.c.webhook_url.is_not(None) & api_keys.c.revoked_at.is_(None)

WEBHOOK_TYPES = case(
    (HAS_RECEIVER, func.coalesce(api_keys.c.webhook_types, ",".join(DEFAULT_WEBHOOK_TYPES)))
)
OWNER_COLUMNS = (
    api_keys.c.name.label("owner"),
    WEBHOOK_TYPES.label("webhook_types"),
    api_keys.c.game_token_generation,
)

_HASHES: BindParameter[list[str]] = bindparam("hashes", expanding=True)
_IS_IN_GRACE = api_keys.c.old_key_hash.in_(_HASHES) & (api_keys.c.old_key_until > bindparam("now"))
_WORKS = (api_keys.c.key_hash.in_(_HASHES) | _IS_IN_GRACE) & api_keys.c.revoked_at.is_(None)
_BY_HASHES = select(
    *OWNER_COLUMNS,
    api_keys.c.key_hash,
    case((_IS_IN_GRACE, api_keys.c.old_key_hash)).label("old_hash"),
).where(_WORKS)
_GENERATION = select(api_keys.c.token_generation).where(_WORKS)

# Changes to a key, each of which revokes any number of tokens at once.
REVOKE_USER_TOKENS: dict[str, object] = {"token_generation": api_keys.c.token_generation + 1}
REVOKE_ALL_TOKENS = REVOKE_USER_TOKENS | {
    "game_token_generation": api_keys.c.game_token_generation + 1
}

_SECRETS = ("key_hash", "old_key_hash", "webhook_secret", "old_secret", "revoked_at")


def _advance(used_at: Column[datetime], of: Column[str]) -> ColumnElement[datetime]:
    at = bindparam("at", type_=Moment)
    is_later = (of == bindparam("hash")) & (used_at.is_(None) | (used_at < at))
    return case((is_later, at), else_=used_at)


_SAVE_USE = (
    api_keys.update()
    .where(api_keys.c.name == bindparam("key_name"))
    .values(
        last_used_at=_advance(api_keys.c.last_used_at, api_keys.c.key_hash),
        old_key_last_used_at=_advance(api_keys.c.old_key_last_used_at, api_keys.c.old_key_hash),
    )
)


class Use(NamedTuple):
    key_name: str
    hash: str
    at: datetime


class Backlog(NamedTuple):
    pending: int
    failing: int  # of those pending
    last_error: str | None


class ApiKey(NamedTuple):
    name: str
    key_hash: str
    webhook_url: str | None
    webhook_secret: str
    created_at: datetime
    revoked_at: datetime | None = None
    token_generation: int = 0
    webhook_types: str | None = None
    webhook_stopped_at: datetime | None = None
    old_key_hash: str | None = None
    old_key_until: datetime | None = None
    old_secret: str | None = None
    old_secret_until: datetime | None = None
    game_token_generation: int = 0
    last_used_at: datetime | None = None
    old_key_last_used_at: datetime | None = None
    variables: str | None = None

    def list_variables(self) -> list[str]:
        return self.variables.split(",") if self.variables else []

    def secrets(self, now: datetime) -> list[str]:
        """Return the secrets that sign a webhook now: the current one, and any in its grace."""
        is_in_grace = self.old_secret_until and self.old_secret_until > now
        return [
            self.webhook_secret,
            *([self.old_secret] if self.old_secret and is_in_grace else []),
        ]


def owners_by_hash(
    database: Database, hashes: Collection[str], now: datetime
) -> Mapping[str, Owner]:
    """Find those of these keys that work. One that is in its grace time does too."""
    rows = database.rows(_BY_HASHES, {"hashes": list(hashes), "now": now})
    return {each: owner_in(row) for row in rows for each in (row.key_hash, row.old_hash) if each}


def has_stopped(database: Database, key_hash: str) -> bool:
    """Tell whether a key that does not work is a revoked one, or the last that was replaced."""
    return bool(database.rows(_select_names([key_hash])))


def find_other_name(database: Database, hashes: Collection[str], name: str) -> str | None:
    rows = database.rows(_select_names(hashes).where(api_keys.c.name != name))
    return rows[0].name if rows else None


def _select_names(hashes: Collection[str]) -> Select[str]:
    is_known = api_keys.c.key_hash.in_(hashes) | api_keys.c.old_key_hash.in_(hashes)
    return select(api_keys.c.name).where(is_known)


def find_retired(database: Database, hashes: Collection[str]) -> set[str]:
    rows = database.rows(select(retired_secrets).where(retired_secrets.c.hash.in_(hashes)))
    return {row.hash for row in rows}


def save_uses(database: Database, uses: Collection[Use]) -> None:
    with database.transaction() as connection:
        # Every process locks the rows in the order of their names, so none can deadlock.
        connection.execute(_SAVE_USE, [use._asdict() for use in sorted(uses)])


def owner_in(row: AnyRow) -> Owner:
    types = tuple(row.webhook_types.split(",")) if row.webhook_types else ()
    return Owner(row.owner, types, row.game_token_generation)


def token_generation(database: Database, key_hash: str | None, now: datetime) -> int | None:
    rows = database.rows(_GENERATION, {"hashes": [key_hash], "now": now})
    return rows[0].token_generation if rows else None


def with_new_key(key_hash: str, old_until: datetime | None) -> dict[str, object]:
    """Return the changes that replace a key. If it was revoked, the old one gets no grace."""
    is_working = api_keys.c.revoked_at.is_(None)
    old = api_keys.c.key_hash
    until = case((is_working, literal(old_until, Moment))) if old_until else None
    return {
        "key_hash": key_hash,
        "revoked_at": None,
        "last_used_at": None,
        "old_key_hash": old,
        "old_key_until": until,
        "old_key_last_used_at": api_keys.c.last_used_at,
    }


def with_new_secret(secret: str, old_until: datetime | None) -> dict[str, object]:
    old = api_keys.c.webhook_secret if old_until else None
    return {"webhook_secret": secret, "old_secret": old, "old_secret_until": old_until}


def by_name(database: Database, name: str) -> ApiKey | None:
    rows = database.rows(select(api_keys).where(api_keys.c.name == name))
    return ApiKey._make(rows[0]) if rows else None


def list_all(database: Database) -> list[ApiKey]:
    return [ApiKey(*row) for row in database.rows(select(api_keys).order_by(api_keys.c.name))]


def add(database: Database, key: ApiKey) -> None:
    """Raises Conflict if the name is taken."""
    with database.transaction() as connection:
        connection.execute(api_keys.insert(), key._asdict())


def update(
    database: Database,
    as_read: ApiKey,
    changes: Mapping[str, object],
    now: datetime,
    retire: Set[str] = frozenset(),
) -> ApiKey:
    """Change a key, and abandon or retry its pending webhooks to match.

    Raises Conflict if it has been revoked, or has other secrets, since it was read.
    """
    unchanged = {column: getattr(as_read, column) for column in ("name", *_SECRETS)}
    statement = api_keys.update().filter_by(**unchanged).values(changes).returning(api_keys)
    pending = webhooks.update().where(_is_pending_for(as_read.name))
    retired = [{"hash": each} for each in retire - find_retired(database, retire)]
    with database.transaction() as connection:
        if (row := connection.execute(statement).first()) is None:
            raise Conflict
        if retired:
            connection.execute(retired_secrets.insert(), retired)
        key = ApiKey._make(row)
        if key.revoked_at or not key.webhook_url:
            connection.execute(pending, {"status": "abandoned", "due_at": None, "settled_at": now})
        elif changes.keys() & {"webhook_url", "webhook_secret"}:  # which may have mended them
            connection.execute(pending.where(webhooks.c.last_error.is_not(None)), {"due_at": now})
        return key


def backlog(database: Database, key_name: str) -> Backlog:
    is_its = _is_pending_for(key_name)
    counts = select(func.count(), func.count(webhooks.c.last_error)).where(is_its)
    errors = select(webhooks.c.last_error).where(is_its, webhooks.c.last_error.is_not(None))
    newest = errors.order_by(webhooks.c.created_at.desc()).limit(1).scalar_subquery()
    return Backlog(*database.rows(counts.add_columns(newest.correlate(None)))[0])


def _is_pending_for(key_name: str) -> ColumnElement[bool]:
    return (webhooks.c.owner == key_name) & (webhooks.c.status == "pending")
