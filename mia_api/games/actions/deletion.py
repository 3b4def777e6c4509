"""Deleting a game: when its host asks, or because it has been idle too long."""

from contextlib import suppress
from datetime import timedelta

from mia_api.core import jobs
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.service import Service
from mia_api.core.unit_of_work import UnitOfWork, write
from mia_api.errors import Conflict
from mia_api.games import access, effects
from mia_api.games.store import queries
from mia_api.loops import yield_to_requests

PAUSE_SECONDS = 0.01  # between idle games


def delete(call: Call, game_id: str) -> None:
    """When it returns, all of the game is gone."""
    _delete(call, game_id)
    jobs.run(call.service, effects.purge_job(game_id))


@write
def _delete(work: UnitOfWork, game_id: str) -> Json:
    room = access.load(work.database, game_id)
    access.identify(work.call, room)
    work.game_id = room.id  # If it loses a race with a move, it then waits for the game's lock.
    effects.delete(work, room, "deleted")
    return {}


def delete_idle(service: Service, limit: int) -> int:
    """Delete up to `limit` games that are past the retention time, and say how many there were."""
    if service.config.retention_days is None:
        return 0
    since = service.clock.now() - timedelta(days=service.config.retention_days)
    rooms = queries.idle(service.database, since, limit)
    for room in rooms:
        work = UnitOfWork(Call(service))
        effects.delete(work, room, "retention")
        with suppress(Conflict):  # It has just changed, or another worker was first.
            work.commit()
            jobs.run(service, effects.purge_job(room.id))
        yield_to_requests(PAUSE_SECONDS)
    return len(rooms)
