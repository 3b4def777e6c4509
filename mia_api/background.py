"""What every worker does unasked. Any number of workers can do it at once."""

import logging
from datetime import UTC, datetime, timedelta
from functools import partial

from mia_api.core import hang_ups, idempotency
from mia_api.core.listening import Listener
from mia_api.core.service import Service
from mia_api.games import timeouts, upgrading
from mia_api.games.actions import deleting
from mia_api.games.live.hub import Hub
from mia_api.keys.revocations import Revocations
from mia_api.logs import log
from mia_api.notifications import deliveries, feed
from mia_api.notifications.hub import FeedHub
from mia_api.notifications.sender import Sender

BATCH = 100
TOLERATED_SKEW = timedelta(seconds=1)


def start(service: Service) -> None:
    """Begin the loops, once. Call it after any fork, which threads do not survive."""
    loops = service.loops
    if loops.claim_start():
        listener = Listener(
            service, [service.part(Hub), service.part(FeedHub), Revocations(service)]
        )
        loops.every(0.25, partial(timeouts.apply_overdue, service), "clocks")
        loops.every(0.25, Sender(service).send_due, "webhooks")
        loops.every(60, partial(clear_away, service), "clearing")
        loops.every(60, partial(warn_of_clock_skew, service), "clock skew")
        # A worker that only reads would otherwise go on serving a demoted node's old games.
        loops.every(1, service.database.require_primary, "primary")
        loops.every(1, partial(hang_ups.free_their_places, service.waiters), "hang-ups")
        loops.every(0, service.waiters.wake_crowds, "crowds")
        loops.every(0.1, listener.listen, "listener")
        loops.every(0.1, listener.poll, "double check")


def clear_away(service: Service) -> None:
    """Chores, in batches with room for moves between them."""
    for chore in (
        partial(upgrading.upgrade_some, service.database),
        partial(idempotency.forget_old, service),
        partial(deleting.delete_idle, service),
        partial(feed.forget_old, service),
        partial(deliveries.abandon_stopped, service),
        partial(deliveries.forget_old, service),
    ):
        while chore(BATCH) == BATCH and not service.loops.stopped.wait(0.02):
            pass
    deleting.purge(service)


def warn_of_clock_skew(service: Service) -> None:
    """Deadlines are set by one server's clock and judged by another's, so all must agree."""
    asked, theirs, answered = datetime.now(UTC), service.database.clock(), datetime.now(UTC)
    if not asked - TOLERATED_SKEW <= theirs <= answered + TOLERATED_SKEW:
        seconds = round((answered - theirs).total_seconds(), 1)
        log("clock_skew", logging.WARNING, seconds_ahead_of_database=seconds)
