"""Telling our tables from another program's, whose names can be the same."""

from collections.abc import Collection

from mia_api.db.tables import metadata
from mia_api.errors import Unavailable

# The columns of each table. Alembic makes the last.
COLUMNS = {name: set(table.c.keys()) for name, table in metadata.tables.items()} | {
    "alembic_version": {"version_num"}
}
_IN_EVERY_SCHEMA = {"alembic_version", "api_keys", "events", "games", "replies", "webhooks"}


def are_ours(names: Collection[str]) -> bool:
    """Tell whether some release of mia-api has made its tables among these."""
    return _IN_EVERY_SCHEMA.issubset(names)


def belongs_to_our_set(name: str, columns: Collection[str]) -> bool:
    """An older set may lack one of today's tables, and another program may have that name."""
    return name in _IN_EVERY_SCHEMA or COLUMNS[name].issuperset(columns)


def refuse_if_taken(names: Collection[str]) -> None:
    if not are_ours(names) and (taken := sorted(COLUMNS.keys() & set(names))):
        raise Unavailable(
            f"it already has the table {taken[0]}, which mia-api did not make. Give mia-api a "
            "database of its own, or on Postgres a schema of its own, first on its search_path."
        )
