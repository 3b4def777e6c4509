"""What the store needs from a database, whichever of the two it is."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from sqlalchemy import URL, Connection, Executable, Row, create_engine, exc

from mia_api.db.batching import Batcher
from mia_api.errors import Refusal

Params = Mapping[str, Any] | None
AnyRow = Row[*tuple[Any, ...]]
Notices = dict[str, int] | None  # game id to version; None if any game may have changed


class Conflict(Exception):
    """Somebody else wrote first. Nothing was saved: load again and retry."""


class Unavailable(Refusal):
    """The database cannot do this now. `why` is fit for a log: it holds no data."""

    def __init__(self, why: str) -> None:
        detail = "The database is not available. Try again shortly."
        super().__init__("unavailable", detail, retry_after=1)
        self.why = why


class Database(ABC):
    def __init__(self, url: URL, patience: float, **engine_options: Any) -> None:
        self.patience = patience  # seconds to wait for a lock, a connection or an answer
        self.batcher = Batcher()
        self.engine = create_engine(
            url,
            # A read is one statement and needs no transaction; writes begin their own.
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,  # or exceptions would quote the dice
            **engine_options,
        )

    @abstractmethod
    def rows(self, statement: Executable, params: Params = None) -> Sequence[AnyRow]:
        """Run one read."""

    @abstractmethod
    def transaction(self) -> AbstractContextManager[Connection]:
        """Commit durably at the end of the block, or roll back if it raises."""

    def migration(self) -> AbstractContextManager[Connection]:
        """A transaction that shuts out every other migration. With one writer, any does."""
        return self.transaction()

    @abstractmethod
    def notify(self, connection: Connection, news: Notices) -> None:
        """Tell every process that listens, once this transaction commits."""

    @abstractmethod
    def listen(self) -> Generator[Notices, None, None]:
        """Yield None when listening has begun, then each batch of notices, empty ones too."""

    @abstractmethod
    def outage(self, error: exc.DBAPIError) -> str | None:
        """What is wrong with the database, or None if the fault is the statement's."""

    def _run(self, statement: Executable, params: Params) -> Sequence[AnyRow]:
        with self.engine.connect() as connection:
            return connection.execute(statement, params).all()

    def begin(self, statement: str) -> Connection:
        """A connection on which this statement has opened a transaction."""
        connection = self.engine.connect()
        try:
            connection.exec_driver_sql(statement)
        except BaseException:
            connection.close()
            raise
        return connection

    @contextmanager
    def translated(self) -> Iterator[None]:
        """Turn the driver's errors into the store's own."""
        try:
            yield
        except exc.IntegrityError as error:
            raise Conflict from error
        except exc.DBAPIError as error:
            if why := self.outage(error):
                raise Unavailable(why) from error
            raise
