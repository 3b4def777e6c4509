from collections.abc import AsyncIterator
from typing import Self, Unpack

import httpx

from mia_client._async.concurrency import TokenSource, call_if_blocking
from mia_client._async.connections import mount_pool
from mia_client._async.follower import Follower
from mia_client._async.game import AsyncGameClient
from mia_client._async.operations import ServiceOperations
from mia_client._async.stream import Stream
from mia_client._async.transport import USER_TOKEN, Transport
from mia_client.certificates import load_certificates
from mia_client.errors import Problem
from mia_client.requests import check_url, segment
from mia_client.types import FeedItem, RevokeUserTokenParams


class AsyncClient(ServiceOperations):
    """A client for the service at `url`. `token` is a token, an API key or `None`.

    - `renew_token` is a function that returns a new token, and must not use this client. It is
      called when a request gets `invalid_token`, and the request is then sent once more. You still
      pass the first token yourself. A revoked player token gets `game_not_found` in a private game,
      and is not renewed. While a loop's body runs, `Client` may call it from another thread.
    - `retry_seconds` is how long a request is retried after its first failure. After that, loops
      raise the error too, so use `math.inf` in a daemon.
    - `timeout` is how many seconds of silence end an attempt, on top of any `wait`. Keep it finite
      and above 5, because a stream's heartbeat comes every 5 s. Raise it to erase, merge or rename
      a user who has very many games.
    - `http` is your own httpx client, for a proxy, certificates, headers or event hooks. `close()`
      closes it. Requests to the service follow no redirect, use the token in place of its `auth`,
      and have a connection pool of their own with no limit. A custom transport class, or a
      transport that a tracer has wrapped, is used as it is, with its own limits.

    `url` cannot have a login, such as `user:password@`, because the token needs that header. An id
    may be a `UUID`, and a time may be a `datetime` with a time zone. `None` is left out of a query,
    except for `external_id`, where it usually means that your user is missing. That gets a 422 in
    any query, and in `quick_play` and `join_game` with an API key. To seat a guest, leave
    `external_id` out.

    Retries: a request is sent again after a lost response, a 408, a 429 or any 5xx. The pauses grow
    from 0.25 s to 4 s, or follow `Retry-After`. If `Retry-After` is later than `retry_seconds`
    allows, the `Problem` is raised at once. Each retry is a warning of the logger `mia_client`. No
    error, log line or `repr` contains your token.

    Idempotency: each POST keeps one idempotency key through all its attempts. To repeat a request
    from a second press or a second process, pass the same random UUID as `idempotency_key`, and for
    a move the same `expected_version`. An idempotency key belongs to one token. So if a response is
    lost and the token is then rejected, only a move with a version is sent again, and it gets
    `stale_version` if it was already made. Any other POST raises `invalid_token`, and you must
    check whether it took effect.

    Threads and tasks may share a client if each has its own `game()`. Each open loop and each
    request in progress takes a file descriptor, so raise `ulimit -n` to follow 1,000 games. A
    forked process opens its own connections. With a custom or wrapped transport it gets a
    `RuntimeError` instead, so create that httpx client in each process.

    `AsyncClient` runs on asyncio, and not on Trio. Its `renew_token` may be an `async` function,
    and its `http` is an `httpx.AsyncClient`. Cancelling a request does not undo it: the service may
    still make the move, and a call of `renew_token` runs to its end.
    """

    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        renew_token: TokenSource | None = None,
        retry_seconds: float = 60,
        timeout: float = 15,
        http: httpx.AsyncClient | None = None,
    ) -> None:
        url, http = check_url(url), http or httpx.AsyncClient(verify=load_certificates())
        if not isinstance(http, httpx.AsyncClient):
            raise TypeError("`http` is an httpx.Client for Client, an httpx.AsyncClient otherwise.")
        mount_pool(http, url)
        super().__init__(Transport(http, url, token, renew_token, retry_seconds, timeout))

    def game(self, id: str, token: str | None = None) -> AsyncGameClient:
        """Give one game's methods, for this client's credential or else for `token`.

        Pass `token` for the host token, or for the new player token from a join, a rematch or
        `rotate_token`. `renew_token` is not called for it.
        """
        transport = self._transport if token is None else self._transport.with_token(token)
        return AsyncGameClient(Follower(transport, id))

    def feed(self, *, after: str | None = None) -> "AsyncFeed":
        """Follow the feed from a cursor, from `"now"`, or from its oldest item.

        For `Client`, `"now"` is the moment of this call. For `AsyncClient`, it is the moment when
        the loop begins.
        """
        return AsyncFeed(self, Stream(self._transport), after or "")

    async def revoke_user_token(
        self, token_id: str, **params: Unpack[RevokeUserTokenParams]
    ) -> None:
        """Sign a device out.

        It first lists the user's tokens, so that after a lost response it can tell its own success
        from a wrong key or id.

        The id `"current"` signs this device out, and succeeds even if its token has expired. The
        client then no longer calls `renew_token`, so the device stays signed out.
        """
        is_own, gone = token_id == "current" and self._transport.holds(USER_TOKEN), None
        if not is_own:
            # After a lost response, `not_found` means success only if the token was there before.
            for device in (await self.list_user_tokens(**params))["tokens"]:
                if device["id"] == token_id:
                    is_own, gone = device.get("is_current", False), "not_found"
        if is_own:
            self._transport.renew_token = None  # It would sign us in again.
        try:
            path = f"/v1/user/tokens/{segment(token_id)}"
            await self._transport.request("DELETE", path, params, gone=gone)
        except Problem as problem:
            if not (is_own and problem.code == "invalid_token"):
                raise

    async def close(self) -> None:
        """Close the connections, and the httpx client that you passed as `http`."""
        await self._transport.http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


class AsyncFeed:
    """A loop over the feed. It yields each item once, and never ends.

    `cursor` is the position after the last item that was yielded. Store it when you have handled an
    item, and pass it as `after` in the next process. A stored cursor expires after three days, even
    if the feed was quiet, so also store it when you stop between items.

    If you get `cursor_expired`, take the cursor of `read_feed(after="now")`, list your games to
    catch up, and start again from that cursor.
    """

    def __init__(self, client: AsyncClient, stream: Stream, cursor: str) -> None:
        self.cursor = cursor
        self._client = client
        self._stream = stream
        if cursor == "now":
            call_if_blocking(self._find_now)

    async def __aiter__(self) -> AsyncIterator[FeedItem]:
        while True:
            # A page has one cursor, so a longer one would leave its other items without theirs.
            page = await self._client.read_feed(after=self.cursor or None, limit=1)
            self.cursor = page["cursor"]
            for item in page["items"]:
                yield item
            if page["has_more"] and not self._stream.is_working:
                continue
            async for message in self._stream.listen("/v1/feed/stream", self.cursor):
                self.cursor = message.id or self.cursor  # A heartbeat renews it too.
                if message.event == "item":
                    yield message.json()

    async def _find_now(self) -> None:
        self.cursor = (await self._client.read_feed(after="now"))["cursor"]
