"""Keeping a test server's loops, in all its workers, out of the way while its clock advances.

Otherwise they would apply timeouts out of order, and send webhooks that the advance cannot await.

Loops share the lock, and an advance holds it alone. Loops that overlap could keep an advance
waiting for ever, so it first shuts a gate that they must pass on their way to the lock.
"""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mia_api.clock import Clock, MovableClock
from mia_api.core.loops import give_way


@contextmanager
def for_a_loop(clock: Clock) -> Iterator[None]:
    with _lock(clock, "gate", fcntl.LOCK_SH):
        pass
    with _lock(clock, "lock", fcntl.LOCK_SH):
        yield


@contextmanager
def for_an_advance(clock: Clock) -> Iterator[None]:
    with _lock(clock, "gate", fcntl.LOCK_EX), _lock(clock, "lock", fcntl.LOCK_EX):
        yield


@contextmanager
def _lock(clock: Clock, name: str, how: int) -> Iterator[None]:
    assert isinstance(clock, MovableClock)
    with Path(f"{clock.file}-{name}").open("a") as file:
        while True:
            with suppress(BlockingIOError):  # To block would stall the whole worker.
                fcntl.flock(file, how | fcntl.LOCK_NB)
                break
            give_way(0.005)
        yield
