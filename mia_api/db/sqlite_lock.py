"""Letting one process at a time write to a SQLite file, and leaving none of them to starve.

SQLite's own lock ends before the checkpoint that follows a commit. A commit during another's
checkpoint can corrupt the file, before 3.51.3, 3.50.7 and 3.44.6:
https://sqlite.org/wal.html#walresetbug
"""

import fcntl
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TypeVar

from mia_api.db import sqlite_files
from mia_api.errors import Unavailable

LOCKED = "database is locked"
STARVING_AFTER_SECONDS = 0.02
LONGEST_PAUSE_SECONDS = 0.005  # between tries

T = TypeVar("T")


@contextmanager
def hold_write_lock(database: Path, deadline: float) -> Iterator[bool]:
    """Every writer passes a gate on the way to the lock, and one that starves keeps it shut.

    Otherwise a busy process would take the lock again before the others had looked. It yields
    whether it has had to wait.
    """
    starving_at = time.monotonic() + STARVING_AFTER_SECONDS
    tries = count()

    def take(gate: int, lock: int) -> None:
        next(tries)
        _lock(gate)
        try:
            _lock(lock)
        finally:
            if time.monotonic() < starving_at:
                fcntl.flock(gate, fcntl.LOCK_UN)

    with _open(database, "-lock") as lock:
        with _open(database, "-gate") as gate:
            retry_while_locked(lambda: take(gate, lock), deadline)
        yield next(tries) > 1


def retry_while_locked(work: Callable[[], T], deadline: float) -> T:
    """Try again and again: to wait inside a lock would stall every greenlet in the process."""
    pause = 0.0002
    while True:
        try:
            return work()
        except Unavailable as error:
            if "locked" not in error.why or time.monotonic() > deadline:
                raise
        time.sleep(pause)
        pause = min(pause * 1.2, LONGEST_PAUSE_SECONDS)


@contextmanager
def _open(database: Path, suffix: str) -> Iterator[int]:
    path = f"{database}{suffix}"
    try:
        file = _open_or_create(path, database)
    except OSError as error:
        raise Unavailable(f"{path}: {error.strerror}") from error
    try:
        yield file
    finally:
        os.close(file)  # which unlocks it


def _open_or_create(path: str, database: Path) -> int:
    """It is private, because any user who could open it could hold the lock."""
    try:
        return os.open(path, os.O_RDONLY)
    except FileNotFoundError:
        file = os.open(path, os.O_RDONLY | os.O_CREAT, sqlite_files.PRIVATE)
        sqlite_files.copy_owner(database, Path(path))
        return file


def _lock(file: int) -> None:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise Unavailable(LOCKED) from None
