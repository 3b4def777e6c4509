"""Many simple commits as one Postgres statement, in place of five or more round trips each.

A single statement is its own transaction, so it is as durable and as atomic as the long way.
The SQL is made from the tables that the commits name, and knows nothing of what they hold.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import orjson
from sqlalchemy import Executable, Table, text

from mia_api.db import notices
from mia_api.db.tables import microseconds
from mia_api.db.writes import Commit, Insert

Columns = tuple[str, ...]


def build(commits: Sequence[Commit]) -> tuple[Executable, dict[str, str]]:
    """The statement and its parameters. It returns the `place` of each commit that was saved."""
    asked = []
    inserted: dict[Table, Columns] = {}
    for place, commit in enumerate(commits):
        update = commit.only_update
        assert update, "only simple commits fit in one statement"
        one: dict[str, Any] = {"place": place, **update.where, "changes": update.values}
        one["notices"] = notices.encode(commit.notices)
        for write in commit.writes:
            if isinstance(write, Insert):
                columns = tuple(write.row)
                if inserted.setdefault(write.table, columns) != columns:
                    raise ValueError("rows for one table must have the same columns")
                one.setdefault(f"new_{write.table.name}", []).append(write.row)
        asked.append(one)
    assert update
    shape = tuple(sorted(inserted.items(), key=lambda each: each[0].name))
    json = orjson.dumps(asked, microseconds, orjson.OPT_PASSTHROUGH_DATETIME).decode()
    return _statement(update.table, shape), {"commits": json}


@cache
def _statement(updated: Table, inserted: tuple[tuple[Table, Columns], ...]) -> Executable:
    columns = _quoted([column.name for column in updated.c if not column.primary_key])
    row_lists = "".join(f", new_{table.name} json" for table, _ in inserted)
    inserts = "".join(
        f", into_{table.name} AS ({_insert(table, its_columns)})" for table, its_columns in inserted
    )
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
        ){inserts}
        SELECT place, (SELECT count(pg_notify('{notices.CHANNEL}', n)) FROM unnest(notices) AS n)
        FROM saved
    """)


def _insert(table: Table, columns: Columns) -> str:
    rows = f"json_populate_recordset(CAST(NULL AS {table.name}), saved.new_{table.name})"
    return (
        f"INSERT INTO {table.name} ({_quoted(columns)}) "
        f"SELECT {_quoted(columns, 'given.')} FROM saved, {rows} AS given"
    )


def _quoted(columns: Sequence[str], prefix: str = "") -> str:
    return ", ".join(f'{prefix}"{name}"' for name in columns)
