"""All that happens at a set time. Every worker walks this list, and so does a test server's clock.

Jobs and webhooks are not on it, because they can take long.
"""

import random
import time
from collections.abc import Callable
from datetime import datetime
from functools import partial
from threading import Thread
from typing import NamedTuple

from mia_api.auth.store import user_tokens
from mia_api.core.service import Service
from mia_api.core.store import quota_rows, replies
from mia_api.errors import Unavailable
from mia_api.games import absences, deadlines
from mia_api.games.actions import deletion, matching
from mia_api.games.store import moved_seats, queries
from mia_api.loops import log_failures, yield_to_requests
from mia_api.notifications import items
from mia_api.notifications.store import feed_rows, webhooks

BATCH = 200
# Games that are worked on together share their reads and commits, as requests do. One at a time,
# the schedule would get only one client's share of a busy worker.
GAMES_AT_ONCE = 8
# A table that looks for another reads its whole queue, and several at once would go for the same.
COSTLY_BATCH = 20
HOUSEKEEPING_SECONDS = 60

Act = Callable[[Service, str], object]  # on the game with this id


class Task(NamedTuple):
    name: str
    next_due: Callable[[Service], datetime | None]
    run: Callable[[Service], bool]  # It does the oldest batch, and says whether that was full.
    is_housekeeping: bool = False


def _run_batch(
    find_due: Callable[[Service, int], list[str]],
    act: Act,
    service: Service,
    *,
    is_costly: bool = False,
) -> bool:
    """A game that fails holds up no other, because its error is raised only at the end."""
    size, at_once = (COSTLY_BATCH, 1) if is_costly else (BATCH, GAMES_AT_ONCE)
    due = find_due(service, size)
    ids, errors, helpers = list(dict.fromkeys(due)), [], []
    left = iter(ids)

    def work() -> None:
        for id in left:
            try:
                act(service, id)
            except Exception as error:
                errors.append(error)
                if isinstance(error, Unavailable):  # The rest would each wait for a timeout too.
                    return

    if not service.config.test_routes:  # A test relies on the order.
        random.shuffle(ids)  # Workers then seldom go for the same game.
        helpers = [Thread(target=work, daemon=True) for _ in ids[1:at_once]]
    for helper in helpers:
        helper.start()
    work()
    for helper in helpers:
        helper.join()
    if errors:
        raise errors[0]
    return len(due) == size


def _on_timer(name: str, timer: queries.Timer, act: Act) -> Task:
    def find_due(service: Service, limit: int) -> list[str]:
        now = service.clock.now()
        return queries.due(service.database, timer, now, service.outages.spared_before(now), limit)

    def run(service: Service) -> bool:
        # A game that has changed in a grace is found, but is still spared, and so is no backlog.
        is_full = _run_batch(find_due, act, service)
        return is_full and not service.outages.is_in_grace(service.clock.now())

    return Task(name, lambda service: queries.next_due(service.database, timer), run)


def _clear_away(service: Service) -> bool:
    counts = []
    for clear in (
        user_tokens.erase_expired,
        replies.erase_expired,
        quota_rows.erase_expired,
        moved_seats.erase_expired,
        feed_rows.erase_expired,
        webhooks.abandon_stopped,
        webhooks.erase_expired,
    ):
        counts.append(clear(service.database, service.clock.now(), BATCH))
        yield_to_requests()
    return BATCH in counts


def _next_clearing(service: Service) -> datetime | None:
    """Of all that is cleared, only an abandoned webhook shows when that happened."""
    return webhooks.next_abandonment(service.database)


_match_tables = partial(_run_batch, matching.find_due, matching.match, is_costly=True)
_delete_idle = partial(_run_batch, deletion.find_idle, deletion.delete_if_idle)

SCHEDULE = [
    Task("absences", absences.next_due, partial(_run_batch, absences.find_due, absences.settle)),
    Task("matching", matching.next_due, _match_tables),
    _on_timer("reminders", "reminder_at", items.send_reminder),
    _on_timer("clocks", "deadline", deadlines.apply_by_id),
    Task("retention", deletion.next_idle, _delete_idle, is_housekeeping=True),
    Task("clearing", _next_clearing, _clear_away, is_housekeeping=True),
]


class Scheduler:
    """A worker's way through the schedule."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._runs = {it: log_failures(partial(it.run, service), it.name) for it in SCHEDULE}
        self._rests_until = dict.fromkeys(SCHEDULE, 0.0)

    def run_round(self) -> bool:
        """Give each task one batch, and say whether any has a backlog.

        Age counts only within a task, or a month's old games would keep every clock waiting.
        """
        service, has_backlog = self._service, False
        # Housekeeping waits out a grace, but not that of a full disk, which it may cure.
        is_in_grace = service.outages.is_in_grace(service.clock.now())
        must_wait = is_in_grace and not service.database.refused_write
        for task, run in self._runs.items():
            if task.is_housekeeping and (must_wait or time.monotonic() < self._rests_until[task]):
                continue
            if run():
                has_backlog = True
            else:
                self._rests_until[task] = time.monotonic() + HOUSEKEEPING_SECONDS
        return has_backlog
