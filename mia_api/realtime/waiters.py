"""The places for streams and long polls in this process. A waiter holds no database connection."""

import select
import socket
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from gevent import monkey

from mia_api.errors import Refusal
from mia_api.loops import in_chunks
from mia_api.realtime.alarm import Alarm

# A larger crowd is woken in steps of this many, so that moves are served in between.
WOKEN_AT_ONCE = 32
STEP_SECONDS = 0.004
# When all places are taken, a group that holds this many more than a newcomer's gives one up.
UNFAIR_LEAD = 8
# Any party can claim this share of the places, even from a key whose many users hold one each.
ASSURED_SHARE = 0.02
SOCKETS_PER_CHUNK = 200

_poll = monkey.get_original("select", "poll")  # one system call; gevent's watches each socket
_HUNG_UP = getattr(select, "POLLRDHUP", 0) | select.POLLHUP | select.POLLERR


class Client(NamedTuple):
    """The client that a waiter serves, by which places are shared out fairly."""

    party: str  # an address, or a key with all its users
    requester: str  # the same, but each user apart
    credential_hash: str | None
    what: str  # a game's id, or "feed"
    revocable_hash: str | None  # if that can be revoked without a change to any game
    connection: socket.socket | None  # if the server shows it

    @property
    def interest(self) -> tuple[str | None, str]:
        return self.credential_hash, self.what


class Waiter:
    """One request that sleeps until it is woken. Close it."""

    def __init__(self, waiters: "Waiters", client: Client) -> None:
        self.client = client
        self.is_dismissed = waiters.closed  # it must end now, with what it has
        self._waiters = waiters
        self._woken = threading.Event()
        self._alarm = Alarm()
        self.wake = self._woken.set

    def rearm(self) -> None:
        """Call it before looking for news, so that whatever comes after the look wakes it."""
        self._woken.clear()

    def sleep(self, until: float) -> bool:
        """Return True when there may be news, or False if the time is up or it is dismissed."""
        return not self.is_dismissed and self._alarm.wait_for(self._woken, until)

    def close(self) -> None:
        """Give the place up. A waiter that is closed from outside wakes to find it out."""
        self.is_dismissed = True
        self.wake()
        self._alarm.cancel()
        self._waiters.remove(self)


class _Groups:
    """Waiters in groups, of which the largest is found without a look at all the others."""

    def __init__(self) -> None:
        self._groups: dict[object, set[Waiter]] = defaultdict(set)
        self._keys_by_size: dict[int, set[object]] = defaultdict(set)

    def size(self, key: object) -> int:
        return len(self._groups.get(key, ()))

    def largest(self) -> Collection[Waiter]:
        keys = self._keys_by_size.get(max(self._keys_by_size, default=0))
        return self._groups[next(iter(keys))] if keys else ()

    def add(self, key: object, waiter: Waiter) -> None:
        _discard(self._keys_by_size, self.size(key), key)
        self._groups[key].add(waiter)
        self._keys_by_size[self.size(key)].add(key)

    def remove(self, key: object, waiter: Waiter) -> None:
        _discard(self._keys_by_size, self.size(key), key)
        _discard(self._groups, key, waiter)
        if size := self.size(key):
            self._keys_by_size[size].add(key)


def _discard(sets: dict[Any, set[Any]], key: object, member: object) -> None:
    """Take the member out of the key's set, and drop the set once it is empty."""
    sets[key].discard(member)
    if not sets[key]:
        del sets[key]


class Waiters:
    def __init__(self, places: int, report_count: Callable[[int], object]) -> None:
        self.closed = False
        self._places = places
        self._report_count = report_count
        self._all: set[Waiter] = set()
        self._by_party = _Groups()
        self._by_requester = _Groups()
        self._by_interest: dict[str, _Groups] = defaultdict(_Groups)  # of each requester
        self._crowds: dict[object, dict[Waiter, None]] = {}  # to be woken: in order, each once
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
            self._all.add(waiter)
            for groups, key in self._groups_of(client):
                groups.add(key, waiter)
            self._report_count(len(self._all))
        return waiter

    def remove(self, waiter: Waiter) -> None:
        with self._lock:
            self._all.discard(waiter)
            for groups, key in self._groups_of(waiter.client):
                groups.remove(key, waiter)
            if not self._by_requester.size(waiter.client.requester):
                del self._by_interest[waiter.client.requester]
            self._report_count(len(self._all))

    def wake(self, some: Collection[Waiter]) -> None:
        if len(some) <= WOKEN_AT_ONCE:
            for waiter in some:
                waiter.wake()
        else:
            with self._lock:
                for waiter in some:  # spectators are a crowd apart, or players would wait for them
                    crowd = waiter.client.what, waiter.client.credential_hash is None
                    self._crowds.setdefault(crowd, {})[waiter] = None
            self._has_some_to_wake.set()

    def wake_crowds(self) -> None:
        """Wait up to a second for a crowd, and then wake the crowds, a few waiters at a time."""
        self._has_some_to_wake.wait(1)
        self._has_some_to_wake.clear()
        while self._crowds:
            with self._lock:
                asleep = self._crowds.pop(crowd := next(iter(self._crowds)))
                for waiter in list(islice(asleep, WOKEN_AT_ONCE)):
                    del asleep[waiter]
                    waiter.wake()
                if asleep:
                    self._crowds[crowd] = asleep
            time.sleep(STEP_SECONDS)

    def close_the_gone(self) -> None:
        """Free the places of those whose clients have hung up."""
        for some in in_chunks(list(self), SOCKETS_PER_CHUNK):
            _close_the_gone(some)

    def close(self) -> None:
        self.closed = True
        for waiter in self:
            waiter.close()

    def _groups_of(self, client: Client) -> list[tuple[_Groups, object]]:
        return [
            (self._by_party, client.party),
            (self._by_requester, client.requester),
            (self._by_interest[client.requester], client.interest),
        ]

    def _make_room(self, client: Client) -> None:
        """Dismiss one waiter of a group that is far ahead of the client's own, or refuse."""
        assured = max(UNFAIR_LEAD, ASSURED_SHARE * self._places)
        rivals: list[tuple[_Groups, object]] = []
        if self._by_party.size(client.party) < assured:
            rivals.append((self._by_party, client.party))
        if len(self._by_requester.largest()) > assured:
            rivals.append((self._by_requester, client.requester))
        if own := self._by_interest.get(client.requester):
            rivals.append((own, client.interest))
        for groups, key in rivals:
            if len(largest := groups.largest()) > groups.size(key) + UNFAIR_LEAD:
                next(iter(largest)).close()
                return
        detail = "This server has too many open streams and long polls. Try again shortly."
        raise Refusal("unavailable", detail, retry_after=5)


def _close_the_gone(waiters: Sequence[Waiter]) -> None:
    poll, by_file = _poll(), {}
    for waiter in waiters:
        if (connection := waiter.client.connection) and connection.fileno() >= 0:
            by_file[connection.fileno()] = waiter, connection
            poll.register(connection, select.POLLIN | _HUNG_UP)
    for file, events in poll.poll(0):
        waiter, connection = by_file[file]
        if events & _HUNG_UP or _is_at_its_end(connection):
            waiter.close()


def _is_at_its_end(readable: socket.socket) -> bool:
    """Only Linux reports a hang-up as such. Elsewhere the socket becomes readable, and is empty."""
    try:
        return not readable.recv(1, socket.MSG_PEEK)
    except OSError:
        return True
