"""SQLite, shared by several processes without blocking any of them."""

import itertools
import sqlite3
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from sqlalchemy import URL, Connection, Executable, bindparam, event, exc, func, select

from mia_api.db.database import AnyRow, Database, Notices, Params, Unavailable
from mia_api.db.semaphore import FairSemaphore
from mia_api.db.tables import notices

POLL_SECONDS = 0.005
NOTICES_KEPT = 1000
PRUNE_EVERY = 200  # transactions

_NOTIFY = notices.insert().values(game_id=bindparam("game_id"), version=bindparam("version"))
_NEWEST = select(func.coalesce(func.max(notices.c.id), 0))
_PRUNE = notices.delete().where(
    notices.c.id <= _NEWEST.scalar_subquery().correlate(None) - NOTICES_KEPT
)
_SINCE = select(notices).where(notices.c.id > bindparam("after")).order_by(notices.c.id)

T = TypeVar("T")


class Sqlite(Database):
    def __init__(self, url: URL, patience: float) -> None:
        # SQLite's own waiting would stall every greenlet in the process, so it is off.
        super().__init__(url, patience, connect_args={"timeout": 0}, max_overflow=-1)
        self._semaphore = FairSemaphore(
            1, patience, "database is locked"
        )  # one writer a process contends
        self._notified = itertools.count()
        event.listen(self.engine, "connect", _configure)

    def rows(self, statement: Executable, params: Params = None) -> Sequence[AnyRow]:
        def read() -> Sequence[AnyRow]:
            with self.translated():
                return self._run(statement, params)

        return _once_unlocked(read, time.monotonic() + self.patience)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        deadline = time.monotonic() + self.patience
        with (
            self._semaphore,
            self.translated(),
            _once_unlocked(self._begin, deadline) as connection,
        ):
            yield connection
            connection.commit()

    def _begin(self) -> Connection:
        with self.translated():
            # A read that turns into a write fails at once, so take the lock first.
            return self.begin("BEGIN IMMEDIATE")

    def notify(self, connection: Connection, news: Notices) -> None:
        pairs = news.items() if news else [(None, 0)]
        rows = [{"game_id": id, "version": version} for id, version in pairs]
        connection.execute(_NOTIFY, rows)
        if next(self._notified) % PRUNE_EVERY == 0:
            connection.execute(_PRUNE)

    def listen(self) -> Generator[Notices, None, None]:
        # There is one writer at a time, so ids are in the order of their commits.
        after = self.rows(_NEWEST)[0][0]
        yield None
        while True:
            time.sleep(POLL_SECONDS)
            rows = self.rows(_SINCE, {"after": after})
            after = rows[-1].id if rows else after
            heard = {game_id: version for _, game_id, version in rows}
            if heard.pop(None, None) is not None:
                yield None
            yield heard

    def outage(self, error: exc.DBAPIError) -> str | None:
        # Locked, full, read-only, damaged or not migrated. SQLite's messages quote no data.
        if type(error.orig) in (sqlite3.OperationalError, sqlite3.DatabaseError):
            return str(error.orig)
        return None


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")  # a commit is on disk before it is answered
    connection.execute("PRAGMA foreign_keys = ON")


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
