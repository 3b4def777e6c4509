"""Postgres, shared by any number of processes and machines."""

import logging
import time
from collections.abc import Callable, Collection, Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from typing import TypeVar, cast

import psycopg
import psycopg.sql
from sqlalchemy import (
    URL,
    Connection,
    ExceptionContext,
    Executable,
    Table,
    bindparam,
    event,
    exc,
    func,
    inspect,
    select,
    text,
)

from mia_api.db import fences, notices, one_statement, postgres_schema
from mia_api.db.database import UNWRITABLE, AnyRow, Database, Params
from mia_api.db.postgres_connection import PostgresConnection, build_settings, run_script
from mia_api.db.postgres_urls import PostgresUrl
from mia_api.db.semaphore import FairSemaphore
from mia_api.db.writes import Commit, Notices, Row
from mia_api.errors import Unavailable
from mia_api.logs import log

_MIGRATION_LOCK = 0x6D6961  # "mia"
_NOTIFY = select(func.pg_notify(notices.CHANNEL, bindparam("message")))

# Classes of SQLSTATE that blame the server: connection, read-only standby, login, rollback,
# resources, locks, shutdown, I/O, internal; and a table that is missing or forbidden.
_OUTAGES = ("08", "25", "28", "3D", "40", "53", "55", "57", "58", "XX", "42P01", "42501")
_ANOTHER_SESSION = ("26000", "42P05")  # a prepared statement is missing, or is there already

_FOR_A_POOLER = (
    "Behind a pooler in transaction mode, put ?pgbouncer=true in the database's URL, and set "
    "MIA_LISTEN_URL to a direct connection, or waiters hear of moves up to 2 s late. Behind "
    "any other proxy, put ?pgbouncer=false."
)

T = TypeVar("T")


class Postgres(Database):
    OVERTAKE_AFTER_SECONDS = 0.02

    def __init__(
        self,
        server: PostgresUrl,
        timeout: float,
        connections: int,
        direct: PostgresUrl | None = None,
    ) -> None:
        """It opens up to `connections`, and one more that listens."""
        url = URL.create("postgresql+psycopg")
        super().__init__(server.name, url, timeout, pool_size=connections, max_overflow=0)
        self._server = server
        if direct and direct.is_pooled is None:
            # It is taken at its word, because some proxies invent process ids as a pooler does.
            direct = direct._replace(is_pooled=False)
        self._to_listen_on = direct or (None if server.is_pooled else server)
        self._has_warned = bool(direct) or server.is_pooled is False
        self._semaphore = FairSemaphore(connections, timeout, "every connection is busy")
        self._demotions = 0  # how often a connection has turned out to be read-only
        event.listen(self.engine, "do_connect", lambda _dialect, _record, *_: self._connect())
        event.listen(self.engine, "handle_error", self._drop_if_read_only)

    def _connect(self) -> PostgresConnection:
        connection = PostgresConnection.to(self._server, self.timeout)
        if not connection.is_pooled:
            connection.execute(build_settings(self.timeout, for_session=True))
        elif not self._has_warned:
            self._has_warned = True
            log("pooler_found", logging.WARNING, advice=_FOR_A_POOLER)
        return connection

    def _drop_if_read_only(self, context: ExceptionContext) -> None:
        """Drop all connections to a node that was the primary, so that new ones find the next."""
        error = context.original_exception
        if isinstance(error, psycopg.errors.ReadOnlySqlTransaction):
            context.is_disconnect = True
            self._demotions += 1
            raise Unavailable(_describe(error), UNWRITABLE)
        if context.connection is None and "session is read-only" in str(error):  # libpq's words
            raise Unavailable(_describe(error), UNWRITABLE)

    def read_table_names(self) -> Collection[str]:
        with self._translate_errors():
            return inspect(self.engine).get_table_names()

    def rows(self, statement: Executable, params: Params = None) -> Sequence[AnyRow]:
        with self._semaphore, self._translate_errors():
            return self._retry_if_stale(lambda: self._run(statement, params))

    def commit_batch(self, commits: Sequence[Commit]) -> list[bool]:
        statement, params = one_statement.build(commits)
        # Not tried again on a dead connection: it may have been saved as the connection died.
        with self._semaphore, self._translate_errors(), self.engine.connect() as connection:
            if _is_pooled(connection):  # the settings must come with it, in the same transaction
                sql = statement.text.replace(":commits", _literal(connection, params["commits"]))
                cursor = run_script(connection, build_settings(self.timeout), sql).cursor
                cursor.nextset()
                saved = {row[0] for row in cursor.fetchall()}
            else:
                saved = {row[0] for row in connection.execute(statement, params)}
        return [place in saved for place in range(len(commits))]

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        begin = partial(self._begin_with, "BEGIN")
        with self._semaphore, self._translate_errors(), self._retry_if_stale(begin) as connection:
            if _is_pooled(connection):
                run_script(connection, build_settings(self.timeout))
            fences.check(connection)
            yield connection
            connection.commit()

    def _retry_if_stale(self, harmless: Callable[[], T]) -> T:
        """A connection may have died in the pool. Finding one such makes the pool drop them all."""
        deadline = time.monotonic() + self.timeout
        try:
            return harmless()
        except exc.DBAPIError as error:
            if not error.connection_invalidated or time.monotonic() >= deadline:
                raise
        return harmless()

    @contextmanager
    def migration(self, tell: Callable[[str], None]) -> Iterator[Connection]:
        with self.transaction() as connection:
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            postgres_schema.enter_our_schema(connection, tell)
            yield connection
            postgres_schema.shut_out_other_roles(connection, tell)

    def _notify(self, connection: Connection, message: str) -> None:
        connection.execute(_NOTIFY, {"message": message})

    def _append_last(self, connection: Connection, rows: Mapping[Table, list[Row]]) -> None:
        # Sent with its COMMIT, so that the lock is never held while Postgres waits for us.
        statements = [f"SELECT {one_statement.LOCK_FOR_APPEND}"]
        for table, its_rows in rows.items():
            literal = _literal(connection, one_statement.dump_rows(its_rows))
            statements.append(one_statement.build_append(table, tuple(its_rows[0]), literal))
        run_script(connection, *statements, "COMMIT")

    def last_number(self, table: Table) -> int:
        [key] = table.primary_key
        return int(self.scalar(text(f"SELECT last_value FROM {table.name}_{key.name}_seq")))

    def read_time(self) -> datetime:
        seconds = self.scalar(text("SELECT extract(epoch FROM clock_timestamp())"))
        return datetime.fromtimestamp(float(seconds), UTC)

    def require_primary(self) -> None:
        if not self._semaphore.waiting:  # Behind our own queue, a timeout would tell nothing.
            self.rows(text("SELECT FROM games WHERE false FOR UPDATE"))  # It counts as a write.

    def listen(self) -> Generator[Notices, None, None]:
        if self._to_listen_on:
            yield from self._listen_on(self._to_listen_on)
        while True:  # the slow poll has to do
            yield {}
            time.sleep(1)

    def _listen_on(self, server: PostgresUrl) -> Iterator[Notices]:
        demotions = self._demotions
        try:
            with PostgresConnection.to(server, self.timeout) as connection:
                if connection.is_pooled:  # the session would go on listening for other clients
                    self._to_listen_on = None
                    log("not_listening", logging.WARNING, advice=_FOR_A_POOLER)
                    return
                connection.execute(f"LISTEN {notices.CHANNEL}")
                yield {}
                while self._demotions == demotions:
                    heard = connection.notifies(timeout=1, stop_after=1)
                    yield notices.decode(each.payload for each in heard)
                raise Unavailable("the node that we listened on has become read-only")
        except psycopg.Error as error:
            raise Unavailable(_describe(error)) from error

    def _describe_outage(self, error: exc.DBAPIError) -> str | None:
        cause = error.orig
        assert isinstance(cause, psycopg.Error)
        if cause.sqlstate is None:
            return _describe(cause) if isinstance(cause, psycopg.OperationalError) else None
        if cause.sqlstate in _ANOTHER_SESSION:
            return f"{_describe(cause)}. {_FOR_A_POOLER}"
        return _describe(cause) if cause.sqlstate.startswith(_OUTAGES) else None

    def _cannot_write(self, error: exc.DBAPIError) -> bool:
        return isinstance(error.orig, psycopg.errors.DiskFull)

    def _table_with_duplicate(self, error: exc.DBAPIError) -> str | None:
        cause = error.orig
        return cause.diag.table_name if isinstance(cause, psycopg.errors.UniqueViolation) else None


def _is_pooled(connection: Connection) -> bool:
    return cast(PostgresConnection, connection.connection.driver_connection).is_pooled


def _literal(connection: Connection, value: str) -> str:
    return psycopg.sql.Literal(value).as_string(connection.connection.driver_connection)


def _describe(error: BaseException) -> str:
    """Only the first line is given, because the ones after it can quote a row."""
    return " ".join(str(error).partition("\n")[0].split())
