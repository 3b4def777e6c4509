"""A store for `limits` that forgets. Its own walks over every client that it has ever seen."""

import threading
from dataclasses import dataclass

from cachetools import TLRUCache
from limits.storage import Storage

from mia_api.clock import Clock

MOST_CLIENTS = 200_000


@dataclass(slots=True)
class _Window:
    ends: float
    count: int = 0


class Counters(Storage):
    STORAGE_SCHEME = None

    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._clock = clock
        self._windows: TLRUCache[str, _Window] = TLRUCache(
            MOST_CLIENTS, lambda _key, window, _now: window.ends, timer=self._now
        )
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._windows)

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        with self._lock:
            window = self._windows.setdefault(key, _Window(self._now() + expiry))
            window.count += amount
            return window.count

    def get(self, key: str) -> int:
        return self._window(key).count

    def get_expiry(self, key: str) -> float:
        return self._window(key).ends

    def clear(self, key: str) -> None:
        with self._lock:
            self._windows.pop(key, None)

    def reset(self) -> None:
        with self._lock:
            self._windows.clear()

    def check(self) -> bool:
        return True

    @property
    def base_exceptions(self) -> type[Exception]:
        return ValueError

    def _now(self) -> float:
        return self._clock.now().timestamp()

    def _window(self, key: str) -> _Window:
        with self._lock:
            return self._windows.get(key) or _Window(self._now())
