"""SQLite, shared by several processes without blocking any of them."""

import itertools
import re
import sqlite3
import time
from collections.abc import Callable, Collection, Generator, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Executable, Table, bindparam, event, exc, func, select, text

from mia_api.config import BadSetting
from mia_api.db import fences, notices, sqlite_files, table_names, tables, transactions
from mia_api.db.database import AnyRow, Database, Params
from mia_api.db.semaphore import FairSemaphore
from mia_api.db.sqlite_lock import (
    LOCKED,
    LONGEST_PAUSE_SECONDS,
    hold_write_lock,
    retry_while_locked,
)
from mia_api.db.writes import Commit, Notices, Row
from mia_api.errors import Conflict, Unavailable

OLDEST_VERSION = (3, 35)  # for RETURNING
POLL_SECONDS = 0.005
NOTICES_KEPT = 1000
PRUNE_EVERY = 200  # transactions
CHECKPOINT_SECONDS = 1  # to wait for other processes, at a stop
SHARED_FOR_SECONDS = 1  # After a wait for the lock, long work assumes that others want it again.

_NOTICES = tables.notices
_NOTIFY = _NOTICES.insert()
_NEWEST = select(func.coalesce(func.max(_NOTICES.c.id), 0))
_PRUNE = _NOTICES.delete().where(
    _NOTICES.c.id <= _NEWEST.scalar_subquery().correlate(None) - NOTICES_KEPT
)
_SINCE = select(_NOTICES).where(_NOTICES.c.id > bindparam("after")).order_by(_NOTICES.c.id)
_LAST_NUMBER = text("SELECT seq FROM sqlite_sequence WHERE name = :table")
_CHECKPOINT = text("PRAGMA wal_checkpoint(TRUNCATE)")

_UNWRITABLE = {"FULL", "IOERR", "READONLY"}
_OUTAGES = {
    *_UNWRITABLE,
    "BUSY",
    "LOCKED",
    "NOMEM",
    "CORRUPT",
    "CANTOPEN",
    "PROTOCOL",
    "NOTADB",
    "PERM",
}


class Sqlite(Database):
    OVERTAKE_AFTER_SECONDS = 0.5  # with one writer, a batch that left sooner would only be smaller

    def __init__(self, url: URL, timeout: float, *, is_durable: bool = True) -> None:
        if sqlite3.sqlite_version_info < OLDEST_VERSION:
            raise BadSetting(
                f"this Python has SQLite {sqlite3.sqlite_version}, and mia-api needs 3.35 or "
                "later. Upgrade it, or point MIA_DATABASE_URL at Postgres."
            )
        # Links are followed, so that every process arrives at the same lock files.
        self.path = Path(url.database or "").resolve()
        # SQLite's own waiting would stall every greenlet in the process, so it is off.
        options = {"connect_args": {"timeout": 0}, "max_overflow": -1}
        super().__init__(f"sqlite:///{self.path}", url, timeout, **options)
        self._semaphore = FairSemaphore(1, timeout, LOCKED)  # a process has one writer
        self._notified = itertools.count()
        self._has_connected = False
        self._is_shared_until = 0.0
        event.listen(self.engine, "do_connect", self._prepare_to_connect)
        event.listen(self.engine, "connect", _configure)
        if not is_durable:
            event.listen(self.engine, "connect", _stop_flushing)

    def _prepare_to_connect(self, *_: object) -> None:
        sqlite_files.make_private(self.path)
        self._has_connected = True

    def read_table_names(self) -> Collection[str]:
        return sqlite_files.read_table_names(self.path, self.timeout)

    def migration(self, tell: Callable[[str], None]) -> AbstractContextManager[Connection]:
        table_names.refuse_if_taken(self.read_table_names())
        sqlite_files.make_private(self.path)  # before the lock files, which go beside it
        return self.transaction()  # With one writer at a time, any transaction is alone.

    def checkpoint(self) -> None:
        def empty_the_wal() -> None:
            with hold_write_lock(self.path, deadline), self._translate_errors():
                if self._run(_CHECKPOINT, None)[0].busy:
                    raise Unavailable(LOCKED)

        deadline = time.monotonic() + CHECKPOINT_SECONDS
        if self.path.exists():
            retry_while_locked(empty_the_wal, deadline)

    def close(self) -> None:
        """The last process also ends WAL mode, so that no copy of the file accepts a later WAL."""
        super().close()
        if self._has_connected:
            with (
                suppress(Unavailable, sqlite3.Error),  # Another process still has it open.
                hold_write_lock(self.path, time.monotonic() + CHECKPOINT_SECONDS),
            ):
                sqlite_files.end_wal_mode(self.path)

    def rows(self, statement: Executable, params: Params = None) -> Sequence[AnyRow]:
        def read() -> Sequence[AnyRow]:
            with self._translate_errors():
                return self._run(statement, params)

        return retry_while_locked(read, time.monotonic() + self.timeout)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        deadline = time.monotonic() + self.timeout
        with (
            self._semaphore,
            hold_write_lock(self.path, deadline) as has_waited,
            self._translate_errors(),
            retry_while_locked(self._begin, deadline) as connection,
        ):
            if has_waited:
                self._is_shared_until = time.monotonic() + SHARED_FOR_SECONDS
            fences.check(connection)
            yield connection
            connection.commit()

    def yield_to_writers(self) -> None:
        if time.monotonic() < self._is_shared_until:
            time.sleep(LONGEST_PAUSE_SECONDS)

    def require_primary(self) -> None:
        """It skips our own queue of writers, behind which a timeout would tell nothing."""
        deadline = time.monotonic() + self.timeout
        with hold_write_lock(self.path, deadline), retry_while_locked(self._begin, deadline) as it:
            it.commit()

    def commit_batch(self, commits: Sequence[Commit]) -> list[bool]:
        try:
            self.commit(*commits)
        except Conflict:
            if len(commits) == 1:
                raise
            # One has lost a race. The rest can still share a flush to disk.
            with self.transaction() as connection:
                return [self._is_written(connection, each) for each in commits]
        return [True] * len(commits)

    def _is_written(self, connection: Connection, commit: Commit) -> bool:
        connection.exec_driver_sql("SAVEPOINT one_commit")
        try:
            with self._translate_errors():
                self._write(connection, [commit])
        except Conflict:
            connection.exec_driver_sql("ROLLBACK TO one_commit")
            return False
        return True

    def _begin(self) -> Connection:
        with self._translate_errors():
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
        after = self.scalar(_NEWEST)
        yield {}
        while True:
            time.sleep(POLL_SECONDS)
            rows = self.rows(_SINCE, {"after": after})
            after = rows[-1].id if rows else after
            yield notices.decode(row.message for row in rows)

    def _describe_outage(self, error: exc.DBAPIError) -> str | None:
        message = str(error.orig)  # SQLite's quote no data
        is_unmigrated = message.startswith("no such table")
        return message if _code(error) in _OUTAGES or is_unmigrated else None

    def _cannot_write(self, error: exc.DBAPIError) -> bool:
        return _code(error) in _UNWRITABLE

    def _table_with_duplicate(self, error: exc.DBAPIError) -> str | None:
        found = re.match(r"UNIQUE constraint failed: (\w+)", str(error.orig))
        return found[1] if found else None


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")  # a commit is on disk before it is answered
    connection.execute("PRAGMA fullfsync = ON")  # which on macOS takes more than fsync
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # or what is erased stays in free pages


def _stop_flushing(connection: sqlite3.Connection, _record: object) -> None:
    """A temporary server's database is thrown away, so it need not survive a power cut."""
    connection.execute("PRAGMA synchronous = OFF")


def _code(error: exc.DBAPIError) -> str:
    """Return the error's primary code, such as IOERR for SQLITE_IOERR_WRITE."""
    return getattr(error.orig, "sqlite_errorname", "").removeprefix("SQLITE_").partition("_")[0]
