"""`mia-api serve`."""

import gc
import multiprocessing
import os
import shutil
import signal
import socket
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mia_api.cli import process
from mia_api.cli.database import bring_up_to_date, clock_file, use_database
from mia_api.cli.keys import EVENTS, WEBHOOK
from mia_api.clock import MovableClock

if TYPE_CHECKING:
    from mia_api.auth.environment_key import Wanted
    from mia_api.config import Config, Serving
    from mia_api.db.database import Database


@click.command()
@click.option("--host", help="0.0.0.0 or :: for all addresses.  [MIA_HOST, or 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), help="0 for any free one.  [PORT, or 8000]")
@click.option("--workers", type=click.IntRange(1), help="How many processes.  [MIA_WORKERS, or 2]")
@click.option(
    "--temporary",
    is_flag=True,
    help="For tests. Use a new SQLite database that is deleted when the server stops. There are no "
    "rate limits except on reactions, and the public listing includes test games. "
    "The options below need this one.",
)
@click.option(
    "--test-routes",
    is_flag=True,
    help="Add /v1/test/clock and /v1/test/dice, with which anyone can move the clock and set the "
    "dice, without a credential. SIGUSR2 then resets the server to how it started.",
)
@click.option(
    "--key",
    metavar="NAME",
    help="Make an API key, and print it after `Key:`. If MIA_API_KEY sets the key of this name "
    "(`app` by default), print that one. --webhook and --events apply to this key, and with "
    "--webhook its secret is printed after `Secret:`.",
)
@WEBHOOK
@EVENTS
def serve(
    temporary: bool,
    test_routes: bool,
    key: str | None,
    webhook: str | None,
    events: str | None,
    **flags: Any,
) -> None:
    """Migrate the database, and serve the API.

    When the server is ready for requests, it prints its address after `Serving:`.
    """
    for flag, value in (("--webhook", webhook), ("--events", events)):
        if value is not None and not (temporary and key is not None):
            raise click.UsageError(f"{flag} goes with --temporary and --key.")
    if not temporary and (test_routes or key is not None):
        raise click.UsageError(
            f"{'--test-routes' if test_routes else '--key'} goes with --temporary."
        )

    process.restart_if_too_late_to_patch()
    gc.disable()  # Even a rare collection would slow so many imports.
    from mia_api import server
    from mia_api.config import Config, Serving

    process.exit_on_stop()
    process.choose_temporary_folder()
    with _report_bad_settings(), _throw_away_database() if temporary else nullcontext() as file:
        serving = Serving.from_environment(**flags)
        listener = _listen(serving.host, serving.port)
        server.patch_python()
        process.require_working_tls()
        config = replace(Config.from_environment(), is_temporary=temporary)
        if file and test_routes:
            config = replace(config, test_routes=True, clock=MovableClock.create(clock_file(file)))
        _import_while(partial(_prepare_database, config, key, webhook, events))
        config = config.without_key()  # It has been set, by a process that may open a connection.

        gc.freeze()
        gc.enable()

        reset = partial(_reset, serving, file, file.read_bytes()) if file and test_routes else None
        announce = partial(_announce, serving.host, can_reset=test_routes)
        server.serve(config, listener, serving.workers, announce, reset)


def _announce(host: str, port: int, *, can_reset: bool) -> None:
    address = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    lines = [f"Reset:    kill -USR2 {os.getpid()}"] if can_reset else []
    lines += [f"Serving:  {address}", f"Docs:     {address}/docs", f"Play:     {address}/play"]
    with suppress(BrokenPipeError):  # A script may read only the first announcement.
        click.echo("\n".join(lines))


def _reset(serving: "Serving", file: Path, prepared: bytes) -> socket.socket | None:
    """Put a test server's database and clock back as they were at its start."""
    from mia_api.db import sqlite_files

    for each in file.parent.iterdir():
        each.unlink()
    sqlite_files.make_private(file)
    file.write_bytes(prepared)
    MovableClock.create(clock_file(file))
    # A client that an earlier test left running cannot reach a new port.
    return None if serving.port else _listen(serving.host, 0)


def _listen(host: str, port: int) -> socket.socket:
    from mia_api import server

    try:
        return server.listen(host, port)
    except (OSError, UnicodeError, TypeError) as error:
        why = (getattr(error, "strerror", None) or str(error)).partition(" (")[0]
        raise click.ClickException(f"cannot listen on {host} port {port}: {why}") from None


def _prepare_database(
    config: "Config", key: str | None, webhook: str | None, events: str | None
) -> None:
    from mia_api.auth import environment_key
    from mia_api.games.store import next_rolls

    with use_database() as database:
        wanted = environment_key.read(config)
        bring_up_to_date(database)
        if config.test_routes:
            next_rolls.create_table(database)
        lines, now = [f"Database: {database.name}"], config.clock.now()
        if wanted:
            environment_key.apply(database, now, wanted)
        if key is not None:
            token, secret = _make_test_key(database, now, wanted, key, webhook, events)
            lines += [f"Key: {token}", f"Secret: {secret}"] if webhook else [f"Key: {token}"]
        click.echo("\n".join(lines))


def _make_test_key(
    database: "Database",
    now: datetime,
    wanted: "Wanted | None",
    name: str,
    webhook: str | None,
    events: str | None,
) -> tuple[str, str]:
    """Return it and its webhook secret. If it is the environment's key, the flags win."""
    from mia_api.auth import keys
    from mia_api.auth.store import api_keys

    if not (wanted and wanted.name == name):
        made = keys.create(database, now, name, webhook, events)
        return made["key"], made["webhook_secret"]
    if webhook is not None or events is not None:
        keys.update(database, now, name, webhook_url=webhook, events=events)
    [stored] = api_keys.list_all(database)
    return wanted.keys[0], stored.webhook_secret


def _import_while(prepare: Callable[[], None]) -> None:
    """Import the application, while a child prepares the database. Exits if that fails.

    Workers are forked from this process, which must therefore have opened no connection.
    """
    import gevent

    def run() -> None:
        gevent.reinit()
        gc.freeze()
        gc.enable()
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # At Ctrl-C the parent ends it.
        click.Command(None, callback=prepare).main([])  # which tells of an error in one line

    import_module("mia_api.db.urls")  # Both need it, and it is the slowest.
    child = multiprocessing.get_context("fork").Process(target=run, daemon=True)
    child.start()
    import_module("mia_api.app")
    child.join()
    if child.exitcode:
        sys.exit(1)


@contextmanager
def _report_bad_settings() -> Iterator[None]:
    from mia_api.config import BadSetting

    try:
        yield
    except BadSetting as error:
        raise click.ClickException(str(error)) from None


@contextmanager
def _throw_away_database() -> Iterator[Path]:
    folder, parent = Path(tempfile.mkdtemp(prefix="mia-temporary-")).resolve(), os.getpid()
    os.environ.update(
        MIA_DATABASE_URL=f"sqlite:///{folder}/mia.db",
        MIA_LISTEN_URL="",
        MIA_RATE_LIMIT="off",
        MIA_RATE_LIMIT_STORAGE="",
    )
    for variable in ("MIA_DATABASE_URL", "MIA_LISTEN_URL", "MIA_RATE_LIMIT_STORAGE"):
        os.environ.pop(f"{variable}_FILE", None)
    try:
        yield folder / "mia.db"
    finally:
        if os.getpid() == parent:  # a worker that ends comes through here too
            shutil.rmtree(folder, ignore_errors=True)
