"""A webhook receiver on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Delivery(NamedTuple):
    path: str
    headers: dict
    body: bytes
    status: int

    @property
    def json(self):
        return json.loads(self.body)


class Receiver:
    """Answers with `status`, and not before `open` is set. Keeps all that it is sent."""

    def __init__(self, port=0):
        self.status = 200
        self.open = threading.Event()
        self.open.set()
        self.deliveries = []
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                status = receiver.status
                receiver.deliveries.append(Delivery(self.path, dict(self.headers), body, status))
                receiver.open.wait(60)
                self.send_response(status)
                self.send_header("Location", "/elsewhere")
                self.send_header("Content-Length", "0")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", port), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/hook"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def accepted(self):
        """The bodies that were answered with 200, each once."""
        by_id = {d.headers["webhook-id"]: d.json for d in list(self.deliveries) if d.status == 200}
        return list(by_id.values())

    def close(self):
        self.open.set()
        self._server.shutdown()
        self._server.server_close()
