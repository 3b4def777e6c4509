"""What a test server lets its callers do: move its clock, and set its next rolls."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from mia_api import background
from mia_api.clock import MovableClock
from mia_api.core import clock_lock, idempotency
from mia_api.core.call import Call
from mia_api.core.json import Json, moment
from mia_api.core.loops import give_way
from mia_api.core.service import Service
from mia_api.core.writing import Answer
from mia_api.db.writes import Commit
from mia_api.games import timeouts
from mia_api.games.store import erasing, next_rolls, queries
from mia_api.keys.store.api_keys import Key
from mia_api.notifications import posting
from mia_api.notifications.sender import RETRY_FOR, Attempt, Sender
from mia_api.notifications.store import webhooks

LONGEST_ADVANCE = timedelta(days=366)


def read_clock(call: Call) -> Json:
    return {"now": moment(call.service.clock.now())}


def advance_clock(call: Call, seconds: int) -> Answer:
    service = call.service
    with clock_lock.for_an_advance(service.clock):
        if first := idempotency.recall(call):
            return Answer(first, replayed=True)
        Advance(service).run(timedelta(seconds=seconds))
        answer = read_clock(call)
        if call.retry:
            mint, now = idempotency.mint_for(call), service.clock.now()
            service.database.commit(Commit([idempotency.record(call, mint, answer, None, now)], {}))
    return Answer(answer)


def set_dice(call: Call, rolls: list[int]) -> Json:
    next_rolls.replace(call.service.database, rolls)
    return {}


class _Due(NamedTuple):
    at: datetime
    happen: Callable[[], object]


class Advance:
    """Moves the clock from each thing that falls due to the next, and makes it happen there."""

    def __init__(self, service: Service) -> None:
        assert isinstance(service.clock, MovableClock)
        self._service = service
        self._clock = service.clock
        self._sender = service.part(Sender)
        self._failed: list[Attempt] = []  # They stay leased to the end, and so are tried once.

    def run(self, left: timedelta) -> None:
        try:
            while due := min(self._list_next(), key=lambda each: each.at, default=None):
                gap = max(due.at - self._clock.now(), timedelta())
                if gap > left:
                    break
                self._clock.move(gap)
                left -= gap
                due.happen()
                give_way()
            self._clock.move(left)
        finally:
            if self._failed:
                self._sender.settle(self._failed)
        background.clear_away(self._service)  # Nothing follows from forgetting, so it can be last.

    def _list_next(self) -> Iterator[_Due]:
        """The next of each kind of thing that has consequences."""
        service, database = self._service, self._service.database
        clear_away = partial(background.clear_away, service)
        if game := queries.next_deadline(database):
            yield _Due(game.deadline, partial(timeouts.apply_if_due, service, game.id))
        if webhook := webhooks.next_due(database):
            key, due_at = webhook
            yield _Due(due_at, partial(self._send_one, key))
        if created_at := webhooks.oldest_stopped(database):
            yield _Due(created_at + RETRY_FOR, clear_away)
        if (days := service.config.retention_days) and (
            since := erasing.idle_longest_since(database)
        ):
            yield _Due(since + timedelta(days=days), clear_away)

    def _send_one(self, key: Key) -> None:
        now = self._clock.now()
        until = now + 2 * LONGEST_ADVANCE
        for webhook in webhooks.lease(self._service.database, {key.name: 1}, set(), now, until):
            attempt = self._sender.attempt(key, webhook)
            if attempt.outcome.error in (None, posting.GONE):
                self._sender.settle([attempt])
            else:
                self._failed.append(attempt)
