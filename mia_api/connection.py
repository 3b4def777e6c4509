"""A client's socket and a request's body, with limits on what a client can make them cost."""

import errno
import socket
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import gevent
import gevent.socket
from gunicorn.http.body import ChunkedReader
from gunicorn.http.errors import LimitRequestHeaders, ParseException

from mia_api.config import MOST_CHUNKS, MOST_HEAD_BYTES

BODY_SECONDS = 10  # for a whole request body to arrive
SEND_SECONDS = 20  # for a client to take one piece of an answer
MOST_HEAD_READS = 500  # gunicorn parses the whole head again after each
# A refused body is read to its end, so that the sender gets to see the refusal.
LONG_BODY = 64 * 1024  # past this, other requests have turns in between
ENDLESS_BODY = 4 * 1024 * 1024  # past this, we hang up


class Connection(gevent.socket.socket):
    _body_deadline: float | None = None  # None while a head is expected
    _head_bytes = _head_reads = 0
    _held = b""
    _is_answering = False

    def expect_head(self) -> None:
        self._body_deadline, self._head_bytes, self._head_reads = None, 0, 0

    def expect_body(self) -> None:
        self._body_deadline = time.monotonic() + BODY_SECONDS
        self._is_answering = False
        self.settimeout(SEND_SECONDS)

    def recv(self, *args: Any) -> bytes:
        if self._body_deadline is not None:
            with gevent.Timeout(max(self._body_deadline - time.monotonic(), 0.1), TimeoutError):
                return super().recv(*args)
        if self._head_bytes >= MOST_HEAD_BYTES or self._head_reads >= MOST_HEAD_READS:
            raise LimitRequestHeaders("the head is too long")
        self.settimeout(None)  # the worker times the head
        data = super().recv(*args)
        self._head_bytes += len(data)
        self._head_reads += 1
        return data

    def sendall(self, data: Any, flags: int = 0) -> None:
        """An answer's head waits for its body, if that has a length: a send is costly."""
        is_head, self._is_answering = not self._is_answering, True
        if is_head and b"\r\nContent-Length: " in data:
            self._held = data
        else:
            data, self._held = self._held + data, b""
            super().sendall(data, flags)

    def flush(self) -> None:
        if self._held:
            self.sendall(b"")

    def linger(self) -> None:
        """Closing with input unread resets the connection, and the client could lose the answer."""
        with suppress(OSError), gevent.Timeout(1, TimeoutError):
            self.flush()
            self.shutdown(socket.SHUT_WR)
            for _ in range(16):
                if not super().recv(LONG_BODY):
                    break


class GuardedBody:
    """A body that never ends or is badly chunked reads as a connection that broke."""

    def __init__(self, request: Any) -> None:
        self.has_too_many_chunks = False
        self._request = request
        self._body = request.body
        self._length = 0
        if isinstance(reader := self._body.reader, ChunkedReader) and reader.parser:
            reader.parser = self._counted(reader.parser)

    def read(self, size: int | None = None) -> Any:
        if self._length > ENDLESS_BODY:
            raise OSError(errno.ECONNRESET, "the body is too long")
        if self._length > LONG_BODY:
            gevent.sleep(0)  # a socket that always has more would never yield
        try:
            data = self._body.read(size)
        except ParseException:
            raise OSError(errno.ECONNRESET, "the body is badly chunked") from None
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

    def _counted(self, chunks: Iterator[bytes]) -> Any:
        for count, chunk in enumerate(chunks, 1):
            if count > MOST_CHUNKS:
                self.has_too_many_chunks = True
                self._request.force_close()
                raise OSError(errno.E2BIG, "the body has too many chunks")
            if count % 100 == 0:
                gevent.sleep(0.001)
            yield chunk

    def __getattr__(self, name: str) -> Any:
        return getattr(self._body, name)
