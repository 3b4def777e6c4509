"""`mia-api serve`."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from typing import Any

import click

from mia_api.config import BadSetting, Config, Serving


@click.command()
@click.option("--host", help=f"0.0.0.0 or :: for all addresses.  [MIA_HOST, or {Serving.host}]")
@click.option(
    "--port", type=click.IntRange(0, 65535), help=f"0 for any free one.  [PORT, or {Serving.port}]"
)
@click.option("--workers", type=click.IntRange(1), help=f"[MIA_WORKERS, or {Serving.workers}]")
@click.option(
    "--temporary", is_flag=True, help="For tests: no rate limits, and a throw-away database."
)
def serve(temporary: bool, **flags: Any) -> None:
    """Migrate the database, and serve."""
    with _throw_away_database() if temporary else nullcontext():
        try:
            _serve(_read_config(), Serving.from_environment(**flags))
        except BadSetting as error:
            raise click.ClickException(str(error)) from None


def _read_config() -> Config:
    """Redis's URL is left for `migrate` to check: its driver must not be imported before gevent."""
    environment = dict(os.environ)
    redis_url = environment.pop("MIA_RATE_LIMIT_STORAGE", "").strip()
    return replace(Config.from_environment(environment), rate_limit_storage=redis_url or None)


def _serve(config: Config, serving: Serving) -> None:
    from mia_api import server

    host, port = serving.host, serving.port
    try:
        listener = server.listen(host, port)
    except (OSError, UnicodeError, TypeError) as error:
        why = (getattr(error, "strerror", None) or str(error)).partition(" (")[0]
        raise click.ClickException(f"cannot listen on {host} port {port}: {why}") from None
    # Until gunicorn takes over. A container's first process would otherwise ignore the signal.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    # -P: what lies in the current folder must not stand in for the installed package.
    if status := subprocess.call([sys.executable, "-P", "-m", "mia_api", "migrate"]):
        sys.exit(status)
    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
    click.echo(f"Serving:  {address}\nDocs:     {address}/docs\nPlay:     {address}/play")
    server.serve(config, listener, serving.workers)


@contextmanager
def _throw_away_database() -> Iterator[None]:
    folder, parent = tempfile.mkdtemp(prefix="mia-temporary-"), os.getpid()
    os.environ.update(
        MIA_DATABASE_URL=f"sqlite:///{folder}/mia.db",
        MIA_LISTEN_URL="",
        MIA_RATE_LIMIT="off",
        MIA_RATE_LIMIT_STORAGE="",
    )
    try:
        yield
    finally:
        if os.getpid() == parent:  # a worker that ends comes through here too
            shutil.rmtree(folder, ignore_errors=True)
