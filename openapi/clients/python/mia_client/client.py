from collections.abc import Callable, Iterator
from typing import Self, Unpack

import httpx

from mia_client.connections import Connections
from mia_client.game import GameClient
from mia_client.operations import ServiceOperations
from mia_client.stream import Stream
from mia_client.transport import Transport, segment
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
        renew_token: Callable[[], str] | None = None,
        retry_seconds: float = 60,
        timeout: float = 15,
        http: httpx.Client | None = None,
    ) -> None:
        self._connections = connections = Connections(http)
        super().__init__(Transport(connections, url, token, renew_token, retry_seconds, timeout))

    def game(self, id: str, token: str | None = None) -> GameClient:
        """Give one game's methods, for this client's credential or else for `token`."""
        transport = self._transport if token is None else self._transport.with_token(token)
        return GameClient(transport, id)

    def feed(self, *, after: str | None = None) -> "Feed":
        """Follow the feed from a cursor, from `"now"`, or from its oldest item."""
        if after == "now":
            after = self.read_feed(after="now")["cursor"]
        return Feed(self, Stream(self._transport, "/v1/feed/stream"), after or "")

    def revoke_user_token(self, token_id: str, **params: Unpack[RevokeUserTokenParams]) -> None:
        """Sign a device out."""
        # After a lost response, `not_found` means success only if the token was there before.
        if any(each["id"] == token_id for each in self.list_user_tokens(**params)["tokens"]):
            super().revoke_user_token(token_id, **params)
        else:
            self._transport.request("DELETE", f"/v1/user/tokens/{segment(token_id)}", params)

    def close(self) -> None:
        self._connections.close()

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

    def __iter__(self) -> Iterator[FeedItem]:
        while True:
            # A page has one cursor, so a longer one would leave its other items without theirs.
            page = self._client.read_feed(after=self.cursor or None, limit=1)
            self.cursor = page["cursor"]
            yield from page["items"]
            if page["has_more"] and not self._stream.is_working:
                continue
            for message in self._stream.listen(self.cursor):
                self.cursor = message.id or self.cursor  # A heartbeat renews it too.
                if message.event == "item":
                    yield message.json()
