"""Acting on a deadline that has passed: whoever next touches the game does, or any worker's loop.

In play, the clock finishes the turn. In a quick game's lobby, bots sit down, or an empty one goes.
"""

import random
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from mia_api.core.call import Call
from mia_api.core.loops import attempt, give_way
from mia_api.core.service import Service
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.errors import Conflict, Unavailable
from mia_api.games import effects, upgrading
from mia_api.games.dice import started, with_chance
from mia_api.games.live.hub import Hub
from mia_api.games.room import Room
from mia_api.games.seating import NewPlayer, seated
from mia_api.games.store import queries
from mia_api.rules import clock

BATCH = 100
PAUSE_SECONDS = 0.003  # after each, so that a backlog leaves room for moves


def time_out(room: Room) -> Room:
    return with_chance(room, lambda game, chance: clock.time_out(game, chance.roll))


def catch_up(service: Service, room: Room | None) -> Room | None:
    """The room once it is upgraded and no timeout is due in it, or None if it has been erased."""
    while room and room.needs_upgrade:
        upgrading.upgrade(service.database, [room])
        room = queries.by_id(service.database, room.id)
    # A commit of its own, so that the timeout stands even if the request is refused.
    # Whoever loses the race to apply it finds it done.
    while room and room.deadline and room.deadline <= datetime.now(UTC):
        work = UnitOfWork(Call(service))
        _pass_the_deadline(work, room)
        with suppress(Conflict):
            work.commit()
        room = queries.by_id(service.database, room.id)
    return room


def _pass_the_deadline(work: UnitOfWork, room: Room) -> None:
    if room.game.status == "playing":
        effects.save(work, time_out(room))
    elif room.quick_play and room.has_people:
        for _ in range(room.free_seats):
            room, _ = seated(room, NewPlayer(bot=room.quick_play.bot))
        effects.save(work, started(room))
    else:
        effects.erase(work, room)


def apply_overdue(service: Service) -> None:
    """Games that somebody waits for go first, then the newest. A backlog can wait."""

    def apply(game_id: str) -> None:
        catch_up(service, queries.by_id(service.database, game_id))
        give_way(PAUSE_SECONDS)

    while not service.loops.stopped.is_set():
        now = datetime.now(UTC)
        if not (overdue := queries.overdue(service.database, now, BATCH)):
            return
        # The newest few, and others at random so that workers seldom go for the same game.
        newest, others = overdue[:4], overdue[4:]
        chosen = [
            *service.part(Hub).overdue(now),
            *newest,
            *random.sample(others, min(16, len(others))),
        ]
        # Go on if one game fails, and log an outage once, not once for each game.
        applied = [attempt(partial(apply, id), "clocks") for id in dict.fromkeys(chosen)]
        if not all(applied):
            raise Unavailable("a timeout that is due could not be applied")
