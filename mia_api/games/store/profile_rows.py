"""What a key has set for its users: how they appear in games, and whom they avoid."""

from collections.abc import Collection, Iterator
from itertools import permutations
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, bindparam, exists, or_, select, union_all

from mia_api.auth.callers import UserId
from mia_api.db.batching import ForEach
from mia_api.db.bulk import change_some
from mia_api.db.database import Database
from mia_api.db.tables import avoids, profiles
from mia_api.db.writes import Delete, Insert, Update, Write

_THE_USER: dict[str, Any] = {name: bindparam(name) for name in UserId._fields}
_PROFILES = ForEach(
    lambda ids: select(profiles).where(
        profiles.c.owner == bindparam("owner"), profiles.c.external_id.in_(ids)
    )
)
_AVOIDED = select(avoids.c.avoided).filter_by(**_THE_USER).order_by(avoids.c.id)
_AVOIDING = ForEach(
    lambda ids: union_all(
        *(
            select(other).where(
                avoids.c.owner == bindparam("owner"),
                one == bindparam("external_id"),
                other.in_(ids),
            )
            for one, other in permutations((avoids.c.external_id, avoids.c.avoided))
        )
    )
)


class Profile(NamedTuple):
    """How a user appears in games. Their avoid list is read apart, because it can be long."""

    name: str | None = None
    public_id: str | None = None


def read(database: Database, user: UserId) -> Profile:
    return read_all(database, user.owner, [user.external_id])[user.external_id]


def read_all(database: Database, owner: str, external_ids: Collection[str]) -> dict[str, Profile]:
    rows = database.rows(*_PROFILES(external_ids, owner=owner))
    found = {row.external_id: Profile(row.name, row.public_id) for row in rows}
    return dict.fromkeys(external_ids, Profile()) | found


def read_avoided(database: Database, user: UserId) -> list[str]:
    return list(dict.fromkeys(id for [id] in database.rows(_AVOIDED, user._asdict())))


def either_avoids(owner: Any, one: Any, other: Any) -> ColumnElement[bool]:
    """Each argument is a value, a parameter or a column of the query around it."""
    return or_(
        *(
            exists()
            .where(avoids.c.owner == owner, avoids.c.external_id == a, avoids.c.avoided == b)
            .correlate_except(avoids)
            for a, b in ((one, other), (other, one))
        )
    )


def find_avoided(database: Database, user: UserId, others: Collection[str]) -> str | None:
    """Find one of the others who avoids the user, or is avoided by them."""
    found = {id for [id] in database.rows(*_AVOIDING(others, **user._asdict()))}
    return next((other for other in others if other in found), None)


def write(user: UserId, profile: Profile) -> Iterator[Write]:
    yield Delete(profiles, user._asdict())
    if any(profile):
        yield Insert(profiles, user._asdict() | profile._asdict())


def add_avoided(user: UserId, other: str) -> Insert:
    return Insert(avoids, user._asdict() | {"avoided": other})


def remove_avoided(user: UserId, other: str) -> Delete:
    return Delete(avoids, user._asdict() | {"avoided": other})


def clear_avoided(user: UserId) -> Delete:
    return Delete(avoids, user._asdict())


def write_erasure(user: UserId) -> list[Write]:
    return [Delete(profiles, user._asdict()), clear_avoided(user)]


def write_merge(guest: UserId, target: UserId) -> Iterator[Write]:
    """The guest's list is moved and not copied, so that no id comes back that is being erased."""
    yield Delete(profiles, guest._asdict())
    yield Update(avoids, guest._asdict(), target._asdict(), may_be_gone=True)
    for each in (guest, target):
        yield remove_avoided(target, each.external_id)


def erase_from_lists(database: Database, user: UserId, limit: int) -> int:
    return change_some(database, avoids.delete(), avoids.c.id, _is_entry_for(user), limit=limit)


def replace_in_lists(database: Database, guest: UserId, target: UserId, limit: int) -> int:
    change = avoids.update().values(avoided=target.external_id)
    return change_some(database, change, avoids.c.id, _is_entry_for(guest), limit=limit)


def _is_entry_for(user: UserId) -> ColumnElement[bool]:
    return (avoids.c.owner == user.owner) & (avoids.c.avoided == user.external_id)
