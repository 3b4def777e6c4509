"""What every request gets: its client's address, CORS headers, an id, a log line and a count."""

import logging
import re
import secrets
import time
from collections.abc import Iterable
from ipaddress import IPv6Address, ip_address, ip_network
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, g, request
from flask_cors import CORS

from mia_api.core.metrics import Metrics
from mia_api.games.store.queries import GAME_ID
from mia_api.logs import log

# As proxies and tracers make them. Never one that holds a token.
_REQUEST_ID = re.compile(r"(?!.*mia_[a-z]_)[A-Za-z0-9_.:;=+/|@-]{1,200}")
# [IPv6] or IPv4, either perhaps with a port
_WITH_PORT = re.compile(r"(?:\[(?P<v6>.+)\]|(?P<v4>[\d.]+))(?::\d+)?")
QUOTA_ADDRESS = "mia_api.quota_address"  # in the WSGI environment
_PRIVATE_NETWORKS = tuple(
    map(ip_network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7"))
)
_FROM_A_PROXY = ("HTTP_X_FORWARDED_FOR", "HTTP_FORWARDED", "HTTP_X_REAL_IP")
MOST_ASKED_FOR = 2048  # characters of header names in a preflight. Each name is slow to match.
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


def observe(app: Flask, metrics: Metrics) -> None:
    @app.before_request
    def begin() -> None:
        g.began = time.perf_counter()
        g.log = {}  # what the error handlers have to add

    @app.after_request
    def end(response: Response) -> Response:
        seconds, status = time.perf_counter() - g.began, response.status_code
        operation = (request.endpoint or "none").rpartition(".")[2]
        game_id = (request.view_args or {}).get("id", "")
        # Never the client's path or query: either could hold a secret.
        response.headers["X-Request-Id"] = request_id = secrets.token_hex(12)
        log(
            "request",
            logging.ERROR if status >= 500 else logging.INFO,
            request_id=request_id,
            method=request.method,
            route=request.url_rule and request.url_rule.rule,
            game_id=game_id if GAME_ID.fullmatch(game_id) else None,
            seat=g.call.seat if "call" in g else None,
            status=status,
            ms=round(seconds * 1000, 1),
            address=request.remote_addr,
            **_incoming_id(),
            **g.log,
        )
        metrics.count_request(operation, status, seconds)
        return response


def _incoming_id() -> dict[str, str]:
    """The client's request id is logged unless it holds the idempotency key, which is secret."""
    id = request.environ.get("HTTP_X_REQUEST_ID", "")
    if not _REQUEST_ID.fullmatch(id):
        return {}
    key = request.environ.get("HTTP_IDEMPOTENCY_KEY", "").strip('" ')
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


def allow_origins(app: Flask, origins: tuple[str, ...]) -> None:
    is_open = origins == ("*",)
    # Escaped, or flask-cors would take the brackets of an IPv6 address for a pattern.
    exactly = [re.compile(f"{re.escape(origin)}$", re.IGNORECASE) for origin in origins]
    CORS(
        app,
        origins="*" if is_open else exactly,
        send_wildcard=is_open,
        expose_headers=_EXPOSED_HEADERS,
        max_age=7200,
    )
    # After CORS, so that it runs before.
    app.after_request(_ignore_a_long_preflight)


def _ignore_a_long_preflight(response: Response) -> Response:
    if len(request.environ.get(name := "HTTP_ACCESS_CONTROL_REQUEST_HEADERS", "")) > MOST_ASKED_FOR:
        del request.environ[name]
    return response
