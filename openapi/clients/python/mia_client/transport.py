"""Requests that are sent until they are answered, and take effect once."""

import logging
import math
import random
import re
import threading
import time
import uuid
from collections.abc import Callable, Mapping
from typing import Any, Self
from urllib.parse import quote

import httpx

from mia_client.connections import Connections
from mia_client.errors import NoAnswer, Problem

FIRST_PAUSE = 0.25
LONGEST_PAUSE = 4.0  # After an outage, the service waits 10 s for players to come back.

log = logging.getLogger("mia_client")


class Backoff:
    """Pauses that grow, and are partly random so that clients do not all return at once."""

    def __init__(self, seconds: float = math.inf) -> None:
        self._seconds = seconds
        self.reset()

    def reset(self) -> None:
        self._pause = FIRST_PAUSE
        self._until: float | None = None

    def wait(self, response: httpx.Response | None = None) -> bool:
        """Pause after a failure. Return False at once if there is no time for another attempt."""
        asked = response.headers.get("Retry-After", "") if response else ""
        at_least = int(asked) if asked.isdecimal() else 0
        now = time.monotonic()
        if self._until is None:
            self._until = now + self._seconds
        if now + at_least >= self._until:
            return False
        time.sleep(max(at_least, min(self._pause * random.uniform(0.5, 1), self._until - now)))
        self._pause = min(2 * self._pause, LONGEST_PAUSE)
        return True


class Transport:
    def __init__(
        self,
        connections: Connections,
        url: str,
        token: str | None,
        renew_token: Callable[[], str] | None,
        retry_seconds: float,
        timeout: float,
    ) -> None:
        if not url.startswith(("http://", "https://")):
            raise ValueError("The service's URL must begin with http:// or https://.")
        self._connections = connections
        self._url = url.rstrip("/")
        self._authorization = _authorize(token)
        self._renew_token = renew_token
        self._renewal = threading.Lock()
        self._retry_seconds = retry_seconds
        self._timeout = timeout

    @property
    def is_closed(self) -> bool:
        return self._connections.is_closed

    def with_token(self, token: str) -> Self:
        limits = self._retry_seconds, self._timeout
        return type(self)(self._connections, self._url, token, None, *limits)

    def request(
        self,
        method: str,
        path: str,
        params: Mapping[str, Any],
        *,
        in_query: tuple[str, ...] = (),
        gone: str | None = None,
    ) -> Any:
        """Send `params` as the body, if the method has one, but for those that go `in_query`.

        `gone` is the code that a deletion gets if an earlier attempt has done the work.
        """
        body = dict(params)
        key = str(body.pop("idempotency_key", None) or uuid.uuid4())
        has_body = method not in ("GET", "DELETE")
        query = {name: body.pop(name) for name in list(body) if name in in_query or not has_body}
        request = self._build(method, path, query, body if has_body else None)
        if method == "POST":
            request.headers["Idempotency-Key"] = key
        # An idempotency key does not outlast its token. A move's version does.
        relies_on_key = method == "POST" and body.get("expected_version") is None

        backoff = Backoff(self._retry_seconds)
        renew, is_in_doubt = self._renew_token, False
        while True:
            authorization, response = self._authorization, None
            request.headers.update(authorization)
            try:
                response = self._send(request)
                return _read(response)
            except (NoAnswer, Problem) as error:
                code = error.code if isinstance(error, Problem) else None
                if _is_temporary(error):
                    is_in_doubt |= code != "rate_limited"
                    if not backoff.wait(response):
                        raise
                    log.warning("Sending a %s again. %s", method, error)
                elif is_in_doubt and code == gone:
                    return None
                elif code == "invalid_token" and renew and not (is_in_doubt and relies_on_key):
                    with self._renewal:
                        if self._authorization is authorization:  # or another thread was quicker
                            self._authorization = _authorize(renew())
                    renew = None
                else:
                    raise

    def open(self, path: str, **query: Any) -> httpx.Response:
        """Make one attempt at a GET, and leave the body unread."""
        request = self._build("GET", path, query, None)
        request.headers.update(self._authorization)
        return self._send(request, stream=True)

    def _build(self, method: str, path: str, query: dict[str, Any], body: Any) -> httpx.Request:
        # Left out, a user's missing id would list everybody's games. Sent empty, it is refused.
        given = {k: v for k, v in query.items() if v is not None or k == "external_id"}
        timeout = httpx.Timeout(self._timeout, read=self._timeout + float(given.get("wait", 0)))
        http, url = self._connections.get(), self._url + path
        request = http.build_request(method, url, params=given, json=body, timeout=timeout)
        # httpx writes a space as +, which the service rejects in a user's id.
        request.url = request.url.copy_with(query=request.url.query.replace(b"+", b"%20") or None)
        return request

    def _send(self, request: httpx.Request, *, stream: bool = False) -> httpx.Response:
        try:
            return self._connections.get().send(request, stream=stream)
        except httpx.RequestError as error:
            # A traceback of the cause could show the request's headers, and so the token.
            raise NoAnswer(f"The service cannot be reached: {error!r}") from None


def segment(value: str | int) -> str:
    """Make a value part of a path. A dot or a slash could lead to another route; no id has one."""
    return quote(re.sub(r"^$|[./]", ",", str(value)))


def _authorize(token: str | None) -> httpx.Headers:
    """The header, in a form whose repr hides it."""
    if token is None:
        return httpx.Headers()
    # httpx would refuse it too, but would quote it.
    if not re.fullmatch(r"[!-~]+", token.strip()):
        raise ValueError("The token is empty, or has a character that no token has.")
    return httpx.Headers({"Authorization": f"Bearer {token.strip()}"})


def _read(response: httpx.Response) -> Any:
    if response.status_code == 204:
        games_found = response.headers.get("Mia-Games-Found")
        return games_found and int(games_found)
    is_a_problem = response.headers.get("Content-Type", "").startswith("application/problem+json")
    try:
        body = response.json() if response.is_success or is_a_problem else {}
    except ValueError:
        raise NoAnswer("The answer is not whole JSON.") from None
    if not response.is_success:
        raise Problem(response.status_code, body, response.headers.get("X-Request-Id"))
    return body


def _is_temporary(error: NoAnswer | Problem) -> bool:
    return isinstance(error, NoAnswer) or error.status in (408, 429) or error.status >= 500
