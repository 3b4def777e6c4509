"""Letting requests for one thing go one at a time. Most of a crowd would lose race after race."""

import threading
from weakref import WeakValueDictionary

from mia_api.db.semaphore import FairSemaphore

_BUSY = "Too many requests are waiting for the same game, user or quick play."


class Locks:
    """One lock for each name, in this process."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._by_name: WeakValueDictionary[str, FairSemaphore] = WeakValueDictionary()
        self._lock = threading.Lock()

    def get(self, name: str) -> FairSemaphore:
        new = FairSemaphore(1, self._timeout, "a lock stayed busy", _BUSY)
        with self._lock:
            return self._by_name.setdefault(name, new)
