"""Letting writes that arrive together share one transaction, and so one flush to disk.

Nobody is answered before that commit. Postgres shares its flushes by itself; SQLite does not.
"""

import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager

from sqlalchemy import Connection

from mia_api.store.database import Unavailable, Work


class _Group:
    def __init__(self) -> None:
        self.works: list[Work] = []
        self.error: BaseException | None = None
        self.over = threading.Event()


class GroupCommit:
    def __init__(self, transaction: Callable[[], AbstractContextManager[Connection]]) -> None:
        self._transaction = transaction
        self._open: _Group | None = None
        self._lock = threading.Lock()

    def commit(self, work: Work) -> None:
        with self._lock:
            group = self._open = self._open or _Group()
            group.works.append(work)
            is_first = len(group.works) == 1
        if is_first:
            self._lead(group)
        group.over.wait()
        if group.error is None:
            return
        if isinstance(group.error, Unavailable) or len(group.works) == 1:
            raise group.error
        # One of the group had a conflict and took the others down with it. Each now goes alone.
        with self._transaction() as connection:
            work(connection)

    def _lead(self, group: _Group) -> None:
        try:
            time.sleep(0)  # requests that are ready to run can still join
            with self._transaction() as connection:
                self._close(group)
                for work in group.works:
                    work(connection)
        except BaseException as error:
            group.error = error
            if not isinstance(error, Exception):
                raise
        finally:
            self._close(group)
            group.over.set()

    def _close(self, group: _Group) -> None:
        with self._lock:
            if self._open is group:
                self._open = None
