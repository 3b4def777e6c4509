"""The places for streams and long polls in this process. A waiter holds no database connection."""

import socket
import threading
import time
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from mia_api.core.metrics import Metrics
from mia_api.errors import Refusal

HEARTBEAT_SECONDS = 5  # OkHttp gives up after 10 s of silence
WOKEN_AT_ONCE = 32  # the rest of a crowd follows a few at a time, so that moves get their turn
WOKEN_PER_STEP, STEP_SECONDS = 8, 0.004
UNFAIR_LEAD = 8  # in places. When all are taken, one who is further ahead must give one up.


class Client(NamedTuple):
    """Who waits."""

    party: str  # an address, a key or a user
    interest: tuple[str | None, str]  # their credential's hash, and what they wait for
    revocable_hash: str | None  # if that can be revoked without a change to any game
    connection: socket.socket | None  # if the server shows it


class Waiter:
    """One request that sleeps until it is woken. Close it."""

    def __init__(self, waiters: "Waiters", client: Client) -> None:
        self.client = client
        self.is_dismissed = waiters.closed  # it must end now, with what it has
        self._waiters = waiters
        self._woken = threading.Event()
        self.wake = self._woken.set

    def rearm(self) -> None:
        """Call it before looking for news, so that whatever comes after the look wakes it."""
        self._woken.clear()

    def sleep(self, until: float) -> bool:
        """False if the time is up or it is dismissed, and True if there may be news."""
        seconds = until - time.monotonic()
        return not self.is_dismissed and seconds > 0 and self._woken.wait(seconds)

    def close(self) -> None:
        """Give the place up. A waiter that is closed from outside wakes to find it out."""
        self.is_dismissed = True
        self.wake()
        self._waiters.remove(self)


class Waiters:
    def __init__(self, places: int, metrics: Metrics) -> None:
        self.closed = False
        self._places = places
        self._metrics = metrics
        self._all: set[Waiter] = set()
        self._by_party: dict[str, set[Waiter]] = defaultdict(set)
        self._by_interest: dict[tuple[Any, ...], set[Waiter]] = defaultdict(set)
        self._to_wake: dict[Waiter, None] = {}  # in order, each once
        self._has_some_to_wake = threading.Event()
        self._lock = threading.RLock()

    def __len__(self) -> int:
        return len(self._all)

    def __iter__(self) -> Iterator[Waiter]:
        with self._lock:
            return iter(list(self._all))

    def add(self, client: Client) -> Waiter:
        with self._lock:
            if len(self._all) >= self._places:
                self._make_room(client)
            waiter = Waiter(self, client)
            for group in (self._all, self._by_party[client.party], self._by_interest[client[:2]]):
                group.add(waiter)
            self._metrics.set_waiters(len(self._all))
        return waiter

    def remove(self, waiter: Waiter) -> None:
        with self._lock:
            self._all.discard(waiter)
            _leave(self._by_party, waiter.client.party, waiter)
            _leave(self._by_interest, waiter.client[:2], waiter)
            self._metrics.set_waiters(len(self._all))

    def wake(self, some: Collection[Waiter]) -> None:
        if len(some) <= WOKEN_AT_ONCE:
            for waiter in some:
                waiter.wake()
        else:
            with self._lock:
                self._to_wake |= dict.fromkeys(some)
            self._has_some_to_wake.set()

    def wake_crowds(self) -> None:
        """For a loop: wait a while for a crowd that is to be woken, and wake it step by step."""
        self._has_some_to_wake.wait(1)
        self._has_some_to_wake.clear()
        while self._to_wake:
            with self._lock:
                for waiter in list(islice(self._to_wake, WOKEN_PER_STEP)):
                    del self._to_wake[waiter]
                    waiter.wake()
            time.sleep(STEP_SECONDS)

    def close(self) -> None:
        self.closed = True
        for waiter in self:
            waiter.close()

    def _make_room(self, client: Client) -> None:
        """At the cost of the party that holds most, or else of the caller's own largest crowd."""
        of_party = {
            key: group for key, group in self._by_interest.items() if key[0] == client.party
        }
        if not (_take_from(self._by_party, client.party) or _take_from(of_party, client[:2])):
            detail = "This server holds as many waiting clients as it can. Try again shortly."
            raise Refusal("unavailable", detail, retry_after=5)


def _take_from(groups: Mapping[Any, set[Waiter]], own: object) -> bool:
    largest = max(groups.values(), key=len, default=set())
    if is_unfair := len(largest) > len(groups.get(own, ())) + UNFAIR_LEAD:
        next(iter(largest)).close()
    return is_unfair


def _leave(groups: dict[Any, set[Waiter]], key: object, waiter: Waiter) -> None:
    groups[key].discard(waiter)
    if not groups[key]:
        del groups[key]
