"""Postgres ends one of two transactions that change the same rows in different orders."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import ParamSpec, TypeVar

from mia_api.errors import Conflict, Unavailable

ATTEMPTS = 5

P = ParamSpec("P")
T = TypeVar("T")


def retry_on_deadlock(step: Callable[P, T]) -> Callable[P, T]:
    """For one transaction on many rows that is not a use case's, so `@write` does not retry it."""

    @wraps(step)
    def run(*args: P.args, **kwargs: P.kwargs) -> T:
        for _ in range(ATTEMPTS):
            with suppress(Conflict):
                return step(*args, **kwargs)
        raise Unavailable(f"a change lost {ATTEMPTS} deadlocks in a row")

    return run
