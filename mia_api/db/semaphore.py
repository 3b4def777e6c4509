"""Taking turns at the database in order of arrival."""

import threading
from collections import deque

from mia_api.errors import Unavailable


class FairSemaphore:
    """A semaphore that hands a freed place to whoever has waited longest.

    Python's own, and SQLAlchemy's pool, let a newcomer take it, which under load starves some
    requests until they time out.

    With `waits_while_moving`, patience runs out only if no place at all is freed for that long.
    """

    def __init__(
        self, places: int, patience: float, why_busy: str, *, waits_while_moving: bool = False
    ) -> None:
        self._free = places
        self._patience = patience
        self._why_busy = why_busy
        self._waits_while_moving = waits_while_moving
        self._times_freed = 0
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
            seen = self._times_freed
        while not ticket.acquire(timeout=self._patience):
            with self._lock:
                if self._waits_while_moving and seen != self._times_freed:
                    seen = self._times_freed
                elif ticket in self._queue:  # otherwise a place was granted just as the wait ended
                    self._queue.remove(ticket)
                    raise Unavailable(self._why_busy)

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._times_freed += 1
            if self._queue:
                self._queue.popleft().release()
            else:
                self._free += 1
