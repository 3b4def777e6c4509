"""User tokens.

A token works while its key does, is of the key's present generation, and has not expired.
"""

from collections.abc import Collection, Mapping
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, func, select

from mia_api.auth.callers import RIGHTS, User, UserId
from mia_api.auth.store.api_keys import OWNER_COLUMNS, owner_in
from mia_api.db.batching import ForEach
from mia_api.db.bulk import change_some
from mia_api.db.database import Database
from mia_api.db.tables import api_keys, user_tokens
from mia_api.db.writes import Delete, Insert, Update

_IS_CURRENT = user_tokens.c.generation == api_keys.c.token_generation
_IS_UNEXPIRED = user_tokens.c.expires_at.is_(None) | (user_tokens.c.expires_at > bindparam("now"))
_IS_THEIRS = (user_tokens.c.owner == bindparam("owner")) & (
    user_tokens.c.external_id == bindparam("external_id")
)

_WORKING = (
    select(user_tokens.c.id, user_tokens.c.may)
    .join_from(user_tokens, api_keys)
    .where(_IS_CURRENT, _IS_UNEXPIRED, api_keys.c.revoked_at.is_(None))
)
_USERS = _WORKING.add_columns(user_tokens.c.token_hash, user_tokens.c.external_id, *OWNER_COLUMNS)
_BY_HASHES = ForEach(lambda hashes: _USERS.where(user_tokens.c.token_hash.in_(hashes)))
_OF_USER = (
    _WORKING.add_columns(user_tokens.c.created_at, user_tokens.c.expires_at)
    .where(_IS_THEIRS)
    .order_by(user_tokens.c.number)
)
_NEXT_NUMBER = select(func.coalesce(func.max(user_tokens.c.number), 0) + 1).where(_IS_THEIRS)


class Issued(NamedTuple):
    id: str
    may: tuple[str, ...]
    created_at: datetime | None
    expires_at: datetime | None


def users_by_hash(database: Database, hashes: Collection[str], now: datetime) -> Mapping[str, User]:
    """Find those of these tokens that work."""
    query, params = _BY_HASHES(hashes)
    return {
        row.token_hash: User(owner_in(row), row.external_id, row.id, _read_rights(row.may))
        for row in database.rows(query, {**params, "now": now})
    }


def of_user(database: Database, user: UserId, now: datetime) -> list[Issued]:
    """List the user's tokens that work, oldest first."""
    rows = database.rows(_OF_USER, user._asdict() | {"now": now})
    return [Issued(id, _read_rights(may), *times) for id, may, *times in rows]


def _read_rights(stored: str | None) -> tuple[str, ...]:
    return RIGHTS if stored is None else tuple(filter(None, stored.split(",")))


def next_number(database: Database, user: UserId) -> int:
    """A number is unique to its user, so that two tokens which are made at once conflict."""
    return int(database.rows(_NEXT_NUMBER, user._asdict())[0][0])


def insert(user: UserId, new: Issued, token_hash: str, number: int, generation: int) -> Insert:
    may = None if new.may == RIGHTS else ",".join(new.may)
    row = {"may": may, "token_hash": token_hash, "number": number, "generation": generation}
    return Insert(user_tokens, user._asdict() | new._asdict() | row)


def revoke(id: str) -> Delete:
    return Delete(user_tokens, {"id": id})


def revoke_all(owner: str, external_id: str) -> Delete:
    return Delete(user_tokens, {"owner": owner, "external_id": external_id})


def require_token(id: str) -> Update:
    return Update(user_tokens, {"id": id}, {})


def erase_outdated(database: Database, owner: str, limit: int) -> int:
    """Erase up to `limit` tokens of the key's earlier generations, and say how many."""
    current = select(api_keys.c.token_generation).where(api_keys.c.name == owner).scalar_subquery()
    is_outdated = (user_tokens.c.owner == owner) & (user_tokens.c.generation != current)
    return change_some(database, user_tokens.delete(), user_tokens.c.id, is_outdated, limit=limit)


def erase_expired(database: Database, now: datetime, limit: int) -> int:
    has_expired = user_tokens.c.expires_at <= now
    return change_some(database, user_tokens.delete(), user_tokens.c.id, has_expired, limit=limit)
