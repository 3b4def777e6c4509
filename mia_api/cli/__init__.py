"""The `mia-api` command.

Each command imports what it needs, because `serve` must let gevent patch Python first, and so that
`--help` is quick.
"""

import atexit
import gc
import sys

import click

from mia_api import __version__
from mia_api.cli import arena, database, keys, serving


@click.group(
    commands=[
        serving.serve,
        database.migrate,
        database.backup,
        database.restore,
        keys.keys,
        arena.arena,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="mia-api", message="%(prog)s %(version)s")
def main() -> None:
    """Host games of Mia over HTTP.

    MIA_DATABASE_URL names the database. By default it is the SQLite file mia.db in the current
    folder. Each command has its own --help.
    """
    if sys.platform == "win32":
        raise click.ClickException(
            "mia-api needs Linux or macOS. On Windows, run it in WSL or in its container."
        )
    # A command's time goes mostly to imports, which leave little garbage to look for.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)  # Python would otherwise walk all objects before it exits.


@main.command()
def openapi() -> None:
    """Print the OpenAPI document."""
    from mia_api.web.contract import describe_api

    click.echo(describe_api().encode(), nl=False)
