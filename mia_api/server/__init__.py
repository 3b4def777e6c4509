"""The production server: gunicorn with gevent workers.

The parent builds the application once, and its workers are forked from it. So `patch_python` must
come before the application is imported.
"""

import logging
import os
import resource
import shutil
import socket
import tempfile
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from email.utils import format_datetime
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import gevent
from gevent import monkey
from gunicorn import glogging, util
from gunicorn.app.base import BaseApplication

from mia_api import create_app
from mia_api.clock import LONG_AGO
from mia_api.config import Config
from mia_api.logs import describe_fault, insist_on_stderr, log
from mia_api.server.arbiter import Arbiter, Reset, exit_at_a_signal

if TYPE_CHECKING:
    from mia_api.background import Parts

SPARE_FILES = 100  # for the database, webhooks and the like
MOST_FILES = 1 << 20

_format_date = lru_cache(maxsize=1)(partial(format_datetime, usegmt=True))


def listen(host: str, port: int) -> socket.socket:
    """Bound here, so that a port in use is one line and port 0 can be reported."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server((host, port), family=family, backlog=4096, dualstack_ipv6=both)
    # Connections inherit these. The first bounds what the kernel holds for a client that has
    # stopped reading, and the second drops one that no longer acknowledges.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 64 * 1024)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 30_000)
    return listener


def patch_python() -> None:
    """Make all that is imported from now on cooperate with gevent."""
    # gevent warns of a second patch, which is harmless, and a late one, which `serve` checks.
    with warnings.catch_warnings(action="ignore", category=monkey.MonkeyPatchWarning):
        # gunicorn's parent forks, reaps and queues signals in its own way, and workers do not.
        monkey.patch_all(os=False, signal=False, subprocess=False, queue=False)
    gevent.config.track_greenlet_tree = False  # It is for debugging, and costs each stream memory.
    # Python's warnings, and other libraries' logs, would otherwise be plain text.
    insist_on_stderr()
    logging.captureWarnings(True)
    logging.lastResort = handler = _IntoOurLog(logging.WARNING)
    logging.getLogger("py.warnings").handlers = [handler]


def serve(
    config: Config,
    listener: socket.socket,
    workers: int,
    announce: Callable[[int], None],
    reset: Reset | None,
) -> None:
    """`announce` gets the port at the start, and after each `reset`, which SIGUSR2 asks for."""
    files = _raise_open_file_limit()
    # Waiters leave a tenth of the connections free, or nobody could move or be told 503.
    room_for = max(1, (files - SPARE_FILES) * 9 // 10)
    if room_for < config.max_waiters:
        log("waiters_limited", logging.WARNING, open_files=files, max_waiters=room_for)
        config = replace(config, max_waiters=room_for)

    # Clients count down to a deadline from the Date header, which only gunicorn can write.
    util.http_date = lambda timestamp=None: _format_date(config.clock.now().replace(microsecond=0))

    hooks = _share_metrics() if config.metrics else {}
    server, parent = Server(config, listener, workers, files, **hooks), os.getpid()
    try:
        Arbiter(server, announce, reset and partial(_reset, server.parts, reset)).run()
    finally:
        if os.getpid() == parent:  # A worker that ends comes through here too.
            server.parts.service.close()


def _reset(parts: "Parts", reset_the_rest: Reset) -> socket.socket | None:
    """The parent serves no request, so its application is still as it was built."""
    parts.service.outages.end(LONG_AGO)  # New workers would take its silence for an outage.
    if parts.service.config.metrics:
        for file in Path(os.environ["PROMETHEUS_MULTIPROC_DIR"]).iterdir():
            file.unlink()
    return reset_the_rest()


class Server(BaseApplication):
    def __init__(
        self, config: Config, listener: socket.socket, workers: int, files: int, **hooks: Any
    ) -> None:
        self._app = create_app(config)
        self.parts: Parts = self._app.extensions["mia_api"]
        self._options = {
            "bind": f"fd://{listener.detach()}",
            "backlog": 4096,
            "workers": workers,
            "worker_class": "mia_api.server.worker.Worker",
            "worker_connections": max(2, files - SPARE_FILES),
            "keepalive": config.keepalive_seconds,  # A request's head has as long to arrive.
            "sendfile": False,  # it would overtake a head that `Connection` holds
            "graceful_timeout": config.time_limits.stop,
            "forwarded_allow_ips": "",  # Otherwise a SCRIPT_NAME header from loopback is obeyed.
            "post_fork": exit_at_a_signal,
            "logger_class": _Logger,
            "loglevel": "warning",
            "control_socket_disable": True,
            **hooks,
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from mia_api import background

        background.start(self.parts)  # Clocks must not wait for a request.
        return self._app


class _Logger(glogging.Logger):
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        self.error_log.handlers = [_IntoOurLog(logging.WARNING)]


class _IntoOurLog(logging.Handler):
    """gunicorn quotes the URL of a request that failed, where a token could be."""

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if message.startswith(opening := "Error handling request"):
            message = opening
        error = record.exc_info and record.exc_info[1]
        log("server", record.levelno, message=message, **(describe_fault(error) if error else {}))


def _raise_open_file_limit() -> int:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS says that there is no hard limit, and then refuses more than 10,240.
    for wanted in (MOST_FILES, 10_240) if hard == resource.RLIM_INFINITY else (hard,):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            break
    return min(resource.getrlimit(resource.RLIMIT_NOFILE)[0], MOST_FILES)


def _share_metrics() -> dict[str, Any]:
    """A folder in which the workers add up their metrics, and the hooks that tidy it."""
    folder = os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(prefix="mia-metrics-")

    def forget_waiters(_arbiter: object, worker: Any) -> None:
        from prometheus_client.multiprocess import mark_process_dead

        mark_process_dead(worker.pid)

    return {"child_exit": forget_waiters, "on_exit": lambda _: shutil.rmtree(folder, True)}
