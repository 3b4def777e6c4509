"""One attempt to deliver a webhook, as Standard Webhooks specifies it."""

import socket
import ssl
from contextlib import AbstractContextManager, nullcontext, suppress
from datetime import UTC
from email.utils import parsedate_to_datetime
from typing import NamedTuple

import gevent
import urllib3
from gevent import monkey
from standardwebhooks import Webhook as Signer

from mia_api.clock import REAL_TIME
from mia_api.notifications.store.webhooks import Webhook

GONE = "HTTP 410"


class Outcome(NamedTuple):
    error: str | None
    retry_after: float = 0  # seconds


def post(
    http: urllib3.PoolManager, url: str, secrets: list[str], webhook: Webhook, seconds: float
) -> Outcome:
    now = REAL_TIME.now()  # The receiver compares it with its own clock.
    signatures = (Signer(secret).sign(webhook.id, now, webhook.body) for secret in secrets)
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "mia-api",
        "webhook-id": webhook.id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": " ".join(signatures),
    }
    outcome = Outcome(f"no answer in {seconds} s")
    try:
        with _within(seconds):
            response = http.request(
                "POST",
                url,
                body=webhook.body.encode(),
                headers=headers,
                timeout=seconds,
                redirect=False,
                preload_content=False,  # only the status counts, and a body could be endless
            )
            outcome = _judge(response)
            _release(response)
    except urllib3.exceptions.HTTPError as failure:
        return Outcome(_name_the_cause(failure, seconds))
    return outcome


def _name_the_cause(failure: urllib3.exceptions.HTTPError, seconds: float) -> str:
    """The cause is logged, so its words hold nothing of what the receiver sent."""
    match cause := failure.__cause__ or failure.__context__:
        case ssl.SSLCertVerificationError():
            return f"certificate not trusted: {cause.verify_message}"
        case ssl.SSLError():
            return f"TLS failed: {cause.reason}"
        case socket.gaierror():
            return "host not found"
        case TimeoutError():
            return f"no answer in {seconds} s"
        case OSError():
            return (cause.strerror or "connection closed with no answer").lower()
    return "the answer is not HTTP"


def _judge(response: urllib3.BaseHTTPResponse) -> Outcome:
    if 200 <= response.status < 300:
        return Outcome(None)
    return Outcome(f"HTTP {response.status}", _seconds(response.headers.get("Retry-After", "")))


def _seconds(retry_after: str) -> float:
    """Read Retry-After as a number or a date. urllib3's own reading cuts it to six hours."""
    with suppress(ValueError, OverflowError):
        if retry_after.strip().isdigit():
            return float(retry_after)
        at = parsedate_to_datetime(retry_after)
        return max(0, (at.replace(tzinfo=at.tzinfo or UTC) - REAL_TIME.now()).total_seconds())
    return 0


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
