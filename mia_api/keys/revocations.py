"""Waking the waiters whose key or user token no longer works, so that they find out."""

from collections.abc import Iterable

from mia_api.core.loops import in_turns
from mia_api.core.service import Service
from mia_api.core.waiting import Waiter
from mia_api.db.writes import Notices
from mia_api.keys.store import api_keys, user_tokens

HASHES_PER_READ = 128


class Revocations:
    """One slow poll for all waiters. Each also checks for itself before it is sent anything."""

    def __init__(self, service: Service) -> None:
        self._service = service

    def hear(self, notices: Notices) -> None:
        """A revocation sends no notice."""

    def poll(self) -> None:
        waiters = [each for each in self._service.waiters if each.client.revocable_hash]
        for some in in_turns(waiters, HASHES_PER_READ):
            revoked = revoked_among(self._service, some)
            self._service.waiters.wake(
                [each for each in some if each.client.revocable_hash in revoked]
            )


def revoked_among(service: Service, waiters: Iterable[Waiter]) -> set[str]:
    """The hashes of these waiters' keys and user tokens that no longer work."""
    unknown = {hashed for each in waiters if (hashed := each.client.revocable_hash)}
    if unknown:
        unknown -= user_tokens.users_by_hash(service.database, unknown).keys()
    if unknown:
        unknown -= api_keys.owners_by_hash(service.database, unknown, service.clock.now()).keys()
    return unknown
