"""The rolls that a test server has been told to give next.

Only a test server's database has their table, so no migration makes it.
"""

from collections.abc import Sequence

from sqlalchemy import Boolean, Column, Integer, MetaData, Table, select

from mia_api.core.unit_of_work import UnitOfWork
from mia_api.db.database import Database
from mia_api.db.writes import Update
from mia_api.rules.values import Roll

_ROLLS = Table(
    "next_rolls",
    MetaData(),
    Column("position", Integer, primary_key=True, autoincrement=False),
    Column("value", Integer, nullable=False),
    Column("is_taken", Boolean, nullable=False, default=False),
)
_LEFT = select(_ROLLS).where(~_ROLLS.c.is_taken).order_by(_ROLLS.c.position)


def create_table(database: Database) -> None:
    with database.transaction() as connection:
        _ROLLS.create(connection)


def replace(database: Database, values: Sequence[int]) -> None:
    rows = [{"position": position, "value": value} for position, value in enumerate(values)]
    with database.transaction() as connection:
        connection.execute(_ROLLS.delete())
        if rows:
            connection.execute(_ROLLS.insert(), rows)


def take(work: UnitOfWork) -> Roll | None:
    """Take the next roll. The commit uses it up, so a refused move or a lost race does not."""
    already = sum(each.table is _ROLLS for each in work.writes)
    rows = work.database.rows(_LEFT.offset(already).limit(1))
    if not rows:
        return None
    work.writes.append(Update(_ROLLS, rows[0]._asdict(), {"is_taken": True}))
    return Roll(rows[0].value)
