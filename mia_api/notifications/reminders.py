"""Telling the feed that a turn's time will soon be up. It is no event, and raises no version."""

from contextlib import suppress
from functools import partial

from mia_api.core.call import Call
from mia_api.core.service import Service
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.errors import Conflict
from mia_api.games import deadlines
from mia_api.games.store import game_rows, queries
from mia_api.loops import attempt_each, shuffle
from mia_api.notifications import items

BATCH = 500


def send_due(service: Service) -> None:
    due = queries.due_reminders(service.database, service.clock.now(), BATCH)
    attempt_each(shuffle(due), partial(_send, service), "reminders")


def _send(service: Service, game_id: str) -> None:
    # After an outage the turn may be over, and catching up then replaces its reminder.
    room = deadlines.apply_due(service, queries.by_id(service.database, game_id))
    work = UnitOfWork(Call(service))
    if room and room.reminder_at and room.reminder_at <= work.now:
        work.writes.append(game_rows.clear_reminder(room))
        items.announce_reminder(work, room)
        with suppress(Conflict):  # The game has changed, or another worker was first.
            work.commit()
