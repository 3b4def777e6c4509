"""The entries of ladders, and how many there are at each rating.

A rank is a sum over those counts, so it takes no longer in a larger ladder. Whatever changes an
entry's rating changes the counts in the same commit.
"""

import re
import secrets
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple, Self

from sqlalchemy import (
    ColumnElement,
    Integer,
    Select,
    and_,
    bindparam,
    exists,
    func,
    literal_column,
    select,
    tuple_,
)

from mia_api.auth.callers import UserId
from mia_api.db import transactions
from mia_api.db.batching import ForEach
from mia_api.db.bulk import change_some, retry_on_deadlock
from mia_api.db.database import AnyRow, Database
from mia_api.db.tables import ladder_counts, ladder_entries, profiles
from mia_api.db.writes import Add, Commit, Insert, Update, Write
from mia_api.ladders.model import Skill

_ENTRY = ladder_entries.c
_BY_RATING = _ENTRY.games > literal_column("0")  # It is always true, and chooses that index.
_ABOVE_ALL = 2**31 - 1  # a rating


class LadderId(NamedTuple):
    owner: str
    ladder: str


class Entry(NamedTuple):
    id: str
    external_id: str
    skill: Skill
    games: int
    wins: int

    @classmethod
    def new(cls, external_id: str) -> Self:
        return cls(f"e_{secrets.token_hex(12)}", external_id, Skill(), games=0, wins=0)


class LadderCursor(NamedTuple):
    """A place in a ladder. Users see it, so it holds the entry's id and not the user's."""

    rating: int
    id: str

    def __str__(self) -> str:
        return f"{self.rating}_{self.id}"

    @classmethod
    def parse(cls, cursor: str) -> Self:
        if not (found := re.fullmatch(r"(-?[0-9]{1,9})_(e_[0-9a-f]{24})", cursor)):
            raise ValueError("no cursor")
        return cls(int(found[1]), found[2])


def _down_each_ladder(entry: Any) -> dict[str, Any]:
    return {"partition_by": entry.ladder, "order_by": entry.rating.desc()}


def _with_ranks(query: Select[Any]) -> Select[Any]:
    """Give these entries their ranks and profiles. One statement sees them all at one moment."""
    entry, counts = query.subquery().c, ladder_counts.c
    one_up = func.lag(entry.rating, 1, _ABOVE_ALL).over(**_down_each_ladder(entry))
    chosen = select(*entry, one_up.label("one_up")).subquery()
    # Each entry adds those between it and the one above, so a page reads each count only once.
    between = select(func.coalesce(func.sum(counts.entries), 0)).where(
        counts.owner == chosen.c.owner,
        counts.ladder == chosen.c.ladder,
        counts.rating > chosen.c.rating,
        counts.rating <= chosen.c.one_up,
    )
    ahead = func.sum(between.scalar_subquery()).over(**_down_each_ladder(chosen.c))
    is_theirs = (profiles.c.owner == chosen.c.owner) & (
        profiles.c.external_id == chosen.c.external_id
    )
    return (
        select(
            *chosen.c["id", "ladder", "external_id", "rating", "games", "wins"],
            func.coalesce(profiles.c.name, chosen.c.name).label("name"),
            profiles.c.public_id,
            (ahead.cast(Integer) + 1).label("rank"),
        )
        .outerjoin_from(chosen, profiles, is_theirs)
        .order_by(chosen.c.rating.desc(), chosen.c.id.desc())
    )


_IN_LADDER = select(ladder_entries).filter_by(owner=bindparam("owner"), ladder=bindparam("ladder"))
_BEST = (
    _IN_LADDER.where(_BY_RATING)
    .order_by(_ENTRY.rating.desc(), _ENTRY.id.desc())
    .limit(bindparam("limit"))
)
_IS_FURTHER = tuple_(_ENTRY.rating, _ENTRY.id) < tuple_(bindparam("rating"), bindparam("id"))
_FIRST_PAGE, _LATER_PAGE = _with_ranks(_BEST), _with_ranks(_BEST.where(_IS_FURTHER))
_OF_USER = _with_ranks(_IN_LADDER.filter_by(external_id=bindparam("external_id")))
_BY_IDS = ForEach(lambda ids: _with_ranks(select(ladder_entries).where(_ENTRY.id.in_(ids))))
_OF_USERS = ForEach(lambda ids: _IN_LADDER.where(_ENTRY.external_id.in_(ids)))
_LAST_PLAYED = (
    select(_ENTRY.id)
    .filter_by(owner=bindparam("owner"), external_id=bindparam("external_id"))
    .order_by(_ENTRY.played_at.desc(), _ENTRY.id)
)


def read_page(
    database: Database, ladder: LadderId, after: LadderCursor | None, limit: int
) -> Sequence[AnyRow]:
    params = ladder._asdict() | {"limit": limit}
    if after is None:
        return database.rows(_FIRST_PAGE, params)
    return database.rows(_LATER_PAGE, params | after._asdict())


def read_ranked(database: Database, ladder: LadderId, external_id: str) -> AnyRow | None:
    rows = database.rows(_OF_USER, ladder._asdict() | {"external_id": external_id})
    return rows[0] if rows else None


def list_ids(database: Database, user: UserId) -> list[str]:
    """List the user's entries, the one that they have last played for first."""
    return [row.id for row in database.rows(_LAST_PLAYED, user._asdict())]


def read_by_ids(database: Database, ids: Sequence[str]) -> list[AnyRow]:
    return sorted(database.rows(*_BY_IDS(ids)), key=lambda row: ids.index(row.id))


def read_entries(database: Database, ladder: LadderId, users: Collection[str]) -> dict[str, Entry]:
    return {
        it.external_id: Entry(
            it.id, it.external_id, Skill(it.mean, it.deviation), it.games, it.wins
        )
        for it in database.rows(*_OF_USERS(users, **ladder._asdict()))
    }


def write_game(
    ladder: LadderId, before: Entry, after: Entry, name: str, now: datetime
) -> Iterator[Write]:
    """An entry with no games has no row yet. One that has been deleted meanwhile conflicts."""
    id, external_id, skill, games, wins = after
    row = {"rating": skill.rating, "games": games, "wins": wins, "name": name, "played_at": now}
    row |= skill._asdict()
    if before.games:
        yield Update(ladder_entries, {"id": id}, row)
        yield _count(ladder, before.skill.rating, -1)
    else:
        yield Insert(
            ladder_entries, row | ladder._asdict() | {"id": id, "external_id": external_id}
        )
    yield _count(ladder, skill.rating, +1)


def _count(ladder: LadderId, rating: int, more: int) -> Add:
    return Add(ladder_counts, ladder._asdict() | {"rating": rating}, {"entries": more})


def delete_from_ladder(database: Database, ladder: LadderId, limit: int) -> int:
    return _delete_some(database, _matches(ladder) & _BY_RATING, limit)


def delete_entry(database: Database, ladder: LadderId, external_id: str) -> None:
    _delete_some(database, _matches(ladder) & (_ENTRY.external_id == external_id), 1)


def erase_some(database: Database, user: UserId, limit: int) -> int:
    return _delete_some(database, _matches(user), limit)


def rename_some(database: Database, user: UserId, name: str, limit: int) -> int:
    change, is_stale = ladder_entries.update().values(name=name), _ENTRY.name != name
    return change_some(database, change, _ENTRY.id, _matches(user), is_stale, limit=limit)


def merge_some(database: Database, guest: UserId, target: UserId, limit: int) -> int:
    """In each ladder the target gets the entry with more games, or keeps theirs if it is a tie."""
    other = ladder_entries.alias()

    def has_rival(user: UserId, wins: ColumnElement[bool]) -> ColumnElement[bool]:
        is_theirs = (other.c.owner == user.owner) & (other.c.external_id == user.external_id)
        return exists().where(is_theirs, other.c.ladder == _ENTRY.ladder, wins)

    guest_loses = _matches(guest) & has_rival(target, other.c.games >= _ENTRY.games)
    target_loses = _matches(target) & has_rival(guest, other.c.games > _ENTRY.games)
    move = ladder_entries.update().values(external_id=target.external_id)
    return (
        _delete_some(database, guest_loses, limit)
        or _delete_some(database, target_loses, limit)
        or change_some(database, move, _ENTRY.id, _matches(guest), limit=limit)
    )


def _matches(key: LadderId | UserId) -> ColumnElement[bool]:
    return and_(*(_ENTRY[name] == value for name, value in key._asdict().items()))


@retry_on_deadlock
def _delete_some(database: Database, which: ColumnElement[bool], limit: int) -> int:
    """Delete up to `limit` entries, and say how many there were."""
    # In this order, a ladder's entries change few counts at a time.
    query = select(_ENTRY.id).where(which).order_by(_ENTRY.ladder, _ENTRY.rating).limit(limit)
    if ids := [row.id for row in database.rows(query)]:
        delete = ladder_entries.delete().where(_ENTRY.id.in_(ids))
        with database.transaction() as connection:
            gone = connection.execute(delete.returning(*_ENTRY["owner", "ladder", "rating"])).all()
            counts = [_count(LadderId(owner, name), rating, -1) for owner, name, rating in gone]
            transactions.write(connection, [Commit(counts, {})])
    return len(ids)
