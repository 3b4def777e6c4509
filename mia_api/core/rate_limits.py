"""Rate limits, by client address. Each process counts for itself."""

import ipaddress
import math
import time

from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter, MovingWindowRateLimiter, RateLimiter

from mia_api.errors import Refusal

WRONG_CODES = RateLimitItemPerMinute(30, namespace="codes")
NEW_GAMES = RateLimitItemPerMinute(6000, namespace="games")


class RateLimits:
    def __init__(self, *, enabled: bool) -> None:
        self._enabled = enabled
        storage = MemoryStorage()
        self._strictly = MovingWindowRateLimiter(storage)
        self._cheaply = FixedWindowRateLimiter(storage)

    def admit_new_game(self, address: str) -> None:
        if self._enabled and not self._cheaply.hit(NEW_GAMES, _client(address)):
            raise _refusal(self._cheaply, NEW_GAMES, address, "new games")

    def admit_join_code(self, address: str, *, is_right: bool) -> None:
        # Only wrong codes count, but past the limit a right one is refused too:
        # otherwise the guessing could simply go on.
        check = self._strictly.test if is_right else self._strictly.hit
        if self._enabled and not check(WRONG_CODES, _client(address)):
            raise _refusal(self._strictly, WRONG_CODES, address, "wrong join codes")


def _refusal(limiter: RateLimiter, limit: RateLimitItem, address: str, what: str) -> Refusal:
    reset_time = limiter.get_window_stats(limit, _client(address)).reset_time
    seconds = max(1, math.ceil(reset_time - time.time()))
    detail = f"Too many {what} from your address. Try again in {seconds} s."
    return Refusal("rate_limited", detail, retry_after=seconds, limited=what.replace(" ", "_"))


def _client(address: str) -> str:
    """An IPv6 client has a whole /64 to pick addresses from, so that is what is counted."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))
