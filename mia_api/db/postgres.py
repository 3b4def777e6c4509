"""Postgres, shared by any number of processes and machines."""

import time
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

import psycopg
import psycopg.sql
from psycopg.abc import PQGen
from psycopg.pq import TransactionStatus
from sqlalchemy import URL, Connection, Executable, Table, bindparam, event, exc, func, select, text

from mia_api.db import notices, one_statement
from mia_api.db.database import AnyRow, Database, Params
from mia_api.db.semaphore import FairSemaphore
from mia_api.db.writes import Commit, Notices, Row
from mia_api.errors import Unavailable

CONNECTIONS = 8  # per process, and one more that listens

_MIGRATION_LOCK = 0x6D6961  # "mia"
_NOTIFY = select(func.pg_notify(notices.CHANNEL, bindparam("message")))

# Postgres gives up just before we do. Otherwise it would go on with the move of a client
# that has been told 503, and a server that froze in a move would keep that game locked for hours.
_TIME_LIMITS = "SET statement_timeout = {0}; SET idle_in_transaction_session_timeout = {0}"

# Defaults that notice a dead network within seconds. The URL's own options win.
_CONNECT: dict[str, Any] = {
    "application_name": "mia-api",
    "client_encoding": "utf8",
    "connect_timeout": 2,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "keepalives_count": 3,
}

# Classes of SQLSTATE that blame the server: connection, read-only standby, login, rollback,
# resources, locks, shutdown, I/O, internal; and a table that is missing or forbidden.
_OUTAGES = ("08", "25", "28", "3D", "40", "53", "55", "57", "58", "XX", "42P01", "42501")

T = TypeVar("T")


class Postgres(Database):
    def __init__(self, url: URL, patience: float) -> None:
        super().__init__(url, patience, pool_size=CONNECTIONS, max_overflow=0)
        self._semaphore = FairSemaphore(CONNECTIONS, patience, "every connection is busy")
        event.listen(self.engine, "do_connect", lambda _dialect, _record, *_: self._connect())

    def _connect(self) -> "_ImpatientConnection":
        _, options = self.engine.dialect.create_connect_args(self.engine.url)
        connection = _ImpatientConnection.connect(**(_CONNECT | dict(options)), autocommit=True)
        connection.patience = self.patience
        connection.execute(_TIME_LIMITS.format(round(self.patience * 900)))
        return connection

    def rows(self, statement: Executable, params: Params = None) -> Sequence[AnyRow]:
        with self._semaphore, self._translated():
            return self._again_if_stale(lambda: self._run(statement, params))

    def commit_batch(self, commits: Sequence[Commit]) -> list[bool]:
        statement, params = one_statement.build(commits)
        # Not tried again on a dead connection: it may have been saved as the connection died.
        with self._semaphore, self._translated():
            saved = {row.place for row in self._run(statement, params)}
        return [place in saved for place in range(len(commits))]

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        begin = partial(self._begin_with, "BEGIN")
        with self._semaphore, self._translated(), self._again_if_stale(begin) as connection:
            yield connection
            connection.commit()

    def _again_if_stale(self, harmless: Callable[[], T]) -> T:
        """A connection may have died in the pool. Finding one such makes the pool drop them all."""
        deadline = time.monotonic() + self.patience
        try:
            return harmless()
        except exc.DBAPIError as error:
            if not error.connection_invalidated or time.monotonic() >= deadline:
                raise
        return harmless()

    @contextmanager
    def migration(self) -> Iterator[Connection]:
        with self.transaction() as connection:
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            yield connection

    def _notify(self, connection: Connection, message: str) -> None:
        connection.execute(_NOTIFY, {"message": message})

    def _append_last(self, connection: Connection, rows: Mapping[Table, list[Row]]) -> None:
        # Sent with its COMMIT, so that the lock is never held while Postgres waits for us.
        driver = connection.connection.driver_connection
        statements = [f"SELECT {one_statement.TAKE_TURN}"]
        for table, its_rows in rows.items():
            json = psycopg.sql.Literal(one_statement.to_json(its_rows)).as_string(driver)
            statements.append(one_statement.appending(table, tuple(its_rows[0]), json))
        script = "; ".join([*statements, "COMMIT"])
        connection.exec_driver_sql(script, execution_options={"no_parameters": True})

    def last_number(self, table: Table) -> int:
        [key] = table.primary_key
        return int(self.rows(text(f"SELECT last_value FROM {table.name}_{key.name}_seq"))[0][0])

    def listen(self) -> Generator[Notices, None, None]:
        try:
            with self._connect() as connection:
                connection.execute(f"LISTEN {notices.CHANNEL}")
                yield {}
                while True:
                    heard = connection.notifies(timeout=1, stop_after=1)
                    yield notices.decode(each.payload for each in heard)
        except psycopg.Error as error:
            raise Unavailable(_describe(error)) from error

    def _outage(self, error: exc.DBAPIError) -> str | None:
        cause = error.orig
        assert isinstance(cause, psycopg.Error)
        if cause.sqlstate is None:
            return _describe(cause) if isinstance(cause, psycopg.OperationalError) else None
        return _describe(cause) if cause.sqlstate.startswith(_OUTAGES) else None

    def _table_with_duplicate(self, error: exc.DBAPIError) -> str | None:
        cause = error.orig
        return cause.diag.table_name if isinstance(cause, psycopg.errors.UniqueViolation) else None


def _describe(error: psycopg.Error) -> str:
    """The first line only: the ones after it can quote a row."""
    return " ".join(str(error).partition("\n")[0].split())


class _ImpatientConnection(psycopg.Connection[Any]):
    """Gives up on a server that is connected but silent, which no TCP option notices."""

    patience: float | None = None

    def wait(self, gen: PQGen[T], interval: float = 0.1, timeout: float | None = None) -> T:
        if timeout is not None or self.patience is None:
            return super().wait(gen, interval, timeout)
        try:
            return super().wait(gen, interval, self.patience)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status == TransactionStatus.ACTIVE:
                self.close()  # its answer could still come, and be taken for the next one's
            raise
