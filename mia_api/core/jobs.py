"""Long work that is finished even if the process that began it dies.

A job is a generator that commits a little at a time, and yields in between. It finds what is left
to do in the database, so it can always start again from the top.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import TypeVar

from mia_api.auth.callers import UserId
from mia_api.core import guards
from mia_api.core.call import Call
from mia_api.core.service import Service
from mia_api.core.store import job_rows
from mia_api.core.store.job_rows import Job, JobKind
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.db import fences
from mia_api.logs import log
from mia_api.loops import log_failures, yield_to_requests

LEASE = timedelta(seconds=30)  # A job that makes no step for so long is taken over.
RENEWED_AFTER = timedelta(seconds=1)
LONGEST_PAUSE_SECONDS = 0.005  # between steps, while other requests are ready

Steps = Iterator[None]
T = TypeVar("T")


class _Pending(Exception):
    def __init__(self, user: UserId) -> None:
        self.user = user


def add(work: UnitOfWork, job: Job, *, runs_now: bool = True) -> None:
    """Record the job in this commit. Unless the caller then runs it, a worker will."""
    work.writes.append(job_rows.insert(job, work.now + LEASE if runs_now else work.now))


def run(service: Service, job: Job) -> None:
    """Return when the job is done, whether by this process or by another."""
    # A row that is added after this read may be about newer data, so it is left to its own run.
    if not (ids := job_rows.find_ids(service.database, job)):
        return
    steps = _hold_lease(service, ids, service.jobs[job.kind](service, job))
    with suppress(fences.FencedOut):  # Another run has finished it.
        while _take_step(steps, ids):
            yield_to_requests(LONGEST_PAUSE_SECONDS)
            service.database.yield_to_writers()


def _hold_lease(service: Service, ids: list[str], steps: Steps) -> Steps:
    """Renew the job's lease between its steps, and delete its rows after the last."""
    renewed_at = service.clock.now()
    for _ in steps:
        if (now := service.clock.now()) >= renewed_at + RENEWED_AFTER:
            job_rows.renew_lease(service.database, ids, now + LEASE)
            renewed_at = now
        yield
    job_rows.delete(service.database, ids)


def _take_step(steps: Steps, ids: list[str]) -> bool:
    """Return False when the job is done. A step that was held up until then commits nothing."""
    with fences.fenced_by(job_rows.build_lock(ids)):
        for _ in steps:
            return True
        return False


def finish_all(service: Service, kinds: Collection[JobKind], user: UserId) -> None:
    """Return when the jobs of these kinds that name the user are done."""
    for job in job_rows.find_about(service.database, [user]):
        if job.kind in kinds:
            run(service, job)


def require_none(work: UnitOfWork, *users: UserId) -> None:
    """Commit only if the users have no job, which would also reach what this commit gives them."""
    if busy := find_busy(work, *users):
        raise _Pending(busy)


def find_busy(work: UnitOfWork, *users: UserId) -> UserId | None:
    """Find one of the users who has a job. The commit conflicts if any of them gets one later."""
    guards.take_to_read(work, "user", *users)  # Every request that adds a job raises the guard.
    found = job_rows.find_about(work.database, users)
    named = {id for job in found for id in (job.subject, job.target)}
    return next((each for each in users if each.external_id in named), None)


def run_use_case(call: Call, use_case: Callable[[], T]) -> T:
    """Finish the jobs that are in a use case's way, and then start it again.

    That is done out here, where it holds no lock that other users could be waiting for.
    """
    while True:
        try:
            return use_case()
        except _Pending as pending:
            # Many runs of one job would only make each other lose races.
            with call.service.locks.get(f"the jobs of {pending.user}"):
                finish_all(call.service, call.service.jobs, pending.user)
        call.authenticate()


def resume_abandoned(service: Service) -> None:
    """Run the jobs whose leases have ended. One that fails is tried again when its new one does."""
    database, now = service.database, service.clock.now()
    while job := job_rows.find_abandoned(database, now):
        if job_rows.take_over(database, job, now, service.clock.now() + LEASE):
            log("job_resumed", kind=job.kind)
            log_failures(partial(run, service, job), job.kind)()
