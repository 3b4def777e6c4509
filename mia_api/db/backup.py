"""Backing a SQLite database up while it is in use, and restoring it while it is not."""

import fcntl
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from mia_api.clock import REAL_TIME
from mia_api.db import sqlite_files, table_names
from mia_api.db.database import Database
from mia_api.db.sqlite import Sqlite
from mia_api.db.sqlite_files import PRIVATE, beside
from mia_api.db.tables import REVISION
from mia_api.errors import Refusal, Unavailable


def back_up(database: Database, file: Path) -> None:
    """The file appears only once it is whole, and only its owner can read it."""
    if not isinstance(database, Sqlite):
        raise _refusal("For Postgres, run: (umask 077; pg_dump --format=custom --file=FILE URL)")
    if not table_names.are_ours(database.read_table_names()):
        raise _refusal(f"There is no database at {database.path}. Is MIA_DATABASE_URL set?")
    _require_unused(file)
    with _explain_failure(f"Cannot back up to {file}"), _draft_of(file) as draft:
        with closing(sqlite3.connect(database.path, timeout=60)) as source:
            # One read. SQLite's backup API would start again at every write.
            source.execute("VACUUM INTO ?", [str(draft)])
        _require_unused(file)
        _put_in_place(draft, file)


def restore(database: Database, backup: Path) -> Path | None:
    """Replace the database with a copy of the backup. Return where the old one is kept."""
    if not isinstance(database, Sqlite):
        raise _refusal("For Postgres, run: pg_restore --no-owner --dbname=URL FILE")
    path = database.path
    if backup.resolve() == path:
        raise _refusal(f"{backup} is the database itself. Name a backup of it.")
    with _explain_failure(f"Cannot restore {backup}"), _draft_of(path) as draft:
        with _keep_others_out(path):
            shutil.copyfile(backup, draft)
            with suppress(FileNotFoundError):  # A database that was copied after a crash has one.
                shutil.copyfile(beside(backup, "-wal"), beside(draft, "-wal"))
            _check(draft)
            sqlite_files.end_wal_mode(draft)
            sqlite_files.copy_owner(path, draft)
            kept = _set_aside(path)
            _put_in_place(draft, path)
        if kept:
            with suppress(sqlite3.Error):  # It may be corrupt, and then keeps its WAL beside it.
                sqlite_files.end_wal_mode(kept)
        return kept


def _check(backup: Path) -> None:
    if not table_names.are_ours(sqlite_files.read_table_names(backup, timeout=0)):
        raise Unavailable("it is not a database of mia-api's")
    with closing(sqlite3.connect(backup)) as connection:
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise Unavailable("it is damaged, by SQLite's integrity check")
        [revision] = connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    if revision > REVISION:
        raise Unavailable(f"its schema {revision} is from a newer release: upgrade mia-api")


@contextmanager
def _keep_others_out(database: Path) -> Iterator[None]:
    """Every open connection holds a lock on both files, even if the database is corrupt."""
    with ExitStack() as files:
        for path in (database, beside(database, "-shm")):
            with suppress(FileNotFoundError):
                file = files.enter_context(path.open("r+b"))
                try:
                    fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except (BlockingIOError, PermissionError):
                    why = f"a server or another program has {database} open. Stop it first"
                    raise Unavailable(why) from None
        yield


def _set_aside(database: Path) -> Path | None:
    kept = beside(database, f".replaced-{REAL_TIME.now():%Y%m%dT%H%M%S.%fZ}")
    # The WAL goes first. If it were left beside no file, the next start would delete it.
    for suffix in ("-wal", "-journal", ""):
        with suppress(FileNotFoundError):
            beside(database, suffix).rename(beside(kept, suffix)).chmod(PRIVATE)
    beside(database, "-shm").unlink(missing_ok=True)
    return kept if kept.exists() else None


@contextmanager
def _draft_of(file: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(".partial", f"{file.name}.", file.parent) as folder:
        draft = Path(folder, "copy")
        draft.touch(PRIVATE)
        yield draft


def _put_in_place(draft: Path, file: Path) -> None:
    _flush(draft)
    draft.rename(file)
    _flush(file.parent)


@contextmanager
def _explain_failure(opening: str) -> Iterator[None]:
    try:
        yield
    except Unavailable as error:
        raise _refusal(f"{opening}: {error.why}.") from None
    except (OSError, sqlite3.Error) as error:
        raise _refusal(f"{opening}: {getattr(error, 'strerror', error)}.") from None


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
