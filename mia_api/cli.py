"""The `mia-api` command.

Each command imports what it needs, because `serve` must leave the imports to its workers.
"""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from mia_api import __version__, create_app
from mia_api.config import BadSetting, Config
from mia_api.errors import Refusal

if TYPE_CHECKING:
    from mia_api.db.database import Database

MIGRATION_PATIENCE = 600  # seconds; another process may be in the middle of a long one
PROGRESS_SECONDS = 5


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="mia-api", message="%(prog)s %(version)s")
def main() -> None:
    """Host games of Mia over HTTP. MIA_DATABASE_URL says where they are kept."""


@main.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 for all addresses.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--workers", type=click.IntRange(1), default=2, show_default=True)
def serve(host: str, port: int, workers: int) -> None:
    """Migrate the database, and serve."""
    from mia_api import server

    config = _config()
    try:
        listener = server.listen(host, port)
    except OSError as error:
        why = (error.strerror or str(error)).partition(" (")[0]
        raise click.ClickException(f"cannot listen on {host} port {port}: {why}") from None
    # -P: what lies in the current folder must not stand in for the installed package.
    if status := subprocess.call([sys.executable, "-P", "-m", "mia_api", "migrate"]):
        sys.exit(status)
    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
    click.echo(f"Serving:  {address}\nDocs:     {address}/docs\nPlay:     {address}/play")
    server.serve(config, listener, workers)


@main.command()
def migrate() -> None:
    """Bring the database up to this release's schema."""
    from mia_api.db.urls import describe

    with _database():
        click.echo(f"Database: {describe(_config().database_url)}")


@main.command()
def openapi() -> None:
    """Print the OpenAPI document."""
    click.echo(create_app(Config()).extensions["openapi.json"].encode(), nl=False)


@main.group()
def keys() -> None:
    """Manage the API keys of app backends."""


_EVENTS = click.option(
    "--events",
    metavar="TYPE,TYPE",
    help="The types of webhook to send. At first: game_started,turn_started,game_finished.",
)


@keys.command()
@click.argument("name")
@click.option("--webhook", metavar="URL", help="Where to send the webhooks of this key's games.")
@_EVENTS
def create(name: str, webhook: str | None, events: str | None) -> None:
    """Make a key, and print it this once."""
    from mia_api.keys import actions as keys

    with _database() as database:
        _print(keys.create(database, name, webhook, events))


@keys.command("list")
def list_keys() -> None:
    """Show each key, with its pending and failing webhooks."""
    from mia_api.keys import actions as keys

    with _database() as database:
        _print(keys.listing(database))


@keys.command()
@click.argument("name")
@click.option("--webhook", metavar="URL", help="Send webhooks here, pending ones too.")
@click.option("--no-webhook", is_flag=True, help="Stop sending them, and abandon those pending.")
@click.option("--new-key", is_flag=True, help="Replace the key, revoked or not, keeping its games.")
@click.option("--new-secret", is_flag=True, help="Replace the secret that signs its webhooks.")
@click.option("--revoke-user-tokens", is_flag=True, help="Sign all of its users' devices out.")
@click.option("--grace", metavar="TIME", help="Let the old key or secret work on: 24h, up to 7d.")
@_EVENTS
def update(name: str, webhook: str | None, **options: Any) -> None:
    """Change a key."""
    from mia_api.keys import actions as keys

    if options["no_webhook"] and webhook is not None:
        raise click.UsageError("Give --webhook or --no-webhook, not both.")
    if options["grace"] is not None and not (options["new_key"] or options["new_secret"]):
        raise click.UsageError("--grace goes with --new-key or --new-secret.")
    if all(each in (None, False) for each in (webhook, *options.values())):
        raise click.UsageError("Give an option that says what to change.")
    with _database() as database:
        _print(keys.update(database, name, webhook_url=webhook, **options))


@keys.command()
@click.argument("name")
def revoke(name: str) -> None:
    """Stop a key and its user tokens from working. Its games go on, with their own tokens."""
    from mia_api.keys import actions as keys

    with _database() as database:
        _print(keys.revoke(database, name))


def _config() -> Config:
    try:
        return Config.from_environment()
    except BadSetting as error:
        raise click.ClickException(str(error)) from None


@contextmanager
def _database() -> Iterator["Database"]:
    """The database, migrated. Whatever goes wrong with it is told in one line."""
    from mia_api.db.migrate import migrate
    from mia_api.db.urls import BadUrl, describe, open_database
    from mia_api.errors import Unavailable

    url = _config().database_url
    try:
        database = open_database(url, MIGRATION_PATIENCE)
        migrate(database, _tell)
        _upgrade_games(database)
        yield database
    except BadUrl as error:
        raise click.ClickException(f"MIA_DATABASE_URL (or DATABASE_URL) {error}") from None
    except Unavailable as error:
        raise click.ClickException(f"cannot use {describe(url)}: {error.why}") from None
    except Refusal as refusal:
        raise click.ClickException(refusal.detail) from None


def _upgrade_games(database: "Database") -> None:
    from mia_api.games import upgrading
    from mia_api.games.store import queries

    total, told_at = queries.count_to_upgrade(database), time.monotonic()
    if total:
        _tell(f"Upgrading {total:,} games from their logs. If it is stopped, it goes on next time.")
    while upgrading.upgrade_some(database, 200):
        if time.monotonic() - told_at > PROGRESS_SECONDS:
            _tell(f"{queries.count_to_upgrade(database):,} games are left to upgrade.")
            told_at = time.monotonic()


def _tell(progress: str) -> None:
    click.echo(progress, err=True)


def _print(value: object) -> None:
    click.echo(json.dumps(value, indent=2, ensure_ascii=False))
