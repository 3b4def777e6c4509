"""What every worker does unasked. Any number of workers can do it at once."""

import fcntl
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mia_api.clock import Clock, MovableClock
from mia_api.core import jobs
from mia_api.core.service import Service
from mia_api.games.live.hub import GameHub
from mia_api.logs import log
from mia_api.notifications.feed_hub import FeedHub
from mia_api.notifications.sender import WebhookSender
from mia_api.realtime import presence
from mia_api.realtime.listener import Listener, Revocations, Subscriber
from mia_api.schedule import Scheduler

HANG_UP_SECONDS_IN_TESTS = 0.05  # A test may close a stream and advance the clock at once.
TOLERATED_SKEW = timedelta(seconds=1)


class Parts(NamedTuple):
    """The service, and the parts that only the loops and some routes need."""

    service: Service
    game_hub: GameHub
    feed_hub: FeedHub
    sender: WebhookSender


class Loop(NamedTuple):
    pause_seconds: float
    task: Callable[[], object]


def start(parts: Parts) -> bool:
    """Begin the loops, and say whether this call did. Threads do not survive a later fork."""
    service = parts.service
    if not (service.config.runs_loops and service.loops.claim_start()):
        return False
    for name, loop in list_loops(parts).items():
        service.loops.every(*loop, name)
    return True


def list_loops(parts: Parts) -> dict[str, Loop]:
    service, game_hub, feed_hub, sender = parts
    database, waiters = service.database, service.waiters
    revocations = Revocations(database, waiters, service.clock, service.key_uses)
    hubs: list[Subscriber] = [game_hub, feed_hub, revocations]
    listener = Listener(database, waiters, hubs)
    loops = {
        "schedule": Loop(0.25, Scheduler(service).run_round),
        "presence": Loop(presence.FLUSH_SECONDS, service.presence.keep_up),
        "webhooks": Loop(0.25, sender.send_due),
        "key uses": Loop(1, service.key_uses.save),
        "jobs": Loop(5, partial(jobs.resume_abandoned, service)),
        "clock skew": Loop(60, partial(warn_of_clock_skew, service)),
        # It also keeps a worker that only reads from serving a demoted node's old games.
        "outages": Loop(0.5, service.outages.check),
        "hang-ups": Loop(1, waiters.close_the_gone),
        "crowds": Loop(0, waiters.wake_crowds),
        "listener": Loop(0.1, listener.listen),
        "double check": Loop(0.1, partial(listener.poll, service.config.time_limits.double_check)),
    }
    if service.config.test_routes:
        del loops["clock skew"]
        loops["webhooks"] = Loop(0.25, sender.send_due_and_wait)
        loops["hang-ups"] = Loop(HANG_UP_SECONDS_IN_TESTS, waiters.close_the_gone)
        for name in ("schedule", "webhooks", "jobs"):
            task = partial(_run_between_advances, service.clock, loops[name].task)
            loops[name] = loops[name]._replace(task=task)
    return loops


def warn_of_clock_skew(service: Service) -> None:
    """Deadlines are set by one server's clock and judged by another's, so all must agree."""
    now = service.clock.now
    asked, theirs, answered = now(), service.database.read_time(), now()
    if not asked - TOLERATED_SKEW <= theirs <= answered + TOLERATED_SKEW:
        seconds = round((answered - theirs).total_seconds(), 1)
        log("clock_skew", logging.WARNING, seconds_ahead_of_database=seconds)


def _run_between_advances(clock: Clock, task: Callable[[], object]) -> object:
    with _lock(clock, "gate", fcntl.LOCK_SH):
        pass
    with _lock(clock, "lock", fcntl.LOCK_SH):
        return task()


@contextmanager
def pause_loops(clock: Clock) -> Iterator[None]:
    """Keep the loops of all a test server's workers out of the way while its clock advances.

    They would apply timeouts out of order, and send webhooks that the advance cannot await. Loops
    share the lock and could overlap for ever, so this first shuts a gate that they must pass.
    """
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
            time.sleep(0.005)
        yield
