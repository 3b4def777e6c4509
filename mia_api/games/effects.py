"""All that follows from a change to a game, whichever request made it."""

from datetime import datetime, timedelta
from functools import partial

from msgspec.structs import replace

from mia_api.core import jobs
from mia_api.core.store.job_rows import Job
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.errors import Refusal
from mia_api.games import bot_turns, statistics, views
from mia_api.games.dice import start_game
from mia_api.games.live.hub import DELETED_VERSION, GameHub, topic_of
from mia_api.games.room import Room
from mia_api.games.store import game_rows, tombstones
from mia_api.rules import lobby
from mia_api.rules.events import LoggedEvent

EMPTY_TABLE_KEPT_FOR = timedelta(days=1)  # of quick play

# The rules put an end to moves. Nothing ends these events, so each has a limit.
MOST_EVENTS = 1000
_LIMITED = {"player_joined": "joins", "settings_changed": "changes of settings"}


def save(work: UnitOfWork, room: Room) -> Room:
    """Add the room to the commit, and return it with all that follows from its news.

    A room without news is not saved: the version, on which saving relies, counts events.
    """
    if not room.game.news:
        return room
    room = _with_effects(work, room)
    game, has_open_dice = room.game, room.open_dice is not None
    events = [
        LoggedEvent(seq, event.type, work.now, views.event_data(event, open_dice=has_open_dice))
        for seq, event in enumerate(game.news, game.loaded_version + 1)
    ]
    counted = statistics.count(room.statistics, room.round_as_loaded, events, game)
    room = replace(room, statistics=counted)
    work.writes += game_rows.write_change(room, events)
    work.notices[topic_of(room.id)] = room.game.version
    work.game_id = room.id
    work.after_commit.append(partial(work.service.part(GameHub).publish, room, events))
    work.after_commit.append(partial(work.service.metrics.count_events, [e.type for e in events]))
    for handle in work.service.handlers.on_events:
        handle(work, room)
    return room


def delete(work: UnitOfWork, room: Room) -> None:
    work.writes += tombstones.write_deletion(room, work.now)
    work.notices[topic_of(room.id)] = DELETED_VERSION
    if not tombstones.is_small(room):
        jobs.add(work, purge_job(room.id))
    for handle in work.service.handlers.on_deletion:
        handle(work, room)


def purge_job(game_id: str) -> Job:
    return Job("purge_game", "", game_id)


def require_unchanged(work: UnitOfWork, room: Room) -> None:
    """Commit only if this room, which was read but not changed, is still at its version."""
    work.writes.append(game_rows.check_version(room))


def require_below_limit(room: Room, event_type: str) -> None:
    """Refuse a request that would add one such event too many.

    The service's own moves do not ask, so that bots can always take their seats.
    """
    if room.tally.get(event_type, 0) >= MOST_EVENTS:
        what = _LIMITED[event_type]
        detail = f"This game has had its {MOST_EVENTS} {what}. Start a new one."
        raise Refusal("limit_reached", detail, limit=MOST_EVENTS, limited=what.replace(" ", "_"))


def _with_effects(work: UnitOfWork, room: Room) -> Room:
    is_full = room.game.status == "lobby" and not room.free_seats
    if room.start_when_full and is_full and lobby.can_start(room.game):
        room = start_game(work, room)
    if any(player.bot for player in room.game.players):
        room = bot_turns.play_bots(work, room)
    tally, is_lobby = dict(room.tally), room.game.status == "lobby"
    for event in room.game.news:
        if event.type in _LIMITED:
            tally[event.type] = tally.get(event.type, 0) + 1
    takes_strangers = is_lobby and room.has_people and tally.get("player_joined", 0) < MOST_EVENTS
    return replace(
        room,
        updated_at=work.now,
        deadline=_deadline(room, work.now),
        join_code=room.join_code if is_lobby else None,
        queue=room.queue if takes_strangers else None,
        tally=tally,
    )


def _deadline(room: Room, now: datetime) -> datetime | None:
    game = room.game
    if room.quick_play and game.status == "lobby":
        if room.as_loaded and room.as_loaded.has_people == room.has_people:
            return room.deadline
        wait = timedelta(seconds=room.quick_play.bots_after_seconds)
        return now + (wait if room.has_people else EMPTY_TABLE_KEPT_FOR)
    if room.waits_for_a_bot:
        return now
    if game.round is None or not game.settings.turn_seconds:
        return None
    return (
        now + timedelta(seconds=game.settings.turn_seconds) if game.turn_is_new else room.deadline
    )
