"""Carrying out commits statement by statement, on either database."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Executable, Table, bindparam

from mia_api.db.tables import metadata
from mia_api.db.writes import Commit, Delete, Insert, Row, Update
from mia_api.errors import Conflict

_PARENTS_FIRST = metadata.sorted_tables


def write(connection: Connection, commits: Sequence[Commit]) -> None:
    """Make the writes of these commits, in a transaction that is open."""
    new_rows: dict[Table, list[Row]] = defaultdict(list)
    for each in (each for commit in commits for each in commit.writes):
        match each:
            case Insert(table, row):
                new_rows[table].append(row)
            case Update(table, where, values):
                values = values or dict([*where.items()][-1:])  # an UPDATE must set something
                params = {**values, **_wanted(where)}
                if not connection.execute(_update(table, tuple(where)), params).rowcount:
                    raise Conflict
            case Delete(table, where):
                connection.execute(_delete(table, tuple(where)), _wanted(where))
    for table in sorted(new_rows, key=_PARENTS_FIRST.index):
        connection.execute(_insert(table), new_rows[table])


@cache
def _insert(table: Table) -> Executable:
    return table.insert()


@cache
def _update(table: Table, where: tuple[str, ...]) -> Executable:
    return table.update().where(*_matching(table, where))


@cache
def _delete(table: Table, where: tuple[str, ...]) -> Executable:
    return table.delete().where(*_matching(table, where))


def _matching(table: Table, columns: tuple[str, ...]) -> list[ColumnElement[bool]]:
    return [table.c[name] == bindparam(f"wanted_{name}") for name in columns]


def _wanted(where: Row) -> dict[str, Any]:
    return {f"wanted_{name}": value for name, value in where.items()}
