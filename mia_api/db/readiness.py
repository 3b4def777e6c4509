"""Whether a move would work now."""

import time
from datetime import UTC, datetime

from mia_api.db import schema
from mia_api.db.database import UNWRITABLE, Database
from mia_api.db.tables import REVISION, compatibility
from mia_api.errors import Unavailable

PROBE_SECONDS = 1  # between writes, however often anybody asks
# A probe is smaller than a move, and may fit where that did not. So a failed write counts too.
REMEMBERED_SECONDS = 10

_PROBE = compatibility.update().where(compatibility.c.revision == REVISION)


class Readiness:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._next_probe = 0.0

    def check(self) -> None:
        database, now = self._database, time.monotonic()
        schema.require_usable(database)
        if (refused := database.refused_write) and now < refused.at + REMEMBERED_SECONDS:
            raise Unavailable(refused.why, UNWRITABLE)
        if now >= self._next_probe:
            self._next_probe = now + PROBE_SECONDS
            try:
                with database.transaction() as connection:
                    connection.execute(_PROBE, {"probed_at": datetime.now(UTC)})
            except Unavailable:
                self._next_probe = 0
                raise
