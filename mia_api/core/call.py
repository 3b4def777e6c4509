"""The context of one request: who is asking, and whether they may be asking again."""

from dataclasses import dataclass
from functools import partial
from socket import socket
from typing import NamedTuple

from mia_api.auth import tokens
from mia_api.auth.callers import KEY, NO_AUTH, NOBODY, Allowed, Caller, Owner, Right, User
from mia_api.auth.rate_limits import Requester
from mia_api.auth.store import api_keys, user_tokens
from mia_api.core.service import Service
from mia_api.errors import Refusal
from mia_api.realtime.waiters import Client, Waiter


class IdempotencyKey(NamedTuple):
    """A request's idempotency key, and what a repeat of the request must match."""

    value: str
    request: str


@dataclass(repr=False)
class Call:
    service: Service
    allowed: Allowed = NO_AUTH
    credential: str | None = None
    idempotency_key: IdempotencyKey | None = None
    address: str = ""
    key: Owner | None = None  # if the credential is a working API key
    user: User | None = None  # if the credential is a user token
    is_admitted: bool = False
    seat: int | None = None  # the caller's, once they are known, for the log
    connection: socket | None = None  # the client's, if the server shows it
    quota_address: str | None = None  # for the daily limit; none for a client on this machine
    body_bytes: int = 0

    def __post_init__(self) -> None:
        self.credential_hash = None if self.credential is None else tokens.digest(self.credential)

    @property
    def requester(self) -> Requester:
        if self.user:
            return Requester(self.address, self.user.owner.name, self.user.external_id)
        return Requester(self.address, self.key.name if self.key else None)

    def wait_for(self, what: str) -> Waiter:
        """Take a place among the process's waiters."""
        revocable = self.credential_hash if self.key or self.user else None
        requester = self.requester
        party = requester._replace(external_id=None).name
        client = Client(
            party, requester.name, self.credential_hash, what, revocable, self.connection
        )
        return self.service.waiters.add(client)

    def authenticate(self) -> None:
        """Look the credential up now, and set `key` or `user`.

        A key that was never ours is not refused here: a private game tells it `game_not_found`.
        One that has stopped working is, or its backend would think that its games were gone.
        """
        if self.credential == "":
            detail = "The Authorization header has no Bearer token. Write it as 'Bearer <token>'."
            raise Refusal("invalid_token", detail)
        database, hashed = self.service.database, self.credential_hash
        if hashed and tokens.is_a(tokens.KEY, self.credential):
            now = self.service.clock.now()
            read_keys = partial(api_keys.owners_by_hash, database, now=now)
            self.key = database.batcher.look_up("keys", hashed, read_keys)
            if self.key:
                self.service.key_uses.note(self.key.name, hashed, now)
            elif api_keys.has_stopped(database, hashed):
                raise Refusal("invalid_token", "This API key has been replaced or revoked.")
        elif hashed and tokens.is_a(tokens.USER, self.credential):
            read_users = partial(user_tokens.users_by_hash, database, now=self.service.clock.now())
            self.user = database.batcher.look_up("users", hashed, read_users)
            if self.user is None:
                raise Refusal("invalid_token", "This user token is unknown, revoked or expired.")

    def identify_key(self) -> Owner | None:
        """Admit the caller to a route that names no game, and return the key that they are of."""
        if self.user:
            self.admit(Caller("user"))
            return self.user.owner
        if self.key is None and self.credential is not None:
            roles = self.allowed.roles
            kinds = "API key or user token" if "user" in roles else "API key"
            or_none = ", or no Authorization header at all" if "nobody" in roles else ""
            raise Refusal("invalid_token", f"This is not a valid {kinds}. Send one{or_none}.")
        self.admit(KEY if self.key else NOBODY)
        return self.key

    def require_key(self) -> Owner:
        """Identify the caller's key, on a route that needs a credential."""
        owner = self.identify_key()
        assert owner, "the route must not allow nobody"
        return owner

    def require_right(self, right: Right) -> None:
        if self.user and right not in self.user.may:
            detail = f"This user token does not allow `{right}`: it is not in the token's `may`."
            raise Refusal("forbidden", detail, needed=[], sent="user_token")

    def name_user(self, external_id: str | None) -> str | None:
        """The user that a request is about: a user token's own, or else the one that it names."""
        if self.user is None:
            return external_id
        if external_id not in (None, self.user.external_id):
            detail = "A user token cannot act for another user. Leave external_id out."
            raise Refusal("forbidden", detail, needed=["api_key"], sent="user_token")
        return self.user.external_id

    def admit(self, caller: Caller) -> Caller:
        """Refuse this caller unless the route allows them."""
        self.seat = caller.seat
        self.allowed.check(caller)
        self.is_admitted = True
        return caller
