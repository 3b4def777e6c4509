"""Whether this release can use a database, and whether a move would work now."""

import time
from typing import Any

from sqlalchemy import Select, column, select, table

from mia_api.clock import REAL_TIME
from mia_api.db.database import UNWRITABLE, Database
from mia_api.db.tables import REVISION, compatibility
from mia_api.errors import Unavailable

PROBE_SECONDS = 1  # between writes, however often anybody asks

_PROBE = compatibility.update().where(compatibility.c.revision == REVISION)
_REVISION: Select[Any] = select(column("version_num")).select_from(table("alembic_version"))


class Readiness:
    def __init__(self, database: Database, remembered_seconds: float) -> None:
        self._remembered_seconds = remembered_seconds
        self._database = database
        self._next_probe = 0.0

    def check(self) -> None:
        database, now = self._database, time.monotonic()
        require_usable(database)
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


def require_usable(database: Database) -> None:
    """Refuse a schema that is neither this release's nor a newer one declared compatible."""
    revision = max((row.version_num for row in database.rows(_REVISION)), default="none")
    if revision == REVISION:
        return
    if revision == "none" or revision < REVISION:
        why = f"its schema {revision} is older than this release's {REVISION}: run mia-api migrate"
    elif not database.rows(
        select(compatibility)
        .filter_by(revision=revision)
        .where(compatibility.c.oldest_revision <= REVISION)
    ):
        why = f"its schema {revision} is from a newer release, and not compatible: upgrade mia-api"
    else:
        return
    raise Unavailable(why, f"The database cannot be used: {why}.")
