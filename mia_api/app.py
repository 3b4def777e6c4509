"""Putting the application together."""

import re
from functools import partial

from flask import Flask
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import IntegerConverter

from mia_api.config import Config
from mia_api.logs import log_to_stderr
from mia_api.service import background
from mia_api.service.service import Service
from mia_api.web import pages
from mia_api.web.contract import add_api
from mia_api.web.observing import observe
from mia_api.web.problems import handle_errors

_EXPOSED_HEADERS = [
    "Allow",
    "Date",
    "Idempotent-Replayed",
    "Location",
    "Retry-After",
    "WWW-Authenticate",
    "X-Request-Id",
]


class _Seat(IntegerConverter):
    regex = "[0-9]{1,100}"  # `int` takes digits of any script, and raises on thousands of them


def build(config: Config | None = None) -> Flask:
    config = config or Config.from_environment()
    log_to_stderr()
    app = Flask("mia_api", static_folder=None)
    app.extensions["mia_api"] = service = Service(config)
    app.url_map.merge_slashes = False  # or a doubled slash is answered with a page of HTML
    app.url_map.converters["seat"] = _Seat

    observe(app, service)
    # With the first request, because a server may yet fork, and threads would not follow it.
    app.before_request(partial(background.start, service))
    add_api(app)
    app.register_blueprint(pages.blueprint)
    handle_errors(app)
    _allow_origins(app, config.cors_origins)
    if config.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=config.trusted_proxies, x_proto=0)  # type: ignore[method-assign]
    return app


def _allow_origins(app: Flask, origins: tuple[str, ...]) -> None:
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
