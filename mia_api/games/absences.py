"""Logging that a player has gone away or come back, from what `presence` has written."""

from contextlib import suppress
from datetime import datetime

from msgspec.structs import replace

from mia_api.clock import LONG_AGO
from mia_api.core.service import Service
from mia_api.core.unit_of_work import UnitOfWork, work_unasked
from mia_api.db.database import AnyRow
from mia_api.errors import Unavailable
from mia_api.games import effects
from mia_api.games.room import Absence, Room
from mia_api.games.store import queries
from mia_api.realtime.presence import AWAY_AFTER
from mia_api.realtime.store import presence_rows
from mia_api.rules import lobby
from mia_api.rules.events import PlayerAway, PlayerBack


def note_request(service: Service, room: Room, seat: int) -> Room | None:
    """Note that the player is there. If they were away, the room that is returned has them back."""
    service.presence.note(room.id, seat)
    if room.away_since(seat):
        with suppress(Unavailable):  # A read still works, though nothing can be written.
            service.presence.flush()
            return settle(service, room.id)
    return room


def is_anyone_going(service: Service, room: Room) -> bool:
    """Whether somebody is about to lose their seat at a quick-play table, unless a sign arrives."""
    if not (room.is_waiting_for_strangers and room.watched_seats):
        return False
    now = service.clock.now()
    return bool(presence_rows.to_settle(service.database, room.id, room.watched_seats, now))


def next_due(service: Service) -> datetime | None:
    due_at = presence_rows.next_due(service.database)
    return due_at and due_at + service.presence.delay


def find_due(service: Service, limit: int) -> list[str]:
    """Find the game of each seat that is due. Those that are held are parked on the way."""
    until = _judged_until(service)
    while True:
        due = presence_rows.due(service.database, until, limit)
        if not (held := [row.id for row in due if row.is_held]):
            return [row.game_id for row in due]
        presence_rows.park(service.database, held, until)


def _judged_until(service: Service) -> datetime:
    """A verdict waits for the notes to arrive, and after an outage for everyone to come back."""
    until = service.clock.now() - service.presence.delay
    return LONG_AGO if service.presence.is_behind or service.outages.is_in_grace(until) else until


def settle(service: Service, game_id: str) -> Room | None:
    """Return the room once all who are due have been dealt with."""
    database, until = service.database, _judged_until(service)
    while room := queries.by_id(database, game_id):
        rows = presence_rows.to_settle(database, room.id, room.watched_seats, until)
        if not rows:
            break
        with work_unasked(service) as work:
            effects.require_unchanged(work, room)  # All commits lock the game's row first.
            for seat, row in rows.items():
                room = (_come_back if room.away_since(seat) else _go_away)(work, room, seat, row)
            effects.save(work, room)
    return room


def _come_back(work: UnitOfWork, room: Room, seat: int, row: AnyRow) -> Room:
    work.writes.append(presence_rows.write_verdict(row, work.now + AWAY_AFTER, is_away=False))
    absences = {**room.absences, seat: room.absences[seat]._replace(since=None)}
    return replace(room, absences=absences, game=room.game.announce(PlayerBack(seat)))


def _go_away(work: UnitOfWork, room: Room, seat: int, row: AnyRow) -> Room:
    number = room.absences[seat].number + 1 if seat in room.absences else 1
    is_away = number <= effects.MOST_EVENTS  # A flapping connection must not fill the log.
    work.writes.append(presence_rows.write_verdict(row, None, is_away=is_away))
    if not is_away:
        return room
    if room.is_waiting_for_strangers:
        return replace(room, game=lobby.stand_up(room.game, seat, "away"))
    absences = {**room.absences, seat: Absence(number, work.now)}
    return replace(room, absences=absences, game=room.game.announce(PlayerAway(seat)))
