"""Bringing a database up to this release's schema.

A revision that must rewrite many rows has a function `convert(database, tell)`. That runs before
its `upgrade`, and commits a little at a time. If it is stopped, the next run does what is left.
"""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, inspect
from sqlalchemy.exc import DBAPIError

from mia_api.db import fences, readiness
from mia_api.db.database import Database
from mia_api.db.tables import REVISION
from mia_api.errors import Unavailable

if TYPE_CHECKING:
    from alembic.config import Config
    from alembic.script import Script

_LOCK = readiness.REVISIONS.with_for_update()
_PACKAGE = Path(__file__).parents[1]
# Inside the package in a wheel, and beside it in a checkout.
SCRIPTS = next(
    folder
    for folder in (_PACKAGE / "migrations", _PACKAGE.parent / "migrations")
    if (folder / "env.py").exists()
)


def migrate(database: Database, tell: Callable[[str], None] = lambda _: None) -> None:
    """Apply what is missing. Safe when several processes do it at once."""
    converted: set[str] = set()
    while script := _upgrade_until_conversion(database, converted, tell):
        # The fence stops the conversion if another process has finished it.
        still_pending = _LOCK.filter_by(version_num=script.down_revision)
        with suppress(fences.FencedOut), fences.fenced_by(still_pending):
            script.module.convert(database, tell)
        converted.add(script.revision)
        database.close()  # On SQLite, a migration must begin with no connection open.
    readiness.require_usable(database)  # It may be a newer release's.


def _upgrade_until_conversion(
    database: Database, converted: Collection[str], tell: Callable[[str], None]
) -> "Script | None":
    """Apply revisions in one transaction, up to one that needs a conversion. Return that one."""
    with database.migration(tell) as connection:
        if (current := _read_revision(connection)) >= REVISION:
            return None
        # Alembic is slow to import, and most starts have nothing for it to do.
        from alembic.config import Config
        from alembic.script import ScriptDirectory

        config = Config()
        config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
        # A connection and not a URL, so that no message of Alembic's can show the password.
        config.attributes["connection"] = connection
        if current:
            connection.execute(_LOCK)  # A conversion locks it first too, so they cannot deadlock.
            if not converted:
                tell(f"Migrating the schema from {current} to {REVISION}.")
            pending = ScriptDirectory.from_config(config).iterate_revisions("head", current)
            for script in reversed(list(pending)):
                if hasattr(script.module, "convert") and script.revision not in converted:
                    _upgrade(config, str(script.down_revision))
                    return script
        _upgrade(config, "head")
    return None


def _read_revision(connection: Connection) -> str:
    if not inspect(connection).has_table("alembic_version"):
        return ""
    return max(connection.scalars(readiness.REVISIONS), default="")


def _upgrade(config: "Config", revision: str) -> None:
    from alembic import command

    try:
        command.upgrade(config, revision)
    except DBAPIError as error:
        # Another program may have taken a name since our first tables were made.
        if taken := re.match(r'\w+ "?(\w+)"? already exists', str(error.orig)):
            raise Unavailable(
                f"it already has something named {taken[1]}, which mia-api did not make and needs "
                "the name of. Rename that, or move mia-api to a database of its own."
            ) from None
        raise
