"""The pool of connections to the service, which takes the place of httpx's.

Each stream holds a connection. httpx's pool has a limit, so streams could leave none for moves,
and it looks through all its connections at every request. It is also inherited by a forked process,
and two processes that share a connection read each other's responses, with the tokens in them.

httpx has no public way to change a client's pool, so this module uses its internals.
"""

# ruff: noqa: SLF001

import os
from collections.abc import AsyncIterator
from copy import copy
from typing import Any, NamedTuple, TypeGuard

import httpx

from mia_client._async.concurrency import find_loop

MOST_IDLE = 20


def mount_pool(http: httpx.AsyncClient, url: str) -> None:
    """Send requests for `url` through our pool. Those for other servers go as before."""
    service = httpx.URL(url)
    if not isinstance(transport := http._transport_for_url(service), _Mount):
        origin: Any = _Origin(service.scheme, service.netloc)
        http._mounts = {origin: _Mount(transport)} | http._mounts


class _Origin(NamedTuple):
    scheme: str
    netloc: bytes

    def matches(self, url: httpx.URL) -> bool:
        return self == (url.scheme, url.netloc)


class _Mount(httpx.AsyncBaseTransport):
    """It gives each process, and each event loop, a pool of its own."""

    def __init__(self, model: httpx.AsyncBaseTransport) -> None:
        self._model = model
        self._pool: _Pool | None = None
        self._first_process: int | None = None

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        if _can_copy(self._model):
            if not ((pool := self._pool) and pool.owner == _find_owner()):
                pool = self._pool = _Pool(self._model)
            return await pool.send(request)
        self._first_process = self._first_process or os.getpid()
        if self._first_process != os.getpid():
            raise RuntimeError(
                "The httpx client in `http` has a custom transport, and was used before this "
                "process was forked. Create one in each process."
            )
        return await self._model.handle_async_request(request)

    async def aclose(self) -> None:
        if self._pool and self._pool.owner == _find_owner():
            await self._pool.aclose()


def _find_owner() -> object:
    return os.getpid(), find_loop()


class _Pool:
    """Copies of a transport, with its proxy and certificates. Each has one connection."""

    def __init__(self, model: httpx.AsyncHTTPTransport) -> None:
        self.owner = _find_owner()
        self._model = model
        self._all: set[httpx.AsyncHTTPTransport] = set()
        self._idle: list[httpx.AsyncHTTPTransport] = []

    async def send(self, request: httpx.Request) -> httpx.Response:
        try:
            transport = self._idle.pop()
        except IndexError:
            self._all.add(transport := _copy_without_connections(self._model))
        try:
            response = await transport.handle_async_request(request)
        except BaseException:
            await self.release(transport, is_sound=False)
            raise
        response.stream = _Body(response.stream, self, transport)
        return response

    async def release(self, transport: httpx.AsyncHTTPTransport, *, is_sound: bool) -> None:
        if is_sound and len(self._idle) < MOST_IDLE:
            self._idle.append(transport)
        else:
            self._all.discard(transport)
            await transport.aclose()

    async def aclose(self) -> None:
        for transport in self._all.copy():
            await self.release(transport, is_sound=False)


def _can_copy(model: httpx.AsyncBaseTransport) -> TypeGuard[httpx.AsyncHTTPTransport]:
    """A method that is set on the instance, as by a tracer, would lead a copy back to it."""
    return isinstance(model, httpx.AsyncHTTPTransport) and "handle_async_request" not in vars(model)


def _copy_without_connections(model: httpx.AsyncHTTPTransport) -> httpx.AsyncHTTPTransport:
    transport = copy(model)
    inner = transport._pool = copy(model._pool)
    inner._connections, inner._requests = [], []
    inner._optional_thread_lock = type(inner._optional_thread_lock)()
    return transport


class _Body(httpx.AsyncByteStream):
    """A response's body, which releases its connection when it is closed."""

    def __init__(self, stream: Any, pool: _Pool, transport: httpx.AsyncHTTPTransport) -> None:
        self._stream: httpx.AsyncByteStream = stream
        self._pool = pool
        self._transport = transport

    def __aiter__(self) -> AsyncIterator[bytes]:
        return aiter(self._stream)

    async def aclose(self) -> None:
        is_sound = False
        try:
            await self._stream.aclose()
            is_sound = True
        finally:
            await self._pool.release(self._transport, is_sound=is_sound)
