# Generated from ../_async/transport.py by `make openapi`. Do not edit.
"""Requests that are sent until they are answered, and take effect once."""

import logging
import uuid
from collections.abc import Mapping
from typing import Any, Self

import httpx

from mia_client._sync.backoff import Backoff
from mia_client._sync.concurrency import Lock, TokenSource, get_token, shield
from mia_client.errors import NoAnswer, Problem
from mia_client.requests import authorize, build_request
from mia_client.responses import explain, is_temporary, read

API_KEY, USER_TOKEN = "mia_k_", "mia_u_"

log = logging.getLogger("mia_client")


class Transport:
    def __init__(
        self,
        http: httpx.Client,
        url: str,
        token: str | None,
        renew_token: TokenSource | None,
        retry_seconds: float,
        timeout: float,
    ) -> None:
        self.http = http
        self.renew_token = renew_token
        self._url = url
        self._authorization = authorize(token)
        self._renewal = Lock()
        self._retry_seconds = retry_seconds
        self._timeout = timeout

    def with_token(self, token: str) -> Self:
        return type(self)(self.http, self._url, token, None, self._retry_seconds, self._timeout)

    def holds(self, prefix: str) -> bool:
        return bool(self._authorization.get("Authorization", "").startswith(f"Bearer {prefix}"))

    def request(
        self,
        method: str,
        path: str,
        params: Mapping[str, Any],
        *,
        in_query: tuple[str, ...] = (),
        gone: str | None = None,
        seats_a_user: bool = False,
        retries: bool = True,
    ) -> Any:
        """Send `params` as the body, if the method has one, but for those that go `in_query`.

        `gone` is the code that a deletion gets if an earlier attempt has done the work.
        """
        body = dict(params)
        key = str(body.pop("idempotency_key", None) or uuid.uuid4())
        has_body = method not in ("GET", "DELETE")
        query = {name: body.pop(name) for name in list(body) if name in in_query or not has_body}
        # As null, a missing id would seat a stranger. Sent empty, it is refused.
        if seats_a_user and body.get("external_id", "") is None and self.holds(API_KEY):
            body["external_id"] = ""
        request = self._build(method, path, query, body if has_body else None)
        if method == "POST":
            request.headers["Idempotency-Key"] = key
        # An idempotency key does not outlast its token. A move's version does.
        relies_on_key = method == "POST" and body.get("expected_version") is None

        backoff = Backoff(self._retry_seconds if retries else 0)
        may_renew, is_in_doubt = True, False
        while True:
            authorization, response = self._authorization, None
            try:
                response = self._send(request)
                return read(response)
            except (NoAnswer, Problem) as error:
                code = error.code if isinstance(error, Problem) else None
                if is_temporary(error):
                    is_in_doubt |= code != "rate_limited"
                    if not backoff.wait(response):
                        raise
                    log.warning("Sending a %s again. %s", method, error)
                elif is_in_doubt and gone and code == gone:
                    return None
                elif code == "invalid_token" and may_renew and not (is_in_doubt and relies_on_key):
                    # A renewal may spend a refresh token, so it outlasts a cancelled request.
                    if not shield(self._renew(authorization)):
                        raise
                    may_renew = False
                else:
                    raise

    def open(self, path: str, **query: Any) -> httpx.Response:
        """Make one attempt at a GET, and leave the body unread."""
        return self._send(self._build("GET", path, query, None), stream=True)

    def _renew(self, refused: httpx.Headers) -> bool:
        """Return whether there is another token. Requests that are refused together get one."""
        with self._renewal:
            if self.renew_token and self._authorization is refused:
                self._authorization = authorize(get_token(self.renew_token))
            return self._authorization is not refused

    def _build(self, method: str, path: str, query: dict[str, Any], body: Any) -> httpx.Request:
        return build_request(self.http, method, self._url + path, query, body, self._timeout)

    def _send(self, request: httpx.Request, *, stream: bool = False) -> httpx.Response:
        request.headers.update(self._authorization)
        # The caller's own login would replace the token.
        auth = None if self._authorization else httpx.USE_CLIENT_DEFAULT
        try:
            # A redirect would turn a POST into a GET, whose response would pass for success.
            return self.http.send(request, stream=stream, auth=auth, follow_redirects=False)
        except httpx.RequestError as error:
            # A traceback of the cause could show the request's headers, and so the token.
            raise explain(error) from None
