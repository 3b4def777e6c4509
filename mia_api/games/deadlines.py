"""Acting on a deadline that has passed: whoever next touches the game does, or the schedule.

In play, the clock finishes the turn. In a quick game's lobby, bots sit down. Any other lobby goes.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from msgspec.structs import replace

from mia_api.core.service import Service
from mia_api.core.unit_of_work import UnitOfWork, work_unasked
from mia_api.db.writes import Commit
from mia_api.errors import Unavailable
from mia_api.games import absences, effects
from mia_api.games.dice import start_game, with_chance
from mia_api.games.room import NewPlayer, Room, give_seat
from mia_api.games.store import game_rows, queries
from mia_api.logs import describe_fault, log
from mia_api.rules import forfeits

SHORTEST_BACKOFF, LONGEST_BACKOFF = timedelta(seconds=10), timedelta(hours=1)
WAIT_FOR_VERDICT = timedelta(seconds=1)  # on a player who seems gone, before bots join them


def time_out(work: UnitOfWork, room: Room) -> Room:
    return with_chance(work, room, lambda game, chance: forfeits.time_out(game, chance.roll))


def apply_due(service: Service, room: Room | None) -> Room | None:
    """Advance a room past each deadline that is due. None if it has been deleted."""
    # A commit of its own, so that the timeout stands even if the request is refused.
    # Whoever loses the race to apply it finds it done.
    while room and has_run_out(service, room, room.deadline):
        with _back_off_on_failure(service, room.id), work_unasked(service) as work:
            _pass_the_deadline(work, room)
        room = queries.by_id(service.database, room.id)
    return room


def has_run_out(service: Service, room: Room, timer: datetime | None) -> bool:
    if timer is None or timer > (now := service.clock.now()):
        return False
    began_at = room.turn.began_at if room.turn else room.created_at
    return began_at >= service.outages.spared_before(now)


def _pass_the_deadline(work: UnitOfWork, room: Room) -> None:
    if room.game.status == "playing":
        timed_out_at = {**room.timed_out_at, room.game.current_round.turn_seat: work.now}
        effects.save(work, time_out(work, replace(room, timed_out_at=timed_out_at)))
    elif room.deadline and absences.is_anyone_going(work.service, room):
        work.writes.append(game_rows.postpone(room.id, room.deadline, work.now + WAIT_FOR_VERDICT))
    elif room.quick_play and room.has_people:
        for _ in range(room.free_seats):
            room, _ = give_seat(room, NewPlayer(bot=room.quick_play.bot))
        effects.save(work, start_game(work, room))
    else:
        effects.delete(work, room, "expired")


@contextmanager
def _back_off_on_failure(service: Service, game_id: str) -> Iterator[None]:
    """Put off a deadline that cannot be applied, so that the game can still be read and left.

    It waits as long again as the game has stood still, so the waits double.
    """
    try:
        yield
    except Unavailable:
        raise
    except Exception as error:
        log("deadline_failed", logging.ERROR, game_id=game_id, **describe_fault(error))
        now = service.clock.now()
        for deadline, updated_at in queries.times_if_overdue(service.database, game_id, now):
            until = now + min(max(now - updated_at, SHORTEST_BACKOFF), LONGEST_BACKOFF)
            service.database.commit(Commit([game_rows.postpone(game_id, deadline, until)], {}))


def apply_by_id(service: Service, game_id: str) -> None:
    with _back_off_on_failure(service, game_id):  # its row may be unreadable
        apply_due(service, queries.by_id(service.database, game_id))
