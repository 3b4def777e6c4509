"""Waking those in this process who wait for a game, wherever the game was changed.

A change is read once for all of a game's waiters, and they hold no connection. Notices from
the database make it quick; a slow poll behind them makes it sure.
"""

import threading
import time
from collections.abc import Sequence
from contextlib import closing
from functools import cached_property
from typing import TypeVar

from mia_api.core.metrics import Metrics
from mia_api.db.database import Database
from mia_api.errors import Refusal
from mia_api.games import views
from mia_api.games.room import LoggedEvent, Room
from mia_api.games.store import queries
from mia_api.games.views import Json

POLL_SECONDS = 2
LINGER_SECONDS = 10  # how long to go on listening when nobody waits
RECENT_EVENTS = 64  # a waiter that is further behind reads the log for itself
GAMES_PER_READ = 32
VERSIONS_PER_READ = 250

T = TypeVar("T")


class Snapshot:
    """A game at one version, with the events that led up to it."""

    def __init__(self, room: Room, recent: Sequence[LoggedEvent] = ()) -> None:
        self.room = room
        self.version = room.game.version
        self.recent = [views.event(event) for event in recent[-RECENT_EVENTS:]]

    @cached_property
    def public(self) -> Json:
        return views.public_game(self.room)


class Feed:
    def __init__(self, room: Room) -> None:
        self.game_id = room.id
        self.latest = Snapshot(room)
        self.erased = False
        self.signals: set[threading.Event] = set()

    def wake(self) -> None:
        for signal in self.signals:
            signal.set()


class Hub:
    def __init__(self, database: Database, metrics: Metrics, max_waiters: int) -> None:
        self.closed = False
        self._database = database
        self._metrics = metrics
        self._max_waiters = max_waiters
        self._waiters = 0
        self._feeds: dict[str, Feed] = {}
        self._lock = threading.Lock()
        self._in_doubt = threading.Event()

    def subscribe(self, room: Room, signal: threading.Event) -> Feed:
        """Have the signal rung at every change after this state of the room."""
        with self._lock:
            if self._waiters >= self._max_waiters:
                detail = "This server holds as many waiting clients as it can. Try again shortly."
                raise Refusal("unavailable", detail, retry_after=5)
            is_first = room.id not in self._feeds
            feed = self._feeds.setdefault(room.id, Feed(room))
            feed.signals.add(signal)
            self._count_waiter(+1)
        self._advance(room)  # the feed may be behind what the caller has just read
        try:
            if is_first:  # and a notice since that read was addressed to nobody
                self._compare([room.id])
        except BaseException:
            self.unsubscribe(feed, signal)
            raise
        return feed

    def unsubscribe(self, feed: Feed, signal: threading.Event) -> None:
        with self._lock:
            if signal in feed.signals:
                feed.signals.remove(signal)
                self._count_waiter(-1)
                if not feed.signals:
                    del self._feeds[feed.game_id]

    def publish(self, room: Room, events: Sequence[LoggedEvent]) -> None:
        """Pass on a change that this process made, without waiting for its notice."""
        feed = self._feeds.get(room.id)
        # After a gap, each waiter would read the missing events. The notice does that once.
        if feed and feed.latest.version + len(events) >= room.game.version:
            self._advance(room, events)

    def close(self) -> None:
        with self._lock:
            self.closed = True
            for feed in self._feeds.values():
                feed.wake()

    def listen(self) -> None:
        """Act on the database's notices for as long as somebody is waiting."""
        if not self._feeds:
            return
        needed_at = time.monotonic()
        with closing(self._database.listen()) as batches:
            for notices in batches:
                if notices is None:
                    self._in_doubt.set()
                else:
                    self._catch_up(notices)
                if self._feeds:
                    needed_at = time.monotonic()
                if self.closed or time.monotonic() - needed_at > LINGER_SECONDS:
                    return

    def double_check(self) -> None:
        """Look at every game that is waited for, now and then, in case a notice was lost."""
        self._in_doubt.wait(POLL_SECONDS)
        self._in_doubt.clear()
        for ids in _in_batches(list(self._feeds), VERSIONS_PER_READ):
            self._compare(ids)
            time.sleep(0.001)  # reading SQLite never lets other greenlets run

    def _compare(self, ids: list[str]) -> None:
        versions = queries.versions(self._database, ids)
        with self._lock:
            for id in ids:
                if id not in versions and (feed := self._feeds.get(id)):
                    feed.erased = True
                    feed.wake()
        self._catch_up(versions)

    def _catch_up(self, versions: dict[str, int]) -> None:
        feeds = [self._feeds.get(id) for id in versions]
        behind = [feed for feed in feeds if feed and feed.latest.version < versions[feed.game_id]]
        for batch in _in_batches(behind, GAMES_PER_READ):
            known = {feed.game_id: feed.latest.version for feed in batch}
            for room, events in queries.changed_since(self._database, known, RECENT_EVENTS):
                self._advance(room, events)

    def _advance(self, room: Room, events: Sequence[LoggedEvent] = ()) -> None:
        with self._lock:
            feed = self._feeds.get(room.id)
            if feed and feed.latest.version < room.game.version:
                feed.latest = Snapshot(room, events)
                feed.wake()

    def _count_waiter(self, more: int) -> None:
        self._waiters += more
        self._metrics.set_waiters(self._waiters)


def _in_batches(items: list[T], size: int) -> list[list[T]]:
    return [items[first : first + size] for first in range(0, len(items), size)]
