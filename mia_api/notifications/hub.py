"""Waking those in this process who wait on a feed. Each is woken by its own items alone."""

import threading
from collections import defaultdict
from collections.abc import Iterable

from mia_api.core.service import Service
from mia_api.core.waiting import Waiter
from mia_api.db.writes import Notices
from mia_api.notifications.store import feed
from mia_api.notifications.store.feed import Reader


class FeedHub:
    def __init__(self, service: Service) -> None:
        self._database = service.database
        self._wake_some = service.waiters.wake
        self._waiters: dict[str, set[Waiter]] = defaultdict(set)  # by topic
        self._polled_to: int | None = None  # a position, while anybody waits
        self._lock = threading.Lock()

    def subscribe(self, reader: Reader, waiter: Waiter) -> None:
        with self._lock:
            self._waiters[reader.topic].add(waiter)

    def unsubscribe(self, reader: Reader, waiter: Waiter) -> None:
        with self._lock:
            self._waiters[topic := reader.topic].discard(waiter)
            if not self._waiters[topic]:
                del self._waiters[topic]

    def hear(self, notices: Notices) -> None:
        self._wake(notices)

    def poll(self) -> None:
        if not self._waiters:
            self._polled_to = None
            return
        newest = feed.newest(self._database)
        if self._polled_to is None:
            with self._lock:
                self._wake_some([each for some in self._waiters.values() for each in some])
        elif self._polled_to < newest:
            self._wake(each.topic for each in feed.readers_since(self._database, self._polled_to))
        self._polled_to = newest

    def _wake(self, topics: Iterable[str]) -> None:
        with self._lock:
            for topic in topics:
                if some := self._waiters.get(topic):
                    self._wake_some(some)
