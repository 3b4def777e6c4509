"""Waking those in this process who wait on a feed. Each is woken by its own items alone."""

import threading
from collections import defaultdict
from collections.abc import Iterable

from mia_api.db.database import Database
from mia_api.db.writes import Notices
from mia_api.notifications.store import feed_rows
from mia_api.notifications.store.feed_rows import FeedReader, Place
from mia_api.realtime.waiters import Waiter, Waiters


class FeedHub:
    def __init__(self, database: Database, waiters: Waiters) -> None:
        self._database = database
        self._wake_some = waiters.wake
        self._waiters: dict[str, set[Waiter]] = defaultdict(set)  # by topic
        self._polled_to: Place | None = None  # while anybody waits
        self._furthest_read = Place()  # by any waiter, which may be ahead of the poll
        self._lock = threading.Lock()

    def subscribe(self, reader: FeedReader, waiter: Waiter) -> None:
        with self._lock:
            self._waiters[reader.topic].add(waiter)

    def unsubscribe(self, reader: FeedReader, waiter: Waiter) -> None:
        with self._lock:
            self._waiters[topic := reader.topic].discard(waiter)
            if not self._waiters[topic]:
                del self._waiters[topic]

    def note_read(self, place: Place) -> None:
        with self._lock:
            self._furthest_read = max(self._furthest_read, place)

    def hear(self, notices: Notices) -> None:
        self._wake(notices)

    def poll(self) -> None:
        if not self._waiters:
            self._polled_to = None
            return
        database, before, furthest = self._database, self._polled_to, self._furthest_read
        newest = feed_rows.newest(database)
        if before is None or self._has_lost_any({before, furthest} - {newest}):
            # This is the first poll, or a failover has lost items. Each must look for itself.
            with self._lock:
                self._furthest_read = Place()
                self._wake_some([each for some in self._waiters.values() for each in some])
        elif before != newest:
            self._wake(each.topic for each in feed_rows.readers_since(database, before.position))
        self._polled_to = newest

    def _has_lost_any(self, places: Iterable[Place]) -> bool:
        return any(feed_rows.is_lost(self._database, place) for place in places)

    def _wake(self, topics: Iterable[str]) -> None:
        with self._lock:
            for topic in topics:
                if some := self._waiters.get(topic):
                    self._wake_some(some)
