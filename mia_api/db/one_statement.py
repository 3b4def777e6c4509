"""Many simple commits as one Postgres statement, in place of five or more round trips each.

A single statement is its own transaction, so it is as durable and as atomic as the long way.
The SQL is made from the tables that the commits name, and knows nothing of what they hold.
"""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from typing import Any

from msgspec import json
from sqlalchemy import Table, TextClause, text

from mia_api.db import notices
from mia_api.db.tables import microseconds
from mia_api.db.writes import Commit, Insert, NewRow, Row

Columns = tuple[str, ...]
Shape = tuple[tuple[Table, Columns], ...]

# A sequence hands out numbers before the commit, so 11 could become visible before 10. Appends
# therefore hold a lock from numbering to commit, as commits that notify do in any case.
LOCK_FOR_APPEND = "pg_advisory_xact_lock(1718969700)"


def build(commits: Sequence[Commit]) -> tuple[TextClause, dict[str, str]]:
    """The statement and its parameters. It returns the `place` of each commit that was saved."""
    asked = []
    inserted: dict[Table, Columns] = {}
    appended: dict[Table, Columns] = {}
    for place, commit in enumerate(commits):
        update = commit.only_update
        assert update, "only simple commits fit in one statement"
        one: dict[str, Any] = {"place": place, **update.where, "changes": _to_stored(update.values)}
        one["notices"] = notices.encode(commit.notices)
        for write in commit.writes:
            if isinstance(write, NewRow):
                shape, columns = (
                    inserted if isinstance(write, Insert) else appended,
                    tuple(write.row),
                )
                if shape.setdefault(write.table, columns) != columns:
                    raise ValueError("rows for one table must have the same columns")
                one.setdefault(f"new_{write.table.name}", []).append(_to_stored(write.row))
        asked.append(one)
    assert update
    statement = _statement(update.table, _sort(inserted), _sort(appended))
    return statement, {"commits": json.encode(asked).decode()}


def _to_stored(row: Row) -> Row:
    """JSON bypasses the columns' types, so times are converted here."""
    return {name: microseconds(it) if isinstance(it, datetime) else it for name, it in row.items()}


def dump_rows(rows: Sequence[Row]) -> str:
    return json.encode(list(map(_to_stored, rows))).decode()


def build_append(table: Table, columns: Columns, rows_json: str, sources: str = "") -> str:
    """An INSERT of the rows in this JSON expression, which numbers them in their order."""
    return f"{_insert(table, columns, rows_json, sources)} ORDER BY given.ordinality"


def build_insert(table: Table, rows: Sequence[Row]) -> tuple[TextClause, dict[str, str]]:
    """The statement that inserts these rows in their order, and its parameters."""
    return _insert_given(table, tuple(rows[0])), {"rows": dump_rows(rows)}


@cache
def _insert_given(table: Table, columns: Columns) -> TextClause:
    return text(build_append(table, columns, "CAST(:rows AS json)"))


def _sort(tables: dict[Table, Columns]) -> Shape:
    return tuple(sorted(tables.items(), key=lambda each: each[0].name))


@cache
def _statement(updated: Table, inserted: Shape, appended: Shape) -> TextClause:
    columns = _quote([column.name for column in updated.c if not column.primary_key])
    row_lists = "".join(f", new_{table.name} json" for table, _ in (*inserted, *appended))
    steps, done = [], ["saved"]
    for table, its_columns in inserted:
        done.append(f"into_{table.name}")
        insert = _insert(table, its_columns, f"saved.new_{table.name}", "saved,")
        steps.append(f"{done[-1]} AS ({insert} RETURNING 1)")
    if appended:
        # Counting the other steps' rows makes them go first, so none waits while holding the lock.
        after_the_rest = " + ".join(f"(SELECT count(*) FROM {step})" for step in done)
        steps.append(f"locked AS (SELECT {LOCK_FOR_APPEND} WHERE {after_the_rest} > 0)")
    for table, its_columns in appended:
        append = build_append(table, its_columns, f"saved.new_{table.name}", "locked, saved,")
        steps.append(f"onto_{table.name} AS ({append})")
    # A row that somebody else has locked is skipped, so that it holds up none of the others.
    # json_populate_record keeps the old value of each column that `changes` leaves out.
    return text(f"""
        WITH asked AS (
            SELECT * FROM json_to_recordset(CAST(:commits AS json))
            AS (place int, id text, version int, changes json, notices text[]{row_lists})
        ), free AS (
            SELECT id FROM {updated.name} WHERE id = ANY(ARRAY(SELECT id FROM asked))
            FOR NO KEY UPDATE SKIP LOCKED
        ), saved AS (
            UPDATE {updated.name} AS stored
            SET ({columns}) = (SELECT {columns} FROM json_populate_record(stored, asked.changes))
            FROM asked
            WHERE stored.id = ANY(ARRAY(SELECT id FROM free))
                AND stored.id = asked.id AND stored.version = asked.version
            RETURNING asked.*
        ){"".join(f", {step}" for step in steps)}
        SELECT place, (SELECT count(pg_notify('{notices.CHANNEL}', n)) FROM unnest(notices) AS n)
        FROM saved
    """)


def _insert(table: Table, columns: Columns, rows_json: str, sources: str) -> str:
    rows = (
        f"json_populate_recordset(CAST(NULL AS {table.name}), {rows_json}) WITH ORDINALITY AS given"
    )
    return (
        f"INSERT INTO {table.name} ({_quote(columns)}) "
        f"SELECT {_quote(columns, 'given.')} FROM {sources} {rows}"
    )


def _quote(columns: Sequence[str], prefix: str = "") -> str:
    return ", ".join(f'{prefix}"{name}"' for name in columns)
