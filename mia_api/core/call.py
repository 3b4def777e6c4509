"""The context of one request: who is asking, and whether they may be asking again."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from mia_api.core.callers import ANYONE, Allowed
from mia_api.core.service import Service
from mia_api.core.tokens import digest


class Retry(NamedTuple):
    """A request's idempotency key, and what a repeat of the request must match."""

    key: str
    request: str
    as_sent: str | None = None  # with its quotes, which 1.0.0 took for part of the key


@dataclass(repr=False)
class Call:
    service: Service
    allowed: Allowed = ANYONE
    credential: str | None = None
    retry: Retry | None = None
    address: str = ""

    @cached_property
    def credential_hash(self) -> str | None:
        return None if self.credential is None else digest(self.credential)
