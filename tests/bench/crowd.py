"""Thousands of spectators, in a process of their own so that reading them delays no measurement.

`python -m tests.bench.crowd PORT PATH COUNT` prints a line once they all watch.
"""

import selectors
import socket
import sys
from contextlib import asynccontextmanager

from tests.bench.client import Failure
from tests.bench.processes import next_line, running
from tests.faults.wire import head

SPECTATORS = 2000


@asynccontextmanager
async def watching(port, path):
    with running([sys.executable, "-m", __name__, str(port), path, str(SPECTATORS)]) as process:
        await next_line(process)
        yield
        if process.poll() is not None:
            raise Failure("the spectators did not last")


def _watch(port, path, count):
    selector = selectors.DefaultSelector()
    for _ in range(count):
        connection = socket.create_connection(("127.0.0.1", port))
        connection.sendall(head(f"GET {path}"))
        if not connection.recv(65536).startswith(b"HTTP/1.1 200"):
            raise Failure("a spectator was refused")
        selector.register(connection, selectors.EVENT_READ)
    print(flush=True)
    while True:
        for key, _ in selector.select():
            if not key.fileobj.recv(65536):
                raise Failure("a spectator was dropped")


if __name__ == "__main__":
    _watch(int(sys.argv[1]), sys.argv[2], int(sys.argv[3]))
