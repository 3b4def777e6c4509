"""Work on many rows that neither holds the database for long nor fails on a deadlock."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

from sqlalchemy import Column, ColumnElement, Delete, Select, Update, func, select

from mia_api.db.database import Database
from mia_api.errors import Conflict, Unavailable

ATTEMPTS = 5

P = ParamSpec("P")
T = TypeVar("T")


def retry_on_deadlock(step: Callable[P, T]) -> Callable[P, T]:
    """Postgres ends one of two transactions that change the same rows in different orders."""

    @wraps(step)
    def run(*args: P.args, **kwargs: P.kwargs) -> T:
        for _ in range(ATTEMPTS):
            with suppress(Conflict):
                return step(*args, **kwargs)
        raise Unavailable(f"a change lost {ATTEMPTS} deadlocks in a row")

    return run


def find_earliest(
    database: Database, at: Column[datetime], *which: ColumnElement[bool]
) -> datetime | None:
    """The statement is built once, so `which` must be constants."""
    found: datetime | None = database.scalar(_select_earliest(at, *which))
    return found


@cache
def _select_earliest(at: Column[datetime], *which: ColumnElement[bool]) -> Select[datetime]:
    # Without the test for null, a partial index would not be used.
    return select(func.min(at)).where(at.is_not(None), *which)


@retry_on_deadlock
def change_some(
    database: Database,
    change: Update | Delete,
    key: Column[Any],
    *which: ColumnElement[bool],
    limit: int,
) -> int:
    """Apply the change to up to `limit` of the rows that match, and say how many there were."""
    # They are read first, so that finding none takes no write lock.
    keys = [row[0] for row in database.rows(select(key).where(*which).limit(limit))]
    if keys:
        with database.transaction() as connection:
            connection.execute(change.where(key.in_(keys), *which))
    return len(keys)
