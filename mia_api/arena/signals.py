"""Ctrl-C and its like, turned into an exit that leaves no process behind."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)

# A signal that comes just before `select` does not interrupt it. So it also makes this readable.
WAKEUP, _WAKER = os.pipe()


def exit_on_stop() -> None:
    """Make the first signal raise SystemExit. Later ones must not cut the tidying up short."""

    def stop(number: int, _frame: object) -> None:
        for each in STOPS:
            signal.signal(each, signal.SIG_IGN)
        sys.exit(128 + number)

    os.set_blocking(_WAKER, False)
    signal.set_wakeup_fd(_WAKER)
    for each in STOPS:
        signal.signal(each, stop)


@contextmanager
def hold() -> Iterator[None]:
    """Put signals off until the block ends. A signal mask would be inherited by children."""
    heard: list[int] = []
    before = {each: signal.signal(each, lambda number, _: heard.append(number)) for each in STOPS}
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)
        if heard:
            signal.raise_signal(heard[0])
