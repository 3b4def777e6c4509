"""From the URL that an operator gives to a database."""

from sqlalchemy import URL, exc, make_url

from mia_api.config import BadSetting, Config, TimeLimits
from mia_api.db.database import Database
from mia_api.db.sqlite import Sqlite

_VARIABLE = "MIA_DATABASE_URL (or DATABASE_URL)"


def open_database(
    url: str,
    timeout: float = TimeLimits.database,
    listen_url: str | None = None,
    connections: int = Config.database_connections,
    *,
    is_durable: bool = True,
) -> Database:
    """Nothing connects until it is first used. No error repeats a URL: it may hold a password."""
    if not url.startswith("sqlite:"):
        # Imported only now, because psycopg would slow down every start on SQLite.
        from mia_api.db import postgres_urls
        from mia_api.db.postgres import Postgres

        direct = postgres_urls.parse(listen_url, "MIA_LISTEN_URL") if listen_url else None
        return Postgres(postgres_urls.parse(url, _VARIABLE), timeout, connections, direct)
    if listen_url:
        raise BadSetting("MIA_LISTEN_URL is for Postgres, and the database is SQLite")
    return Sqlite(_sqlite(url), timeout, is_durable=is_durable)


def _sqlite(text: str) -> URL:
    try:
        url = make_url(text)
        is_no_path = url.database in (None, "", ":memory:") or "uri" in url.query
        if not (url.host or url.username or is_no_path):
            return url
    except (exc.ArgumentError, ValueError):
        pass
    raise BadSetting(
        f"{_VARIABLE} must name a file, as sqlite:///mia.db does, for the workers to share"
    )
