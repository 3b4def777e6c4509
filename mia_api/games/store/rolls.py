"""What was really rolled in a game with open dice."""

from collections.abc import Iterator, Sequence

from sqlalchemy import select

from mia_api.db.database import Database
from mia_api.db.tables import rolls
from mia_api.db.writes import Insert
from mia_api.games.room import Room
from mia_api.rules.events import LoggedEvent
from mia_api.rules.values import Roll


def writes(room: Room, events: Sequence[LoggedEvent]) -> Iterator[Insert]:
    if room.open_dice:
        rolling = (event for event in events if event.type in ("rolled", "rerolled"))
        for event, roll in zip(rolling, room.open_dice.new_rolls, strict=True):
            row = {"game_id": room.id, "seq": event.seq, "seat": event.data["seat"]}
            yield Insert(rolls, row | {"value": roll.value})


def page(database: Database, game_id: str, after: int, limit: int) -> list[tuple[int, int, Roll]]:
    """Each with its seq and seat."""
    query = select(rolls).where(rolls.c.game_id == game_id, rolls.c.seq > after)
    rows = database.rows(query.order_by(rolls.c.seq).limit(limit))
    return [(row.seq, row.seat, Roll(row.value)) for row in rows]
