# Generated from ../_async/client.py by `make openapi`. Do not edit.
from collections.abc import Iterator
from typing import Self, Unpack

import httpx

from mia_client._sync.concurrency import TokenSource, call_if_blocking
from mia_client._sync.connections import mount_pool
from mia_client._sync.follower import Follower
from mia_client._sync.game import GameClient
from mia_client._sync.operations import ServiceOperations
from mia_client._sync.stream import Stream
from mia_client._sync.transport import USER_TOKEN, Transport
from mia_client.certificates import load_certificates
from mia_client.errors import Problem
from mia_client.requests import check_url, segment
from mia_client.types import FeedItem, RevokeUserTokenParams


class Client(ServiceOperations):
    """The service at `url`, for the holder of a token or an API key, or for nobody.

    `renew_token` is called for another token when this one is refused. A request is retried for
    `retry_seconds` after it first fails, and a connection is given up after `timeout` seconds of
    silence. `http` is for your own proxy or certificates, and is closed with the client.
    """

    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        renew_token: TokenSource | None = None,
        retry_seconds: float = 60,
        timeout: float = 15,
        http: httpx.Client | None = None,
    ) -> None:
        url, http = check_url(url), http or httpx.Client(verify=load_certificates())
        if not isinstance(http, httpx.Client):
            raise TypeError("`http` is an httpx.Client for Client, an httpx.AsyncClient otherwise.")
        mount_pool(http, url)
        super().__init__(Transport(http, url, token, renew_token, retry_seconds, timeout))

    def game(self, id: str, token: str | None = None) -> GameClient:
        """Give one game's methods, for this client's credential or else for `token`."""
        transport = self._transport if token is None else self._transport.with_token(token)
        return GameClient(Follower(transport, id))

    def feed(self, *, after: str | None = None) -> "Feed":
        """Follow the feed from a cursor, from `"now"`, or from its oldest item."""
        return Feed(self, Stream(self._transport), after or "")

    def revoke_user_token(self, token_id: str, **params: Unpack[RevokeUserTokenParams]) -> None:
        """Sign a device out."""
        is_own, gone = token_id == "current" and self._transport.holds(USER_TOKEN), None
        if not is_own:
            # After a lost response, `not_found` means success only if the token was there before.
            for device in (self.list_user_tokens(**params))["tokens"]:
                if device["id"] == token_id:
                    is_own, gone = device.get("is_current", False), "not_found"
        if is_own:
            self._transport.renew_token = None  # It would sign us in again.
        try:
            path = f"/v1/user/tokens/{segment(token_id)}"
            self._transport.request("DELETE", path, params, gone=gone)
        except Problem as problem:
            if not (is_own and problem.code == "invalid_token"):
                raise

    def close(self) -> None:
        self._transport.http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Feed:
    """Each item once, without end. `cursor` is the place after the last one that was yielded."""

    def __init__(self, client: Client, stream: Stream, cursor: str) -> None:
        self.cursor = cursor
        self._client = client
        self._stream = stream
        if cursor == "now":
            call_if_blocking(self._find_now)

    def __iter__(self) -> Iterator[FeedItem]:
        while True:
            # A page has one cursor, so a longer one would leave its other items without theirs.
            page = self._client.read_feed(after=self.cursor or None, limit=1)
            self.cursor = page["cursor"]
            yield from page["items"]
            if page["has_more"] and not self._stream.is_working:
                continue
            for message in self._stream.listen("/v1/feed/stream", self.cursor):
                self.cursor = message.id or self.cursor  # A heartbeat renews it too.
                if message.event == "item":
                    yield message.json()

    def _find_now(self) -> None:
        self.cursor = (self._client.read_feed(after="now"))["cursor"]
