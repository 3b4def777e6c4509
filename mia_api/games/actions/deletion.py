"""Deleting a game: when its host asks, or because it has been idle too long."""

from datetime import datetime, timedelta

from mia_api.clock import LONG_AGO
from mia_api.core import jobs
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.service import Service
from mia_api.core.unit_of_work import UnitOfWork, work_unasked, write
from mia_api.games import access, effects, ratings
from mia_api.games.store import queries


def delete(call: Call, game_id: str) -> None:
    """When it returns, all of the game is gone."""
    _delete(call, game_id)
    jobs.run(call.service, effects.purge_job(game_id))


@write
def _delete(work: UnitOfWork, game_id: str) -> Json:
    room = access.load(work.database, game_id)
    caller = access.identify(work.call, room)
    if room.game.status == "playing":
        ratings.refuse_host_token(room, caller)
    work.game_id = room.id  # If it loses a race with a move, it then waits for the game's lock.
    effects.delete(work, room, "deleted")
    return {}


def next_idle(service: Service) -> datetime | None:
    """When a game will next be past the retention time."""
    days = service.config.retention_days
    since = queries.idle_longest_since(service.database) if days else None
    return since + timedelta(days=days) if since and days else None


def find_idle(service: Service, limit: int) -> list[str]:
    return queries.idle(service.database, _last_idle_time(service), limit)


def delete_if_idle(service: Service, game_id: str) -> None:
    room = queries.by_id(service.database, game_id)
    if room and room.updated_at <= _last_idle_time(service):
        with work_unasked(service) as work:
            effects.delete(work, room, "retention")


def _last_idle_time(service: Service) -> datetime:
    days = service.config.retention_days
    return service.clock.now() - timedelta(days=days) if days else LONG_AGO
