"""From what comes back, or fails to, to a value or an error."""

import ssl
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any

import httpx

from mia_client.errors import NoAnswer, Problem

# How OpenSSL says that the other end speaks plain HTTP.
_NOT_TLS = ("WRONG_VERSION_NUMBER", "RECORD_LAYER_FAILURE")


class NoSecureConnection(NoAnswer):
    """Another attempt would fail in the same way."""


def read(response: httpx.Response) -> Any:
    if response.status_code == 204:
        games_found = response.headers.get("Mia-Games-Found")
        return games_found and int(games_found)
    is_a_problem = response.headers.get("Content-Type", "").startswith("application/problem+json")
    try:
        body = response.json() if response.is_success or is_a_problem else {}
    except ValueError:
        raise NoAnswer("The response is not whole JSON.") from None
    if not response.is_success:
        request_id = response.headers.get("X-Request-Id")
        raise Problem(response.status_code, body if _is_our_problem(body) else {}, request_id)
    if not isinstance(body, dict):
        raise NoAnswer("The response is not a JSON object.")
    return body


def _is_our_problem(body: Any) -> bool:
    """A gateway may send problems too, with codes that mean something else."""
    return isinstance(body, dict) and str(body.get("type")).endswith(f"problems/{body.get('code')}")


def explain(error: httpx.RequestError) -> NoAnswer:
    cause = _find_cause(error)
    if isinstance(cause, ssl.SSLCertVerificationError) or getattr(cause, "reason", "") in _NOT_TLS:
        return NoSecureConnection(f"There is no secure connection to the service: {cause}")
    shown = cause if getattr(cause, "errno", None) else error
    return NoAnswer(f"The service cannot be reached: {shown!r}")


def _find_cause(error: BaseException) -> BaseException:
    """httpx, httpcore and anyio each wrap it in their own way, and may leave its message out."""
    if isinstance(error, BaseExceptionGroup):
        return _find_cause(error.exceptions[0])
    inner = error.__cause__ or next(iter(error.args), None)
    return _find_cause(inner) if isinstance(inner, BaseException) else error


def is_temporary(error: NoAnswer | Problem) -> bool:
    if isinstance(error, NoAnswer):
        return not isinstance(error, NoSecureConnection)
    return error.status in (408, 429) or error.status >= 500


def read_retry_after(response: httpx.Response) -> float:
    """Give it in seconds. A date is compared with the response's own, as our clock may be wrong."""
    asked = response.headers.get("Retry-After", "")
    if asked.isdecimal():
        return float(asked)
    now = _read_date(response.headers.get("Date", "")) or datetime.now(UTC)  # noqa: TID251
    return max(0, ((_read_date(asked) or now) - now).total_seconds())


def _read_date(text: str) -> datetime | None:
    with suppress(ValueError):
        return parsedate_to_datetime(text).replace(tzinfo=UTC)  # HTTP has no other zone.
    return None
