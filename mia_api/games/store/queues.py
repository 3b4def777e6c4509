"""Finding a table in a queue of quick play."""

from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    FromClause,
    Select,
    Text,
    bindparam,
    exists,
    literal_column,
    or_,
    select,
)

from mia_api.db.database import Database
from mia_api.db.tables import bans, games, seats
from mia_api.games.room import Room
from mia_api.games.store.encoding import decode
from mia_api.games.store.profile_rows import either_avoids
from mia_api.games.store.queries import ROOMS


class Seeker(NamedTuple):
    """Somebody who asks for a table."""

    queue: str
    now: datetime
    owner: str | None
    user: str | None


def is_waiting(seat: FromClause) -> ColumnElement[bool]:
    # The status is not a parameter, or its index would not be used.
    return seat.c.status == literal_column("'lobby'")


_OWNER, _USER = bindparam("owner", type_=Text), bindparam("user", type_=Text)
# A table whose time is up is about to start with bots.
_OLDEST = (
    ROOMS.where(games.c.queue == bindparam("queue"), games.c.deadline > bindparam("now"))
    .order_by(games.c.created_at)
    .limit(1)
)
_WAITING = select(seats.c.game_id).where(is_waiting(seats))
_THEIR_OWN = _OLDEST.where(
    games.c.id.in_(_WAITING.where(seats.c.owner == _OWNER, seats.c.external_id == _USER))
)


def shuts_out_seeker(game_id: Any) -> ColumnElement[bool]:
    """The table has banned them, or they avoid or are avoided by somebody there."""
    is_person = (seats.c.game_id == game_id) & is_waiting(seats) & ~seats.c.is_bot
    return or_(
        exists().where(is_person, either_avoids(_OWNER, _USER, seats.c.external_id)),
        exists().where(bans.c.game_id == game_id, bans.c.external_id == _USER),
    )


_OLDEST_THAT_SUITS = _OLDEST.where(~shuts_out_seeker(games.c.id))


def find_own(database: Database, seeker: Seeker) -> Room | None:
    """Find the table where the user waits already."""
    return _find(database, _THEIR_OWN, seeker) if seeker.user else None


def find_oldest(database: Database, seeker: Seeker) -> Room | None:
    """Find the oldest table where they are welcome."""
    return _find(database, _OLDEST_THAT_SUITS if seeker.user else _OLDEST, seeker)


def _find(database: Database, query: Select[Any], seeker: Seeker) -> Room | None:
    rows = database.rows(query, seeker._asdict())
    return decode(rows[0]) if rows else None
