# Generated from ../_async/connections.py by `make openapi`. Do not edit.
"""The pool of connections to the service, which takes the place of httpx's.

Each stream holds a connection. httpx's pool has a limit, so streams could leave none for moves,
and it looks through all its connections at every request. It is also inherited by a forked process,
and two processes that share a connection read each other's responses, with the tokens in them.

httpx has no public way to change a client's pool, so this module uses its internals.
"""

# ruff: noqa: SLF001

import os
from collections.abc import Iterator
from copy import copy
from typing import Any, NamedTuple, TypeGuard

import httpx

from mia_client._sync.concurrency import find_loop

MOST_IDLE = 20


def mount_pool(http: httpx.Client, url: str) -> None:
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


class _Mount(httpx.BaseTransport):
    """It gives each process, and each event loop, a pool of its own."""

    def __init__(self, model: httpx.BaseTransport) -> None:
        self._model = model
        self._pool: _Pool | None = None
        self._first_process: int | None = None

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        if _can_copy(self._model):
            if not ((pool := self._pool) and pool.owner == _find_owner()):
                pool = self._pool = _Pool(self._model)
            return pool.send(request)
        self._first_process = self._first_process or os.getpid()
        if self._first_process != os.getpid():
            raise RuntimeError(
                "The httpx client in `http` has a custom transport, and was used before this "
                "process was forked. Create one in each process."
            )
        return self._model.handle_request(request)

    def close(self) -> None:
        if self._pool and self._pool.owner == _find_owner():
            self._pool.close()


def _find_owner() -> object:
    return os.getpid(), find_loop()


class _Pool:
    """Copies of a transport, with its proxy and certificates. Each has one connection."""

    def __init__(self, model: httpx.HTTPTransport) -> None:
        self.owner = _find_owner()
        self._model = model
        self._all: set[httpx.HTTPTransport] = set()
        self._idle: list[httpx.HTTPTransport] = []

    def send(self, request: httpx.Request) -> httpx.Response:
        try:
            transport = self._idle.pop()
        except IndexError:
            self._all.add(transport := _copy_without_connections(self._model))
        try:
            response = transport.handle_request(request)
        except BaseException:
            self.release(transport, is_sound=False)
            raise
        response.stream = _Body(response.stream, self, transport)
        return response

    def release(self, transport: httpx.HTTPTransport, *, is_sound: bool) -> None:
        if is_sound and len(self._idle) < MOST_IDLE:
            self._idle.append(transport)
        else:
            self._all.discard(transport)
            transport.close()

    def close(self) -> None:
        for transport in self._all.copy():
            self.release(transport, is_sound=False)


def _can_copy(model: httpx.BaseTransport) -> TypeGuard[httpx.HTTPTransport]:
    """A method that is set on the instance, as by a tracer, would lead a copy back to it."""
    return isinstance(model, httpx.HTTPTransport) and "handle_request" not in vars(model)


def _copy_without_connections(model: httpx.HTTPTransport) -> httpx.HTTPTransport:
    transport = copy(model)
    inner = transport._pool = copy(model._pool)
    inner._connections, inner._requests = [], []
    inner._optional_thread_lock = type(inner._optional_thread_lock)()
    return transport


class _Body(httpx.SyncByteStream):
    """A response's body, which releases its connection when it is closed."""

    def __init__(self, stream: Any, pool: _Pool, transport: httpx.HTTPTransport) -> None:
        self._stream: httpx.SyncByteStream = stream
        self._pool = pool
        self._transport = transport

    def __iter__(self) -> Iterator[bytes]:
        return iter(self._stream)

    def close(self) -> None:
        is_sound = False
        try:
            self._stream.close()
            is_sound = True
        finally:
            self._pool.release(self._transport, is_sound=is_sound)
