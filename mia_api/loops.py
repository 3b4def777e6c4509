"""Background work that survives its own failures."""

import logging
import random
import threading
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import count
from typing import Any, TypeVar

from mia_api.errors import Unavailable
from mia_api.logs import describe_fault, log

LOG_AGAIN_SECONDS = 60  # between log lines about a task that keeps failing
BACKLOG_PAUSE_SECONDS = 0.003  # after each item, so that a backlog leaves room for moves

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
        def repeat() -> None:
            failures, logged_at = 0, 0.0
            while not self.stopped.is_set():
                try:
                    task()
                except Exception as error:
                    failures += 1
                    if failures == 1 or time.monotonic() - logged_at >= LOG_AGAIN_SECONDS:
                        _log_failure(error, task=name, failures=failures)
                        logged_at = time.monotonic()
                else:
                    if failures:
                        log("task_recovered", task=name, failures=failures)
                    failures = 0
                self.stopped.wait(seconds)

        threading.Thread(target=repeat, name=name, daemon=True).start()

    def stop(self) -> None:
        self.stopped.set()


def attempt(task: Callable[[], object], name: str) -> bool:
    """Run one of many tasks, and say whether it worked. An outage is left for the caller to log."""
    try:
        task()
    except Exception as error:
        if not isinstance(error, Unavailable):
            _log_failure(error, task=name)
        return False
    return True


def attempt_each(items: Collection[T], task: Callable[[T], object], name: str) -> None:
    """Do a backlog, with pauses. Failures are raised at the end, so an outage is logged once."""
    failed = 0
    for item in items:
        failed += not attempt(partial(task, item), name)
        yield_to_requests(BACKLOG_PAUSE_SECONDS)
    if failed:
        raise Unavailable(f"{failed} of {len(items)} things that are due could not be done")


def shuffle(items: Collection[T]) -> list[T]:
    """Put a backlog in random order, so that workers seldom go for the same item."""
    return random.sample(list(items), len(items))


def _log_failure(error: Exception, **about: Any) -> None:
    if isinstance(error, Unavailable):
        log("task_waiting", logging.WARNING, **about, why=error.why)
    else:
        log("task_failed", logging.ERROR, **about, **describe_fault(error))


def yield_to_requests(seconds: float = 0.001) -> None:
    """Let other requests run. Long work must, as SQLite and a socket with room never yield."""
    time.sleep(seconds)


def in_chunks(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    """Yield the items `size` at a time, and let other requests run in between."""
    for first in range(0, len(items), size):
        if first:
            yield_to_requests()
        yield items[first : first + size]
