"""Letting requests that arrive together share one trip to the database.

A round trip, or a flush to disk, costs several times the work that it carries. Nobody waits for
company: a request that is alone goes at once.
"""

import threading
import time
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

LARGEST_GROUP = 32

Item = TypeVar("Item")
Result = TypeVar("Result")


class _Group(Generic[Item, Result]):
    def __init__(self) -> None:
        self.items: list[Item] = []
        self.results: Sequence[Result] = ()
        self.error: BaseException | None = None
        self.over = threading.Event()


class Batcher:
    def __init__(self) -> None:
        self._open: dict[str, _Group[Any, Any]] = {}
        self._lock = threading.Lock()

    @property
    def waiting(self) -> int:
        """How many items are in groups that have not yet left."""
        with self._lock:
            return sum(len(group.items) for group in self._open.values())

    def run(self, kind: str, item: Item, trip: Callable[[list[Item]], Sequence[Result]]) -> Result:
        """This item's result, from a trip that takes all items of its kind that are ready."""
        with self._lock:
            group: _Group[Item, Result] | None = self._open.get(kind)
            if group is None or len(group.items) == LARGEST_GROUP:
                group = self._open[kind] = _Group()
            place = len(group.items)
            group.items.append(item)
        if place == 0:
            self._lead(kind, group, trip)
        group.over.wait()
        if group.error:
            raise group.error
        return group.results[place]

    def _lead(
        self,
        kind: str,
        group: _Group[Item, Result],
        trip: Callable[[list[Item]], Sequence[Result]],
    ) -> None:
        try:
            time.sleep(0)  # one turn for the requests that are ready to run
            with self._lock:
                if self._open.get(kind) is group:
                    del self._open[kind]
            group.results = trip(group.items)
        except BaseException as error:
            group.error = error
        group.over.set()
