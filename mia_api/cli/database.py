"""The commands that look after the database, and opening it for the others."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mia_api.clock import REAL_TIME, Clock, MovableClock
from mia_api.errors import Refusal, Unavailable
from mia_api.logs import warn_of_unknown_variables

if TYPE_CHECKING:
    from mia_api.db.database import Database

MIGRATION_TIMEOUT = 600  # seconds; another process may be in the middle of a long one


@click.command()
def migrate() -> None:
    """Migrate the database to this release's schema.

    `serve` does this too when it starts. If a migration is interrupted, run it again.
    """
    with use_database() as database:
        bring_up_to_date(database)
        click.echo(f"Database: {database.name}")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def backup(file: Path) -> None:
    """Copy a SQLite database to a new file, while games go on."""
    from mia_api.db.backup import back_up

    with use_database() as database:
        back_up(database, file)
        click.echo(f"Saved {database.name} as {file.resolve()}")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def restore(file: Path) -> None:
    """Replace a SQLite database with a backup.

    Stop the server first. The database that is replaced is kept under another name.
    """
    from mia_api.db import backup

    with use_database() as database:
        kept = backup.restore(database, file)
        click.echo(f"Restored {database.name} from {file.resolve()}")
        if kept:
            click.echo(f"The database that it replaces is kept as {kept}")


@contextmanager
def use_keys_database(*, may_create: bool = False) -> Iterator[tuple["Database", datetime]]:
    """The migrated database, and the time there.

    It is named, since a key works only in the one that is served.
    """
    from mia_api.db import table_names

    with use_database() as database:
        is_new = not table_names.are_ours(database.read_table_names())
        if is_new and not may_create:
            raise click.ClickException(
                f"mia-api has no database at {database.name}. Is MIA_DATABASE_URL the server's?"
            )
        bring_up_to_date(database)
        if is_new:  # This is told at once, because it stays even if the command fails.
            _tell(f"Database: {database.name} (new: if a server is running, it uses another)")
        yield database, _find_clock(database).now()
        if not is_new:
            _tell(f"Database: {database.name}")


def clock_file(sqlite_file: Path) -> Path:
    """Where a test server keeps its clock, so that a `--grace` given to its key can start there."""
    return Path(f"{sqlite_file}-clock")


def _find_clock(database: "Database") -> Clock:
    from mia_api.db.sqlite import Sqlite

    if isinstance(database, Sqlite) and (file := clock_file(database.path)).exists():
        return MovableClock(file)
    return REAL_TIME


@contextmanager
def use_database() -> Iterator["Database"]:
    """Open the database. Whatever goes wrong with it is told in one line."""
    from mia_api.config import BadSetting, Config, unknown_variables
    from mia_api.db.urls import open_database

    warn_of_unknown_variables(unknown_variables())
    try:
        config = Config.from_environment()
        database = open_database(config.database_url, MIGRATION_TIMEOUT, config.listen_url)
        with closing(database):
            yield database
    except BadSetting as error:
        raise click.ClickException(str(error)) from None
    except Unavailable as error:
        raise click.ClickException(f"cannot use {database.name}: {error.why}") from None
    except Refusal as refusal:
        raise click.ClickException(refusal.detail) from None


def bring_up_to_date(database: "Database") -> None:
    from mia_api.db import migrations

    migrations.migrate(database, _tell)


def _tell(progress: str) -> None:
    click.echo(progress, err=True)
