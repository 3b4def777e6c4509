"""Putting the application together."""

import atexit
import logging
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Any

from flask import Flask

from mia_api import background
from mia_api.auth import environment_key
from mia_api.auth.key_uses import KeyUses
from mia_api.auth.rate_limits import RateLimits
from mia_api.background import Parts
from mia_api.config import BadSetting, Config, unknown_variables
from mia_api.core.metrics import Metrics
from mia_api.core.service import Service
from mia_api.db.outages import Outages
from mia_api.db.readiness import Readiness, require_usable
from mia_api.db.semaphore import Locks
from mia_api.db.urls import open_database
from mia_api.errors import Unavailable
from mia_api.games.actions import rematch
from mia_api.games.effects import ChangeHandler, DeletionHandler
from mia_api.games.live.hub import GameHub
from mia_api.ladders import standings
from mia_api.logs import log, log_to_stderr, warn_of_unknown_variables
from mia_api.loops import Loops
from mia_api.notifications import items
from mia_api.notifications.feed_hub import FeedHub
from mia_api.notifications.sender import WebhookSender
from mia_api.realtime.presence import Presence
from mia_api.realtime.waiters import Waiters
from mia_api.users import devices, erasure, merging, profiles
from mia_api.web import pages
from mia_api.web.contract import add_api
from mia_api.web.middleware import with_client_address, with_cors, with_log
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
    if wanted := environment_key.read(config):
        _set_key(config, wanted)
    if not config.webhooks:
        log("webhooks_off", logging.WARNING)
    app = App("mia_api", static_folder=None)
    app.extensions["mia_api"] = parts = _build_parts(config)

    # With the first request, because a server may yet fork, and threads would not follow it.
    app.before_request(partial(_start, parts))
    add_api(app)
    app.register_blueprint(pages.blueprint)
    handle_errors(app)
    wsgi_app = with_log(with_cors(app.wsgi_app, config.cors_origins), parts.service.metrics)
    app.wsgi_app = with_client_address(wsgi_app, config.trusted_proxies)  # type: ignore[method-assign, assignment]
    return app


def _set_key(config: Config, wanted: environment_key.Wanted) -> None:
    """It leaves no connection open, because a server may yet fork."""
    with closing(open_database(config.database_url, config.time_limits.database)) as database:
        try:
            require_usable(database)
            environment_key.apply(database, config.clock.now(), wanted)
        except Unavailable as error:
            raise BadSetting(
                "MIA_API_KEY needs a database that `mia-api migrate` has prepared. "
                f"Cannot use {database.name}: {error.why}"
            ) from None


def _build_parts(config: Config) -> Parts:
    limits = config.time_limits
    database = open_database(
        config.database_url,
        limits.database,
        config.listen_url,
        config.database_connections,
        is_durable=not config.is_temporary,
    )
    metrics = Metrics(enabled=config.metrics)
    waiters = Waiters(config.max_waiters, metrics.set_waiters)
    game_hub = GameHub(database, waiters)
    on_change: list[ChangeHandler] = [game_hub.announce, items.announce, rematch.follow_departures]
    on_deletion: list[DeletionHandler] = [game_hub.announce_deletion, items.announce_deletion]
    service = Service(
        config=config,
        clock=config.clock,
        database=database,
        readiness=Readiness(database, limits.refused_write),
        outages=Outages(database, config),
        metrics=metrics,
        rate_limits=RateLimits(config),
        key_uses=KeyUses(database),
        locks=Locks(3 * limits.database),  # A queue may be long, and still be moving.
        waiters=waiters,
        presence=Presence(database, config),
        loops=Loops(),
        jobs={
            "erase_user": erasure.finish,
            "merge_users": merging.finish,
            "rename_user": profiles.rename_everywhere,
            "revoke_player_tokens": devices.revoke_player_tokens,
            "purge_game": items.purge_game,
            "delete_ladder": standings.finish_deletion,
        },
        on_change=on_change,
        on_deletion=on_deletion,
    )
    return Parts(service, game_hub, FeedHub(database, waiters), WebhookSender(service))


def _start(parts: Parts) -> None:
    if background.start(parts):  # `mia-api serve` has done it already, and does its own closing.
        atexit.register(parts.service.close)
