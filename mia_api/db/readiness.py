"""Whether a move would work now."""

import time

from mia_api.clock import REAL_TIME
from mia_api.db import schema
from mia_api.db.database import UNWRITABLE, Database
from mia_api.db.tables import REVISION, compatibility
from mia_api.errors import Unavailable

PROBE_SECONDS = 1  # between writes, however often anybody asks

_PROBE = compatibility.update().where(compatibility.c.revision == REVISION)


class Readiness:
    def __init__(self, database: Database, remembered_seconds: float) -> None:
        self._remembered_seconds = remembered_seconds
        self._database = database
        self._next_probe = 0.0

    def check(self) -> None:
        database, now = self._database, time.monotonic()
        schema.require_usable(database)
        # A probe is smaller than a move, and may fit where that did not. So a failed write counts.
        if (refused := database.refused_write) and now < refused.at + self._remembered_seconds:
            raise Unavailable(refused.why, UNWRITABLE)
        if now >= self._next_probe:
            self._next_probe = now + PROBE_SECONDS
            try:
                with database.transaction() as connection:
                    connection.execute(_PROBE, {"probed_at": REAL_TIME.now()})
            except Unavailable:
                self._next_probe = 0
                raise
