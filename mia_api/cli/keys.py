"""`mia-api keys`."""

import json
from typing import Any

import click

from mia_api.cli.database import use_keys_database


@click.group()
def keys() -> None:
    """Manage the API keys of app backends.

    Run these commands with the same MIA_DATABASE_URL as the server. Each one but `generate` prints
    the name of its database on standard error, and only `create` makes a database that is missing.
    Changes take effect without a restart.
    """


WEBHOOK = click.option(
    "--webhook", metavar="URL", help="Where to send the webhooks of the key's games."
)
EVENTS = click.option(
    "--events",
    metavar="TYPE,TYPE",
    help="Which types of webhook to send. "
    "A new key sends game_started, turn_started and game_finished.",
)


@keys.command()
@click.argument("name")
@WEBHOOK
@EVENTS
def create(name: str, webhook: str | None, events: str | None) -> None:
    """Make an API key, and print it.

    This prints the `name`, the `key` and the `webhook_secret`. Store the last two, because no
    command shows them again.
    """
    from mia_api.auth import keys

    with use_keys_database(may_create=True) as (database, now):
        _print(keys.create(database, now, name, webhook, events))


@keys.command()
def generate() -> None:
    """Print values for MIA_API_KEY and MIA_WEBHOOK_SECRET.

    This prints a random `key` and `webhook_secret`. It stores nothing, and needs no database.
    """
    from mia_api.auth import tokens

    _print({"key": tokens.make_key(), "webhook_secret": tokens.make_webhook_secret()})


@keys.command("list")
def list_keys() -> None:
    """Show each key, its last use and the state of its webhooks.

    \b
    last_used_at          when the key was last used, to the minute
    old_key_last_used_at  the same for the key that it has replaced
    set_by                the environment variables that set it
    pending               how many webhooks are not yet delivered
    failing               how many of those have failed at least once
    last_error            the error of the newest one that is failing
    webhook_stopped       set if a 410 response has stopped the webhooks
    """
    from mia_api.auth import keys

    with use_keys_database() as (database, now):
        _print(keys.list_keys(database, now))


@keys.command()
@click.argument("name")
@click.option(
    "--webhook",
    metavar="URL",
    help="Send webhooks to this URL, including pending ones. Failing ones are retried at once.",
)
@click.option("--no-webhook", is_flag=True, help="Stop sending webhooks, and abandon pending ones.")
@click.option(
    "--new-key",
    is_flag=True,
    help="Replace the key. Its games and user tokens stay. This also revives a revoked key.",
)
@click.option("--new-secret", is_flag=True, help="Replace the secret that signs its webhooks.")
@click.option(
    "--revoke-user-tokens",
    is_flag=True,
    help="Revoke all its user tokens, and all player and host tokens in its games. "
    "Each lobby that is not public gets a new join code. After a leak, use this with --new-key.",
)
@click.option(
    "--grace",
    metavar="TIME",
    help="Keep the old key or secret working for this long, such as 90s, 30m, 24h or 7d. "
    "The longest is 7d.",
)
@EVENTS
def update(name: str, webhook: str | None, **options: Any) -> None:
    """Change a key, its secret or its webhook.

    Without --grace, the old key or secret stops working at once. During a secret's grace period,
    webhooks carry both signatures. A second --grace is rejected until the first has ended.

    A request that is retried with the new key and the same Idempotency-Key has no second effect.
    It gets the first response. If that response held tokens, it gets `idempotency_key_reused`,
    because only the old key can get those tokens again.
    """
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
    """Stop a key, its user tokens and its webhooks.

    Their open streams end within 5 s. The key's games go on, and their player and host tokens
    still work. `keys update --new-key` revives the key.
    """
    from mia_api.auth import keys

    with use_keys_database() as (database, now):
        _print(keys.revoke(database, now, name))


def _print(value: object) -> None:
    click.echo(json.dumps(value, indent=2, ensure_ascii=False))
