"""Whether this release can use a database's schema."""

from typing import Any

from sqlalchemy import Select, column, select, table

from mia_api.db.database import Database
from mia_api.db.tables import REVISION, compatibility
from mia_api.errors import Unavailable

_REVISION: Select[Any] = select(column("version_num")).select_from(table("alembic_version"))


def require_usable(database: Database) -> None:
    """It is this release's, or a newer one that declares itself compatible."""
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
