"""A database as SQL text, and back."""

import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import psycopg
from sqlalchemy import make_url

from tests.support.postgres import binaries

FOLDER = Path(__file__).parent / "releases"

# Comments, psql's own commands and settings, which would tie a dump to a version of Postgres.
_NOT_PORTABLE = ("--", "\\", "SET ", "SELECT pg_catalog.set_config")


def since(release, *, before=None):
    """The dumps of this release and of later ones."""
    found = [
        path for path in sorted(FOLDER.glob("*/*.sql")) if release_of(path) >= _numbers(release)
    ]
    return [path for path in found if before is None or release_of(path) < _numbers(before)]


def release_of(path):
    return _numbers(path.parent.name)


def name(path):
    return f"{path.parent.name}-{path.stem}"


def _numbers(release):
    return tuple(map(int, release.split(".")))


def dump(url):
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(make_url(url).database)) as connection:
            return "".join(f"{statement}\n" for statement in connection.iterdump())
    command = [binaries() / "pg_dump", "--inserts", "--no-owner", "--no-privileges", url]
    lines = subprocess.check_output(command, encoding="utf-8").split("\n")
    return "".join(f"{line}\n" for line in lines if line and not line.startswith(_NOT_PORTABLE))


def load(url, text):
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(make_url(url).database)) as connection:
            connection.executescript(text)
    else:
        with psycopg.connect(url) as connection:
            connection.execute(text)
