"""A proxy on loopback that notes each request, and spoils those that a test chooses."""

import json
import select
import socket
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Request(NamedTuple):
    line: str  # such as "GET /v1/feed?after=now"
    headers: dict
    body: dict | None


class Network(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, server_port):
        super().__init__(("127.0.0.1", 0), Exchange)
        self.target = ("127.0.0.1", server_port)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.open = set()
        self._mishaps = {}
        self._choosing = threading.Lock()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def spoil(self, part, mishaps):
        """The next requests with `part` in their first line meet these mishaps, one each."""
        self._mishaps[part] = iter(mishaps)

    def sent(self, part):
        return [each for each in self.requests if part in each.line]

    def held(self, part):
        return [each for each in self.open.copy() if part in each.path]

    def cut(self):
        for exchange in self.open.copy():
            with suppress(OSError):
                exchange.connection.shutdown(socket.SHUT_RDWR)

    def choose_mishap(self, line):
        found = (next(each, None) for part, each in self._mishaps.copy().items() if part in line)
        with self._choosing:
            return next(filter(None, found), Exchange.carry)

    def close(self):
        self.shutdown()
        self.cut()
        self.server_close()


class Exchange(BaseHTTPRequestHandler):
    """One request, on a connection of its own. A mishap is a function that takes this."""

    is_muted = False

    def relay(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        line = f"{self.command} {self.path}"
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.requests.append(Request(line, headers, json.loads(self.body or "null")))
        self.server.open.add(self)
        try:
            with suppress(OSError):
                self.server.choose_mishap(line)(self)
        finally:
            self.server.open.remove(self)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = relay  # noqa: N815

    def carry(self, most=None):
        """Ask the server, and pass on the first `most` bytes of its answer, or all."""
        del self.headers["Connection"]
        head = "".join(f"{name}: {value}\r\n" for name, value in self.headers.items())
        with socket.create_connection(self.server.target) as server:
            server.sendall(f"{self.requestline}\r\n{head}Connection: close\r\n\r\n".encode())
            server.sendall(self.body)
            while self.connection not in select.select([server, self.connection], [], [])[0]:
                data = server.recv(65536)
                if not self.is_muted:
                    self.wfile.write(data[:most])
                if most is not None:
                    most -= len(data)
                if not data or (most is not None and most <= 0):
                    return


def lose_request(exchange):
    pass


def cut_after(size):
    return lambda exchange: exchange.carry(size)


lose_answer = cut_after(0)


def delay(seconds):
    return lambda exchange: (time.sleep(seconds), exchange.carry())


def fall_silent(exchange):
    exchange.connection.recv(1)


def answer(status, body="", content_type="text/html", **headers):
    """Answer in the server's place. Only the connection's end tells where the body ends."""

    def mishap(exchange):
        exchange.send_response_only(status)
        for name, value in {"Content-Type": content_type, **headers}.items():
            exchange.send_header(name.replace("_", "-"), value)
        exchange.end_headers()
        exchange.wfile.write(body.encode())

    return mishap


def answer_stream(body):
    return answer(200, body, "text/event-stream")


def both(mishap, then):
    """Call `then` when the mishap is over, before the client can know."""
    return lambda exchange: (mishap(exchange), then())
