"""Looking into a test's database, past the API."""

import secrets
import sqlite3
from contextlib import closing, contextmanager
from functools import lru_cache

from sqlalchemy import make_url, select, text

from mia_api.auth import keys
from mia_api.clock import REAL_TIME
from mia_api.db import tables
from mia_api.db.migrations import migrate
from mia_api.db.urls import open_database


def _open(url):
    if url.startswith("postgres"):  # a server's 2 s are too few for a crowded machine
        url += ("&" if "?" in url else "?") + "connect_timeout=20"
    return open_database(url, timeout=20)


_open_again = lru_cache(maxsize=4)(_open)


@contextmanager
def opened(url, *, shared=False):
    """A `shared` one has its statements compiled already. It keeps no connection either."""
    database = _open_again(url) if shared else _open(url)
    try:
        yield database
    finally:
        database.engine.dispose()


def migrated(url):
    with opened(url) as database:
        migrate(database)
    return url


def sql(url, statement, **params):
    with opened(url, shared=True) as database, database.transaction() as connection:
        result = connection.execute(text(statement), params)
        return result.all() if result.returns_rows else None


def everything_in(url):
    """All rows of all tables, as text."""
    with opened(url, shared=True) as database:
        rows = (
            row for table in tables.metadata.sorted_tables for row in database.rows(select(table))
        )
        return repr([tuple(row) for row in rows])  # a row's own repr cuts long values short


def new_key(url, webhook=None, events=None):
    """What `mia-api keys create` prints, without the time that it takes to start."""
    with opened(url, shared=True) as database:
        return keys.create(
            database, REAL_TIME.now(), f"app-{secrets.token_hex(4)}", webhook, events
        )


@contextmanager
def locked(server):
    """Another program holds the write lock of its SQLite database."""
    with closing(sqlite3.connect(make_url(server.database_url).database, timeout=20)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def stored_rolls(table):
    """The seat and value of each own roll that the database holds for a game."""
    query = "SELECT seen_by, roll FROM events WHERE game_id = :id ORDER BY seq"
    return [tuple(row) for row in sql(table.api.database_url, query, id=table.id) if any(row)]
