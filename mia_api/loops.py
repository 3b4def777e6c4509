"""Background work that survives its own failures, and ways to let requests run beside it."""

import logging
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import count
from typing import Any, TypeVar

import gevent
from gevent import monkey

from mia_api.errors import Unavailable
from mia_api.logs import describe_fault, log

LOG_AGAIN_SECONDS = 60  # between log lines about a task that keeps failing

T = TypeVar("T")


class Loops:
    """Threads, which gevent makes into greenlets when it is the one serving."""

    def __init__(self) -> None:
        self.stopped = threading.Event()
        self._claims = count()

    def claim_start(self) -> bool:
        """Return True to the first caller only."""
        return next(self._claims) == 0

    def every(self, seconds: float, task: Callable[[], object], name: str) -> None:
        """A task that returns True has more to do, and is run again without the pause."""
        run = log_failures(task, name)

        def repeat() -> None:
            while not self.stopped.is_set():
                if run():
                    yield_to_requests()
                else:
                    self.stopped.wait(seconds)

        threading.Thread(target=repeat, name=name, daemon=True).start()


def log_failures(task: Callable[[], object], name: str) -> Callable[[], object]:
    """Make a task that is run again and again log its failures, and not raise them."""
    failures, logged_at = 0, 0.0

    def run() -> object:
        nonlocal failures, logged_at
        try:
            result = task()
        except Exception as error:
            failures += 1
            if failures == 1 or time.monotonic() - logged_at >= LOG_AGAIN_SECONDS:
                _log_failure(error, task=name, failures=failures)
                logged_at = time.monotonic()
            return None
        if failures:
            log("task_recovered", task=name, failures=failures)
        failures = 0
        return result

    return run


def _log_failure(error: Exception, **about: Any) -> None:
    if isinstance(error, Unavailable):
        log("task_waiting", logging.WARNING, **about, why=error.why)
    else:
        log("task_failed", logging.ERROR, **about, **describe_fault(error))


def yield_to_all() -> None:
    """Let each request that is ready take one step, also those whose bytes have just arrived."""
    if monkey.is_module_patched("threading"):
        hub = gevent.get_hub()
        with closing(hub.loop.timer(0, priority=-1)) as after_the_sockets:
            hub.wait(after_the_sockets)
    else:
        time.sleep(0)


def yield_to_requests(most_seconds: float = 0.001) -> None:
    """Let other requests run until none is ready, or the time is up. An idle worker goes on.

    Long work must call this, because SQLite and a socket with room never yield.
    """
    if monkey.is_module_patched("threading"):
        with gevent.Timeout(most_seconds, False):  # type: ignore[arg-type]
            gevent.idle()
    else:
        time.sleep(0)


def in_chunks(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    """Yield the items `size` at a time, and let other requests run in between."""
    for first in range(0, len(items), size):
        if first:
            yield_to_requests()
        yield items[first : first + size]
