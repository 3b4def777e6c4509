"""What the stores need from a database, whichever of the two it is."""

import time
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Generator, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from typing import Any, ClassVar, NamedTuple

from sqlalchemy import URL, Connection, Executable, Row, Table, create_engine, exc

from mia_api.clock import REAL_TIME
from mia_api.db import notices, transactions, writes
from mia_api.db.batching import Batcher, ForEach
from mia_api.db.tables import CONTESTED
from mia_api.db.writes import Commit, Notices
from mia_api.errors import Conflict, Unavailable

Params = Mapping[str, Any] | None
AnyRow = Row[*tuple[Any, ...]]

UNWRITABLE = "The database cannot write: its disk is full or failing, or it is read-only."


class RefusedWrite(NamedTuple):
    why: str
    at: float  # monotonic


class Database(ABC):
    # How long a batch waits for the one before it, which may be stuck, until it goes anyway.
    OVERTAKE_AFTER_SECONDS: ClassVar[float]

    def __init__(self, name: str, url: URL, timeout: float, **engine_options: Any) -> None:
        self.name = name  # without its password or options
        self.refused_write: RefusedWrite | None = None  # the latest
        self.on_answer: Callable[[], None] = lambda: None  # after each read or commit that works
        self.timeout = timeout  # seconds to wait for a lock, a connection or an answer
        self.batcher = Batcher(self.OVERTAKE_AFTER_SECONDS)
        self.engine = create_engine(
            url,
            # A read is one statement and needs no transaction; writes begin their own.
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,  # they hold dice, and would be quoted in exceptions
            **engine_options,
        )

    @abstractmethod
    def read_table_names(self) -> Collection[str]:
        """List the tables, ours or not, without creating or changing anything."""

    @abstractmethod
    def rows(self, statement: Executable, params: Params = None) -> Sequence[AnyRow]:
        """Run one read."""

    def rows_of(self, kind: str, query: ForEach, key: str) -> Sequence[AnyRow]:
        """Read the rows whose first column is the key, in one read with all who ask meanwhile."""

        def read(keys: Collection[str]) -> dict[str, list[AnyRow]]:
            found = defaultdict(list)
            for row in self.rows(*query(keys)):
                found[row[0]].append(row)
            return found

        return self.batcher.look_up(kind, key, read) or ()

    def scalar(self, statement: Executable) -> Any:
        """Run a read that gives exactly one value."""
        return self.rows(statement)[0][0]

    @abstractmethod
    def transaction(self) -> AbstractContextManager[Connection]:
        """Commit durably at the end of the block, or roll back if it raises."""

    @abstractmethod
    def migration(self, tell: Callable[[str], None]) -> AbstractContextManager[Connection]:
        """A transaction that shuts out other migrations. It refuses a database that is unfit."""

    def checkpoint(self) -> None:  # noqa: B027
        """Move all that is committed into SQLite's one main file. Postgres needs nothing."""

    def yield_to_writers(self) -> None:  # noqa: B027
        """Long work calls it between its commits. On Postgres, other writers need no help."""

    def close(self) -> None:
        self.engine.dispose()

    def commit(self, *commits: Commit) -> None:
        """Save all of these in one transaction, or none."""
        with self.transaction() as connection:
            self._write(connection, commits)

    @abstractmethod
    def commit_batch(self, commits: Sequence[Commit]) -> list[bool]:
        """Save simple commits in one trip, and say which. After Unavailable, any may be saved."""

    @abstractmethod
    def last_number(self, table: Table) -> int:
        """The highest that an `Append` has ever been given, whether its row is left or not."""

    def read_time(self) -> datetime:
        """The time at the database. SQLite's is this machine's."""
        return REAL_TIME.now()

    @abstractmethod
    def require_primary(self) -> None:
        """Raise Unavailable unless a write could begin. If our node was demoted, reconnect."""

    @abstractmethod
    def listen(self) -> Generator[Notices, None, None]:
        """Yield each batch of notices. The first, once listening has begun, is empty."""

    @abstractmethod
    def _notify(self, connection: Connection, message: str) -> None:
        """Tell every process that listens, once this transaction commits."""

    @abstractmethod
    def _append_last(self, connection: Connection, rows: Mapping[Table, list[writes.Row]]) -> None:
        """Make the transaction's `Append`s. Nothing more may be done in it."""

    @abstractmethod
    def _describe_outage(self, error: exc.DBAPIError) -> str | None:
        """What is wrong with the database, or None if the fault is the statement's."""

    @abstractmethod
    def _cannot_write(self, error: exc.DBAPIError) -> bool:
        """Tell whether the outage is of writes alone, as with a full disk."""

    @abstractmethod
    def _table_with_duplicate(self, error: exc.DBAPIError) -> str | None:
        """The table's name, if the error is that a unique key of it was taken."""

    def _write(self, connection: Connection, commits: Sequence[Commit]) -> None:
        messages = notices.encode({t: v for each in commits for t, v in each.notices.items()})
        appended = transactions.write(connection, commits)
        for message in messages:
            self._notify(connection, message)
        if appended:
            self._append_last(connection, appended)

    def _run(self, statement: Executable, params: Params) -> Sequence[AnyRow]:
        with self.engine.connect() as connection:
            return connection.execute(statement, params).all()

    def _begin_with(self, statement: str) -> Connection:
        """A connection on which this statement has opened a transaction."""
        connection = self.engine.connect()
        try:
            connection.exec_driver_sql(statement)
        except BaseException:
            connection.close()
            raise
        return connection

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        """Turn a lost race into Conflict and an outage into Unavailable. The rest are bugs."""
        try:
            yield
        except exc.DBAPIError as error:
            is_deadlock = getattr(error.orig, "sqlstate", None) == "40P01"  # Postgres's
            if is_deadlock or self._table_with_duplicate(error) in CONTESTED:
                raise Conflict from error
            if not (why := self._describe_outage(error)):
                raise
            if not self._cannot_write(error):
                raise Unavailable(why) from error
            self.refused_write = RefusedWrite(why, time.monotonic())
            raise Unavailable(why, UNWRITABLE) from error
        self.on_answer()
