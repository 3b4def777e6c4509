"""From what a caller passes to what is sent."""

import json
import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any
from urllib.parse import quote
from uuid import UUID

import httpx


def check_url(url: str) -> str:
    """Give the service's URL, ready for a path to be added."""
    url = url.strip()
    if not url.startswith(("http://", "https://")):
        raise ValueError("The service's URL must begin with http:// or https://.")
    # A login would take the token's place in the Authorization header.
    if re.search(r"^https?://[^/]*@|[?#]", url):
        raise ValueError("The service's URL cannot have a login, a query or a fragment.")
    return url.rstrip("/")


def segment(value: str | int) -> str:
    """Make a value part of a path. A dot or a slash could lead to another route; no id has one."""
    return quote(re.sub(r"^$|[./]", ",", str(value)))


def authorize(token: str | None) -> httpx.Headers:
    """The header, in a form whose repr hides it."""
    if token is None:
        return httpx.Headers()
    # httpx would refuse it too, but would quote it.
    if not isinstance(token, str) or not re.fullmatch(r"[!-~]+", token.strip()):
        raise ValueError("The token is not a string, is empty, or has a character that none has.")
    return httpx.Headers({"Authorization": f"Bearer {token.strip()}"})


def build_request(
    http: httpx.Client | httpx.AsyncClient,
    method: str,
    url: str,
    query: Mapping[str, Any],
    body: Mapping[str, Any] | None,
    timeout: float,
) -> httpx.Request:
    # Left out, a user's missing id would list everybody's games. Sent empty, it is refused.
    given = {k: v for k, v in query.items() if v is not None or k == "external_id"}
    request = http.build_request(
        method,
        url,
        params=given or None,
        content=None if body is None else json.dumps(body, default=_write_value),
        headers=None if body is None else {"Content-Type": "application/json"},
        timeout=httpx.Timeout(timeout, read=timeout + float(given.get("wait", 0))),
    )
    if b"+" in request.url.query:  # It is httpx's space, which the service rejects in a user's id.
        request.url = request.url.copy_with(query=request.url.query.replace(b"+", b"%20"))
    return request


def _write_value(value: object) -> str:
    if isinstance(value, UUID):
        return str(value)
    if isinstance(value, datetime):
        return value.isoformat()
    raise TypeError(f"A {type(value).__name__} cannot be sent as JSON.")
