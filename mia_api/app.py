"""Putting the application together."""

import atexit
from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Flask

from mia_api import background
from mia_api.config import Config, unknown_variables
from mia_api.core.service import Service
from mia_api.handlers import HANDLERS
from mia_api.logs import log_to_stderr, warn_of_unknown_variables
from mia_api.web import pages
from mia_api.web.contract import add_api
from mia_api.web.middleware import allow_origins, observe, with_client_address
from mia_api.web.problems import handle_errors


class App(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Skip Flask's check for async views, which each flask-smorest decorator would repeat."""
        return func


def build(config: Config | None = None) -> Flask:
    if config is None:
        config = Config.from_environment()
        warn_of_unknown_variables(unknown_variables())
    log_to_stderr()
    app = App("mia_api", static_folder=None)
    app.extensions["mia_api"] = service = Service(config, HANDLERS)

    observe(app, service)
    # With the first request, because a server may yet fork, and threads would not follow it.
    app.before_request(partial(_start, service))
    add_api(app)
    app.register_blueprint(pages.blueprint)
    handle_errors(app)
    allow_origins(app, config.cors_origins)
    app.wsgi_app = with_client_address(app.wsgi_app, config.trusted_proxies)  # type: ignore[method-assign, assignment]
    return app


def _start(service: Service) -> None:
    if background.start(service):  # `mia-api serve` has done it already, and does its own closing.
        atexit.register(service.close)
