"""The versions of guards."""

from collections.abc import Collection

from sqlalchemy import select

from mia_api.db.batching import ForEach
from mia_api.db.database import Database
from mia_api.db.tables import guards

_VERSIONS = ForEach(lambda ids: select(guards).where(guards.c.id.in_(ids)))


def read_versions(database: Database, ids: Collection[str]) -> dict[str, int]:
    return dict.fromkeys(ids, 0) | {row.id: row.version for row in database.rows(*_VERSIONS(ids))}
