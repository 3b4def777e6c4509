"""Letting a process's requests for one thing go one at a time.

In a crowd, most would otherwise lose race after race.
"""

import threading
from weakref import WeakValueDictionary

from mia_api.core.service import Service
from mia_api.db.semaphore import FairSemaphore


class Turns:
    def __init__(self, service: Service) -> None:
        self._patience = 3 * service.database.patience  # a queue may be long and still be moving
        self._semaphores: WeakValueDictionary[str, FairSemaphore] = WeakValueDictionary()
        self._lock = threading.Lock()

    def at(self, thing: str) -> FairSemaphore:
        detail = "Too many requests are waiting for the same game or quick play."
        new = FairSemaphore(1, self._patience, "no turn came", detail)
        with self._lock:
            return self._semaphores.setdefault(thing, new)
