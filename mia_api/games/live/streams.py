"""A game as a stream: each event after a cursor, then the game, and so on after every change."""

import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from mia_api.core.call import Call
from mia_api.core.callers import Caller
from mia_api.core.json import Json
from mia_api.core.loops import give_way
from mia_api.errors import Refusal, Unavailable
from mia_api.games import loading, views
from mia_api.games.live.hub import Snapshot
from mia_api.games.live.watching import Watch, events_after

STREAM_PAGE = 100


class Batch(NamedTuple):
    """What a stream sends next."""

    events: list[Json]
    game: Json | None  # once the events have caught up with it
    cursor: int = 0  # where to resume after all this


HEARTBEAT = Batch([], None)


class Stream:
    """The batches of one stream. Close it, even if it was never read."""

    def __init__(self, watch: Watch, cursor: int) -> None:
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


def start(call: Call, game_id: str, after: int | None) -> Stream | None:
    """None if the game is over and the caller has had all of it."""
    room, _ = loading.for_reading(call, game_id)
    version = room.game.version
    if after == version and room.game.status == "finished":
        return None
    # A cursor is ahead if the database has lost moves, and would skip those that replace them.
    return Stream(Watch(call, room), version if after is None else min(after, version))
