"""Long work that is finished even if the process that began it dies.

A job is a generator that commits a little at a time, and yields in between. It finds what is left
to do in the database, so it can always start again from the top.
"""

from collections.abc import Collection, Iterator
from datetime import timedelta
from functools import partial

from mia_api.auth.callers import UserId
from mia_api.core import guards
from mia_api.core.service import Service
from mia_api.core.store import job_rows
from mia_api.core.store.job_rows import Job
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.errors import Unavailable
from mia_api.logs import log
from mia_api.loops import attempt, give_way

LEASE = timedelta(seconds=30)  # A job that makes no step for so long is taken over.
PAUSE_SECONDS = 0.005  # between steps, in which another process can take SQLite's lock

Steps = Iterator[None]


def add(work: UnitOfWork, job: Job) -> None:
    """Record the job in this commit. Unless the caller then runs it, a worker will."""
    work.writes.append(job_rows.insert(job, work.now + LEASE))


def run(service: Service, job: Job) -> None:
    """Return when the job is done, whether by this process or by another."""
    # A row that is added after this read may be about newer data, so it is left to its own run.
    if not (ids := job_rows.find_ids(service.database, job)):
        return
    for _ in service.handlers.jobs[job.kind](service, job):
        give_way(PAUSE_SECONDS)
        if not job_rows.renew_lease(service.database, ids, service.clock.now() + LEASE):
            return  # Another run has finished it.
    job_rows.delete(service.database, ids)


def finish_all(service: Service, kinds: Collection[str], user: UserId) -> None:
    """Return when the jobs of these kinds that name the user are done."""
    for job in job_rows.find_about(service.database, kinds, user):
        run(service, job)


def finish_and_guard(work: UnitOfWork, *users: UserId) -> None:
    """Finish the users' jobs, and make the commit conflict if anybody changes them meanwhile."""
    for user in users:
        guards.take_to_change(work, "user", *user)
        finish_all(work.service, work.service.handlers.jobs, user)
    work.now = work.service.clock.now()  # A new job's lease must not count the wait.


def resume_abandoned(service: Service) -> None:
    """Run the jobs whose leases have ended. One that fails is tried again when its new one does."""
    database, kinds, now = service.database, list(service.handlers.jobs), service.clock.now()
    all_done = True
    while job := job_rows.find_abandoned(database, kinds, now):
        if job_rows.take_over(database, job, now, service.clock.now() + LEASE):
            log("job_resumed", kind=job.kind)
            all_done &= attempt(partial(run, service, job), job.kind)
    if not all_done:
        raise Unavailable("a job could not be finished")
