"""What every worker does unasked. Any number of workers can do it at once."""

import random
from datetime import UTC, datetime, timedelta
from functools import partial

from mia_api.core import idempotency
from mia_api.core import store as replies
from mia_api.core.loops import attempt
from mia_api.core.service import Service
from mia_api.core.unit_of_work import current
from mia_api.db.database import Unavailable
from mia_api.errors import Refusal
from mia_api.games.store import erasing, queries
from mia_api.notifications.sender import Sender

BATCH = 100


def start(service: Service) -> None:
    """Begin the loops, once. Call it after any fork, which threads do not survive."""
    loops = service.loops
    if loops.claim_start():
        loops.every(0.25, partial(apply_timeouts, service), "clocks")
        loops.every(0.25, Sender(service).dispatch, "webhooks")
        loops.every(60, partial(clear_away, service), "clearing")
        loops.every(0.1, service.hub.listen, "listener")
        loops.every(0.1, service.hub.double_check, "double check")


def apply_timeouts(service: Service) -> None:
    while True:
        overdue = queries.overdue(service.database, datetime.now(UTC), BATCH)
        random.shuffle(overdue)  # so that workers seldom go for the same game
        # One game's trouble must not hold up the rest, nor a full disk log a line for each.
        applied = [attempt(partial(_touch, service, id), "clocks", quietly=True) for id in overdue]
        if not all(applied):
            raise Unavailable("a timeout that is due could not be applied")
        if len(applied) < BATCH:
            return


def _touch(service: Service, game_id: str) -> None:
    try:
        current(service, game_id)
    except Unavailable:
        raise
    except Refusal:
        pass  # erased meanwhile


def clear_away(service: Service) -> None:
    """Erase old replies and idle games, in batches with room for moves between them."""
    database, now = service.database, datetime.now(UTC)
    chores = [partial(replies.erase_older, database, now - idempotency.KEPT_FOR)]
    if days := service.config.retention_days:
        chores.append(partial(erasing.erase_idle, database, now - timedelta(days=days)))
    for erase in chores:
        while erase(BATCH) == BATCH and not service.loops.stopped.wait(0.02):
            pass
