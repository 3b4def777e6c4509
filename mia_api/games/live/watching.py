"""Reading a game or its log: at once, when it next changes, or as a stream."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from typing import NamedTuple

from mia_api.core import waiting
from mia_api.core.call import Call
from mia_api.core.callers import PLAYERS, Caller
from mia_api.core.json import Json
from mia_api.errors import Refusal, Unavailable
from mia_api.games import access, loading, views
from mia_api.games.live.hub import Hub, Snapshot
from mia_api.games.room import Room
from mia_api.games.store import queries
from mia_api.keys import authentication as keys
from mia_api.rules.view import you

STREAM_PAGE = 100


class Batch(NamedTuple):
    """What a stream sends next. With nothing in it, it is a heartbeat."""

    events: list[Json]
    game: Json | None
    cursor: int = 0  # where to resume after the game


class Watch:
    """One waiter's subscription to a game. Close it."""

    def __init__(self, call: Call, room: Room) -> None:
        self.call = call
        self.waiter = call.service.waiters.add(keys.revocable(call))
        self._game_id = room.id
        self._hub = call.service.part(Hub)
        try:
            self._channel = self._hub.subscribe(room, self.waiter)
        except BaseException:
            self.close()
            raise

    def look(self) -> tuple[Snapshot, Caller]:
        """The newest state, with the caller authorised again on that very state."""
        self.waiter.rearm()
        snapshot = self._channel.latest
        keys.authenticate(self.call)
        if self._channel.erased:
            raise access.no_such_game()
        return snapshot, access.identify(self.call, snapshot.room)

    def close(self) -> None:
        self._hub.unsubscribe(self._game_id, self.waiter)
        self.waiter.close()


def game(call: Call, game_id: str, after: int | None = None, wait: int | None = None) -> Json:
    def is_ready(room: Room, caller: Caller) -> bool:
        if after is not None:
            return room.game.version > after
        if wait is None:
            return True
        seat = PLAYERS.check(caller, "To wait for any change instead, give `after` too.").own_seat
        return room.game.status == "finished" or bool(you(room.game, seat).actions)

    snapshot, caller = _when(is_ready, call, game_id, wait or 0)
    return views.game(snapshot.room, caller, snapshot.public)


def events(call: Call, game_id: str, after: int, limit: int, wait: int = 0) -> Json:
    snapshot, _ = _when(lambda room, _: room.game.version > after, call, game_id, wait)
    page = _events_after(call, snapshot, after, limit)
    return {"events": page, "has_more": after + limit < snapshot.version}


class Stream:
    """The batches of one stream. Close it, even if it was never read."""

    def __init__(self, watch: Watch, cursor: int) -> None:
        self._watch = watch
        self._cursor = cursor
        self._shown = 0  # the version of the last game that was sent
        self._is_over = False
        self.close = watch.close

    def __iter__(self) -> Iterator[Batch]:
        waiter, is_woken = self._watch.waiter, True
        beat_at = time.monotonic() + waiting.HEARTBEAT_SECONDS
        while not (self._is_over or waiter.is_dismissed):
            if time.monotonic() >= beat_at:
                yield Batch([], None)
                beat_at = time.monotonic() + waiting.HEARTBEAT_SECONDS
            try:
                if batch := self._next_batch() if is_woken else None:
                    yield batch
                is_catching_up = batch is not None and batch.game is None
                is_woken = self._is_over or is_catching_up or waiter.sleep(beat_at)
            except Unavailable:
                waiter.sleep(time.monotonic() + 1)  # the stream outlasts an outage
            except Refusal:
                return  # the game was erased, or the credential revoked

    def _next_batch(self) -> Batch | None:
        snapshot, caller = self._watch.look()
        if snapshot.version == self._shown:
            return None
        events = _events_after(self._watch.call, snapshot, self._cursor, STREAM_PAGE)
        self._cursor += len(events)
        if self._cursor < snapshot.version:
            return Batch(events, None)
        self._shown = snapshot.version
        self._is_over = snapshot.room.game.status == "finished"
        return Batch(events, views.game(snapshot.room, caller, snapshot.public), self._cursor)


def stream(call: Call, game_id: str, after: int | None) -> Stream | None:
    """None if the game is over and the caller has had all of it."""
    room, _ = loading.for_reading(call, game_id)
    if after is not None and after >= room.game.version and room.game.status == "finished":
        return None
    return Stream(Watch(call, room), room.game.version if after is None else after)


def _when(
    is_ready: Callable[[Room, Caller], bool], call: Call, game_id: str, seconds: int
) -> tuple[Snapshot, Caller]:
    """The game as soon as it is ready, or as it is when the time is up."""
    until = time.monotonic() + seconds
    room, caller = loading.for_reading(call, game_id)
    if is_ready(room, caller) or not seconds:
        return Snapshot(room), caller
    with closing(Watch(call, room)) as watch:
        while True:
            snapshot, caller = watch.look()
            if is_ready(snapshot.room, caller) or watch.waiter.is_dismissed:
                return snapshot, caller
            if not watch.waiter.sleep(until) and not watch.waiter.is_dismissed:
                keys.authenticate(call)
                return _when(is_ready, call, game_id, 0)


def _events_after(call: Call, snapshot: Snapshot, after: int, limit: int) -> list[Json]:
    wanted = snapshot.version - after
    if wanted <= 0:
        return []
    if wanted <= len(snapshot.recent):
        return snapshot.recent[-wanted:][:limit]
    until = min(after + limit, snapshot.version)
    logged = queries.events_between(call.service.database, snapshot.room.id, after, until)
    if not logged:
        raise access.no_such_game()  # erased since the snapshot
    return list(map(views.event, logged))
