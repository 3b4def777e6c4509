"""Rate limits, each in windows of a minute. A process counts for itself, or in Redis."""

import ipaddress
import logging
import math
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import TLRUCache
from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import RedisStorage, Storage
from limits.strategies import FixedWindowRateLimiter

from mia_api.auth.tokens import digest
from mia_api.clock import REAL_TIME, Clock
from mia_api.config import Config
from mia_api.errors import Refusal
from mia_api.logs import log

WRONG_CODES = RateLimitItemPerMinute(30, namespace="wrong join codes")
WRONG_CODES_OF_A_KEY = RateLimitItemPerMinute(3000, namespace="wrong join codes")
NEW_GAMES = RateLimitItemPerMinute(6000, namespace="new games")


class Requester(NamedTuple):
    """Whom a request is counted against: a key's user, or else a key, or else an address."""

    address: str
    key: str | None = None
    external_id: str | None = None

    @property
    def name(self) -> str:
        return f"{self.key}/{self.external_id or ''}" if self.key else _client(self.address)

    @property
    def in_words(self) -> str:
        if self.key is None:
            return "from your address"
        return "for this user" if self.external_id else "for this API key"


class RateLimits:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._own = _Limiter(Counters(config.clock), config.clock)
        url, seconds = config.rate_limit_storage, config.time_limits.redis
        self._shared = _Limiter(_redis(url, seconds), REAL_TIME) if url else None
        self._shared_again_at = 0.0

    def admit_new_game(self, requester: Requester, metadata: Mapping[str, str]) -> None:
        """Each 1,000 characters of metadata count as one more game: they fill the disk too."""
        if requester.key is None or requester.external_id:
            characters = sum(map(len, (*metadata, *metadata.values())))
            self._admit(NEW_GAMES, requester, 1 + characters // 1000)

    def admit_join_code(self, requester: Requester, *, is_right: bool) -> None:
        # Only wrong codes count, but past the limit a right one is refused too:
        # otherwise the guessing could simply go on.
        cost = int(not is_right)
        if requester.key is None or requester.external_id:
            self._admit(WRONG_CODES, requester, cost)
        if requester.key:  # second, so that one user's excess is not counted against the others
            self._admit(WRONG_CODES_OF_A_KEY, requester._replace(external_id=None), cost)

    def _admit(self, limit: RateLimitItem, requester: Requester, cost: int) -> None:
        if self._config.rate_limit and (
            seconds := self._seconds_to_wait(limit, requester.name, cost)
        ):
            what = limit.namespace
            detail = f"Too many {what} {requester.in_words}. Try again in {seconds} s."
            raise Refusal(
                "rate_limited", detail, retry_after=seconds, limited=what.replace(" ", "_")
            )

    def _seconds_to_wait(self, limit: RateLimitItem, name: str, cost: int) -> int:
        if self._shared and time.monotonic() >= self._shared_again_at:
            try:
                return self._shared.count(limit, digest(name), cost)  # no user's id goes there
            except Exception as error:  # whatever is wrong there, play goes on
                self._shared_again_at = time.monotonic() + self._config.time_limits.redis_retry
                why = type(error).__name__
                log("rate_limits_not_shared", logging.WARNING, error=why)
        return self._own.count(limit, name, cost)


class _Limiter:
    def __init__(self, storage: Storage, clock: Clock) -> None:
        self._windows = FixedWindowRateLimiter(storage)
        self._clock = clock  # the one by which that storage ends a window

    def count(self, limit: RateLimitItem, name: str, cost: int) -> int:
        """The seconds until the requester may try again, or 0 if they are within the limit."""
        if self._windows.hit(limit, name, cost=cost) if cost else self._windows.test(limit, name):
            return 0
        ends = self._windows.get_window_stats(limit, name).reset_time
        return max(1, math.ceil(ends - self._clock.now().timestamp()))


def _redis(url: str, seconds: float) -> RedisStorage:
    return RedisStorage(
        url, key_prefix="mia-api", socket_timeout=seconds, socket_connect_timeout=seconds
    )


def _client(address: str) -> str:
    """An IPv6 client has a whole /64 to pick addresses from, so that is what is counted."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))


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
