"""Waking the waiters whose key or user token no longer works, so that they find out."""

import time
from collections import defaultdict

from mia_api.core.service import Service
from mia_api.db.writes import Notices
from mia_api.keys.store import api_keys, user_tokens

HASHES_PER_READ = 250


class Revocations:
    """One slow poll for all waiters. Each also checks for itself before it is sent anything."""

    def __init__(self, service: Service) -> None:
        self._service = service

    def hear(self, notices: Notices) -> None:
        """A revocation sends no notice."""

    def poll(self) -> None:
        database, by_hash = self._service.database, defaultdict(list)
        for waiter in self._service.waiters:
            if waiter.credential_hash:
                by_hash[waiter.credential_hash].append(waiter)
        hashes = list(by_hash)
        for first in range(0, len(hashes), HASHES_PER_READ):
            unknown = set(hashes[first : first + HASHES_PER_READ])
            unknown -= user_tokens.working(database, unknown)
            unknown -= api_keys.owners_by_hash(database, unknown).keys() if unknown else set()
            for waiter in (waiter for each in unknown for waiter in by_hash[each]):
                waiter.wake()
            time.sleep(0.001)  # reading SQLite never lets other greenlets run
