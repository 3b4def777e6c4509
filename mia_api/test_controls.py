"""Moving a test server's clock. Its other control, the dice, is in `games.store.next_rolls`."""

import time
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from mia_api import background
from mia_api.auth.store.api_keys import ApiKey
from mia_api.auth.tokens import TokenFactory
from mia_api.clock import LONG_AGO, MovableClock, format_time
from mia_api.core import idempotency, jobs
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.service import Service
from mia_api.core.unit_of_work import Answer
from mia_api.db.writes import Commit
from mia_api.errors import wrong_field
from mia_api.loops import yield_to_requests
from mia_api.notifications import transport
from mia_api.notifications.sender import Attempt, WebhookSender
from mia_api.notifications.store import webhooks
from mia_api.notifications.store.webhooks import Webhook
from mia_api.realtime.store import presence_rows
from mia_api.schedule import SCHEDULE

LONGEST_ADVANCE = timedelta(days=366)
LAST_YEAR = 2099  # A feed's cursor cannot hold a much later time.
LONGEST_STEP = timedelta(seconds=30)  # If the worker dies in a step, the clock runs on after this.


def read_clock(call: Call) -> Json:
    return {"now": format_time(call.service.clock.now())}


def advance_clock(call: Call, sender: WebhookSender, seconds: int) -> Answer:
    service = call.service
    with background.pause_loops(service.clock):
        if first := idempotency.recall(call):
            return Answer(first, replayed=True)
        by = timedelta(seconds=seconds)
        if (service.clock.now() + by).year > LAST_YEAR:
            raise wrong_field(
                "advance_seconds", f"Must not take the clock past {LAST_YEAR}. Start a new server."
            )
        if presence_rows.has_holds(service.database):
            time.sleep(4 * background.HANG_UP_SECONDS_IN_TESTS)  # Some may have just hung up.
        Advance(service, sender).run(by)
        answer = read_clock(call)
        if call.idempotency_key:
            reply = idempotency.record(call, TokenFactory(), answer, None, service.clock.now())
            service.database.commit(Commit([reply], {}))
    return Answer(answer)


class _Due(NamedTuple):
    at: datetime
    happen: Callable[[], object]


class Advance:
    """Stops the clock at each thing that falls due, and makes it happen there.

    If the clock ran meanwhile, slow work would make ever more things fall due.
    """

    def __init__(self, service: Service, sender: WebhookSender) -> None:
        assert isinstance(service.clock, MovableClock)
        self._service = service
        self._clock = service.clock
        self._sender = sender
        self._failed: list[Attempt] = []  # An advance does not try these a second time.

    def run(self, by: timedelta) -> None:
        self._service.presence.flush()
        start = self._clock.now()
        end = start + by
        # It stops before the first search, or what is overdue would happen later than the start.
        self._clock.set(start, stop_for=LONGEST_STEP)
        try:
            while (due := self._find_next()) and due.at <= end:
                self._clock.set(max(due.at, self._clock.now()), stop_for=LONGEST_STEP)
                due.happen()
                yield_to_requests()
            self._clock.set(max(end, self._clock.now()))
        finally:
            self._clock.set(self._clock.now())  # It runs on, even if a step has failed.
            if self._failed:
                self._sender.settle(self._failed)
        # Order does not matter for jobs, or for old answers, items and webhooks, so they come last.
        for task in SCHEDULE:
            while task.is_housekeeping and task.run(self._service):
                pass
        jobs.resume_abandoned(self._service)

    def _find_next(self) -> _Due | None:
        service, failed = self._service, [each.webhook.id for each in self._failed]
        service.outages.end(LONG_AGO)  # What a grace spares would be found for ever.
        found = [
            _Due(at, partial(it.run, service)) for it in SCHEDULE if (at := it.next_due(service))
        ]
        if service.config.webhooks and (waiting := webhooks.next_due(service.database, failed)):
            key, webhook = waiting
            assert webhook.due_at
            found.append(_Due(webhook.due_at, partial(self._send, key, webhook)))
        return min(found, key=lambda each: each.at, default=None)

    def _send(self, key: ApiKey, webhook: Webhook) -> None:
        attempt = self._sender.attempt(key, webhook)
        if attempt.outcome.error in (None, transport.GONE):
            self._sender.settle([attempt])
        else:
            self._failed.append(attempt)
