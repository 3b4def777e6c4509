"""Guards do for a user or a queue what its version does for a game, though they may have no row.

A use case takes the guard before it reads the thing. A guard's id has only the start of a hash, so
the table stays small and names nobody. Things that share one can cause each other retries, so no
user shares one with a queue, which may change all the time.
"""

from typing import Literal

from mia_api.auth.tokens import digest
from mia_api.core.store import guard_rows
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.db.writes import Guard

HEX_DIGITS = 4
Kind = Literal["user", "queue"]
Name = tuple[str, ...]


def take_to_read(work: UnitOfWork, kind: Kind, *names: Name) -> None:
    """Make the commit conflict if somebody changes one of these things from now on."""
    if new := {_id_of(kind, name) for name in names} - work.guards.keys():
        versions = guard_rows.read_versions(work.database, new)
        work.guards |= {id: Guard(id, seen, seen) for id, seen in versions.items()}


def take_to_change(work: UnitOfWork, kind: Kind, *names: Name) -> None:
    """Also make the commits of all who have taken these guards meanwhile conflict with this one."""
    take_to_read(work, kind, *names)
    for guard in [work.guards[_id_of(kind, name)] for name in names]:
        work.guards[guard.id] = guard._replace(version=guard.seen + 1)


def _id_of(kind: Kind, name: Name) -> str:
    return kind + digest("\n".join(name))[:HEX_DIGITS]
