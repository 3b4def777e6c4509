"""The users whom a key's game keeps out."""

from collections.abc import Iterator

from sqlalchemy import ColumnElement, exists, select

from mia_api.auth.callers import UserId
from mia_api.db.batching import ForEach
from mia_api.db.bulk import change_some
from mia_api.db.database import Database
from mia_api.db.tables import bans
from mia_api.db.writes import Insert, Update, Write
from mia_api.games.room import Room

_OF_GAMES = ForEach(
    lambda ids: select(bans.c.game_id, bans.c.external_id).where(bans.c.game_id.in_(ids))
)


def users(database: Database, room: Room) -> set[str]:
    if not (room.owner and room.as_loaded):
        return set()
    # A crowd of spectators asks at the same moment, so they share a read.
    return {row.external_id for row in database.rows_of("bans", _OF_GAMES, room.id)}


def games(database: Database, user: UserId) -> set[str]:
    return {row.game_id for row in database.rows(select(bans.c.game_id).where(_is_of(user)))}


def insert(room: Room, external_id: str) -> Insert:
    assert room.owner
    return Insert(bans, {"game_id": room.id, "external_id": external_id, "owner": room.owner.name})


def copy(database: Database, old: Room, new: Room) -> Iterator[Write]:
    for external_id in sorted(users(database, old) - users(database, new)):
        # This conflicts if the user is erased meanwhile, whose id the copy would bring back.
        yield Update(bans, {"game_id": old.id, "external_id": external_id}, {})
        yield insert(new, external_id)


def erase_some(database: Database, user: UserId, limit: int) -> int:
    return change_some(database, bans.delete(), bans.c.game_id, _is_of(user), limit=limit)


def hand_over_some(database: Database, guest: UserId, target: UserId, limit: int) -> int:
    """Make up to `limit` of the guest's bans the target's, and say how many there were."""
    other, key = bans.alias(), bans.c.game_id
    is_shared = exists().where(other.c.game_id == key, other.c.external_id == target.external_id)
    move = bans.update().values(external_id=target.external_id)
    moved = change_some(database, move, key, _is_of(guest), ~is_shared, limit=limit)
    return moved or change_some(database, bans.delete(), key, _is_of(guest), is_shared, limit=limit)


def _is_of(user: UserId) -> ColumnElement[bool]:
    return (bans.c.owner == user.owner) & (bans.c.external_id == user.external_id)
