"""Giving older releases' games their `started_at` and `finished_at`, which their logs can tell."""

from sqlalchemy import ColumnElement, case, func, select, text

from mia_api.db.bulk import retry_on_deadlock
from mia_api.db.database import Database
from mia_api.db.tables import LACKS_A_TIME, events, games, seats, unindexed

_MISSING = select(games.c.id).where(text(LACKS_A_TIME))


def count_missing(database: Database) -> int:
    return int(database.scalar(_MISSING.with_only_columns(func.count(games.c.id))))


@retry_on_deadlock
def fill_in_some(database: Database, limit: int) -> int:
    """Fill in the times of up to `limit` games, and say how many. No version changes."""
    if not (ids := [row.id for row in database.rows(_MISSING.order_by(games.c.id).limit(limit))]):
        return 0
    times = {
        "started_at": _time_of("game_started"),
        "finished_at": case((games.c.status == "finished", _time_of("game_finished"))),
    }
    end_of_game = select(games.c.finished_at).where(games.c.id == seats.c.game_id).scalar_subquery()
    is_finished_seat = seats.c.game_id.in_(ids) & (unindexed(seats.c.status) == "finished")
    with database.transaction() as connection:
        connection.execute(games.update().where(games.c.id.in_(ids)).values(times))
        connection.execute(seats.update().where(is_finished_seat).values(finished_at=end_of_game))
    return len(ids)


def _time_of(type: str) -> ColumnElement[int]:
    logged = select(events.c.at).where(events.c.game_id == games.c.id, events.c.type == type)
    # With no time at all, a game whose log is damaged would be found again for ever.
    return func.coalesce(logged.limit(1).scalar_subquery(), games.c.updated_at)
