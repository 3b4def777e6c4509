"""Bringing a database up to this release's schema."""

import re
from collections.abc import Callable
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.exc import DBAPIError

from mia_api.db import readiness
from mia_api.db.database import Database
from mia_api.db.tables import REVISION
from mia_api.errors import Unavailable

_PACKAGE = Path(__file__).parents[1]
# Inside the package in a wheel, and beside it in a checkout.
_SCRIPTS = next(
    folder
    for folder in (_PACKAGE / "migrations", _PACKAGE.parent / "migrations")
    if (folder / "env.py").exists()
)


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
    return config


def migrate(database: Database, tell: Callable[[str], None] = lambda _: None) -> None:
    """Apply what is missing, all or nothing. Safe when several processes do it at once."""
    config = alembic_config()
    with database.migration(tell) as connection:
        current = MigrationContext.configure(connection).get_current_revision()
        if current is None or not is_newer(current):
            if current not in (None, REVISION):
                tell(f"Migrating the schema from {current} to {REVISION}.")
            # A connection and not a URL, so that no message of Alembic's can show the password.
            config.attributes["connection"] = connection
            _upgrade(config)
    readiness.require_usable(database)  # it may be a newer release's


def is_newer(revision: str) -> bool:
    scripts = ScriptDirectory.from_config(alembic_config()).walk_revisions()
    return revision not in {script.revision for script in scripts}


def _upgrade(config: Config) -> None:
    try:
        command.upgrade(config, "head")
    except DBAPIError as error:
        # Another program may have taken a name since our first tables were made.
        if taken := re.match(r'\w+ "?(\w+)"? already exists', str(error.orig)):
            raise Unavailable(
                f"it already has something named {taken[1]}, which mia-api did not make and needs "
                "the name of. Rename that, or move mia-api to a database of its own."
            ) from None
        raise
