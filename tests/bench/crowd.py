"""Thousands of spectators, in a process of their own so that reading them delays no measurement.

`python -m tests.bench.crowd PORT PATH COUNT` prints a line each time that they have all had a game.
"""

import selectors
import socket
import sys
from contextlib import asynccontextmanager
from functools import partial

from tests.bench.client import Failure
from tests.bench.processes import next_line, running
from tests.faults.wire import head

SPECTATORS = 2000


@asynccontextmanager
async def watching(port, path):
    """Yields a function that waits until the last of them has had the next state of the game."""
    with running([sys.executable, "-m", __name__, str(port), path, str(SPECTATORS)]) as process:
        await next_line(process)
        yield partial(next_line, process)
        if process.poll() is not None:
            raise Failure("the spectators did not last")


def _watch(port, path, count):
    selector = selectors.DefaultSelector()
    for _ in range(count):
        connection = socket.create_connection(("127.0.0.1", port))
        connection.sendall(head(f"GET {path}"))
        if connection.recv(12) != b"HTTP/1.1 200":
            raise Failure("a spectator was refused")
        selector.register(connection, selectors.EVENT_READ)
    served = set()
    while True:
        for key, _ in selector.select():
            if not (data := key.fileobj.recv(65536)):
                raise Failure("a spectator was dropped")
            if b"event: game\n" in data:
                served.add(key.fd)
        if len(served) == count:
            print(flush=True)
            served.clear()


if __name__ == "__main__":
    _watch(int(sys.argv[1]), sys.argv[2], int(sys.argv[3]))
