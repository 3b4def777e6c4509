"""Letting requests that arrive together share one trip to the database.

A round trip, or a flush to disk, costs several times the work that it carries. A batch fills up
while the one before it is under way, so a request that is alone goes at once.
"""

import threading
import time
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

LARGEST_BATCH = 32
LONGEST_WAIT_SECONDS = 0.02  # for the batch before, which may be stuck

Item = TypeVar("Item")
Result = TypeVar("Result")


class _Batch(Generic[Item, Result]):
    def __init__(self) -> None:
        self.items: list[Item] = []
        self.results: Sequence[Result] = ()
        self.error: BaseException | None = None
        self.over = threading.Event()


class Batcher:
    def __init__(self) -> None:
        self._open: dict[str, _Batch[Any, Any]] = {}
        self._last_sent: dict[str, threading.Event] = {}
        self._lock = threading.Lock()

    @property
    def waiting(self) -> int:
        """How many items are in batches that have not been sent."""
        with self._lock:
            return sum(len(batch.items) for batch in self._open.values())

    def run(self, kind: str, item: Item, trip: Callable[[list[Item]], Sequence[Result]]) -> Result:
        """This item's result, from a trip that takes all items of its kind that are ready."""
        with self._lock:
            batch: _Batch[Item, Result] | None = self._open.get(kind)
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

    def _lead(
        self,
        kind: str,
        batch: _Batch[Item, Result],
        trip: Callable[[list[Item]], Sequence[Result]],
    ) -> None:
        try:
            time.sleep(0)  # yield once, so that other requests that are ready can join
            # Never wait on an event that is set: gevent may not wake us, if another has timed out.
            if (before := self._last_sent.get(kind)) and not before.is_set():
                before.wait(LONGEST_WAIT_SECONDS)
            with self._lock:
                if self._open.get(kind) is batch:
                    del self._open[kind]
                self._last_sent[kind] = batch.over
            batch.results = trip(batch.items)
        except BaseException as error:
            batch.error = error
        batch.over.set()
