"""A network between a server and its Postgres that can go quiet."""

import socket
import threading
from contextlib import suppress

from sqlalchemy import make_url

from tests.faults.clients import in_background


class Proxy:
    """While `flowing` is clear, connections are accepted and stay open, but nothing passes."""

    def __init__(self, database_url):
        self.flowing = threading.Event()
        self.flowing.set()
        self.loses_notices = False
        self.listens = 0  # how many times LISTEN has passed
        self._target = make_url(database_url)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        through_us = self._target.set(port=self._listener.getsockname()[1])
        self.url = through_us.render_as_string(hide_password=False)
        in_background(self._accept)

    def _accept(self):
        while True:
            client, _ = self._listener.accept()
            postgres = socket.create_connection((self._target.host, self._target.port))
            self._sockets += [client, postgres]
            self._join(client, postgres)

    def _join(self, client, postgres):
        is_listening = threading.Event()

        def up(data):
            if b"LISTEN " in data:
                is_listening.set()
                self.listens += 1
            return data

        def down(data):
            return b"" if self.loses_notices and is_listening.is_set() else data

        in_background(lambda: self._pump(client, postgres, up))
        in_background(lambda: self._pump(postgres, client, down))

    def _pump(self, source, sink, passed):
        with suppress(OSError):
            while data := source.recv(65536):
                self.flowing.wait()
                sink.sendall(passed(data))
        self.flowing.wait()
        sink.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.flowing.set()
        for each in self._sockets:
            with each, suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
