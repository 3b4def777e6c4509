"""`mia-api keys`."""

import json
from typing import Any

import click

from mia_api.cli.database import use_keys_database


@click.group()
def keys() -> None:
    """Manage the API keys of app backends."""


WEBHOOK = click.option(
    "--webhook", metavar="URL", help="Where to send the webhooks of the key's games."
)
EVENTS = click.option(
    "--events",
    metavar="TYPE,TYPE",
    help="The types of webhook to send. At first: game_started,turn_started,game_finished.",
)


@keys.command()
@click.argument("name")
@WEBHOOK
@EVENTS
def create(name: str, webhook: str | None, events: str | None) -> None:
    """Make a key, and print it this once."""
    from mia_api.auth import keys

    with use_keys_database(may_create=True) as (database, now):
        _print(keys.create(database, now, name, webhook, events))


@keys.command()
def generate() -> None:
    """Print values for MIA_API_KEY and MIA_WEBHOOK_SECRET. It needs no database."""
    from mia_api.auth import tokens

    _print({"key": tokens.make_key(), "webhook_secret": tokens.make_webhook_secret()})


@keys.command("list")
def list_keys() -> None:
    """Show each key, when it was last used, and its pending and failing webhooks."""
    from mia_api.auth import keys

    with use_keys_database() as (database, now):
        _print(keys.list_keys(database, now))


@keys.command()
@click.argument("name")
@click.option("--webhook", metavar="URL", help="Send webhooks here, pending ones too.")
@click.option("--no-webhook", is_flag=True, help="Stop sending them, and abandon those pending.")
@click.option("--new-key", is_flag=True, help="Replace the key, revoked or not, keeping its games.")
@click.option("--new-secret", is_flag=True, help="Replace the secret that signs its webhooks.")
@click.option(
    "--revoke-user-tokens",
    is_flag=True,
    help="Revoke its user, player and host tokens, and replace its join codes.",
)
@click.option("--grace", metavar="TIME", help="Let the old key or secret work on: 24h, up to 7d.")
@EVENTS
def update(name: str, webhook: str | None, **options: Any) -> None:
    """Change a key."""
    from mia_api.auth import keys
    from mia_api.games.store import game_rows

    if options["no_webhook"] and webhook is not None:
        raise click.UsageError("Give --webhook or --no-webhook, not both.")
    if options["grace"] is not None and not (options["new_key"] or options["new_secret"]):
        raise click.UsageError("--grace goes with --new-key or --new-secret.")
    if all(each in (None, False) for each in (webhook, *options.values())):
        raise click.UsageError("Give an option that says what to change.")
    with use_keys_database() as (database, now):
        shown = keys.update(database, now, name, webhook_url=webhook, **options)
        if options["revoke_user_tokens"]:
            game_rows.replace_join_codes(database, name)  # The old key can now read no new one.
            # An old code may have been used for a token meanwhile.
            keys.update(database, now, name, revoke_user_tokens=True)
        _print(shown)
        changed = {
            "MIA_WEBHOOK_URL": webhook or options["no_webhook"],
            "MIA_WEBHOOK_EVENTS": options["events"],
        }
        for variable in filter(changed.get, shown["set_by"]):
            click.echo(f"The next start undoes this, unless you change {variable} too.", err=True)


@keys.command()
@click.argument("name")
def revoke(name: str) -> None:
    """Stop a key and its user tokens from working. Its games go on, with their own tokens."""
    from mia_api.auth import keys

    with use_keys_database() as (database, now):
        _print(keys.revoke(database, now, name))


def _print(value: object) -> None:
    click.echo(json.dumps(value, indent=2, ensure_ascii=False))
