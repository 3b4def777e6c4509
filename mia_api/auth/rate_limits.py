"""Rate limits, each in windows of a minute. A process counts for itself, or in Redis."""

import ipaddress
import logging
import math
import time
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage, RedisStorage, Storage
from limits.strategies import FixedWindowRateLimiter

from mia_api.auth.tokens import digest
from mia_api.clock import REAL_TIME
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
        self._shared: Storage | None = None
        if url := config.rate_limit_storage:
            seconds = config.time_limits.redis
            self._shared = RedisStorage(
                url, key_prefix="mia-api", socket_timeout=seconds, socket_connect_timeout=seconds
            )
        self._shared_again_at = 0.0

    @cached_property
    def _own(self) -> Storage:
        """It is made at its first use, because it starts a thread, which a fork would break."""
        return MemoryStorage()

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
        wait = self._count(limit, requester.name, cost) if self._config.rate_limit else None
        if wait is not None:
            what, seconds = limit.namespace, max(1, math.ceil(wait))
            detail = f"Too many {what} {requester.in_words}. Try again in {seconds} s."
            raise Refusal(
                "rate_limited", detail, retry_after=seconds, limited=what.replace(" ", "_")
            )

    def _count(self, limit: RateLimitItem, name: str, cost: int) -> float | None:
        if self._shared and time.monotonic() >= self._shared_again_at:
            try:
                return _count_in(self._shared, limit, name, cost)
            except Exception as error:  # Whatever is wrong with Redis, play goes on.
                self._shared_again_at = time.monotonic() + self._config.time_limits.redis_retry
                log("rate_limits_not_shared", logging.WARNING, error=type(error).__name__)
        return _count_in(self._own, limit, name, cost)


def _count_in(storage: Storage, limit: RateLimitItem, name: str, cost: int) -> float | None:
    """Return the seconds until the window ends, or None if the client is within the limit."""
    windows = FixedWindowRateLimiter(storage)
    name = digest(name)  # No user's id goes to Redis.
    if windows.hit(limit, name, cost=cost) if cost else windows.test(limit, name):
        return None
    return windows.get_window_stats(limit, name).reset_time - REAL_TIME.now().timestamp()


def _client(address: str) -> str:
    """An IPv6 client has a whole /64 to pick addresses from, so that is what is counted."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))
