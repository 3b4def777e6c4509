"""One attempt at a change: the rows that it wants written, and their commit."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any

from mia_api.core import idempotency
from mia_api.core.call import Call
from mia_api.core.json import Json
from mia_api.core.service import Service
from mia_api.db.writes import Commit, Notices, Write
from mia_api.errors import Conflict, Unavailable
from mia_api.logs import describe_fault, log


class UnitOfWork:
    def __init__(self, call: Call, on_arrival: dict[str, Any] | None = None) -> None:
        self.call = call
        self.service = call.service
        self.database = call.service.database
        self.now = call.service.clock.now()
        self.mint = idempotency.mint_for(call)
        self.on_arrival = on_arrival or {}  # by id, things as the request's first attempt saw them
        self.writes: list[Write] = []
        self.notices: Notices = {}
        self.after_commit: list[Callable[[], None]] = []
        self.game_id: str | None = None  # if set, the stored reply is erased with this game

    def again(self) -> "UnitOfWork":
        """An empty one for the same request's next attempt."""
        return UnitOfWork(self.call, self.on_arrival)

    def commit(self, answer: Json | None = None) -> None:
        """Save the writes, with the answer for a repeat of the request. May raise Conflict.

        With no writes nothing has changed, so there is nothing to store or announce.
        """
        if not self.writes:
            return
        if answer is not None and self.call.retry:
            self.writes.append(
                idempotency.record(self.call, self.mint, answer, self.game_id, self.now)
            )
        _save(self.service, Commit(self.writes, self.notices))
        for callback in self.after_commit:
            callback()


def _save(service: Service, commit: Commit) -> None:
    """In a batch if the commit is simple. Otherwise, or if that fails, alone."""
    database, update = service.database, commit.only_update
    as_batch = partial(_save_batch, service)
    if not (update and database.batcher.run(f"save {update.table.name}", commit, as_batch)):
        database.commit(commit)


def _save_batch(service: Service, commits: list[Commit]) -> list[bool]:
    """Which were saved. One commit's failure can spoil the batch, so the rest fall back."""
    saved, reason = [False] * len(commits), "race"
    try:
        saved = service.database.commit_batch(commits)
    except Unavailable:
        raise
    except Conflict:
        pass
    except Exception as error:
        reason = "error"
        log("batch_failed", logging.ERROR, commits=len(commits), **describe_fault(error))
    service.metrics.count_fallbacks(reason, saved.count(False))
    return saved
