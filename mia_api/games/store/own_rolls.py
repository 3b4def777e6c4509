"""The rolls that each person has seen. Nothing else reads `seen_by` and `roll` in `events`.

They share their events' rows, because rows of their own would cost each roll another statement.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress

from sqlalchemy import bindparam, select, tuple_

from mia_api.db.database import Database
from mia_api.db.tables import events
from mia_api.db.writes import Commit, Row, Update
from mia_api.errors import Conflict
from mia_api.games.room import Room

ROWS_PER_COMMIT = 250
NO_ROLL: Row = {"seen_by": None, "roll": None}

Rolls = dict[int, int]  # from the `seq` of each `rolled` event to the roll's value, oldest first
GameSeat = tuple[str, int]  # a game's id, and a seat in it

_ROLLS = select(events.c.game_id, events.c.seq, events.c.roll).order_by("game_id", "seq")
_OF_ONE_SEAT = _ROLLS.where(
    events.c.game_id == bindparam("id"),
    events.c.seen_by == bindparam("seat"),
    events.c.seq > bindparam("after"),
    events.c.seq <= bindparam("until"),
)
_OF_SEATS = _ROLLS.where(
    events.c.game_id.in_(bindparam("ids")),
    tuple_(events.c.game_id, events.c.seen_by).in_(bindparam("seats")),
)


def read(
    database: Database, room: Room, seat: int, after: int = 0, limit: int | None = None
) -> Rolls:
    """Read a seat's rolls up to the room's version. Only that seat's player may learn of them."""
    params = {"id": room.id, "seat": seat, "after": after, "until": room.game.version}
    return {seq: roll for _, seq, roll in database.rows(_OF_ONE_SEAT.limit(limit), params)}


def read_many(database: Database, seats: Collection[GameSeat]) -> dict[str, Rolls]:
    """Read the rolls of one seat in each of these games."""
    found: dict[str, Rolls] = {game_id: {} for game_id, _ in seats}
    if seats:
        for game_id, seq, roll in database.rows(_OF_SEATS, _name(seats)):
            found[game_id][seq] = roll
    return found


def erase(database: Database, seats: Collection[GameSeat]) -> Iterator[None]:
    """Erase the rolls of these seats, which can roll no more. It yields after each commit."""
    while seats and (found := database.rows(_OF_SEATS.limit(ROWS_PER_COMMIT), _name(seats))):
        keys = [{"game_id": game_id, "seq": seq} for game_id, seq, _ in found]
        with suppress(Conflict):  # It has lost a deadlock.
            updates = [Update(events, key, NO_ROLL, may_be_gone=True) for key in keys]
            database.commit(Commit(updates, {}))
            # No index finds the rolls, so the logs that are done must not be searched again.
            cut_short = found[-1].game_id if len(found) == ROWS_PER_COMMIT else None
            done = {row.game_id for row in found} - {cut_short}
            seats = [each for each in seats if each[0] not in done]
        yield


def _name(seats: Collection[GameSeat]) -> Row:
    return {"ids": [game_id for game_id, _ in seats], "seats": list(seats)}
