"""Carrying out commits statement by statement, on either database."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple, assert_never

from sqlalchemy import ColumnElement, Connection, Executable, Table, bindparam
from sqlalchemy.dialects import postgresql, sqlite

from mia_api.db import one_statement
from mia_api.db.tables import guards, metadata
from mia_api.db.writes import Add, Append, Commit, Delete, Guard, Insert, Row, Update, Write
from mia_api.errors import Conflict

_PARENTS_FIRST = metadata.sorted_tables
_COUNTS_ROWS = {"preserve_rowcount": True}  # SQLAlchemy does not promise that for an upsert.


class _Change(NamedTuple):
    statement: Executable
    must_match: bool  # If it changes no row, the commit is a Conflict.


def write(connection: Connection, commits: Sequence[Commit]) -> dict[Table, list[Row]]:
    """Make the writes of these commits in an open transaction. Their appends are returned."""
    writes = [each for commit in commits for each in commit.writes]
    for (statement, must_match), params in _plan_changes(connection.dialect.name, writes):
        result = connection.execute(statement, params, execution_options=_COUNTS_ROWS)
        if must_match and result.rowcount < len(params):
            raise Conflict
    new_rows = _rows_by_table(each for each in writes if isinstance(each, Insert))
    for table in sorted(new_rows, key=_PARENTS_FIRST.index):
        for _, rows in groupby(new_rows[table], key=set):  # a statement has one set of columns
            _insert_all(connection, table, list(rows))
    for table, key, amounts in _sum_up(each for each in writes if isinstance(each, Add)):
        connection.execute(_add(connection.dialect.name, table), {**key, **amounts})
        first, amount = next(iter(amounts.items()))
        if amount <= 0:
            connection.execute(_delete(table, (*key, first)), _bind({**key, first: 0}))
    return _rows_by_table(each for each in writes if isinstance(each, Append))


def _plan_changes(dialect: str, writes: Iterable[Write | Guard]) -> list[tuple[_Change, list[Row]]]:
    """Gather like changes, so that each statement runs once with many sets of parameters.

    A change overtakes only those of other tables, and those that are plainly of other rows.
    """
    plan: list[tuple[_Change, list[Row]]] = []
    joinable: dict[Table, dict[_Change, list[Row]]] = defaultdict(dict)
    rows_seen = set()
    for each in writes:
        if isinstance(each, Update | Delete | Guard):
            table, row = _find_row(each)
            change, params = _describe(dialect, each)
            if row is None or (table, row) in rows_seen:
                # It may overtake nothing, so it can join only its table's last statement.
                like = joinable[table]
                is_last = next(reversed(like), None) == change
                joinable[table] = {change: like[change]} if is_last else {}
            rows_seen.add((table, row))
            if change not in joinable[table]:
                plan.append((change, joinable[table].setdefault(change, [])))
            joinable[table][change].append(params)
    return plan


def _find_row(write: Update | Delete | Guard) -> tuple[Table, tuple[object, ...] | None]:
    """The row's primary key, if the write names it and leaves it as it is."""
    if isinstance(write, Guard):
        return guards, (write.id,)
    key = write.table.primary_key.columns.keys()
    changed = write.values if isinstance(write, Update) else ()
    is_named = all(name in write.where and name not in changed for name in key)
    return write.table, tuple(write.where[name] for name in key) if is_named else None


def _describe(dialect: str, write: Update | Delete | Guard) -> tuple[_Change, Row]:
    match write:
        case Update(table, where, values, may_be_gone):
            values = values or dict([*where.items()][-1:])  # an UPDATE must set something
            statement = _update(table, tuple(where), frozenset(values))
            return _Change(statement, not may_be_gone), {**values, **_bind(where)}
        case Delete(table, where):
            return _Change(_delete(table, tuple(where)), False), _bind(where)
        case Guard():
            return _Change(_guard(dialect), True), write._asdict()
    assert_never(write)


def _insert_all(connection: Connection, table: Table, rows: list[Row]) -> None:
    if connection.dialect.name == "postgresql":  # psycopg would send each row by itself.
        connection.execute(*one_statement.build_insert(table, rows))
    else:
        connection.execute(insert(table), rows)


def _rows_by_table(writes: Iterable[Insert | Append]) -> dict[Table, list[Row]]:
    rows: dict[Table, list[Row]] = defaultdict(list)
    for table, row in writes:
        rows[table].append(row)
    return rows


def _sum_up(adds: Iterable[Add]) -> Iterator[Add]:
    """Many commits add to the same rows. In one order, they cannot deadlock over them."""

    def row_of(add: Add) -> tuple[object, ...]:
        return add.table.name, *add.key.values()

    for _, group in groupby(sorted(adds, key=row_of), key=row_of):
        same = list(group)
        amounts = {name: sum(each.amounts[name] for each in same) for name in same[0].amounts}
        yield same[0]._replace(amounts=amounts)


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
    )


def _upsert(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


@cache
def insert(table: Table) -> Executable:
    return table.insert()


@cache
def _update(table: Table, where: tuple[str, ...], _changed: frozenset[str]) -> Executable:
    """The parameters say which columns are set, and each choice of them is a statement apart."""
    return table.update().where(*_match(table, where))


@cache
def _delete(table: Table, where: tuple[str, ...]) -> Executable:
    return table.delete().where(*_match(table, where))


def _match(table: Table, columns: tuple[str, ...]) -> list[ColumnElement[bool]]:
    return [table.c[name] == bindparam(f"wanted_{name}") for name in columns]


def _bind(where: Row) -> dict[str, Any]:
    return {f"wanted_{name}": value for name, value in where.items()}
