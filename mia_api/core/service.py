"""What one process keeps between requests. It keeps no game."""

import logging
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

from mia_api.auth.rate_limits import RateLimits
from mia_api.config import Config
from mia_api.core.metrics import Metrics
from mia_api.db.readiness import Readiness
from mia_api.db.urls import open_database
from mia_api.errors import Unavailable
from mia_api.logs import log
from mia_api.loops import Loops
from mia_api.realtime.waiters import Waiters

if TYPE_CHECKING:
    from mia_api.handlers import Handlers

Part = TypeVar("Part")


class Service:
    def __init__(self, config: Config, handlers: "Handlers") -> None:
        self.config = config
        self.handlers = handlers
        self.clock, self.time_limits = config.clock, config.time_limits
        self.database = open_database(
            config.database_url,
            timeout=config.time_limits.database,
            listen_url=config.listen_url,
            connections=config.database_connections,
        )
        self.readiness = Readiness(self.database, config.time_limits.refused_write)
        self.metrics = Metrics(enabled=config.metrics)
        self.rate_limits = RateLimits(config)
        self.waiters = Waiters(config.max_waiters, self.metrics.set_waiters)
        self.loops = Loops()
        self._parts: dict[object, Any] = {}

    def part(self, kind: Callable[[Self], Part]) -> Part:
        """This process's one object of a feature's class, such as the games' hub."""
        if kind not in self._parts:
            self._parts.setdefault(kind, kind(self))
        return cast(Part, self._parts[kind])

    def stop(self) -> None:
        """End the waits, the streams and the background work. Requests are still answered."""
        self.loops.stop()
        self.waiters.close()

    def close(self) -> None:
        """Stop for good, and leave a SQLite database whole in its one file."""
        self.stop()
        try:
            self.database.checkpoint()
        except Unavailable as error:
            log("checkpoint_failed", logging.WARNING, why=error.why)
        self.database.close()
