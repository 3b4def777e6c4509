"""gunicorn's gevent worker, changed to take turns, drop stalled clients and stop promptly."""

import errno
import gc
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import gevent
from gunicorn.http.body import ChunkedReader
from gunicorn.http.errors import ParseException
from gunicorn.workers.ggevent import GeventWorker

from mia_api.config import MOST_CHUNKS

BODY_SECONDS = 10  # for a whole request body to arrive
SEND_SECONDS = 20  # for a client to take one piece of an answer
# gunicorn reads a refused body to its end, so that the sender gets to see the refusal.
LONG_BODY = 64 * 1024  # past this, other requests have turns in between
ENDLESS_BODY = 4 * 1024 * 1024  # past this, we hang up


class Worker(GeventWorker):
    def init_process(self) -> None:
        self._idle: dict[Any, gevent.Timeout] = {}  # connections between requests
        super().init_process()

    def run(self) -> None:
        gc.freeze()  # or every full collection would pause to walk all that was imported
        super().run()

    @contextmanager
    def timeout_ctx(self) -> Iterator[None]:  # type: ignore[override]
        """gunicorn waits in here for the head of a connection's next request."""
        with gevent.Timeout(self.cfg.keepalive if self.alive else 0, False) as timeout:  # type: ignore[arg-type]
            self._idle[gevent.getcurrent()] = timeout
            try:
                yield
            finally:
                del self._idle[gevent.getcurrent()]

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> Any:
        # Without a turn for the others, a quick client's requests would run back to back.
        gevent.sleep(0)
        sock.settimeout(SEND_SECONDS)
        req.body = body = _GuardedBody(req)
        try:
            return super().handle_request(listener_name, req, sock, addr)
        except (TimeoutError, StopIteration):
            if body.has_too_many_chunks:
                _linger(sock)
            raise StopIteration from None  # gunicorn's word for "close the connection"

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        """A problem document in place of gunicorn's page of HTML."""
        from mia_api.web import unparsed  # not in the parent, which must not import Flask

        any_origin = self._service is None or self._service.config.cors_origins == ("*",)
        with suppress(OSError), gevent.Timeout(1, TimeoutError):
            client.sendall(unparsed.answer(exc, addr[0], any_origin=any_origin))
        _linger(client)

    @property
    def _service(self) -> Any:
        return getattr(getattr(self, "wsgi", None), "extensions", {}).get("mia_api")

    def handle_exit(self, sig: Any, frame: Any) -> None:
        super().handle_exit(sig, frame)
        gevent.spawn(self._let_everyone_go)  # a signal handler may not block

    def _let_everyone_go(self) -> None:
        if self._service:
            self._service.stop()
        for connection in list(self._idle):
            gevent.get_hub().loop.run_callback(self._drop_if_idle, connection)

    def _drop_if_idle(self, connection: Any) -> None:
        if connection in self._idle:  # or its next request has come meanwhile
            connection.throw(self._idle[connection])


def _linger(client: Any) -> None:
    """Closing with input unread resets the connection, and the client could lose the answer."""
    with suppress(OSError), gevent.Timeout(1, TimeoutError):
        client.shutdown(socket.SHUT_WR)
        for _ in range(16):
            if not client.recv(LONG_BODY):
                break


class _GuardedBody:
    """A body that drips, never ends or is badly chunked reads as a connection that broke."""

    def __init__(self, request: Any) -> None:
        self.has_too_many_chunks = False
        self._request = request
        self._body = request.body
        self._deadline = time.monotonic() + BODY_SECONDS
        self._length = 0
        if isinstance(reader := self._body.reader, ChunkedReader) and reader.parser:
            reader.parser = self._counted(reader.parser)

    def read(self, size: int | None = None) -> Any:
        if self._length > ENDLESS_BODY:
            raise OSError(errno.ECONNRESET, "the body is too long")
        if self._length > LONG_BODY:
            gevent.sleep(0)  # a socket that always has more would never yield
        try:
            with gevent.Timeout(max(self._deadline - time.monotonic(), 0.1), TimeoutError):
                data = self._body.read(size)
        except ParseException:
            raise OSError(errno.ECONNRESET, "the body is badly chunked") from None
        self._length += len(data)
        return data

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
