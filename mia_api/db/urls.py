"""From the URL that an operator gives to a database."""

from pathlib import Path

from sqlalchemy import URL, exc, make_url

from mia_api.db.database import Database
from mia_api.db.postgres import Postgres
from mia_api.db.sqlite import Sqlite

PATIENCE_SECONDS = 3

_DRIVERS = {
    "sqlite": "sqlite",
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
    "postgresql+psycopg": "postgresql+psycopg",
}


class BadUrl(ValueError):
    """Its message never repeats the URL, which may hold a password."""


def open_database(text: str, patience: float = PATIENCE_SECONDS) -> Database:
    """The database at this URL. Nothing connects until it is first used."""
    url = _parse(text)
    return Sqlite(url, patience) if url.drivername == "sqlite" else Postgres(url, patience)


def describe(text: str) -> str:
    """Which database this is, without its password or options."""
    url = _parse(text)
    if url.drivername == "sqlite":
        return f"sqlite:///{Path(url.database or '').resolve()}"
    return str(URL.create("postgresql", url.username, None, url.host, url.port, url.database))


def _parse(text: str) -> URL:
    expected = "must look like sqlite:///mia.db or postgresql://user:password@host/database"
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        raise BadUrl(expected) from None
    if url.drivername not in _DRIVERS:
        raise BadUrl(expected)
    if url.drivername == "sqlite":
        if url.host or url.username or url.database in (None, "", ":memory:"):
            raise BadUrl("must name a file, as sqlite:///mia.db does, for the workers to share")
    elif "@" in f"{url.host}{url.database}":
        # The rest of the password would be taken for the host, and show up in errors.
        raise BadUrl("has a stray @: in a password, write it as %40")
    return url.set(drivername=_DRIVERS[url.drivername])
