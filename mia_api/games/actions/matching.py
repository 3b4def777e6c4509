"""Putting two waiting tables of rated quick play together, once their ratings are in range.

A table is due after each change. It then works out when it will first suit another, and is due
again at that time. Of any two tables, the one that changed last has seen the other.
"""

import logging
from datetime import datetime, timedelta

from msgspec.structs import replace

from mia_api.auth.callers import Caller, UserId
from mia_api.core import jobs
from mia_api.core.service import Service
from mia_api.core.unit_of_work import UnitOfWork, work_unasked
from mia_api.db.writes import Commit
from mia_api.errors import Unavailable
from mia_api.games import absences, effects, views
from mia_api.games.dice import start_game
from mia_api.games.room import NewPlayer, Room, give_seat
from mia_api.games.store import bans, moved_seats, queries, rated_tables
from mia_api.games.store.rated_tables import Match
from mia_api.logs import describe_fault, log
from mia_api.realtime.presence import AWAY_AFTER
from mia_api.realtime.store import presence_rows

RETRY_AFTER = timedelta(seconds=1)  # if one of two tables that suit each other was changing
SHORTEST_RECHECK = timedelta(seconds=10)
BACKOFF = timedelta(minutes=10)


def next_due(service: Service) -> datetime | None:
    return rated_tables.next_due(service.database)


def find_due(service: Service, limit: int) -> list[str]:
    now = service.clock.now()
    return (
        [] if service.outages.is_in_grace(now) else rated_tables.due(service.database, now, limit)
    )


def match(service: Service, game_id: str) -> None:
    """A table that cannot be matched is put off, or it would stay ahead of all the others."""
    try:
        _match(service, game_id)
    except Unavailable:
        raise
    except Exception as error:
        log("matching_failed", logging.ERROR, game_id=game_id, **describe_fault(error))
        put_off = rated_tables.postpone(game_id, service.clock.now() + BACKOFF)
        service.database.commit(Commit([put_off], {}))


def _match(service: Service, game_id: str) -> None:
    with work_unasked(service) as work:
        room = queries.by_id(work.database, game_id)
        if room is None or room.queue is None:
            return
        # No table changes when a user stops avoiding another, so each looks again now and then.
        wait = max(work.now - room.created_at, SHORTEST_RECHECK)
        if partner := rated_tables.find_partner(work.database, room, work.now):
            if not partner.suits_in and _try_to_move(work, room, partner):
                return
            wait = min(wait, partner.suits_in or RETRY_AFTER)
        work.writes.append(rated_tables.postpone(game_id, work.now + wait, room.game.version))


def _try_to_move(work: UnitOfWork, room: Room, partner: Match) -> bool:
    """Return False if one of the tables is changing, or is about to."""
    # They are read together, or tokens that are revoked in between would be copied as good ones.
    both = queries.by_ids(work.database, (room.id, partner.game_id))
    found = {each.id: each.game.version for each in both}
    if found != {room.id: room.game.version, partner.game_id: partner.version}:
        return False
    assert room.owner
    assert room.deadline
    users = [UserId(room.owner.name, user) for each in both for user in each.users]
    if (
        room.deadline <= work.now
        or jobs.find_busy(work, *users)
        or any(absences.is_anyone_going(work.service, each) for each in both)
        # Only now that the users' guards are taken does a change to an avoid list conflict.
        or rated_tables.find_partner(work.database, room, work.now) != partner
    ):
        return False
    _move(work, *sorted(both, key=lambda each: (each.created_at, each.id)))
    return True


def _move(work: UnitOfWork, older: Room, younger: Room) -> None:
    """Each player takes their seat's tokens along."""
    new_seats = {}
    for player in younger.game.players:
        taken = younger.seats[player.seat]
        older, seat = give_seat(older, NewPlayer(player.name, player.bot, taken.external_id))
        older = replace(older, seats={**older.seats, seat: taken})
        new_seats[player.seat] = seat
    if not older.free_seats:
        older = start_game(work, older, waiting=older.seats)
    # One who has gone must not get a new seat's time to arrive. All get the time to reconnect.
    due = presence_rows.read_due_times(work.database, younger.id, younger.watched_seats)
    soonest = work.now + AWAY_AFTER
    due_at = {new_seats[seat]: max(at or soonest, soonest) for seat, at in due.items()}
    older = effects.save(work, older, due_at)
    work.writes += bans.copy(work.database, younger, older)
    shown = {old: views.game(older, Caller("player", new)) for old, new in new_seats.items()}
    work.writes += moved_seats.move_replies(work.database, younger.id, shown)
    work.writes += moved_seats.write_move(younger.id, older.id, new_seats, work.now)
    effects.delete(work, younger, "moved")
