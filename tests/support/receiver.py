"""A webhook receiver on loopback."""

import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Delivery(NamedTuple):
    path: str
    headers: dict
    body: bytes
    status: int
    port: int  # the sender's

    @property
    def json(self):
        return json.loads(self.body)


class Receiver:
    """Answers with `status`, and not before `open` is set. Keeps all that it is sent."""

    def __init__(self, port=0, tls=None):
        self.status = 200
        self.headers = {}
        self.drips = False
        self.open = threading.Event()
        self.open.set()
        self.deliveries = []
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"

            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                status = receiver.status
                port = self.client_address[1]
                receiver.deliveries.append(
                    Delivery(self.path, dict(self.headers), body, status, port)
                )
                receiver.open.wait(60)
                self.send_response(status)
                self.send_header("Location", "/elsewhere")
                for header in receiver.headers.items():
                    self.send_header(*header)
                self.send_header("Content-Length", "0")
                while receiver.drips:
                    self.send_header("X-Drip", "more")
                    self.flush_headers()
                    time.sleep(0.05)
                self.end_headers()

            def handle(self):
                with suppress(ConnectionError):  # the sender gave up, or was killed
                    super().handle()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", port), Handler)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self._server.server_port}/hook"
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        threading.Thread(target=self._server.serve_forever, args=[0.005], daemon=True).start()

    def accepted(self):
        """The bodies that were answered with 200, each once."""
        by_id = {d.headers["webhook-id"]: d.json for d in list(self.deliveries) if d.status == 200}
        return list(by_id.values())

    def close(self):
        self.open.set()
        self.drips = False
        self._server.shutdown()
        self._server.server_close()
