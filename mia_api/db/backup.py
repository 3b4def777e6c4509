"""Copying a SQLite database that is in use."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from mia_api.db.database import Database
from mia_api.db.sqlite import Sqlite
from mia_api.errors import Refusal


def back_up(database: Database, file: Path) -> None:
    """The file appears only once it is whole, and only its owner can read it."""
    if not isinstance(database, Sqlite):
        raise _refusal('For Postgres, run: pg_dump --format=custom --file=FILE "$MIA_DATABASE_URL"')
    if not database.path.is_file():
        raise _refusal(f"There is no database at {database.path}. Is MIA_DATABASE_URL set?")
    _require_unused(file)
    try:
        with tempfile.TemporaryDirectory(".partial", f"{file.name}.", file.parent) as folder:
            copy = Path(folder, "copy")
            copy.touch(0o600)
            with closing(sqlite3.connect(database.path, timeout=60)) as source:
                # One read. SQLite's backup API would start again at every write.
                source.execute("VACUUM INTO ?", [str(copy)])
            _flush(copy)
            _require_unused(file)
            copy.rename(file)
        _flush(file.parent)
    except (OSError, sqlite3.Error) as error:
        raise _refusal(f"Cannot back up to {file}: {getattr(error, 'strerror', error)}") from None


def _require_unused(file: Path) -> None:
    if os.path.lexists(file):
        raise _refusal(f"{file} exists, and is never overwritten. Name a new file.")


def _flush(path: Path) -> None:
    file = os.open(path, os.O_RDONLY)
    try:
        os.fsync(file)
    finally:
        os.close(file)


def _refusal(detail: str) -> Refusal:
    return Refusal("validation_failed", detail)
