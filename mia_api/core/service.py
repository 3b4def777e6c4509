"""What one process keeps between requests. No game is among it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from mia_api.config import Config
from mia_api.core.loops import Loops
from mia_api.core.metrics import Metrics
from mia_api.core.rate_limits import Limits
from mia_api.core.tokens import digest
from mia_api.db.database import Unavailable
from mia_api.db.urls import open_database
from mia_api.games.live.hub import Hub
from mia_api.games.store import queries


class Service:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.database = open_database(config.database_url)
        self.metrics = Metrics(enabled=config.metrics)
        self.limits = Limits(enabled=config.rate_limit)
        self.hub = Hub(self.database, self.metrics, config.max_waiters)
        self.loops = Loops()

    def require_ready(self) -> None:
        if not queries.is_migrated(self.database):
            raise Unavailable("the schema is not this release's")

    def stop(self) -> None:
        """End the waits, the streams and the background work. Requests are still answered."""
        self.loops.stop()
        self.hub.close()


class Retry(NamedTuple):
    """A request's idempotency key, and what a repeat of the request must match."""

    key: str
    request: str
    as_sent: str | None = None  # with its quotes, which 1.0.0 took for part of the key


@dataclass(repr=False)
class Call:
    """Who is asking."""

    service: Service
    credential: str | None = None
    retry: Retry | None = None
    address: str = ""

    @cached_property
    def credential_hash(self) -> str | None:
        return None if self.credential is None else digest(self.credential)
