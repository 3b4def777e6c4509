"""A client's socket and a request's body, with limits on what a client can make them cost."""

import errno
import socket
import time
from collections.abc import Iterator
from contextlib import suppress
from math import inf
from typing import Any

import gevent
import gevent.socket
from gunicorn.http.body import ChunkedReader
from gunicorn.http.errors import LimitRequestHeaders, ParseException

from mia_api.config import MOST_CHUNKS, MOST_HEAD_BYTES, TimeLimits

# A refused body is read to its end, so that the sender gets to see the refusal.
LONG_BODY = 64 * 1024  # past this, each read yields to other requests
ENDLESS_BODY = 4 * 1024 * 1024  # past this, we hang up

# In bytes and reads. After each read, gunicorn parses a head, a chunk's size or a trailer again.
FOR_A_HEAD = MOST_HEAD_BYTES, 500
FOR_CHUNKS = 80 * 1024, 4 * MOST_CHUNKS  # a full body, and its framing
FOR_A_BODY = inf, inf


class Connection(gevent.socket.socket):
    served_in_iteration: int | None = None  # of the event loop, when its last request began
    _body_deadline: float | None = None  # None while a head is expected
    _left: tuple[float, float] = FOR_A_HEAD
    _held = b""
    _is_answering = False

    def expect_head(self) -> None:
        self._body_deadline, self._left = None, FOR_A_HEAD

    def expect_body(self, limits: TimeLimits, *, is_chunked: bool) -> None:
        self._body_deadline = time.monotonic() + limits.request_body
        self._left = FOR_CHUNKS if is_chunked else FOR_A_BODY
        self._is_answering = False
        self.settimeout(limits.send)

    def recv(self, *args: Any) -> bytes:
        if self._body_deadline is None:
            if min(self._left) <= 0:
                raise LimitRequestHeaders("the head is too long")
            self.settimeout(None)  # the worker times the head
            data = super().recv(*args)
        else:
            if min(self._left) <= 0:
                raise OSError(errno.E2BIG, "the chunks are too long")
            with gevent.Timeout(max(self._body_deadline - time.monotonic(), 0.1), TimeoutError):
                data = super().recv(*args)
        self._left = self._left[0] - len(data), self._left[1] - 1
        return data

    def sendall(self, data: Any, flags: int = 0) -> None:
        """An answer's head waits for its body, if that has a length: a send is costly."""
        is_head, self._is_answering = not self._is_answering, True
        if is_head and b"\r\nContent-Length: " in data:
            self._held = data
        else:
            data, self._held = self._held + data, b""
            # gevent's `sendall` would first ask the kernel for the size of the buffer.
            if rest := data[self.send(data, flags) :]:
                super().sendall(rest, flags)

    def flush(self) -> None:
        if self._held:
            self.sendall(b"")

    def linger(self) -> None:
        """Closing with input unread resets the connection, and the client could lose the answer."""
        with suppress(OSError), gevent.Timeout(1, TimeoutError):
            self.flush()
            self.shutdown(socket.SHUT_WR)
            left = ENDLESS_BODY
            while left > 0 and (data := super().recv(LONG_BODY)):
                left -= max(len(data), 4096)  # small reads cost as much


class GuardedBody:
    """A body that never ends or is badly chunked reads as a connection that broke."""

    def __init__(self, request: Any) -> None:
        self.is_too_costly = False
        self._request = request
        self._body = request.body
        self._length = 0
        self.is_chunked = isinstance(reader := self._body.reader, ChunkedReader)
        if self.is_chunked and reader.parser:
            reader.parser = self._limit_chunks(reader.parser)

    def read(self, size: int | None = None) -> Any:
        if self._length > ENDLESS_BODY:
            raise OSError(errno.ECONNRESET, "the body is too long")
        if self._length > LONG_BODY:
            gevent.sleep(0)  # a socket that always has more would never yield
        try:
            data = self._body.read(size)
        except ParseException:
            raise OSError(errno.ECONNRESET, "the body is badly chunked") from None
        except OSError as error:
            if error.errno == errno.E2BIG:
                self.is_too_costly = True
                self._request.force_close()
            raise
        self._length += len(data)
        return data

    def discard(self) -> bool:
        """Read the rest, which gunicorn does a kilobyte at a time. False if that failed."""
        try:
            while not self._body.failed and self.read(4 * LONG_BODY):
                pass
        except OSError:
            return False
        return True

    def _limit_chunks(self, chunks: Iterator[bytes]) -> Any:
        for count, chunk in enumerate(chunks, 1):
            if count > MOST_CHUNKS:
                raise OSError(errno.E2BIG, "the body has too many chunks")
            if count % 100 == 0:
                gevent.sleep(0.001)
            yield chunk

    def __getattr__(self, name: str) -> Any:
        return getattr(self._body, name)
