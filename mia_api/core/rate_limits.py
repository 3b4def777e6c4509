"""Rate limits. Each process counts for itself."""

import ipaddress
import math
import time
from typing import NamedTuple

from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter, MovingWindowRateLimiter, RateLimiter

from mia_api.errors import Refusal

WRONG_CODES = RateLimitItemPerMinute(30, namespace="codes")
WRONG_CODES_OF_A_KEY = RateLimitItemPerMinute(3000, namespace="codes of a key")
NEW_GAMES = RateLimitItemPerMinute(6000, namespace="games")


class Sender(NamedTuple):
    """Whom a request is counted against: a key's user, or else a key, or else an address."""

    address: str
    key: str | None = None
    external_id: str | None = None


class _Count(NamedTuple):
    limiter: RateLimiter
    limit: RateLimitItem
    of: tuple[str, ...]
    in_words: str


class RateLimits:
    def __init__(self, *, enabled: bool) -> None:
        self._enabled = enabled
        storage = MemoryStorage()
        self._strictly = MovingWindowRateLimiter(storage)
        self._cheaply = FixedWindowRateLimiter(storage)

    def admit_new_game(self, sender: Sender) -> None:
        address, key, user = sender
        if key is None:
            count = _Count(self._cheaply, NEW_GAMES, (_client(address),), "from your address")
            self._admit(count, "new games")
        elif user:
            self._admit(_Count(self._cheaply, NEW_GAMES, (key, user), "for this user"), "new games")

    def admit_join_code(self, sender: Sender, *, is_right: bool) -> None:
        address, key, user = sender
        counts = []
        if key is None:
            counts.append(
                _Count(self._strictly, WRONG_CODES, (_client(address),), "from your address")
            )
        if key and user:  # first, so that one user's excess is not counted against the others
            counts.append(_Count(self._strictly, WRONG_CODES, (key, user), "for this user"))
        if key:
            counts.append(_Count(self._cheaply, WRONG_CODES_OF_A_KEY, (key,), "for this API key"))
        # Only wrong codes count, but past the limit a right one is refused too:
        # otherwise the guessing could simply go on.
        for count in counts:
            self._admit(count, "wrong join codes", counts=not is_right)

    def _admit(self, count: _Count, what: str, *, counts: bool = True) -> None:
        limiter, limit, of, whose = count
        if self._enabled and not (limiter.hit if counts else limiter.test)(limit, *of):
            seconds = max(
                1, math.ceil(limiter.get_window_stats(limit, *of).reset_time - time.time())
            )
            detail = f"Too many {what} {whose}. Try again in {seconds} s."
            limited = what.replace(" ", "_")
            raise Refusal("rate_limited", detail, retry_after=seconds, limited=limited)


def _client(address: str) -> str:
    """An IPv6 client has a whole /64 to pick addresses from, so that is what is counted."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))
