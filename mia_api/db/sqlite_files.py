"""The files of a SQLite database. They hold hidden dice, so only their owner may read them."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from mia_api.errors import Unavailable

PRIVATE = 0o600
_SUFFIXES = ("", "-wal", "-shm", "-lock", "-gate")
_WAL_MODE_OFFSET, _WAL_MODE = 18, b"\x02"  # https://sqlite.org/fileformat.html#the_database_header


def beside(database: Path, suffix: str) -> Path:
    return database.with_name(database.name + suffix)


def make_private(database: Path) -> None:
    """Create the file if it is missing, and close it and its companions to other users.

    SQLite gives the files that it creates later the same mode.
    """
    try:
        # A file that exists is not opened: closing it would drop this process's locks on it.
        with suppress(FileExistsError):
            database.touch(PRIVATE, exist_ok=False)
    except OSError as error:
        raise Unavailable(f"cannot create the file: {error.strerror}") from None
    for file in (beside(database, suffix) for suffix in _SUFFIXES):
        try:
            if file.is_file() and file.stat().st_mode & 0o077:
                file.chmod(PRIVATE)
        except FileNotFoundError:
            pass  # Another process has just closed the database.
        except OSError as error:
            raise Unavailable(
                f"other users can read {file}, and its mode cannot be changed ({error.strerror}). "
                "Make it belong to the user who runs mia-api."
            ) from None


def copy_owner(database: Path, file: Path) -> None:
    """A private file that root creates would otherwise shut out the user who runs the server."""
    if os.geteuid() == 0:
        with suppress(OSError):
            status = database.stat()
            os.chown(file, status.st_uid, status.st_gid, follow_symlinks=False)


def end_wal_mode(database: Path) -> None:
    """Move the WAL into the file and delete it. This fails while another process has it open."""
    with closing(sqlite3.connect(database, timeout=0)) as connection:
        connection.execute("PRAGMA journal_mode = DELETE")


def read_table_names(database: Path, timeout: float) -> set[str]:
    """Read them without our own settings, which would change another program's file.

    Call it before this process opens any other connection, whose locks it would drop.
    """
    try:
        if not database.exists():
            return set()
        _refuse_another_files_wal(database)
        with closing(sqlite3.connect(database, timeout=timeout)) as connection:
            rows = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            return {name for (name,) in rows}
    except (OSError, sqlite3.Error) as error:
        raise Unavailable(getattr(error, "strerror", str(error))) from None


def _refuse_another_files_wal(database: Path) -> None:
    """Neither a backup nor a closed database is in WAL mode, so a WAL beside one is another file's.

    SQLite would apply that WAL all the same, and corrupt the database.
    """
    wal = beside(database, "-wal")
    with suppress(FileNotFoundError):
        if (before := wal.stat()).st_size:
            with database.open("rb") as file:
                mode = file.read(_WAL_MODE_OFFSET + 1)[_WAL_MODE_OFFSET:]
            # If the WAL has changed, another process has closed the database meanwhile.
            if mode != _WAL_MODE and wal.stat().st_mtime_ns == before.st_mtime_ns:
                raise Unavailable(
                    f"the file has been replaced, but {wal.name} is left from the one before. "
                    "To put a backup in its place, run: mia-api restore FILE"
                )
