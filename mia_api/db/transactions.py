"""Carrying out commits statement by statement, on either database."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, Connection, Executable, Table, bindparam
from sqlalchemy.dialects import postgresql, sqlite

from mia_api.db.tables import guards, metadata
from mia_api.db.writes import Add, Append, Commit, Delete, Guard, Insert, Row, Update
from mia_api.errors import Conflict

_PARENTS_FIRST = metadata.sorted_tables


def write(connection: Connection, commits: Sequence[Commit]) -> dict[Table, list[Row]]:
    """Make the writes of these commits in an open transaction. Their appends are returned."""
    appended: dict[Table, list[Row]] = defaultdict(list)
    new_rows: dict[Table, list[Row]] = defaultdict(list)
    sums: list[Add] = []
    for each in (each for commit in commits for each in commit.writes):
        match each:
            case Insert(table, row):
                new_rows[table].append(row)
            case Append(table, row):
                appended[table].append(row)
            case Add():
                sums.append(each)
            case Update(table, where, values, may_be_gone):
                values = values or dict([*where.items()][-1:])  # an UPDATE must set something
                params = {**values, **_bind(where)}
                changed = connection.execute(_update(table, tuple(where)), params).rowcount
                if not (changed or may_be_gone):
                    raise Conflict
            case Delete(table, where):
                connection.execute(_delete(table, tuple(where)), _bind(where))
            case Guard():
                if not connection.execute(_guard(connection.dialect.name), each._asdict()).all():
                    raise Conflict
    for table in sorted(new_rows, key=_PARENTS_FIRST.index):
        for _, rows in groupby(new_rows[table], key=set):  # a statement has one set of columns
            connection.execute(insert(table), list(rows))
    # Many commits add to the same rows. In one order, they cannot deadlock over them.
    for table, key, amounts in sorted(sums, key=lambda each: tuple(each.key.values())):
        connection.execute(_add(connection.dialect.name, table), {**key, **amounts})
        first, amount = next(iter(amounts.items()))
        if amount < 0:
            connection.execute(_delete(table, (*key, first)), _bind({**key, first: 0}))
    return appended


@cache
def _add(dialect: str, table: Table) -> Executable:
    new = _upsert(dialect, table)
    sums = {each.name: each + new.excluded[each.name] for each in table.c if not each.primary_key}
    return new.on_conflict_do_update(index_elements=list(table.primary_key), set_=sums)


@cache
def _guard(dialect: str) -> Executable:
    new = _upsert(dialect, guards)
    return new.on_conflict_do_update(
        index_elements=[guards.c.id],
        set_={"version": new.excluded.version},
        where=guards.c.version == bindparam("seen"),
    ).returning(guards.c.id)


def _upsert(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


@cache
def insert(table: Table) -> Executable:
    return table.insert()


@cache
def _update(table: Table, where: tuple[str, ...]) -> Executable:
    return table.update().where(*_match(table, where))


@cache
def _delete(table: Table, where: tuple[str, ...]) -> Executable:
    return table.delete().where(*_match(table, where))


def _match(table: Table, columns: tuple[str, ...]) -> list[ColumnElement[bool]]:
    return [table.c[name] == bindparam(f"wanted_{name}") for name in columns]


def _bind(where: Row) -> dict[str, Any]:
    return {f"wanted_{name}": value for name, value in where.items()}
