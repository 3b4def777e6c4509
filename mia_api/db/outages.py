"""The grace after an outage: no clock may punish a player for the time when nobody could move."""

import time
from datetime import datetime, timedelta

from mia_api.clock import LONG_AGO
from mia_api.config import Config
from mia_api.db.database import Database
from mia_api.db.readiness import require_writable
from mia_api.errors import Unavailable

GRACE = timedelta(seconds=10)  # for clients to come back


class Outages:
    """This process is down after a failed check, a refused write, or a silence of the database.

    Any answer ends a silence, so a flood of requests that delays the check is no outage.
    """

    def __init__(self, database: Database, config: Config) -> None:
        self._database, self._clock = database, config.clock
        self._longest_silence = config.time_limits.silence
        database.on_answer = self._note_answer
        # A start may be the end of an outage, unless the database is as new as the server.
        self.end(LONG_AGO if config.is_temporary else self._clock.now())

    @property
    def is_down(self) -> bool:
        is_refusing = self._database.refused_write is not self._old_refusal
        return is_refusing or time.monotonic() >= self._up_until

    def is_in_grace(self, at: datetime) -> bool:
        return self.is_down or at < self._ended_at + GRACE

    def spared_before(self, now: datetime) -> datetime:
        """A turn or a lobby that began before this must not run out yet."""
        if self.is_down:
            return now + GRACE
        return self._ended_at if self.is_in_grace(now) else LONG_AGO

    def check(self) -> None:
        try:
            self._database.require_primary()
        except Unavailable:
            self._up_until = 0.0
            raise
        if self.is_down:
            require_writable(self._database)
            self.end(self._clock.now())

    def end(self, at: datetime) -> None:
        self._ended_at, self._old_refusal = at, self._database.refused_write
        self._up_until = time.monotonic() + self._longest_silence

    def _note_answer(self) -> None:
        if (now := time.monotonic()) < self._up_until:
            self._up_until = now + self._longest_silence
