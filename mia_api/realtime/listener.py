"""Hearing of changes that other processes commit.

Notices from the database keep the delay low, and a slow poll catches any that were lost.
"""

import threading
import time
from collections.abc import Sequence
from contextlib import closing
from typing import Protocol

from mia_api.auth.key_uses import KeyUses
from mia_api.auth.store import api_keys, user_tokens
from mia_api.clock import Clock
from mia_api.db.database import Database
from mia_api.db.writes import Notices
from mia_api.loops import in_chunks, yield_to_requests
from mia_api.realtime.waiters import Waiters

LONGEST_PAUSE_SECONDS = 0.02
HASHES_PER_READ = 128
LINGER_SECONDS = 10  # how long to go on listening when nobody waits


class Subscriber(Protocol):
    def hear(self, notices: Notices) -> None:
        """Wake whoever waits for one of these topics."""

    def poll(self) -> None:
        """Ask the database about all that is waited for, in case a notice was lost."""


class Listener:
    def __init__(
        self, database: Database, waiters: Waiters, subscribers: Sequence[Subscriber]
    ) -> None:
        self._database = database
        self._waiters = waiters
        self._subscribers = subscribers
        self._poll_now = threading.Event()

    def listen(self) -> None:
        """Pass notices on for as long as somebody is waiting."""
        waiters = self._waiters
        if not waiters:
            return
        needed_at = time.monotonic()
        with closing(self._database.listen()) as batches:
            next(batches)
            self._poll_now.set()  # for what was committed before listening began
            for notices in batches:
                if notices:
                    for subscriber in self._subscribers:
                        subscriber.hear(notices)
                    # Under load, more notices then share the next read.
                    yield_to_requests(LONGEST_PAUSE_SECONDS)
                if waiters:
                    needed_at = time.monotonic()
                if waiters.closed or time.monotonic() - needed_at > LINGER_SECONDS:
                    return

    def poll(self, after_seconds: float) -> None:
        self._poll_now.wait(after_seconds)
        self._poll_now.clear()
        for subscriber in self._subscribers:
            subscriber.poll()


class Revocations:
    """Wakes the waiters whose key or user token no longer works, so that they find out.

    Each also checks for itself before it is sent anything.
    """

    def __init__(self, database: Database, waiters: Waiters, clock: Clock, uses: KeyUses) -> None:
        self._database = database
        self._waiters = waiters
        self._clock = clock
        self._uses = uses

    def hear(self, notices: Notices) -> None:
        """A revocation sends no notice."""

    def poll(self) -> None:
        waiters = [each for each in self._waiters if each.client.revocable_hash]
        for some in in_chunks(waiters, HASHES_PER_READ):
            hashes = {hashed for each in some if (hashed := each.client.revocable_hash)}
            now = self._clock.now()
            hashes -= user_tokens.users_by_hash(self._database, hashes, now).keys()
            owners = api_keys.owners_by_hash(self._database, hashes, now) if hashes else {}
            for hashed in hashes & owners.keys():  # A key with a quiet stream is still in use.
                self._uses.note(owners[hashed].name, hashed, now)
            hashes -= owners.keys()
            self._waiters.wake([each for each in some if each.client.revocable_hash in hashes])
