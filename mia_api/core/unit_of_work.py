"""Running a use case until it commits. Each attempt collects its writes in a unit of work."""

import logging
import random
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial, wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec

from mia_api.core import idempotency
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.service import Service
from mia_api.db import fences
from mia_api.db.writes import Commit, Guard, Notices, Write
from mia_api.errors import Code, Conflict, Refusal, Unavailable
from mia_api.logs import describe_fault, log

ATTEMPTS = 30
_NOT_REPLAYED: set[Code] = {
    "missing_token",
    "invalid_token",
    "forbidden",
    "removed",
    "game_not_found",
    "unavailable",
}
P = ParamSpec("P")


class UnitOfWork:
    def __init__(self, call: Call, first_seen: dict[str, Any] | None = None) -> None:
        self.call = call
        self.service = call.service
        self.database = call.service.database
        self.now = call.service.clock.now()
        self.token_factory = idempotency.make_token_factory(call)
        # The rooms that the request has entered, by id, each as its first attempt found it.
        self.first_seen = first_seen or {}
        self.writes: list[Write] = []
        self.guards: dict[str, Guard] = {}  # by id
        self.notices: Notices = {}
        self.after_commit: list[Callable[[], None]] = []
        self.game_id: str | None = None  # if set, the stored reply is erased with this game

    def commit(self, answer: Json | None = None) -> None:
        """Save the writes, with the answer for a repeat of the request. May raise Conflict.

        With no writes nothing has changed, so there is nothing to store or announce.
        """
        if not self.writes:
            return
        if answer is not None and self.call.idempotency_key:
            self.writes.append(
                idempotency.record(self.call, self.token_factory, answer, self.game_id, self.now)
            )
        # Every commit locks its guards first and in one order, so none can deadlock over them.
        _save(self.service, Commit([*sorted(self.guards.values()), *self.writes], self.notices))
        for callback in self.after_commit:
            callback()


@contextmanager
def work_unasked(service: Service) -> Iterator[UnitOfWork]:
    """Commit a change that no request asks for. If it loses a race, it is still due, or done."""
    yield (work := UnitOfWork(Call(service)))
    with suppress(Conflict):
        work.commit()


def _save(service: Service, commit: Commit) -> None:
    """Save a simple commit in a batch. Save it alone if it is not simple, or if that fails."""
    # A batch is shared with other requests, so it cannot pass one commit's fence.
    database, update = service.database, None if fences.is_fenced() else commit.only_update
    as_batch = partial(_save_batch, service)
    if not (update and database.batcher.run(f"save {update.table.name}", commit, as_batch)):
        database.commit(commit)


def _save_batch(service: Service, commits: list[Commit]) -> list[bool]:
    """Say which were saved. One commit's failure can spoil the batch, and then none is."""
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


class Answer(NamedTuple):
    body: Json
    replayed: bool = False


def write(
    use_case: Callable[Concatenate[UnitOfWork, P], Json | Answer],
) -> Callable[Concatenate[Call, P], Answer]:
    """Give the use case a new unit of work for each attempt, and commit it with the answer.

    A repeat is simply tried: the use case refuses it, or finds nothing to change, or its reply
    collides with the stored one. Only then is the stored reply looked up.
    """

    @wraps(use_case)
    def run(call: Call, /, *args: P.args, **kwargs: P.kwargs) -> Answer:
        def attempt(work: UnitOfWork) -> Answer | None:
            """Return None if the attempt has lost a race."""
            try:
                answer = use_case(work, *args, **kwargs)
                if isinstance(answer, Answer):
                    return answer
                if not work.writes and (first := _replay(call)):
                    return first
                work.commit(answer)
                return Answer(answer)
            except Refusal as refusal:
                if not _is_shut_out(call, refusal) and (first := _replay(call)):
                    return first
                raise
            except Conflict:
                return _replay(call)

        work = UnitOfWork(call)
        if answer := attempt(work):
            return answer
        # Those who have lost a race queue up, so that they do not race each other again.
        with ExitStack() as held:
            for name in _list_contested(work):
                held.enter_context(call.service.locks.get(name))
            for lost in range(ATTEMPTS - 1):
                time.sleep(random.uniform(0, 0.002 * lost))
                if answer := attempt(work := UnitOfWork(call, work.first_seen)):
                    return answer
        raise Unavailable(f"a change lost {ATTEMPTS} races in a row")

    return run


def _list_contested(work: UnitOfWork) -> list[str]:
    """List the game and the guards that the work changes, in the order in which all lock them."""
    game_id = next(iter(work.first_seen), work.game_id)
    raised = sorted(each.id for each in work.guards.values() if each.version != each.seen)
    return [game_id, *raised] if game_id else raised


def _is_shut_out(call: Call, refusal: Refusal) -> bool:
    """Such a caller gets no stored answer either. A host gets `banned` about somebody else."""
    is_host = call.is_admitted and call.seat is None
    return refusal.code in _NOT_REPLAYED or (refusal.code == "banned" and not is_host)


def _replay(call: Call) -> Answer | None:
    first = idempotency.recall(call)
    return Answer(first, replayed=True) if first else None
