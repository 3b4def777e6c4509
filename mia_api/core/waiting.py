"""The places for streams and long polls in this process. A waiter holds no connection."""

import threading
import time
from collections.abc import Iterator

from mia_api.core.metrics import Metrics
from mia_api.errors import Refusal

HEARTBEAT_SECONDS = 5  # OkHttp gives up after 10 s of silence


class Waiter:
    """One request that sleeps until it is woken. Close it."""

    def __init__(self, waiters: "Waiters", credential_hash: str | None) -> None:
        self.credential_hash = credential_hash  # if it is to be woken when that is revoked
        self._waiters = waiters
        self._woken = threading.Event()
        self.wake = self._woken.set

    @property
    def is_dismissed(self) -> bool:
        return self._waiters.closed

    def rearm(self) -> None:
        """Call it before looking for news, so that whatever comes after the look wakes it."""
        self._woken.clear()

    def sleep(self, until: float) -> bool:
        """False if the time is up or the server is stopping, and True if there may be news."""
        seconds = until - time.monotonic()
        return not self.is_dismissed and seconds > 0 and self._woken.wait(seconds)

    def close(self) -> None:
        self._waiters.remove(self)


class Waiters:
    def __init__(self, places: int, metrics: Metrics) -> None:
        self.closed = False
        self._places = places
        self._metrics = metrics
        self._all: set[Waiter] = set()
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._all)

    def __iter__(self) -> Iterator[Waiter]:
        with self._lock:
            return iter(list(self._all))

    def add(self, credential_hash: str | None) -> Waiter:
        with self._lock:
            if len(self._all) >= self._places:
                detail = "This server holds as many waiting clients as it can. Try again shortly."
                raise Refusal("unavailable", detail, retry_after=5)
            self._all.add(waiter := Waiter(self, credential_hash))
            self._metrics.set_waiters(len(self._all))
        return waiter

    def remove(self, waiter: Waiter) -> None:
        with self._lock:
            self._all.discard(waiter)
            self._metrics.set_waiters(len(self._all))

    def close(self) -> None:
        with self._lock:
            self.closed = True
            for waiter in self._all:
                waiter.wake()
