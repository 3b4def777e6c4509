"""Whether a database has the schema that this release needs."""

from typing import Any

from sqlalchemy import Select, column, select, table

from mia_api.db.database import Database
from mia_api.db.tables import REVISION
from mia_api.errors import Unavailable

_REVISION: Select[Any] = select(column("version_num")).select_from(table("alembic_version"))


def require_current(database: Database) -> None:
    if [row.version_num for row in database.rows(_REVISION)] != [REVISION]:
        raise Unavailable("the schema is not this release's")
