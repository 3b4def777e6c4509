"""Letting requests that arrive together share one trip to the database.

A round trip, or a flush to disk, costs several times the work that it carries. A batch fills up
for as long as requests keep joining it or the one before is under way. A lone request goes at once.
"""

import threading
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from gevent import monkey
from sqlalchemy import BindParameter, Executable, bindparam

from mia_api.loops import yield_to_all

LARGEST_BATCH = 64
LONGEST_FILLING_SECONDS = 0.02

T = TypeVar("T")
R = TypeVar("R")


class _Batch(Generic[T, R]):
    def __init__(self) -> None:
        self.items: list[T] = []
        self.results: Sequence[R] = ()
        self.error: BaseException | None = None
        self.over = threading.Event()

    def fill(self) -> None:
        """Wait until a yield adds nothing. One busy client would keep a wait for quiet going."""
        size, until = 0, time.monotonic() + LONGEST_FILLING_SECONDS
        while size < len(self.items) < LARGEST_BATCH and time.monotonic() < until:
            size = len(self.items)
            yield_to_all()


class Batcher:
    def __init__(self, overtake_after: float) -> None:
        self._overtake_after = overtake_after  # seconds to wait for the batch before
        self._open: dict[str, _Batch[Any, Any]] = {}
        self._last_sent: dict[str, threading.Event] = {}
        # Nothing yields while it is held, so it need not be gevent's, which is far slower.
        self._lock = monkey.get_original("threading", "Lock")()

    def run(self, kind: str, item: T, trip: Callable[[list[T]], Sequence[R]]) -> R:
        """This item's result, from a trip that takes all items of its kind that are ready."""
        with self._lock:
            batch: _Batch[T, R] | None = self._open.get(kind)
            if batch is None or len(batch.items) == LARGEST_BATCH:
                batch = self._open[kind] = _Batch()
            place = len(batch.items)
            batch.items.append(item)
        if place == 0:
            self._lead(kind, batch, trip)
        else:
            batch.over.wait()
        if batch.error:
            raise batch.error
        return batch.results[place]

    def look_up(self, kind: str, key: T, read: Callable[[set[T]], Mapping[T, R]]) -> R | None:
        """Find the key's value, in one read with all other keys of its kind that are ready."""
        return self.run(kind, key, lambda keys: list(map(read(set(keys)).get, keys)))

    def _lead(
        self,
        kind: str,
        batch: _Batch[T, R],
        trip: Callable[[list[T]], Sequence[R]],
    ) -> None:
        try:
            batch.fill()
            # Never wait on an event that is set: gevent may not wake us, if another has timed out.
            if (before := self._last_sent.get(kind)) and not before.is_set():
                before.wait(self._overtake_after)
            with self._lock:
                if self._open.get(kind) is batch:
                    del self._open[kind]
                self._last_sent[kind] = batch.over
            batch.results = trip(batch.items)
        except BaseException as error:
            batch.error = error
        batch.over.set()


def pad(items: Collection[T]) -> list[T]:
    """Repeat the last item up to a power of two, so that few statements need preparing."""
    listed = list(items)
    return listed + listed[-1:] * ((1 << (len(listed) - 1).bit_length()) - len(listed))


class ForEach:
    """A statement about a list of values. Call it with them, for itself and its parameters."""

    def __init__(self, build: Callable[[list[BindParameter[Any]]], Executable]) -> None:
        self._of_length = cache(lambda count: build([bindparam(f"v{n}") for n in range(count)]))

    def __call__(
        self, values: Collection[object], **others: object
    ) -> tuple[Executable, dict[str, object]]:
        """`others` are the values of the statement's own named parameters."""
        params = {f"v{n}": value for n, value in enumerate(pad(values))}
        return self._of_length(len(params)), params | others
