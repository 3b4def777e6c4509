"""Queueing for the database, or for a lock, in order of arrival."""

import threading
from collections import deque
from weakref import WeakValueDictionary

from mia_api.errors import NO_DATABASE, Unavailable


class FairSemaphore:
    """A semaphore that hands a freed place to whoever has waited longest.

    Python's own, and SQLAlchemy's pool, let a newcomer take it, which under load starves some
    requests until they time out.
    """

    def __init__(
        self, places: int, timeout: float, why_busy: str, detail: str = NO_DATABASE
    ) -> None:
        self._free = places
        self._timeout = timeout
        self._why_busy, self._detail = why_busy, detail
        self._queue: deque[threading.Lock] = deque()
        self._lock = threading.Lock()

    @property
    def waiting(self) -> int:
        return len(self._queue)

    def __enter__(self) -> None:
        with self._lock:
            if self._free:
                self._free -= 1
                return
            ticket = threading.Lock()
            ticket.acquire()
            self._queue.append(ticket)
        if not ticket.acquire(timeout=self._timeout):
            with self._lock:
                if ticket in self._queue:  # otherwise a place was granted just as the wait ended
                    self._queue.remove(ticket)
                    raise Unavailable(self._why_busy, self._detail)

    def __exit__(self, *_: object) -> None:
        with self._lock:
            if self._queue:
                self._queue.popleft().release()
            else:
                self._free += 1


class Locks:
    """One for each name, in this process. Without it, a crowd would lose race after race."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._by_name: WeakValueDictionary[str, FairSemaphore] = WeakValueDictionary()
        self._lock = threading.Lock()

    def get(self, name: str) -> FairSemaphore:
        detail = "Too many requests are waiting for the same game, user or quick play."
        new = FairSemaphore(1, self._timeout, "a lock stayed busy", detail)
        with self._lock:
            return self._by_name.setdefault(name, new)
