"""Logging that a player has gone away or come back, from what `presence` has written."""

from contextlib import suppress
from datetime import datetime

from msgspec.structs import replace

from mia_api.core.call import Call
from mia_api.core.service import Service
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.db.database import AnyRow
from mia_api.errors import Conflict, Unavailable
from mia_api.games import effects
from mia_api.games.room import Absence, Room
from mia_api.games.store import queries
from mia_api.loops import attempt_each, shuffle
from mia_api.realtime.presence import AWAY_AFTER
from mia_api.realtime.store import presence_rows
from mia_api.rules import lobby
from mia_api.rules.events import PlayerAway, PlayerBack


def note_request(service: Service, room: Room, seat: int) -> Room | None:
    """Note that the player is there. If they were away, the room that is returned has them back."""
    presence = service.presence
    presence.note(room.id, seat)
    if room.away_since(seat):
        with suppress(Unavailable):  # A read still works, though nothing can be written.
            presence.flush()
            return _settle(service, room.id, service.clock.now() - presence.delay)
    return room


def is_anyone_going(service: Service, room: Room) -> bool:
    """Whether somebody is about to lose their seat at a quick-play table, unless a sign arrives."""
    if not (room.is_waiting_for_strangers and room.watched_seats):
        return False
    return bool(
        presence_rows.to_settle(service.database, room.id, room.watched_seats, service.clock.now())
    )


def settle_due(service: Service) -> None:
    presence, database = service.presence, service.database
    until = service.clock.now() - presence.delay

    def settle(game_id: str) -> None:
        with presence.noting_outages():
            _settle(service, game_id, until)

    with presence.noting_outages():
        due = presence_rows.due(database, until)
        if held := [row.id for row in due if row.is_held]:
            presence_rows.park(database, held, until)
    attempt_each(shuffle({row.game_id for row in due if not row.is_held}), settle, "absences")


def _settle(service: Service, game_id: str, until: datetime) -> Room | None:
    """Return the room once all who were due by then have been dealt with."""
    database, presence = service.database, service.presence
    while room := queries.by_id(database, game_id):
        rows = presence_rows.to_settle(database, room.id, room.watched_seats, until)
        if not (rows and presence.is_current):
            break
        work = UnitOfWork(Call(service))
        effects.require_unchanged(work, room)  # All commits lock the game's row first.
        for seat, row in rows.items():
            room = (_come_back if room.away_since(seat) else _go_away)(work, room, seat, row)
        effects.save(work, room)
        with suppress(Conflict):
            work.commit()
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
