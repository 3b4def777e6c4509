"""Rate limits, each in windows of a minute. Each process counts for itself."""

import ipaddress
import math
import time
from typing import NamedTuple

from limits import RateLimitItem, RateLimitItemPerMinute
from limits.strategies import FixedWindowRateLimiter

from mia_api.core.counters import Counters
from mia_api.errors import Refusal

WRONG_CODES = RateLimitItemPerMinute(30, namespace="wrong join codes")
WRONG_CODES_OF_A_KEY = RateLimitItemPerMinute(3000, namespace="wrong join codes")
NEW_GAMES = RateLimitItemPerMinute(6000, namespace="new games")


class Sender(NamedTuple):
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
    def __init__(self, *, enabled: bool) -> None:
        self._enabled = enabled
        self._limiter = FixedWindowRateLimiter(Counters())

    def admit_new_game(self, sender: Sender, counts_as: int = 1) -> None:
        if sender.key is None or sender.external_id:
            self._admit(NEW_GAMES, sender, counts_as)

    def admit_join_code(self, sender: Sender, *, is_right: bool) -> None:
        # Only wrong codes count, but past the limit a right one is refused too:
        # otherwise the guessing could simply go on.
        cost = int(not is_right)
        if sender.key is None or sender.external_id:
            self._admit(WRONG_CODES, sender, cost)
        if sender.key:  # second, so that one user's excess is not counted against the others
            self._admit(WRONG_CODES_OF_A_KEY, sender._replace(external_id=None), cost)

    def _admit(self, limit: RateLimitItem, sender: Sender, cost: int) -> None:
        if not self._enabled:
            return
        limiter, name, what = self._limiter, sender.name, limit.namespace
        if not (limiter.hit(limit, name, cost=cost) if cost else limiter.test(limit, name)):
            seconds = max(
                1, math.ceil(limiter.get_window_stats(limit, name).reset_time - time.time())
            )
            detail = f"Too many {what} {sender.in_words}. Try again in {seconds} s."
            raise Refusal(
                "rate_limited", detail, retry_after=seconds, limited=what.replace(" ", "_")
            )


def _client(address: str) -> str:
    """An IPv6 client has a whole /64 to pick addresses from, so that is what is counted."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))
