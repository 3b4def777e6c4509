"""One connection to Postgres, direct or through a pooler."""

import os
import ssl
from typing import Any, Self, TypeVar

import psycopg
from psycopg.abc import PQGen
from psycopg.pq import TransactionStatus
from sqlalchemy import Connection, CursorResult

from mia_api.db.postgres_urls import PostgresUrl

# These notice a dead network within seconds. The URL and PG… variables win over them.
_DEFAULTS = {
    "fallback_application_name": "mia-api",
    "connect_timeout": "2",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "target_session_attrs": "read-write",  # Of several hosts, this finds the primary.
}
_VARIABLES = {
    "PGCONNECT_TIMEOUT": "connect_timeout",
    "PGTARGETSESSIONATTRS": "target_session_attrs",
}

T = TypeVar("T")


class PostgresConnection(psycopg.Connection[Any]):
    response_timeout: float | None = None
    # Behind a pooler each transaction may run in another session, and others use ours after us.
    is_pooled = False

    @classmethod
    def to(cls, server: PostgresUrl, timeout: float) -> Self:
        # Names can have any character, so the encoding is no mere default.
        options: dict[str, Any] = (
            _find_defaults(server) | server.options | {"client_encoding": "utf8"}
        )
        if options.get("sslrootcert", os.environ.get("PGSSLROOTCERT")) == "system":
            _point_to_system_certificates()
        try:
            self = cls.connect(**options, autocommit=True)
        except psycopg.ProgrammingError as error:  # an option's value
            raise psycopg.OperationalError(str(error)) from None
        self.response_timeout = timeout
        self.is_pooled = self._has_a_pooler() if server.is_pooled is None else server.is_pooled
        if self.is_pooled:
            self.prepare_threshold = None
        return self

    def _has_a_pooler(self) -> bool:
        """A pooler greets us with a process id of its own invention."""
        return self.execute("SELECT pg_backend_pid()").fetchone() != (self.info.backend_pid,)

    def wait(self, gen: PQGen[T], interval: float = 0.1, timeout: float | None = None) -> T:
        """Give up on a server that is connected but silent, which no TCP option notices."""
        if timeout is not None or self.response_timeout is None:
            return super().wait(gen, interval, timeout)
        try:
            return super().wait(gen, interval, self.response_timeout)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status == TransactionStatus.ACTIVE:
                self.close()  # its answer could still come, and be taken for the next one's
            raise


def _find_defaults(server: PostgresUrl) -> dict[str, str]:
    """A service file could set any of them, but psycopg ignores its `connect_timeout`."""
    has_service = "service" in server.options or "PGSERVICE" in os.environ
    names = {"connect_timeout"} if has_service else _DEFAULTS.keys()
    given = {name for variable, name in _VARIABLES.items() if variable in os.environ}
    return {name: _DEFAULTS[name] for name in names - given}


def _point_to_system_certificates() -> None:
    """psycopg has an OpenSSL of its own, which looks for them only where it was built."""
    paths = ssl.get_default_verify_paths()
    for variable, path in (("SSL_CERT_FILE", paths.cafile), ("SSL_CERT_DIR", paths.capath)):
        if path:
            os.environ.setdefault(variable, path)


def build_settings(timeout: float, *, for_session: bool = False) -> str:
    """A statement that sets what we need of Postgres, for the transaction or for the session."""
    # Postgres gives up just before we do. Otherwise it would go on with the move of a client that
    # has been told 503, and a server that froze in a move would keep that game locked for hours.
    ms = round(timeout * 900)
    settings = {
        "statement_timeout": f"'{ms}'",
        "idle_in_transaction_session_timeout": f"'{ms}'",
        # A move must be on disk before it is acknowledged. Every value but `off` ensures that.
        "synchronous_commit": "replace(current_setting('synchronous_commit'), 'off', 'on')",
    }
    calls = (
        f"set_config('{name}', {value}, {not for_session})" for name, value in settings.items()
    )
    return f"SELECT {', '.join(calls)}"


def run_script(connection: Connection, *statements: str) -> CursorResult[Any]:
    """Run the statements in one round trip."""
    script = "; ".join(statements)
    return connection.exec_driver_sql(script, execution_options={"no_parameters": True})
