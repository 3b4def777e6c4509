"""Waiting again and again with the same deadline, as a stream does between its heartbeats."""

import threading
import time
from typing import Any

import gevent
from gevent import monkey


class _TimeIsUp(BaseException):
    pass


class Alarm:
    """Under gevent it keeps its timer, because a new one for each wait costs a move 4% more."""

    def __init__(self) -> None:
        self._until: float | None = None  # while the timer runs
        self._timer: Any = None
        self._sleeper: Any = None

    def wait_for(self, event: threading.Event, until: float) -> bool:
        """Return True when the event is set, or False at this monotonic time."""
        if (seconds := until - time.monotonic()) <= 0:
            return False
        if not monkey.is_module_patched("threading"):
            return event.wait(seconds)
        if until != self._until:
            self.cancel()
            self._until, self._timer = until, gevent.get_hub().loop.timer(seconds)
            self._timer.start(self._ring, update=True)
        self._sleeper = gevent.getcurrent()
        try:
            return event.wait()
        except _TimeIsUp:
            return False
        finally:
            self._sleeper = None

    def cancel(self) -> None:
        if self._timer:
            self._timer.close()
        self._until = self._timer = None

    def _ring(self) -> None:
        self._until = None
        if self._sleeper is not None:
            self._sleeper.throw(_TimeIsUp)
