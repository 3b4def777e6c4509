"""The network between one browser and the server, on loopback. It remembers, and it can fail."""

import json
import re
import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class Wire:
    def __init__(self, server_port):
        self.is_down = False
        self._received = []  # a bytearray for each connection
        self._open = set()
        self._silenced = set()
        wire = self

        class Handler(BaseRequestHandler):
            def handle(self):
                wire.connect(self.request, server_port)

        self._listener = ThreadingTCPServer(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self._listener.daemon_threads = True
        self._listener.request_queue_size = 64
        self._listener.server_bind()
        self._listener.server_activate()
        self.url = f"http://127.0.0.1:{self._listener.server_address[1]}"
        threading.Thread(target=self._listener.serve_forever, args=[0.02], daemon=True).start()

    def received(self):
        return b"\n".join(self._received).decode(errors="replace")

    def documents(self):
        """Every JSON object that the browser was sent, as a body or in a stream."""
        text = self.received()
        starts = re.finditer(r'^(?:data: )?(?={")', text, re.MULTILINE)
        return [json.JSONDecoder().raw_decode(text, start.end())[0] for start in starts]

    def cut(self):
        """Drop every connection, and new ones too while `is_down`."""
        self.is_down = True
        _hang_up(*self._open.copy())

    def silence_streams(self):
        """Leave the streams open, but let nothing more through them."""
        self._silenced = {id(each) for each in self._received if b"text/event-stream" in each}

    def close(self):
        self.cut()
        self._listener.shutdown()
        self._listener.server_close()

    def connect(self, browser, server_port):
        self._open.add(browser)
        if not self.is_down:
            received = bytearray()
            self._received.append(received)
            with socket.create_connection(("127.0.0.1", server_port)) as server:
                upwards = (browser, server, bytearray())
                threading.Thread(target=self._carry, args=upwards, daemon=True).start()
                self._carry(server, browser, received)
        self._open.remove(browser)

    def _carry(self, source, sink, carried):
        with suppress(OSError):
            while data := source.recv(65536):
                if id(carried) not in self._silenced:
                    carried += data
                    sink.sendall(data)
        _hang_up(source, sink)


def _hang_up(*connections):
    for connection in connections:
        with suppress(OSError):
            connection.shutdown(socket.SHUT_RDWR)
