"""What a commit writes, as plain data.

Features describe their changes with these. `transactions` can carry out any commit, and on
Postgres `one_statement` the simple ones, both from this one description.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Table

Row = Mapping[str, Any]

# From a topic, such as one game, to how far it has got. Every process that listens is told.
Notices = dict[str, int]


class Insert(NamedTuple):
    table: Table
    row: Row


class Append(NamedTuple):
    """Insert a row whose key the database numbers, in the order in which commits become visible.

    So a reader that has seen a number has missed no lower one.
    """

    table: Table
    row: Row


class Update(NamedTuple):
    """Change the row that matches `where`. If none does, the whole commit is a Conflict.

    With no `values` it is only that check. Only with `may_be_gone` may several rows match.
    """

    table: Table
    where: Row
    values: Row
    may_be_gone: bool = False  # then no row is no conflict


class Delete(NamedTuple):
    table: Table
    where: Row


class Add(NamedTuple):
    """Add to a row's counters, which start at 0. The row is deleted when the first is 0 again."""

    table: Table
    key: Row
    amounts: Mapping[str, int]


class Guard(NamedTuple):
    """Lock a guard, and set its version. Unless that was `seen`, the whole commit is a Conflict.

    A guard that has no row yet is at version 0.
    """

    id: str
    seen: int
    version: int


NewRow = Insert | Append
Write = NewRow | Update | Delete | Add


class Commit(NamedTuple):
    """All or nothing. Inserts, sums and appends go last, and each row's other writes in order."""

    writes: Sequence[Write | Guard]
    notices: Notices

    @property
    def only_update(self) -> Update | None:
        """A simple commit has one update, of a row at a known version, and otherwise new rows."""
        match [write for write in self.writes if not isinstance(write, NewRow)]:
            case [Update() as update] if update.where.keys() == {"id", "version"}:
                return update
        return None
