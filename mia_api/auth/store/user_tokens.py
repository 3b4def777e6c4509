"""User tokens, and the ids that a key's users are known by.

A token works while its key does, and is of the key's present generation.
"""

import secrets
from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import bindparam, exists, or_, select

from mia_api.auth.callers import User
from mia_api.auth.store.api_keys import OWNER_COLUMNS, owner_in
from mia_api.db.batching import ForEach
from mia_api.db.bulk import change_some
from mia_api.db.database import Database
from mia_api.db.tables import api_keys, feed, seats, user_tokens
from mia_api.db.writes import Delete, Insert, Update

_IS_CURRENT = user_tokens.c.generation == api_keys.c.token_generation

_CURRENT = (
    select(user_tokens.c.token_hash, user_tokens.c.id, user_tokens.c.external_id, *OWNER_COLUMNS)
    .join_from(user_tokens, api_keys)
    .where(_IS_CURRENT, api_keys.c.revoked_at.is_(None))
)
_BY_HASHES = ForEach(lambda hashes: _CURRENT.where(user_tokens.c.token_hash.in_(hashes)))
_OF_USER = (
    select(user_tokens.c.id, user_tokens.c.number)
    .where(user_tokens.c.owner == bindparam("owner"))
    .where(user_tokens.c.external_id == bindparam("external_id"))
    .order_by(user_tokens.c.number)
)

_HOLDING_IDS = (seats.c.external_id, user_tokens.c.external_id, feed.c.reader)


class Issued(NamedTuple):
    id: str
    number: int  # unique to its user, so that two tokens which are made at once conflict


def users_by_hash(database: Database, hashes: Collection[str]) -> Mapping[str, User]:
    """Find those of these tokens that work."""
    rows = database.rows(*_BY_HASHES(hashes))
    return {row.token_hash: User(owner_in(row), row.external_id, row.id) for row in rows}


def of_user(database: Database, owner: str, external_id: str) -> list[Issued]:
    """List the user's tokens, oldest first."""
    rows = database.rows(_OF_USER, {"owner": owner, "external_id": external_id})
    return list(map(Issued._make, rows))


def insert(owner: str, generation: int, external_id: str, number: int, token_hash: str) -> Insert:
    row = {"id": f"ut_{secrets.token_hex(12)}", "token_hash": token_hash, "number": number}
    return Insert(
        user_tokens, row | {"owner": owner, "generation": generation, "external_id": external_id}
    )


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


def any_is_known(database: Database, owner: str, ids: Collection[str]) -> bool:
    found = (exists().where(each.table.c.owner == owner, each.in_(ids)) for each in _HOLDING_IDS)
    return bool(database.scalar(select(or_(*found))))
