"""When a game next needs the clock: the end of its turn or of its lobby, and its reminder."""

from datetime import datetime, timedelta

from msgspec.structs import replace

from mia_api.errors import Refusal
from mia_api.games.room import Room, Turn

EMPTY_TABLE_KEPT_FOR = timedelta(days=1)  # of quick play


def reset(room: Room, now: datetime) -> Room:
    """The room with the times that follow from its news."""
    game = room.game
    if game.status == "lobby":
        return replace(room, deadline=_end_of_lobby(room, now))
    if game.status == "finished":
        return replace(room, turn=None, deadline=None, reminder_at=None)
    if game.turn_is_new:
        seconds = game.settings.turn_seconds
        room = _set_turn(
            room, Turn(now, now + timedelta(seconds=seconds) if seconds else None), now
        )
    return replace(room, deadline=now if room.waits_for_a_bot else _end_of_turn(room))


def extend(room: Room, seconds: int, now: datetime) -> Room:
    room.game.require("playing")
    if not (room.turn and room.turn.deadline):
        detail = "This game has no turn_seconds, so its turns have no deadline to extend."
        raise Refusal("wrong_status", detail, status="playing")
    later = room.turn.deadline + timedelta(seconds=seconds)
    return _set_turn(room, room.turn._replace(deadline=later), now)


def _set_turn(room: Room, turn: Turn, now: datetime) -> Room:
    reminder_at, notice = None, timedelta(seconds=room.game.settings.remind_seconds)
    # A reminder is a feed item, and only a key's games have those.
    if room.owner and notice and turn.deadline and turn.deadline - notice >= now:
        reminder_at = turn.deadline - notice
    return replace(room, turn=turn, reminder_at=reminder_at)


def _end_of_turn(room: Room) -> datetime | None:
    assert room.turn
    away_since = room.away_since(room.game.current_round.turn_seat)
    if away_since is None:
        return room.turn.deadline
    wait = timedelta(seconds=room.game.settings.away_seconds)
    cut_short = max(room.turn.began_at, away_since) + wait
    return min(cut_short, room.turn.deadline or cut_short)


def _end_of_lobby(room: Room, now: datetime) -> datetime | None:
    if not room.quick_play:
        return room.expires_at
    if room.as_loaded and room.as_loaded.has_people == room.has_people:
        return room.deadline
    wait = timedelta(seconds=room.quick_play.bots_after_seconds)
    return now + (wait if room.has_people else EMPTY_TABLE_KEPT_FOR)
