"""gunicorn's gevent worker, changed to yield, drop stalled clients and stop promptly."""

import gc
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, ClassVar

import gevent
import gevent.socket
from gevent.event import Event
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn.workers.ggevent import GeventWorker

from mia_api.loops import yield_to_all
from mia_api.server import parse_errors
from mia_api.server.connection import Connection, GuardedBody

# By default Python collects after 700 allocations, and so walks every request in progress again
# and again. Many more would make long pauses, as would a large second generation.
COLLECTION_THRESHOLDS = 6000, 1, 100
LAST_CALL_SECONDS = 0.5  # at a stop, for a request that is on its way over an open connection


class Worker(GeventWorker):
    # gunicorn gives these their default handlers. SIGHUP stays ignored.
    SIGNALS: ClassVar = [each for each in GeventWorker.SIGNALS if each != signal.SIGHUP]

    def init_process(self) -> None:
        self._idle: dict[Any, gevent.Timeout] = {}  # connections between requests
        self._stopping = Event()
        self._is_quitting = False
        super().init_process()

    def patch(self) -> None:
        """Wrap only the listener. The parent has patched Python, which is slow to do again."""
        self.sockets = [gevent.socket.socket(fileno=each.detach()) for each in self.sockets]

    def run(self) -> None:
        app: Any = self.wsgi
        self._service = app.extensions["mia_api"].service
        # gunicorn reads dozens of settings for each request, and attributes are much quicker.
        vars(self.cfg).update({name: each.get() for name, each in self.cfg.settings.items()})
        gc.freeze()  # or every full collection would pause to walk all that was imported
        gc.set_threshold(*COLLECTION_THRESHOLDS)
        self._serve()

    def _serve(self) -> None:
        """This replaces gunicorn's loop, which goes on accepting for a second after SIGTERM."""
        [listener] = self.sockets
        connections = Pool(self.worker_connections)
        server = StreamServer(listener, partial(self.handle, listener), spawn=connections)
        if self.cfg.workers > 1:
            server.max_accept = 1  # or one worker would take a whole burst
        server.start()
        while self.alive:
            self.notify()
            self._stopping.wait(1)

        server.stop_accepting()
        gevent.sleep(0)  # Those just accepted must begin while the listener is still open.
        server.close()
        self._service.stop()
        if not self._service.config.test_routes:  # Tests leave idle connections open.
            connections.join(LAST_CALL_SECONDS)
        for connection in list(self._idle):
            gevent.get_hub().loop.run_callback(self._drop_if_idle, connection)
        connections.join(self.cfg.graceful_timeout)
        self._service.key_uses.save_if_possible()

    @contextmanager
    def timeout_ctx(self) -> Iterator[None]:  # type: ignore[override]
        """gunicorn waits in here for the head of a connection's next request."""
        seconds = self.cfg.keepalive if self.alive else LAST_CALL_SECONDS
        with gevent.Timeout(seconds, False) as timeout:  # type: ignore[arg-type]
            self._idle[gevent.getcurrent()] = timeout
            try:
                yield
            finally:
                del self._idle[gevent.getcurrent()]

    def handle(self, listener: Any, client: Any, addr: Any) -> None:
        connection = Connection(client.family, client.type, fileno=client.detach())
        super().handle(listener, connection, addr)

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> Any:
        loop = gevent.get_hub().loop
        if sock.served_in_iteration == loop.iteration:
            yield_to_all()  # Otherwise a quick client's requests would run back to back.
        sock.served_in_iteration = loop.iteration
        req.body = body = GuardedBody(req)
        sock.expect_body(self._service.config.time_limits, is_chunked=body.is_chunked)
        try:
            super().handle_request(listener_name, req, sock, addr)
            sock.flush()
        except TimeoutError:
            raise StopIteration from None  # gunicorn's word for "close the connection"
        except StopIteration:
            sock.flush()
            if body.is_too_costly:
                sock.linger()
            raise
        if not body.discard():
            if body.is_too_costly:
                sock.linger()
            raise StopIteration
        sock.expect_head()

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        """Answer with a problem document in place of gunicorn's page of HTML."""
        any_origin = self._service.config.cors_origins == ("*",)
        with suppress(OSError), gevent.Timeout(1, TimeoutError):
            client.sendall(parse_errors.answer(exc, addr[0], any_origin=any_origin))
        client.linger()

    def handle_exit(self, sig: Any, frame: Any) -> None:
        super().handle_exit(sig, frame)
        gevent.spawn(self._stopping.set)  # a signal handler may not block

    def handle_quit(self, sig: Any, frame: Any) -> None:
        """Ctrl-C also comes by way of the parent, and a second exit would print a traceback."""
        if not self._is_quitting:
            self._is_quitting = True
            super().handle_quit(sig, frame)

    def _drop_if_idle(self, connection: Any) -> None:
        if connection in self._idle:  # or its next request has come meanwhile
            connection.throw(self._idle[connection])
