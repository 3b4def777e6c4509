"""Delivering webhooks from the outbox."""

import logging
import random
import threading
from collections import defaultdict
from contextlib import AbstractContextManager, nullcontext
from datetime import UTC, datetime, timedelta
from functools import partial

import gevent
import urllib3
from gevent import monkey
from standardwebhooks import Webhook as Signer

from mia_api.core.loops import attempt
from mia_api.core.service import Service
from mia_api.logs import log
from mia_api.notifications import store as outbox
from mia_api.notifications.store import Receiver, Webhook

SENDERS_PER_KEY = 8  # in each process; a slow receiver can tie up only its own
TIMEOUT_SECONDS = 10
LEASE = timedelta(seconds=TIMEOUT_SECONDS + 5)
GIVE_UP_AFTER = timedelta(days=1)


def backoff(failures: int) -> timedelta:
    """About 2 s after the first failure, then twice as long each time, up to an hour."""
    return timedelta(seconds=min(2 ** min(failures, 12), 3600) * random.uniform(0.8, 1))


class Sender:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._http = urllib3.PoolManager(maxsize=SENDERS_PER_KEY, retries=False)
        self._free: dict[str, threading.Semaphore] = defaultdict(
            lambda: threading.Semaphore(SENDERS_PER_KEY)
        )
        self._receivers: dict[str, Receiver] = {}

    def dispatch(self) -> None:
        receivers = outbox.receivers_with_due(self._service.database, datetime.now(UTC))
        for receiver in receivers:
            self._receivers[receiver.key_name] = receiver
            self._start_sending(receiver.key_name)

    def _start_sending(self, key_name: str) -> None:
        if not self._service.loops.stopped.is_set() and self._free[key_name].acquire(False):
            threading.Thread(target=self._run, args=[key_name], daemon=True).start()

    def _run(self, key_name: str) -> None:
        try:
            attempt(partial(self._send_due, key_name), "webhooks", quietly=True)
        finally:
            self._free[key_name].release()

    def _send_due(self, key_name: str) -> None:
        while not self._service.loops.stopped.is_set():
            now = datetime.now(UTC)
            webhook = outbox.lease(self._service.database, key_name, now, now + LEASE)
            if webhook is None:
                return
            self._start_sending(key_name)  # there may be more, which should not wait for this one
            self._settle(key_name, webhook, self._post(self._receivers[key_name], webhook))

    def _post(self, receiver: Receiver, webhook: Webhook) -> str | None:
        """Send it, and return what went wrong if anything did."""
        now = datetime.now(UTC)
        headers = {
            "Content-Type": "application/json",
            "User-Agent": "mia-api",
            "webhook-id": webhook.id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": Signer(receiver.secret).sign(webhook.id, now, webhook.body),
        }
        error: str | None = f"no answer in {TIMEOUT_SECONDS} s"
        try:
            with _within(TIMEOUT_SECONDS):
                response = self._http.request(
                    "POST",
                    receiver.url,
                    body=webhook.body.encode(),
                    headers=headers,
                    timeout=TIMEOUT_SECONDS,
                    redirect=False,
                    preload_content=False,  # only the status counts, and a body could be endless
                )
                error = None if 200 <= response.status < 300 else f"HTTP {response.status}"
                _release(response)
        except urllib3.exceptions.HTTPError as failure:
            return type(failure).__name__
        return error

    def _settle(self, key_name: str, webhook: Webhook, error: str | None) -> None:
        database, now = self._service.database, datetime.now(UTC)
        if error and now - webhook.created_at < GIVE_UP_AFTER:
            outcome = "failed"
            outbox.postpone(database, webhook, error, now + backoff(webhook.failures + 1))
        else:
            outcome = "abandoned" if error else "delivered"
            outbox.remove(database, webhook)
        self._service.metrics.count_webhook(outcome)
        if error:
            log(f"webhook_{outcome}", logging.WARNING, key=key_name, id=webhook.id, error=error)


def _within(seconds: float) -> AbstractContextManager[object]:
    """Leave the block when the time is up: a receiver that drips never trips a socket's timeout."""
    if monkey.is_module_patched("socket"):
        return gevent.Timeout(seconds, False)  # type: ignore[arg-type]
    return nullcontext()  # a real thread cannot be interrupted


def _release(response: urllib3.BaseHTTPResponse) -> None:
    """Keep the connection for the next webhook if that takes little reading."""
    if response.length_remaining is None or response.length_remaining > 4096:
        response.close()
        response.release_conn()
    else:
        response.drain_conn()
