"""All that follows from a change to a game, whichever request made it."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from functools import partial

from msgspec.structs import replace

from mia_api.core import jobs
from mia_api.core.store.job_rows import Job
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.errors import Refusal
from mia_api.games import bot_turns, departures, ratings, statistics, timers, views
from mia_api.games.dice import start_game
from mia_api.games.room import MOST_JOINS, DeletionReason, Room
from mia_api.games.store import game_rows, rated_tables, tombstones
from mia_api.realtime.presence import TIME_TO_ARRIVE
from mia_api.realtime.store import presence_rows
from mia_api.rules import lobby
from mia_api.rules.events import LoggedEvent

# Other features react through these, and add to the same unit of work. `app.py` lists them.
ChangeHandler = Callable[[UnitOfWork, Room, Sequence[LoggedEvent]], None]
# The last argument says that the game is so small that all its rows can go in this commit.
DeletionHandler = Callable[[UnitOfWork, Room, DeletionReason, bool], None]

# The rules put an end to moves. Nothing ends these requests, so each has a limit.
MOST_EVENTS = 1000
_LIMITED = {
    "player_joined": "joins",
    "settings_changed": "changes of settings",
    "deadline_extended": "extensions",
}


def save(work: UnitOfWork, room: Room, arrive_by: Mapping[int, datetime] | None = None) -> Room:
    """Add the room to the commit, and return it with all that follows from its news.

    A room without news is not saved: the version, on which saving relies, counts events.
    `arrive_by` is for new seats whose players do not get the usual time to arrive.
    """
    if not room.game.news:
        return room
    room = _with_effects(work, room)
    if room.ladder:
        room = ratings.apply(work, room)
    game, has_open_dice = room.game, room.open_dice is not None
    events = [
        LoggedEvent(seq, event.type, work.now, views.event_data(event, open_dice=has_open_dice))
        for seq, event in enumerate(game.news, game.loaded_version + 1)
    ]
    before = room.as_loaded.game.round if room.as_loaded else None
    counted = statistics.count(room.statistics, before, events, game)
    room = replace(room, statistics=counted)
    work.writes += game_rows.write_change(room, events)
    if room.rating_range:
        work.writes += rated_tables.write_change(room.as_loaded, room, work.now)
    watched = room.as_loaded.watched_seats if room.as_loaded else set()
    usual, now_watched = work.now + TIME_TO_ARRIVE, room.watched_seats
    arriving = {seat: (arrive_by or {}).get(seat, usual) for seat in now_watched - watched}
    work.writes += presence_rows.write_change(room.id, watched - now_watched, arriving)
    work.game_id = room.id
    work.after_commit.append(partial(work.service.metrics.count_events, [e.type for e in events]))
    for handle in work.service.on_change:
        handle(work, room, events)
    return room


def delete(work: UnitOfWork, room: Room, reason: DeletionReason) -> None:
    is_small = tombstones.is_small(work.database, room)
    work.writes += tombstones.write_deletion(room, work.now, is_small=is_small)
    work.writes += presence_rows.write_change(room.id, room.watched_seats, {})
    work.writes += rated_tables.write_change(room, None, work.now)
    if not is_small:
        jobs.add(work, purge_job(room.id), runs_now=reason == "deleted")
    for handle in work.service.on_deletion:
        handle(work, room, reason, is_small)


def purge_job(game_id: str) -> Job:
    return Job("purge_game", "", game_id)


def require_unchanged(work: UnitOfWork, room: Room) -> None:
    """Commit only if this room, which was read but not changed, is still at its version."""
    work.writes.append(game_rows.check_version(room))


def require_below_limit(room: Room, event_type: str, limit: int | None = None) -> None:
    """Refuse a request that would add one such event too many.

    The service's own moves do not ask, so that bots can always take their seats.
    """
    limit = limit or MOST_EVENTS
    if room.tally.get(event_type, 0) >= limit:
        what = _LIMITED[event_type]
        detail = f"This game has reached the limit of {limit} {what}. Create a new game."
        raise Refusal("limit_reached", detail, limit=limit, limited=what.replace(" ", "_"))


def _with_effects(work: UnitOfWork, room: Room) -> Room:
    is_full = room.game.status == "lobby" and not (room.free_seats or room.game.invited_seats)
    if room.start_when_full and is_full and lobby.can_start(room.game):
        room = start_game(work, room)
    if len(room.seats) > len(room.game.players):
        room = departures.clear_empty_seats(room)
    if any(player.bot for player in room.game.players):
        room = bot_turns.play_bots(work, room)
    tally, is_lobby = dict(room.tally), room.game.status == "lobby"
    happened = [event.type for event in room.game.news]
    for type in happened:
        if type in _LIMITED:
            tally[type] = tally.get(type, 0) + 1
    takes_strangers = is_lobby and room.has_people and tally.get("player_joined", 0) < MOST_JOINS
    return replace(
        timers.reset(_end_unwatched_absences(room), work.now),
        updated_at=room.updated_at if room.game.has_only_asides_as_news else work.now,
        started_at=work.now if "game_started" in happened else room.started_at,
        finished_at=work.now if "game_finished" in happened else room.finished_at,
        join_code=room.join_code if is_lobby else None,
        recent_joins=room.recent_joins if is_lobby else (),
        queue=room.queue if takes_strangers else None,
        tally=tally,
    )


def _end_unwatched_absences(room: Room) -> Room:
    """If `away_seconds` is turned off and on again, everyone starts as there."""
    if not room.absences or room.game.settings.away_seconds:
        return room
    return replace(room, absences={n: a._replace(since=None) for n, a in room.absences.items()})
