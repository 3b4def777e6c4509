"""Letting pages of other origins call the API."""

import re

from flask import Flask, Response, request
from flask_cors import CORS

MOST_ASKED_FOR = 2048  # characters of header names in a preflight. Each name is slow to match.
_EXPOSED_HEADERS = [
    "Allow",
    "Date",
    "Idempotent-Replayed",
    "Location",
    "Retry-After",
    "WWW-Authenticate",
    "X-Request-Id",
]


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
