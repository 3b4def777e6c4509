"""Letting a process's requests for one thing go one at a time.

In a crowd, most would otherwise lose race after race.
"""

import threading
from weakref import WeakValueDictionary

from mia_api.core.service import Service
from mia_api.db.semaphore import FairSemaphore


class Turns:
    def __init__(self, service: Service) -> None:
        self._patience = service.database.patience
        self._semaphores: WeakValueDictionary[str, FairSemaphore] = WeakValueDictionary()
        self._lock = threading.Lock()

    def at(self, thing: str) -> FairSemaphore:
        why_busy = "a change that others wait behind is stuck"
        new = FairSemaphore(1, self._patience, why_busy, waits_while_moving=True)
        with self._lock:
            return self._semaphores.setdefault(thing, new)
