"""What every request gets: its client's address, CORS headers, an id, a log line and a count.

These are WSGI middleware, because Flask's hooks and its checks of each header are slow.
"""

import logging
import re
import secrets
import time
from collections.abc import Callable, Iterable
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any, cast
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Request, g, request
from werkzeug.local import LocalProxy

from mia_api.core.metrics import Metrics
from mia_api.games.store.queries import GAME_ID
from mia_api.logs import log

Headers = list[tuple[str, str]]

# As proxies and tracers make them. Never one that holds a token.
_REQUEST_ID = re.compile(r"(?!.*mia_[a-z]_)[A-Za-z0-9_.:;=+/|@-]{1,200}")
# [IPv6] or IPv4, either perhaps with a port
_WITH_PORT = re.compile(r"(?:\[(?P<v6>.+)\]|(?P<v4>[\d.]+))(?::\d+)?")
QUOTA_ADDRESS = "mia_api.quota_address"  # in the WSGI environment
_PRIVATE_NETWORKS = tuple(
    map(ip_network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7"))
)
_FROM_A_PROXY = ("HTTP_X_FORWARDED_FOR", "HTTP_FORWARDED", "HTTP_X_REAL_IP")
_EXPOSED_HEADERS = [
    "Allow",
    "Date",
    "Idempotent-Replayed",
    "Location",
    "Mia-Games-Found",
    "Retry-After",
    "WWW-Authenticate",
    "X-Request-Id",
]
_EXPOSED = ("Access-Control-Expose-Headers", ", ".join(_EXPOSED_HEADERS))
_TO_ANY_ORIGIN = [("Access-Control-Allow-Origin", "*"), _EXPOSED]
_TO_A_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT"),
    ("Access-Control-Max-Age", "7200"),
]


def current_request() -> Request:
    """Each use of Flask's proxy would look the request up again."""
    return cast("LocalProxy[Request]", request)._get_current_object()  # noqa: SLF001


def with_log(app: WSGIApplication, metrics: Metrics) -> WSGIApplication:
    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()

        def start(status: str, headers: Headers, *error: Any) -> Callable[[bytes], object]:
            id = secrets.token_hex(12)
            _record(current_request(), id, int(status[:3]), time.perf_counter() - began, metrics)
            return start_response(status, [*headers, ("X-Request-Id", id)], *error)

        return app(environ, start)

    return middleware


def _record(request: Request, id: str, status: int, seconds: float, metrics: Metrics) -> None:
    """The client's path and query are never logged, because either could hold a secret."""
    game_id, call = (request.view_args or {}).get("id", ""), g.get("call")
    log(
        "request",
        logging.ERROR if status >= 500 else logging.INFO,
        request_id=id,
        method=request.method,
        route=request.url_rule and request.url_rule.rule,
        game_id=game_id if GAME_ID.fullmatch(game_id) else None,
        seat=call and call.seat,
        status=status,
        ms=round(seconds * 1000, 1),
        address=request.remote_addr,
        **_incoming_id(request.environ),
        **(g.get("about_error", {}) if status >= 400 else {}),
    )
    metrics.count_request((request.endpoint or "none").rpartition(".")[2], status, seconds)


def _incoming_id(environ: WSGIEnvironment) -> dict[str, str]:
    """The client's request id is logged unless it holds the idempotency key, which is secret."""
    id = environ.get("HTTP_X_REQUEST_ID")
    if not (id and _REQUEST_ID.fullmatch(id)):
        return {}
    key = environ.get("HTTP_IDEMPOTENCY_KEY", "").strip('" ')
    return {} if key and key.lower() in id.lower() else {"incoming_request_id": id}


def with_client_address(app: WSGIApplication, trusted_proxies: int | None) -> WSGIApplication:
    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        address = environ.get("REMOTE_ADDR", "").removeprefix("::ffff:")
        is_from_here = _is_on_this_machine(address)
        trusted = int(is_from_here) if trusted_proxies is None else trusted_proxies
        # Split at every comma: a quote of the client's must not swallow what our proxy added.
        hops = forwarded.split(",") if (forwarded := environ.get("HTTP_X_FORWARDED_FOR")) else []
        if 0 < trusted <= len(hops):
            address = _parse_address(hops[-trusted]) or address
        environ["REMOTE_ADDR"] = environ[QUOTA_ADDRESS] = address
        if is_from_here and environ.keys().isdisjoint(_FROM_A_PROXY):
            environ[QUOTA_ADDRESS] = None
        elif trusted_proxies is None and hops and not is_from_here and _is_private(address):
            # This is most likely a proxy that was not declared. If its clients shared one daily
            # limit, any of them could shut all the others out until midnight.
            environ[QUOTA_ADDRESS] = _parse_address(hops[-1]) or address
        return app(environ, start_response)

    return middleware


def _is_on_this_machine(peer: str) -> bool:
    """The peer of a Unix socket has no address."""
    return peer in ("", "::1") or peer.startswith("127.")


def _is_private(peer: str) -> bool:
    address = _parse_address(peer)
    return address is not None and any(ip_address(address) in each for each in _PRIVATE_NETWORKS)


def _parse_address(hop: str) -> str | None:
    text = hop.strip(' \t"')
    if found := _WITH_PORT.fullmatch(text):
        text = found["v6"] or found["v4"]
    try:
        address = ip_address(text.partition("%")[0])  # a zone can be any text
    except ValueError:
        return None
    return str((isinstance(address, IPv6Address) and address.ipv4_mapped) or address)


def with_cors(app: WSGIApplication, origins: tuple[str, ...]) -> WSGIApplication:
    allowed = {origin.lower() for origin in origins}

    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: Headers, *error: Any) -> Callable[[bytes], object]:
            return start_response(status, headers + _cors_headers(environ, allowed), *error)

        return app(environ, start)

    return middleware


def _cors_headers(environ: WSGIEnvironment, allowed: set[str]) -> Headers:
    if "*" in allowed:
        headers = _TO_ANY_ORIGIN
    elif (origin := environ.get("HTTP_ORIGIN", "")).lower() in allowed:
        headers = [("Access-Control-Allow-Origin", origin), _EXPOSED, ("Vary", "Origin")]
    else:
        return [("Vary", "Origin")]
    if environ["PATH_INFO"].startswith("/static/"):
        # A page has some 80 files, and this list of the API's headers would add 10 KB to them.
        headers = [each for each in headers if each != _EXPOSED]
    if environ["REQUEST_METHOD"] != "OPTIONS":
        return headers
    if asked_for := environ.get("HTTP_ACCESS_CONTROL_REQUEST_HEADERS"):
        headers = [*headers, ("Access-Control-Allow-Headers", asked_for)]
    return headers + _TO_A_PREFLIGHT
