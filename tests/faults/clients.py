"""Clients that carry on in the background while a test breaks something."""

import re
import threading
from concurrent.futures import Future

from tests.support.api import code
from tests.support.waiting import eventually

TIMEOUT = 60  # seconds; it only stops a hang


def in_background(call):
    """A future of the call. Unlike an executor's, its thread cannot keep a failed run waiting."""
    future = Future()

    def run():
        try:
            future.set_result(call())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


class Listener:
    """One stream of a game, from its first event. It never reconnects."""

    def __init__(self, table, who=None):
        self.events = []
        self._reading = in_background(lambda: self._read(table, who))
        self.hears("game_created")

    def _read(self, table, who):
        with table.stream(who, after=0) as messages:
            for kind, data in messages:
                if kind == "event":
                    self.events.append(data)

    def hears(self, type, after=0):
        eventually(lambda: any(each["type"] == type for each in self.events[after:]), TIMEOUT)

    def to_the_end(self):
        """All the events, once the stream has ended. Raises if it was cut off."""
        self._reading.result(TIMEOUT)
        return self.events


def assert_unavailable(response):
    assert (response.status_code, code(response)) == (503, "unavailable")
    assert int(response.headers["Retry-After"]) > 0


def faults_in(server):
    """What the server has printed that points to a bug. Answering 503 does not."""
    errors = [line for line in server.log() if line["level"] in ("error", "critical")]
    tracebacks = re.findall(r"Traceback.*", server.output(), re.DOTALL)
    return [line for line in errors if line.get("code") != "unavailable"] + tracebacks
