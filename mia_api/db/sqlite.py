"""SQLite, shared by several processes without blocking any of them."""

import itertools
import re
import sqlite3
import time
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar

from sqlalchemy import URL, Connection, Executable, Table, bindparam, event, exc, func, select, text

from mia_api.db import notices, tables, transactions
from mia_api.db.database import AnyRow, Database, Params
from mia_api.db.semaphore import FairSemaphore
from mia_api.db.writes import Notices, Row
from mia_api.errors import Unavailable

POLL_SECONDS = 0.005
NOTICES_KEPT = 1000
PRUNE_EVERY = 200  # transactions

_NOTICES = tables.notices
_NOTIFY = _NOTICES.insert()
_NEWEST = select(func.coalesce(func.max(_NOTICES.c.id), 0))
_PRUNE = _NOTICES.delete().where(
    _NOTICES.c.id <= _NEWEST.scalar_subquery().correlate(None) - NOTICES_KEPT
)
_SINCE = select(_NOTICES).where(_NOTICES.c.id > bindparam("after")).order_by(_NOTICES.c.id)
_LAST_NUMBER = text("SELECT seq FROM sqlite_sequence WHERE name = :table")

T = TypeVar("T")


class Sqlite(Database):
    def __init__(self, url: URL, patience: float) -> None:
        # SQLite's own waiting would stall every greenlet in the process, so it is off.
        super().__init__(url, patience, connect_args={"timeout": 0}, max_overflow=-1)
        self._semaphore = FairSemaphore(
            1, patience, "database is locked"
        )  # a process has one writer
        self._notified = itertools.count()
        event.listen(self.engine, "connect", _configure)

    def rows(self, statement: Executable, params: Params = None) -> Sequence[AnyRow]:
        def read() -> Sequence[AnyRow]:
            with self._translated():
                return self._run(statement, params)

        return _once_unlocked(read, time.monotonic() + self.patience)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        deadline = time.monotonic() + self.patience
        with (
            self._semaphore,
            self._translated(),
            _once_unlocked(self._begin, deadline) as connection,
        ):
            yield connection
            connection.commit()

    def _begin(self) -> Connection:
        with self._translated():
            # A read that turns into a write fails at once, so take the lock first.
            return self._begin_with("BEGIN IMMEDIATE")

    def _notify(self, connection: Connection, message: str) -> None:
        connection.execute(_NOTIFY, {"message": message})
        if next(self._notified) % PRUNE_EVERY == 0:
            connection.execute(_PRUNE)

    def _append_last(self, connection: Connection, rows: Mapping[Table, list[Row]]) -> None:
        for table, its_rows in rows.items():  # with one writer, any insert is in order
            connection.execute(transactions.insert(table), its_rows)

    def last_number(self, table: Table) -> int:
        rows = self.rows(_LAST_NUMBER, {"table": table.name})
        return int(rows[0].seq) if rows else 0

    def listen(self) -> Generator[Notices, None, None]:
        # There is one writer at a time, so ids are in the order of their commits.
        after = self.rows(_NEWEST)[0][0]
        yield {}
        while True:
            time.sleep(POLL_SECONDS)
            rows = self.rows(_SINCE, {"after": after})
            after = rows[-1].id if rows else after
            yield notices.decode(row.message for row in rows)

    def _outage(self, error: exc.DBAPIError) -> str | None:
        # Locked, full, read-only, damaged or not migrated. SQLite's messages quote no data.
        if type(error.orig) in (sqlite3.OperationalError, sqlite3.DatabaseError):
            return str(error.orig)
        return None

    def _table_with_duplicate(self, error: exc.DBAPIError) -> str | None:
        found = re.match(r"UNIQUE constraint failed: (\w+)", str(error.orig))
        return found[1] if found else None


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")  # a commit is on disk before it is answered
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # or what is erased stays in free pages


def _once_unlocked(work: Callable[[], T], deadline: float) -> T:
    pause = 0.0002
    while True:
        try:
            return work()
        except Unavailable as error:
            if "locked" not in error.why or time.monotonic() > deadline:
                raise
        time.sleep(pause)
        pause = min(pause * 1.2, 0.02)
