"""Keeping each process to connections of its own.

Two processes that share a connection read each other's responses, and so each other's tokens.
"""

import os
from weakref import WeakKeyDictionary

import httpx

# The process that first used each one. Several of our clients can share the caller's.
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
        while _USED_BY.setdefault(http := self._http, os.getpid()) != os.getpid():
            if self._is_callers:
                raise RuntimeError(
                    "The httpx.Client in `http` was used before this process was forked, so its "
                    "connections are shared. Create one in each process."
                )
            if http.is_closed:
                break
            self._http = _make_http()
        return http

    def close(self) -> None:
        self._http.close()


def _make_http() -> httpx.Client:
    # Each stream holds a connection, so with a limit they could leave none for moves.
    return httpx.Client(limits=httpx.Limits(max_connections=None))
