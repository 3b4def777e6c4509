"""Guards do for a user or a queue what its version does for a game, though they may have no row.

A use case takes the guard before it reads the thing. A guard's id is the start of a hash, so the
table stays small and names nobody. Two things that share one cause each other a retry at worst.
"""

from mia_api.auth.tokens import digest
from mia_api.core.store import guard_rows
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.db.writes import Guard

HEX_DIGITS = 4


def take_to_read(work: UnitOfWork, *name: str) -> Guard:
    """Make the commit conflict if somebody changes the thing from now on."""
    id = digest("\n".join(name))[:HEX_DIGITS]
    if id not in work.guards:
        version = guard_rows.read_version(work.database, id)
        work.guards[id] = Guard(id, version, version)
    return work.guards[id]


def take_to_change(work: UnitOfWork, *name: str) -> None:
    """Also make the commits of all who have taken the guard meanwhile conflict with this one."""
    guard = take_to_read(work, *name)
    work.guards[guard.id] = guard._replace(version=guard.seen + 1)
