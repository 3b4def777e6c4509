import os
from collections.abc import AsyncIterator
from contextlib import aclosing, suppress

import httpx
from httpx_sse import EventSource, ServerSentEvent

from mia_client._async.backoff import Backoff
from mia_client._async.transport import Transport
from mia_client.errors import NoAnswer


class Stream:
    """Server-Sent Events, over one connection after another.

    A failure, a refusal or a silence only ends a connection. Its reader then catches up with
    ordinary requests, which are retried, renew the token and raise what is wrong.
    """

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._backoff = Backoff()
        self.is_working = True  # whether the last connection gave anything

    async def listen(self, path: str, after: int | str) -> AsyncIterator[ServerSentEvent]:
        """Yield the messages of one connection, and pause when it has ended."""
        self.is_working, response, process = False, None, os.getpid()
        with suppress(NoAnswer, httpx.RequestError):
            response = await self._transport.open(path, after=after)
            async with aclosing(response):
                async for message in EventSource(response).aiter_sse():
                    self.is_working = True
                    self._backoff.reset()
                    yield message
                    if os.getpid() != process:  # The caller has forked, and this is the child.
                        break
        await self._backoff.wait(response)
