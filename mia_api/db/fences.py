"""Letting a piece of work commit only while some row still exists.

The fence follows the thread and not an argument, so that no write of that work can miss it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from sqlalchemy import Connection, Executable

_FENCE: ContextVar[Executable | None] = ContextVar("fence", default=None)


class FencedOut(Exception):
    """The row is gone, and the transaction has written nothing."""


@contextmanager
def fenced_by(lock_row: Executable) -> Iterator[None]:
    """Begin each of this thread's transactions with this query, which must lock what it finds."""
    before = _FENCE.set(lock_row)
    try:
        yield
    finally:
        _FENCE.reset(before)


def is_fenced() -> bool:
    return _FENCE.get() is not None


def check(connection: Connection) -> None:
    if (lock_row := _FENCE.get()) is not None and not connection.execute(lock_row).all():
        raise FencedOut
