"""Keeping each process to connections of its own.

Two processes that share a connection read each other's responses, and so each other's tokens.
"""

import os
import ssl
from functools import cache
from weakref import WeakKeyDictionary

import httpx

# The process that last used each one. Several of our clients can share the caller's.
_USED_BY: WeakKeyDictionary[httpx.Client, int] = WeakKeyDictionary()


class Connections:
    def __init__(self, http: httpx.Client | None) -> None:
        self._is_callers = http is not None
        self._http = http or _make_http()

    @property
    def is_closed(self) -> bool:
        return self._http.is_closed

    def get(self) -> httpx.Client:
        """Give an `httpx.Client` that has no connection from before a fork."""
        http, process = self._http, os.getpid()
        if (used_by := _USED_BY.get(http)) == process or http.is_closed:
            return http
        if self._is_callers:
            _close_pooled_connections(http, is_forked=used_by is not None)
        elif used_by is not None:
            http = self._http = _make_http()
        _USED_BY[http] = process
        return http

    def close(self) -> None:
        self._http.close()


def _make_http() -> httpx.Client:
    tls = _load_certificates(os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))
    # Each stream holds a connection, so with a limit they could leave none for moves.
    return httpx.Client(verify=tls, limits=httpx.Limits(max_connections=None))


@cache
def _load_certificates(*_locations: str | None) -> ssl.SSLContext:
    """This takes longer than several requests, so it is done once for each place that they are in.

    httpx reads the locations from the environment itself.
    """
    return httpx.create_ssl_context()


def _close_pooled_connections(http: httpx.Client, *, is_forked: bool) -> None:
    """Idle ones always go, because the caller may have used the client itself before a fork.

    Closing one does not disturb the process that it came from. httpx has no public way to do this.
    """
    for transport in (http._transport, *http._mounts.values()):  # noqa: SLF001
        if isinstance(transport, httpx.HTTPTransport):
            for connection in transport._pool.connections:  # noqa: SLF001
                if is_forked or connection.is_idle():
                    connection.close()
        elif transport and is_forked:
            raise RuntimeError(
                "The httpx.Client in `http` has a custom transport, and was used before this "
                "process was forked. Create one in each process."
            )
