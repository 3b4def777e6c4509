"""Reading a game or its log: at once, when it next changes, or as a stream."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from typing import NamedTuple

from mia_api.auth.callers import PLAYERS, Caller
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.errors import Refusal, Unavailable
from mia_api.games import access, views
from mia_api.games.live.hub import GameHub, Snapshot
from mia_api.games.room import Room
from mia_api.games.store import queries
from mia_api.loops import give_way
from mia_api.rules.view import you


class GameWatch:
    """One waiter's subscription to a game. Close it."""

    def __init__(self, call: Call, room: Room) -> None:
        self.call = call
        self.waiter = call.wait_for(room.id)
        self._game_id = room.id
        self._hub = call.service.part(GameHub)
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
        if self.channel.erased:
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
    page = events_after(call, snapshot, after, limit)
    return {"events": page, "has_more": after + limit < snapshot.version}


def _when(
    is_ready: Callable[[Room, Caller], bool], call: Call, game_id: str, seconds: int
) -> tuple[Snapshot, Caller]:
    """The game as soon as it is ready, or as it is when the time is up."""
    until = time.monotonic() + seconds
    room, caller = access.enter(call, game_id)
    if is_ready(room, caller) or not seconds:
        return Snapshot(room), caller
    with closing(GameWatch(call, room)) as watch:
        while True:
            snapshot, caller = watch.look()
            if is_ready(snapshot.room, caller) or watch.waiter.is_dismissed:
                return snapshot, caller
            if not watch.waiter.sleep(until) and not watch.waiter.is_dismissed:
                call.authenticate()
                return _when(is_ready, call, game_id, 0)


def events_after(call: Call, snapshot: Snapshot, after: int, limit: int) -> list[Json]:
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


STREAM_PAGE = 100


class Batch(NamedTuple):
    """What a stream sends next."""

    events: list[Json]
    game: Json | None  # once the events have caught up with it
    cursor: int = 0  # where to resume after all this


HEARTBEAT = Batch([], None)


class GameStream:
    """The batches of one stream. Close it, even if it was never read."""

    def __init__(self, watch: GameWatch, cursor: int) -> None:
        self.watch = watch
        self.cursor = cursor
        self.shown = 0  # the version of the last game that was sent
        self.heartbeat_seconds = watch.call.service.time_limits.heartbeat
        self.beat_at = time.monotonic() + self.heartbeat_seconds
        # How it waits. True if there may be a change.
        self.idle: Callable[[], bool] = lambda: watch.waiter.sleep(self.beat_at)
        self.close = watch.close

    def __iter__(self) -> Iterator[Batch]:
        waiter, is_woken = self.watch.waiter, True
        while not waiter.is_dismissed:
            if time.monotonic() >= self.beat_at:
                yield HEARTBEAT
                self.sent(HEARTBEAT)
            try:
                batch = self._next_batch() if is_woken else None
            except Unavailable:
                waiter.sleep(time.monotonic() + 1)  # the stream outlasts an outage
                continue
            except Refusal:
                return  # the game was erased, or the credential revoked
            if batch:
                yield batch
            if batch and batch.game is None:
                give_way()  # it is catching up
            elif batch and batch.game and batch.game["status"] == "finished":
                return
            else:
                is_woken = self.idle()

    def sent(self, batch: Batch) -> None:
        if batch is HEARTBEAT:
            self.beat_at = time.monotonic() + self.heartbeat_seconds
        else:
            self.cursor = batch.cursor
        if batch.game:
            self.shown = batch.game["version"]

    def _next_batch(self) -> Batch | None:
        snapshot, caller = self.watch.look()
        if snapshot.version == self.shown:
            return None
        self.sent(batch := batch_for(self.watch.call, snapshot, caller, self.cursor))
        return batch


def batch_for(call: Call, snapshot: Snapshot, caller: Caller, cursor: int) -> Batch:
    events = events_after(call, snapshot, cursor, STREAM_PAGE)
    cursor += len(events)
    game = (
        views.game(snapshot.room, caller, snapshot.public) if cursor >= snapshot.version else None
    )
    return Batch(events, game, cursor)


def start(call: Call, game_id: str, after: int | None) -> GameStream | None:
    """None if the game is over and the caller has had all of it."""
    room, _ = access.enter(call, game_id)
    version = room.game.version
    if after == version and room.game.status == "finished":
        return None
    # A cursor is ahead if the database has lost moves, and would skip those that replace them.
    return GameStream(GameWatch(call, room), version if after is None else min(after, version))
