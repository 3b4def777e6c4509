"""What every use case can rely on. `app.py` builds one for each process. It keeps no game."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from mia_api.auth.key_uses import KeyUses
from mia_api.auth.rate_limits import RateLimits
from mia_api.clock import Clock
from mia_api.config import Config
from mia_api.core.metrics import Metrics
from mia_api.core.store.job_rows import Job, JobKind
from mia_api.db.database import Database
from mia_api.db.outages import Outages
from mia_api.db.readiness import Readiness
from mia_api.db.semaphore import Locks
from mia_api.errors import Unavailable
from mia_api.logs import log
from mia_api.loops import Loops
from mia_api.realtime.presence import Presence
from mia_api.realtime.waiters import Waiters


@dataclass(repr=False)
class Service:
    config: Config
    clock: Clock
    database: Database
    readiness: Readiness
    outages: Outages
    metrics: Metrics
    rate_limits: RateLimits
    key_uses: KeyUses
    locks: Locks
    waiters: Waiters
    presence: Presence
    loops: Loops
    jobs: Mapping[JobKind, Callable[["Service", Job], Iterator[None]]]
    # `games.effects` calls these, and gives their types.
    on_change: Sequence[Callable[..., None]]
    on_deletion: Sequence[Callable[..., None]]

    def stop(self) -> None:
        """End the waits, the streams and the background work. Requests are still answered."""
        self.loops.stopped.set()
        self.waiters.close()

    def close(self) -> None:
        """Stop for good, and leave a SQLite database whole in its one file."""
        self.stop()
        self.key_uses.save_if_possible()
        try:
            self.database.checkpoint()
        except Unavailable as error:
            log("checkpoint_failed", logging.WARNING, why=error.why)
        self.database.close()
