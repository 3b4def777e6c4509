"""One log line, one id and one count for each request."""

import logging
import secrets
import time

from flask import Flask, Response, g, request

from mia_api.core.service import Service
from mia_api.games.store.queries import GAME_ID
from mia_api.logs import log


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
        # Never the client's own id, path or query: any of them could hold a secret.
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
            **g.log,
        )
        service.metrics.count_request(operation, status, seconds)
        return response
