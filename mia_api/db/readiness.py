"""Whether this release can use a database, and whether a move would work now."""

import time
from typing import Any

from sqlalchemy import Select, column, select, table

from mia_api.db.database import UNWRITABLE, Database
from mia_api.db.tables import REVISION
from mia_api.errors import Unavailable

PROBE_SECONDS = 1  # between writes, however often anybody asks

_VERSION = table("alembic_version", column("version_num"))
REVISIONS: Select[Any] = select(_VERSION.c.version_num)
_PROBE = _VERSION.update().values(version_num=_VERSION.c.version_num)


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
                require_writable(database)
            except Unavailable:
                self._next_probe = 0
                raise


def require_writable(database: Database) -> None:
    with database.transaction() as connection:
        connection.execute(_PROBE)


def require_usable(database: Database) -> None:
    """Refuse any schema but this release's own."""
    revision = max((row.version_num for row in database.rows(REVISIONS)), default="")
    if revision > REVISION:
        why = f"its schema {revision} is from a newer release: upgrade mia-api"
    elif revision < REVISION:
        why = f"its schema is {revision or 'missing'}, and not {REVISION}: run mia-api migrate"
    else:
        return
    raise Unavailable(why, f"The database cannot be used: {why}.")
