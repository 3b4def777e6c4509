from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress

import httpx
from httpx_sse import EventSource, ServerSentEvent

from mia_client.errors import NoAnswer
from mia_client.transport import Backoff, Transport


class Stream:
    """Server-Sent Events, over one connection after another.

    A failure, a refusal or a silence only ends a connection. Its reader then catches up with
    ordinary requests, which are retried, renew the token and raise what is wrong.
    """

    def __init__(self, transport: Transport, path: str) -> None:
        self._transport = transport
        self._path = path
        self._backoff = Backoff()
        self.is_working = True  # whether the last connection gave anything

    @contextmanager
    def connect(self, after: int | str) -> Iterator[Iterator[ServerSentEvent]]:
        try:
            response = self._transport.open_stream(self._path, after)
        except NoAnswer:
            response = None
        with closing(response) if response else nullcontext():
            yield self._read(response)

    def _read(self, response: httpx.Response | None) -> Iterator[ServerSentEvent]:
        self.is_working = False
        if response and response.status_code == 200:
            with suppress(httpx.RequestError):
                for message in EventSource(response).iter_sse():
                    self.is_working = True
                    self._backoff.reset()
                    yield message
        self._backoff.wait(response)
