"""Finding a table in a queue of quick play."""

from datetime import datetime

from sqlalchemy import Text, bindparam, exists, literal_column, select

from mia_api.db.database import Database
from mia_api.db.tables import bans, games, seats
from mia_api.games.room import Room
from mia_api.games.store.encoding import decode
from mia_api.games.store.profile_rows import either_avoids
from mia_api.games.store.queries import ROOMS

_OWNER, _USER = bindparam("owner", type_=Text), bindparam("user", type_=Text)
# A table whose time is up is about to start with bots.
_OLDEST = (
    ROOMS.where(games.c.queue == bindparam("queue"), games.c.deadline > bindparam("now"))
    .order_by(games.c.created_at)
    .limit(1)
)
# The status is not a parameter, or its index would not be used.
_WAITING = select(seats.c.game_id).where(seats.c.status == literal_column("'lobby'"))
_THEIR_OWN = _OLDEST.where(
    games.c.id.in_(_WAITING.where(seats.c.owner == _OWNER, seats.c.external_id == _USER))
)
_PEOPLE = _WAITING.where(seats.c.game_id == games.c.id, ~seats.c.is_bot)
_OLDEST_THAT_SUITS = _OLDEST.where(
    ~_PEOPLE.where(either_avoids(_OWNER, _USER, seats.c.external_id)).exists(),
    ~exists().where(bans.c.game_id == games.c.id, bans.c.external_id == _USER),
)


def find_table(
    database: Database, queue: str, now: datetime, owner: str | None, user: str | None
) -> Room | None:
    """A user gets the table where they wait already, or else the oldest where they are welcome."""
    params = {"queue": queue, "now": now, "owner": owner, "user": user}
    for query in (_THEIR_OWN, _OLDEST_THAT_SUITS) if user else (_OLDEST,):
        if rows := database.rows(query, params):
            return decode(rows[0])
    return None
