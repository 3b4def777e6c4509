"""The versions of guards."""

from sqlalchemy import bindparam, select

from mia_api.db.database import Database
from mia_api.db.tables import guards

_VERSION = select(guards.c.version).where(guards.c.id == bindparam("id"))


def read_version(database: Database, id: str) -> int:
    return next((row.version for row in database.rows(_VERSION, {"id": id})), 0)
