"""The context of one request: who is asking, and whether they may be asking again."""

from dataclasses import dataclass
from functools import cached_property
from socket import socket
from typing import NamedTuple

from mia_api.auth.callers import ANYONE, Allowed, Caller, Owner, User
from mia_api.auth.rate_limits import Sender
from mia_api.auth.tokens import digest
from mia_api.core.service import Service
from mia_api.realtime.waiters import Client, Waiter


class Retry(NamedTuple):
    """A request's idempotency key, and what a repeat of the request must match."""

    key: str
    request: str
    as_sent: str | None = None  # with its quotes, which 1.0.0 took for part of the key
    by_credential: bool = False  # and not by an API key's name, as 1.0.0 stored its replies


@dataclass(repr=False)
class Call:
    service: Service
    allowed: Allowed = ANYONE
    credential: str | None = None
    retry: Retry | None = None
    address: str = ""
    key: Owner | None = None  # if the credential is a working API key
    user: User | None = None  # if the credential is a user token
    is_admitted: bool = False
    connection: socket | None = None  # the client's, if the server shows it

    @property
    def sender(self) -> Sender:
        if self.user:
            return Sender(self.address, self.user.owner.name, self.user.external_id)
        return Sender(self.address, self.key.name if self.key else None)

    def wait_for(self, what: str) -> Waiter:
        """Take a place among the process's waiters."""
        revocable = self.credential_hash if self.key or self.user else None
        sender = self.sender
        party = sender._replace(external_id=None).name
        client = Client(party, sender.name, self.credential_hash, what, revocable, self.connection)
        return self.service.waiters.add(client)

    def admit(self, caller: Caller) -> Caller:
        """Refuse this caller unless the route allows them."""
        self.allowed.check(caller)
        self.is_admitted = True
        return caller

    @cached_property
    def credential_hash(self) -> str | None:
        return None if self.credential is None else digest(self.credential)
