"""Erasing a game: at its host's wish, or because it has been idle too long."""

from contextlib import suppress
from datetime import timedelta

from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.service import Service
from mia_api.core.unit_of_work import UnitOfWork, write
from mia_api.errors import Conflict
from mia_api.games import access, effects
from mia_api.games.store import tombstones
from mia_api.loops import give_way

PAUSE_SECONDS = 0.01  # between commits


def delete(call: Call, game_id: str) -> None:
    """When it returns, all of the game is gone."""
    _delete(call, game_id)
    purge(call.service, game_id)


@write
def _delete(work: UnitOfWork, game_id: str) -> Json:
    room, _ = access.admit(work, access.load_as_stored(work, game_id))
    effects.erase(work, room)
    return {}


def purge(service: Service, game_id: str | None = None) -> None:
    """Erase what is left of this deleted game, or of all of them."""
    while tombstones.purge_some(service.database, game_id):
        give_way(PAUSE_SECONDS)


def delete_idle(service: Service, limit: int) -> int:
    """Erase up to `limit` games that are past the retention time, and say how many there were."""
    if service.config.retention_days is None:
        return 0
    since = service.clock.now() - timedelta(days=service.config.retention_days)
    rooms = tombstones.idle(service.database, since, limit)
    for room in rooms:
        work = UnitOfWork(Call(service))
        effects.erase(work, room)
        with suppress(Conflict):  # it has just changed, or another worker was first
            work.commit()
        give_way(PAUSE_SECONDS)
    return len(rooms)
