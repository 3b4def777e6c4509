"""Delivering the webhooks that are due, without crowding out moves.

One loop does all the database work, a batch at a time. Each attempt is a thread of its own.
"""

import logging
import random
import threading
import time
from collections import defaultdict, deque
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

import urllib3

from mia_api.auth.store.api_keys import ApiKey
from mia_api.core.service import Service
from mia_api.core.store import replies
from mia_api.logs import describe_fault, log
from mia_api.notifications import transport
from mia_api.notifications.store import webhooks
from mia_api.notifications.store.webhooks import RETRY_FOR, Webhook
from mia_api.notifications.transport import Outcome

TO_SETTLE = timedelta(seconds=5)  # A lease lasts this much longer than an attempt may.

# In each process:
AT_ONCE_PER_KEY = 8
AT_ONCE = 64  # past this a key may still have one, so slow receivers delay only their own
STARTS_PER_ROUND = 16
ROUND_SECONDS = 0.02
FAILURES_TO_PAUSE = 8  # in a row. The key is then tried with one webhook at a time, now and then.
LONGEST_PAUSE_SECONDS = 10


def backoff(failures: int) -> timedelta:
    """Wait about 2 s after the first failure, then twice as long each time, up to an hour."""
    return timedelta(seconds=min(2 ** min(failures, 12), 3600) * random.uniform(0.8, 1))


@dataclass
class _Receiver:
    """How a key's receiver has fared in this process."""

    url: str | None = None
    under_way: int = 0
    failures: int = 0  # in a row
    paused_until: datetime | None = None

    @property
    def is_failing(self) -> bool:
        return self.failures >= FAILURES_TO_PAUSE

    def note(self, outcome: Outcome, now: datetime) -> None:
        self.under_way -= 1
        self.failures = self.failures + 1 if outcome.error else 0
        pause = min(self.failures / FAILURES_TO_PAUSE, LONGEST_PAUSE_SECONDS)
        self.paused_until = now + timedelta(seconds=pause) if self.is_failing else None


class Attempt(NamedTuple):
    key: ApiKey
    webhook: Webhook
    outcome: Outcome
    ended_at: datetime


class WebhookSender:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._http = urllib3.PoolManager(AT_ONCE, maxsize=AT_ONCE_PER_KEY, retries=False)
        self._receivers: dict[str, _Receiver] = defaultdict(_Receiver)
        self._finished: deque[Attempt] = deque()

    def send_due(self) -> None:
        """Go on in rounds for as long as there is anything to start or to settle."""
        stopped = self._service.loops.stopped
        while (self._settle_finished() | self._start()) and not stopped.wait(ROUND_SECONDS):
            pass

    def send_due_and_wait(self) -> None:
        """Send what is due, and return only when no attempt is still under way."""
        self.send_due()
        while any(each.under_way for each in self._receivers.values()):
            time.sleep(0.005)
            self._settle_finished()

    def attempt(self, key: ApiKey, webhook: Webhook) -> Attempt:
        """Post a webhook that nobody else is sending."""
        assert key.webhook_url
        service = self._service
        secrets, seconds = key.secrets(service.clock.now()), service.config.time_limits.webhook
        try:
            body = replies.restore_metadata(service.database, webhook.game_id, webhook.body)
            whole = webhook._replace(body=body)
            outcome = transport.post(self._http, key.webhook_url, secrets, whole, seconds)
        except Exception as error:
            log("task_failed", logging.ERROR, task="webhooks", **describe_fault(error))
            outcome = Outcome(type(error).__name__)
        return Attempt(key, webhook, outcome, service.clock.now())

    def settle(self, attempts: list[Attempt]) -> None:
        """Save what came of them. A retry's wait begins now."""
        now = self._service.clock.now()
        tried = [(each.webhook, _apply_outcome(each, now)) for each in attempts]
        gone = [each.key for each in attempts if each.outcome.error == transport.GONE]
        webhooks.settle(self._service.database, tried, gone, now)
        for _, webhook in tried:
            self._report(webhook)

    def _start(self) -> bool:
        if not self._service.config.webhooks:
            return False
        database, now = self._service.database, self._service.clock.now()
        keys = {key.name: key for key in webhooks.keys_with_due(database, now)}
        if not (wanted := self._share_out(list(keys.values()), now)):
            return False
        probing = {name for name in wanted if self._receivers[name].is_failing}
        until = now + timedelta(seconds=self._service.config.time_limits.webhook) + TO_SETTLE
        leased = webhooks.lease(database, wanted, probing, now, until)
        for webhook in leased:
            self._receivers[webhook.owner].under_way += 1
            args = [keys[webhook.owner], webhook]
            threading.Thread(target=self._run_attempt, args=args, daemon=True).start()
        return bool(leased)

    def _share_out(self, keys: list[ApiKey], now: datetime) -> dict[str, int]:
        """How many webhooks each key may start in this round."""
        random.shuffle(keys)
        shares, left = {}, STARTS_PER_ROUND
        free = AT_ONCE - sum(each.under_way for each in self._receivers.values())
        for key in keys:
            receiver = self._receivers[key.name]
            if receiver.url != key.webhook_url:  # a new one has not failed yet
                receiver.url, receiver.failures, receiver.paused_until = key.webhook_url, 0, None
            most = 1 if receiver.is_failing or free <= 0 else AT_ONCE_PER_KEY
            count = min(most - receiver.under_way, left)
            if count > 0 and now >= (receiver.paused_until or now):
                shares[key.name], left, free = count, left - count, free - count
        return shares

    def _run_attempt(self, key: ApiKey, webhook: Webhook) -> None:
        self._finished.append(self.attempt(key, webhook))

    def _settle_finished(self) -> bool:
        finished = [self._finished.popleft() for _ in range(len(self._finished))]
        for each in finished:
            self._receivers[each.key.name].note(each.outcome, each.ended_at)
        if finished:
            self.settle(finished)
        return bool(finished)

    def _report(self, webhook: Webhook) -> None:
        outcome = "failed" if webhook.status == "pending" else webhook.status
        self._service.metrics.count_webhook(outcome)
        log(
            f"webhook_{outcome}",
            logging.INFO if outcome == "delivered" else logging.WARNING,
            key=webhook.owner,
            id=webhook.id,
            game_id=webhook.game_id,
            type=webhook.type_and_seat[0],
            attempt=webhook.attempts,
            error=webhook.last_error,
        )


def _apply_outcome(attempt: Attempt, now: datetime) -> Webhook:
    _, webhook, outcome, ended_at = attempt
    webhook = webhook._replace(attempts=webhook.attempts + 1, last_error=outcome.error)
    seconds_left = (webhook.created_at + RETRY_FOR - now).total_seconds()
    retry_after = max(0, outcome.retry_after - (now - ended_at).total_seconds())
    if outcome.error and retry_after < seconds_left:
        wait = max(backoff(webhook.attempts), timedelta(seconds=retry_after))
        return webhook._replace(due_at=now + wait)
    return webhook._replace(
        status="abandoned" if outcome.error else "delivered", due_at=None, settled_at=now
    )
