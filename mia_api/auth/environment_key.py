"""The API key that MIA_API_KEY and its companions describe.

Each start makes the stored key match them. But it brings back no key or webhook secret that a
command has revoked or replaced, because that may have been after a leak.
"""

import logging
import re
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from mia_api.auth import keys, tokens
from mia_api.auth.keys import WHILE_LISTED
from mia_api.auth.store import api_keys
from mia_api.auth.store.api_keys import ApiKey
from mia_api.config import KEY_FIELDS, BadSetting, Config
from mia_api.db.bulk import retry_on_deadlock
from mia_api.db.database import Database
from mia_api.errors import Refusal
from mia_api.logs import log

DEFAULT_NAME = "app"
NO_WEBHOOK = "remove"  # Not `off`, because MIA_WEBHOOKS=off keeps those that are pending.
FEWEST_DISTINCT = 8  # Of 32 random hex digits, one draw in 30 million has fewer.

_FORMS = {
    "MIA_API_KEY": (r"mia_k_([A-Za-z0-9]{32,})", "mia_k_ and at least 32 letters and digits"),
    "MIA_WEBHOOK_SECRET": (
        r"whsec_((?:[A-Za-z0-9+/]{4}){8,}(?:[A-Za-z0-9+/]{2,3}={0,2})?)",
        "whsec_ and at least 24 bytes in base64",
    ),
}
_SET_BY = {
    "key_hash": "MIA_API_KEY",
    "old_key_until": "MIA_API_KEY",
    "webhook_url": "MIA_WEBHOOK_URL",
    "webhook_secret": "MIA_WEBHOOK_SECRET",
    "old_secret_until": "MIA_WEBHOOK_SECRET",
    "webhook_types": "MIA_WEBHOOK_EVENTS",
}


class Wanted(NamedTuple):
    name: str
    keys: list[str]  # the current one, and during a rotation the one before it
    webhook_secrets: list[str]  # likewise, or none
    webhook_url: str | None
    webhook_types: str | None

    @property
    def variables(self) -> str:
        values = {
            "MIA_API_KEY": self.keys,
            "MIA_WEBHOOK_URL": self.webhook_url,
            "MIA_WEBHOOK_SECRET": self.webhook_secrets,
            "MIA_WEBHOOK_EVENTS": self.webhook_types,
        }
        return ",".join(variable for variable, value in values.items() if value)


class _Pair(NamedTuple):
    """A key's hash or a webhook secret, with the one before it."""

    current: str
    old: str | None
    old_until: datetime | None


def read(config: Config) -> Wanted | None:
    """Check the variables, without a database. Raises BadSetting."""
    if not config.api_key:
        for field in KEY_FIELDS:
            if getattr(config, field):
                raise BadSetting(f"MIA_{field.upper()} is for the key in MIA_API_KEY. Set that too")
        return None
    url, events = config.webhook_url, config.webhook_events
    is_removed = url is not None and url.lower() == NO_WEBHOOK
    try:
        wanted = Wanted(
            keys.check_name(config.api_key_name or DEFAULT_NAME, "MIA_API_KEY_NAME"),
            _split("MIA_API_KEY", config.api_key),
            _split("MIA_WEBHOOK_SECRET", config.webhook_secret) if config.webhook_secret else [],
            NO_WEBHOOK if is_removed else url and keys.check_url(url, "MIA_WEBHOOK_URL"),
            keys.check_types(events, "MIA_WEBHOOK_EVENTS") if events else None,
        )
    except Refusal as refusal:
        raise BadSetting(refusal.detail) from None
    if url and not is_removed and not wanted.webhook_secrets:
        raise BadSetting(
            "MIA_WEBHOOK_URL needs MIA_WEBHOOK_SECRET, with which the receiver checks each "
            "webhook. `mia-api keys generate` prints one"
        )
    return wanted


def _split(variable: str, text: str) -> list[str]:
    """A template such as `$NEW,$OLD` may leave the second empty, or repeat the first."""
    pattern, form = _FORMS[variable]
    values = list(dict.fromkeys(each.strip() for each in text.strip().removesuffix(",").split(",")))
    cure = "`mia-api keys generate` prints one"
    if len(values) > 2:
        raise BadSetting(f"{variable} takes one value, or two as new,old")
    for value in values:
        if not (found := re.fullmatch(pattern, value)):
            raise BadSetting(f"{variable} must be {form}, or two such as new,old. {cure}")
        if len(set(found[1])) < FEWEST_DISTINCT:
            raise BadSetting(f"{variable} is too easy to guess. {cure}")
    return values


@retry_on_deadlock
def apply(database: Database, now: datetime, wanted: Wanted) -> None:
    """Make or change the key. Of servers that start together, those that lose look again."""
    hashes = [tokens.digest(each) for each in wanted.keys]
    if other := api_keys.find_other_name(database, hashes, wanted.name):
        raise BadSetting(
            f"MIA_API_KEY belongs to the key named {other!r}, not {wanted.name!r}. "
            "Set MIA_API_KEY_NAME to that name, or use a new key"
        )
    key = api_keys.by_name(database, wanted.name)
    is_new = key is None
    if key is None:
        if api_keys.find_retired(database, hashes[:1]):
            raise BadSetting("MIA_API_KEY has been revoked or replaced. Use a new key")
        key = ApiKey(wanted.name, hashes[0], None, tokens.make_webhook_secret(), now)
        api_keys.add(database, key)
    target = _with_webhook(database, _with_keys(database, key, hashes), wanted)._asdict()
    if changes := {name: value for name, value in target.items() if value != getattr(key, name)}:
        if "webhook_url" in changes:
            changes["webhook_stopped_at"] = None
        api_keys.update(database, key, changes, now)
        changed = sorted({variable for column, variable in _SET_BY.items() if column in changes})
        if changed and not is_new:
            log("key_changed", logging.WARNING, key=key.name, variables=changed)


def _with_keys(database: Database, key: ApiKey, hashes: list[str]) -> ApiKey:
    stored = _Pair(key.key_hash, key.old_key_hash, key.old_key_until)
    pair = _rotate(database, "MIA_API_KEY", stored, hashes, to_hash=str)
    used_at = {key.old_key_hash: key.old_key_last_used_at, key.key_hash: key.last_used_at}
    return key._replace(
        key_hash=pair.current,
        old_key_hash=pair.old,
        old_key_until=pair.old_until,
        last_used_at=used_at.get(pair.current),
        old_key_last_used_at=used_at.get(pair.old),
        revoked_at=key.revoked_at if pair.current == key.key_hash else None,
    )


def _with_webhook(database: Database, key: ApiKey, wanted: Wanted) -> ApiKey:
    """A variable that is not set changes nothing, so a typo or an old server loses no webhook."""
    if url := wanted.webhook_url:
        key = key._replace(webhook_url=None if url == NO_WEBHOOK else url)
    if wanted.webhook_types:
        key = key._replace(webhook_types=wanted.webhook_types)
    if secrets := wanted.webhook_secrets:
        stored = _Pair(key.webhook_secret, key.old_secret, key.old_secret_until)
        current, old, until = _rotate(
            database, "MIA_WEBHOOK_SECRET", stored, secrets, to_hash=tokens.digest
        )
        old = old if until else None
        key = key._replace(webhook_secret=current, old_secret=old, old_secret_until=until)
    return key._replace(variables=wanted.variables)


def _rotate(
    database: Database,
    variable: str,
    stored: _Pair,
    listed: list[str],
    to_hash: Callable[[str], str],
) -> _Pair:
    """Return what is to be stored for a variable that lists `new`, or `new,old`."""

    def warn(why: str) -> None:
        log("variable_not_applied", logging.WARNING, variable=variable, why=why)

    retired = api_keys.find_retired(database, list(map(to_hash, listed)))
    new, *old = listed
    is_rotating = stored.old_until == WHILE_LISTED
    if to_hash(new) in retired:
        warn("A `keys` command has revoked or replaced it. Give it a new value.")
        return stored
    if is_rotating and listed == [stored.old]:
        # This is a server that restarts before the rotation has reached it.
        warn("It is the old half of a rotation, so both work. To go back, set old,new first.")
        return stored
    if old and to_hash(old[0]) in retired:
        warn("A `keys` command has revoked or replaced its second half. Take that off.")
    elif old:
        return _Pair(new, old[0], WHILE_LISTED)
    if new != stored.current:
        return _Pair(new, stored.current, None)
    return stored._replace(old_until=None) if is_rotating else stored  # A `--grace` runs on.
