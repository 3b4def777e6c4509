"""Background work that survives its own failures."""

import logging
import threading
import time
from collections.abc import Callable

from mia_api.errors import Unavailable
from mia_api.logs import describe_fault, log


class Loops:
    """Threads, which gevent makes into greenlets when it is the one serving."""

    def __init__(self) -> None:
        self.stopped = threading.Event()
        self._first = threading.Lock()

    def claim_start(self) -> bool:
        """True for the first caller only."""
        return self._first.acquire(blocking=False)

    def every(self, seconds: float, task: Callable[[], object], name: str) -> None:
        def repeat() -> None:
            failing = False
            while not self.stopped.is_set():
                failing = not attempt(task, name, quietly=failing)
                self.stopped.wait(seconds)

        threading.Thread(target=repeat, name=name, daemon=True).start()

    def stop(self) -> None:
        self.stopped.set()


def attempt(task: Callable[[], object], name: str, *, quietly: bool = False) -> bool:
    """Run the task and say whether it worked. `quietly` keeps an outage to one line a loop."""
    try:
        task()
    except Unavailable as error:
        if not quietly:
            log("task_waiting", logging.WARNING, task=name, why=error.why)
        return False
    except Exception as error:
        log("task_failed", logging.ERROR, task=name, **describe_fault(error))
        return False
    return True


def give_way(seconds: float = 0.001) -> None:
    """Between the steps of long work. Neither SQLite nor a socket with room lets others run."""
    time.sleep(seconds)
