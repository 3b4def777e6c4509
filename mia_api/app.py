"""Putting the application together."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from mia_api import background
from mia_api.config import Config
from mia_api.core.service import Service
from mia_api.logs import log_to_stderr
from mia_api.web import pages
from mia_api.web.contract import add_api
from mia_api.web.cors import allow_origins
from mia_api.web.observing import observe
from mia_api.web.problems import handle_errors


class App(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Skip Flask's check for async views, which each flask-smorest decorator would repeat."""
        return func


def build(config: Config | None = None) -> Flask:
    config = config or Config.from_environment()
    log_to_stderr()
    app = App("mia_api", static_folder=None)
    app.extensions["mia_api"] = service = Service(config)

    observe(app, service)
    # With the first request, because a server may yet fork, and threads would not follow it.
    app.before_request(partial(background.start, service))
    add_api(app)
    app.register_blueprint(pages.blueprint)
    handle_errors(app)
    allow_origins(app, config.cors_origins)
    if config.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=config.trusted_proxies, x_proto=0)  # type: ignore[method-assign]
    return app
