"""Reading a game or its log: at once, when it next changes, or as a stream."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

from msgspec import Raw

from mia_api.auth.callers import PLAYERS, Caller
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.errors import Refusal, Unavailable
from mia_api.games import access
from mia_api.games.live.hub import EncodedEvent, GameHub, Snapshot
from mia_api.games.room import Room
from mia_api.games.store import queries
from mia_api.loops import yield_to_requests
from mia_api.rules.view import you

STREAM_PAGE = 100


class GameWatch:
    """One waiter's subscription to a game. Close it."""

    def __init__(self, call: Call, hub: GameHub, room: Room) -> None:
        self.call = call
        self.waiter = call.wait_for(room.id)
        self._game_id = room.id
        self._hub = hub
        self._held_seat: int | None = None  # whose player is there for as long as this lasts
        try:
            self.channel = self._hub.subscribe(room, self.waiter)
        except BaseException:
            self.close()
            raise

    def look(self) -> tuple[Snapshot, Caller]:
        """The newest state, with the caller authorised again on that very state."""
        self.waiter.rearm()
        snapshot = self.channel.latest
        self.call.authenticate()
        if self.channel.is_deleted:
            raise access.no_such_game()
        caller = access.identify(self.call, snapshot.room)
        self._hold(caller.seat if snapshot.room.game.settings.away_seconds else None)
        return snapshot, caller

    def close(self) -> None:
        self._hub.unsubscribe(self._game_id, self.waiter)
        self.waiter.close()
        self._hold(None)

    def _hold(self, seat: int | None) -> None:
        before, self._held_seat = self._held_seat, seat
        if seat != before:
            presence = self.call.service.presence
            if before:
                presence.note(self._game_id, before, holds=-1)
            if seat:
                presence.note(self._game_id, seat, holds=+1)


def read_game(
    call: Call, hub: GameHub, game_id: str, after: int | None = None, wait: int | None = None
) -> Raw:
    def is_ready(room: Room, caller: Caller) -> bool:
        if after is not None:
            return room.game.version > after
        if wait is None:
            return True
        seat = PLAYERS.check(caller, "To wait for any change instead, give `after` too.").own_seat
        return room.game.status == "finished" or bool(you(room.game, seat).actions)

    snapshot, caller = _wait_until(is_ready, call, hub, game_id, wait or 0)
    return Raw(snapshot.game.as_seen_by(caller))


def read_events(
    call: Call, hub: GameHub, game_id: str, after: int, limit: int, wait: int = 0
) -> Json:
    snapshot, _ = _wait_until(lambda room, _: room.game.version > after, call, hub, game_id, wait)
    page = [Raw(each.json) for each in _events_after(call, snapshot, after, limit)]
    return {"events": page, "has_more": after + limit < snapshot.version}


def _wait_until(
    is_ready: Callable[[Room, Caller], bool], call: Call, hub: GameHub, game_id: str, seconds: int
) -> tuple[Snapshot, Caller]:
    """The game as soon as it is ready, or as it is when the time is up."""
    until = time.monotonic() + seconds
    room, caller = access.enter(call, game_id)
    if is_ready(room, caller) or not seconds:
        return Snapshot(room), caller
    with closing(GameWatch(call, hub, room)) as watch:
        while True:
            snapshot, caller = watch.look()
            if is_ready(snapshot.room, caller) or watch.waiter.is_dismissed:
                return snapshot, caller
            if not watch.waiter.sleep(until) and not watch.waiter.is_dismissed:
                call.authenticate()
                return _wait_until(is_ready, call, hub, game_id, 0)


def _events_after(call: Call, snapshot: Snapshot, after: int, limit: int) -> Sequence[EncodedEvent]:
    wanted = snapshot.version - after
    if wanted <= 0:
        return []
    if wanted <= len(snapshot.recent):
        return snapshot.recent[-wanted:][:limit]
    until = min(after + limit, snapshot.version)
    logged = queries.events_between(call.service.database, snapshot.room.id, after, until)
    if not logged:
        raise access.no_such_game()  # erased since the snapshot
    return list(map(EncodedEvent.of, logged))


class StreamUpdate(NamedTuple):
    """What a stream sends next. One with nothing in it is a heartbeat."""

    events: Sequence[EncodedEvent] = ()
    game: bytes | None = None  # once the events have caught up with it
    cursor: int = 0  # where to resume after all this


class GameStream:
    """Each event after a cursor, then the game, and so on. Close it, even if it was never read."""

    def __init__(self, watch: GameWatch, cursor: int) -> None:
        self._watch = watch
        self._cursor = cursor
        self._shown = 0  # the version of the last game that was sent
        self._is_over = False
        self.close = watch.close

    def __iter__(self) -> Iterator[StreamUpdate]:
        waiter = self._watch.waiter
        heartbeat = self._watch.call.service.config.time_limits.heartbeat
        beat_at, is_woken = time.monotonic() + heartbeat, True
        while not (waiter.is_dismissed or self._is_over):
            if time.monotonic() >= beat_at:
                yield StreamUpdate()
                beat_at = time.monotonic() + heartbeat
            try:
                if is_woken:
                    yield from self._next_updates()
            except Unavailable:
                waiter.sleep(time.monotonic() + 1)  # The stream outlasts an outage.
                continue
            except Refusal:
                return  # The game was deleted, or the credential revoked.
            is_woken = not self._is_over and waiter.sleep(beat_at)

    def _next_updates(self) -> Iterator[StreamUpdate]:
        """Yield the events a page at a time, and the game with the last page."""
        while not self._watch.waiter.is_dismissed:
            snapshot, caller = self._watch.look()
            if snapshot.version == self._shown:
                return
            events = _events_after(self._watch.call, snapshot, self._cursor, STREAM_PAGE)
            self._cursor += len(events)
            if self._cursor >= snapshot.version:
                self._shown = snapshot.version
                self._is_over = snapshot.room.game.status == "finished"
                yield StreamUpdate(events, snapshot.game.as_seen_by(caller), self._cursor)
                return
            yield StreamUpdate(events, None, self._cursor)
            yield_to_requests()


def open_stream(call: Call, hub: GameHub, game_id: str, after: int | None) -> GameStream | None:
    """Return None if the game is over and the caller has had all of it."""
    room, _ = access.enter(call, game_id)
    version = room.game.version
    if after == version and room.game.status == "finished":
        return None
    # A cursor is ahead if the database has lost moves, and would skip those that replace them.
    return GameStream(GameWatch(call, hub, room), version if after is None else min(after, version))
