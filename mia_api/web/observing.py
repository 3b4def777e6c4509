"""One log line, one id and one count for each request."""

import logging
import re
import secrets
import time

from flask import Flask, Response, g, request

from mia_api.core.service import Service
from mia_api.games.store.queries import GAME_ID
from mia_api.logs import log

# As proxies and tracers make them. Never one that holds a token.
_REQUEST_ID = re.compile(r"(?!.*mia_[a-z]_)[A-Za-z0-9_.:;=+/|@-]{1,200}")


def observe(app: Flask, service: Service) -> None:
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
            status=status,
            ms=round(seconds * 1000, 1),
            address=request.remote_addr,
            **_incoming_id(),
            **g.log,
        )
        service.metrics.count_request(operation, status, seconds)
        return response


def _incoming_id() -> dict[str, str]:
    """Unless it is also the idempotency key, which can be as secret as a token."""
    id = request.environ.get("HTTP_X_REQUEST_ID", "")
    if not _REQUEST_ID.fullmatch(id):
        return {}
    key = request.environ.get("HTTP_IDEMPOTENCY_KEY", "").strip('" ')
    return {} if key and key.lower() in id.lower() else {"incoming_request_id": id}
