"""Letting pages of other origins call the API."""

import re

from flask import Flask
from flask_cors import CORS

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
