"""Managing API keys, as the `keys` commands do."""

import re
import shlex
import time
from datetime import UTC, datetime, timedelta
from typing import Any

from urllib3.exceptions import LocationParseError
from urllib3.util import parse_url

from mia_api.auth import tokens
from mia_api.auth.store import api_keys, user_tokens
from mia_api.auth.store.api_keys import DEFAULT_WEBHOOK_TYPES, ITEM_TYPES, ApiKey
from mia_api.clock import format_time
from mia_api.db.bulk import retry_on_deadlock
from mia_api.db.database import Database
from mia_api.errors import Conflict, Refusal

LONGEST_GRACE = timedelta(days=7)
_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}
WHILE_LISTED = datetime(9999, 12, 31, tzinfo=UTC)  # the end of the grace for `old` in `new,old`


def create(
    database: Database, now: datetime, name: str, webhook_url: str | None, events: str | None = None
) -> dict[str, Any]:
    check_name(name)
    token, secret = tokens.make_key(), tokens.make_webhook_secret()
    url = check_url(webhook_url) if webhook_url is not None else None
    types = check_types(events) if events is not None else None
    try:
        api_keys.add(
            database,
            ApiKey(name, tokens.digest(token), url, secret, now, webhook_types=types),
        )
    except Conflict:
        raise _wrong(
            f"There is already a key named {name!r} in {database.name}. "
            "Choose another name, or replace the key with "
            f"`mia-api keys update {shlex.quote(name)} --new-key`."
        ) from None
    return {"name": name, "key": token, "webhook_secret": secret}


def list_keys(database: Database, now: datetime) -> list[dict[str, Any]]:
    return [_show(database, now, key) for key in api_keys.list_all(database)]


def update(
    database: Database,
    now: datetime,
    name: str,
    *,
    webhook_url: str | None = None,
    no_webhook: bool = False,
    events: str | None = None,
    new_key: bool = False,
    new_secret: bool = False,
    grace: str | None = None,
    revoke_user_tokens: bool = False,
) -> dict[str, Any]:
    until = now + _duration(grace) if grace is not None else None
    if until and name.isprintable() and (key := api_keys.by_name(database, name)):
        _refuse_a_second_grace("key", key.old_key_until if new_key else None, now)
        _refuse_a_second_grace("secret", key.old_secret_until if new_secret else None, now)
    changes = dict(api_keys.REVOKE_ALL_TOKENS) if revoke_user_tokens else {}
    shown_once = {}
    if webhook_url is not None or no_webhook:
        url = None if webhook_url is None else check_url(webhook_url)
        changes |= {"webhook_url": url, "webhook_stopped_at": None}
    if events is not None:
        changes["webhook_types"] = check_types(events)
    if new_key:
        shown_once["key"] = tokens.make_key()
        changes |= api_keys.with_new_key(tokens.digest(shown_once["key"]), until)
    if new_secret:
        shown_once["webhook_secret"] = tokens.make_webhook_secret()
        changes |= api_keys.with_new_secret(shown_once["webhook_secret"], until)
    return _change(database, now, name, changes) | shown_once


def revoke(database: Database, now: datetime, name: str) -> dict[str, Any]:
    ended = {"revoked_at": now, "old_key_until": None}
    return _change(database, now, name, {**ended, **api_keys.REVOKE_USER_TOKENS})


def _refuse_a_second_grace(what: str, until: datetime | None, now: datetime) -> None:
    if until == WHILE_LISTED:
        raise _wrong(
            f"The old {what} works while a variable lists it as new,old, and --grace would stop "
            "it now. Finish that rotation first, or leave --grace out to stop both at once."
        )
    if until and until > now:
        raise _wrong(
            f"The old {what} works until {format_time(until)}, and another --grace would stop it "
            "now. Wait until then, or leave --grace out to stop both at once."
        )


@retry_on_deadlock
def _save(database: Database, now: datetime, name: str, changes: dict[str, object]) -> ApiKey:
    key = api_keys.by_name(database, name) if name.isprintable() else None
    if key is None:
        detail = f"No key is named {name!r} in {database.name}. `keys list` shows them."
        raise Refusal("not_found", detail)
    retire = set()
    if changes.keys() & {"key_hash", "revoked_at"}:
        retire |= {each for each in (key.key_hash, key.old_key_hash) if each}
    if "webhook_secret" in changes:
        retire |= {tokens.digest(each) for each in (key.webhook_secret, key.old_secret) if each}
    return api_keys.update(database, key, changes, now, retire)


def _change(
    database: Database, now: datetime, name: str, changes: dict[str, object]
) -> dict[str, Any]:
    key = _save(database, now, name, changes)
    while user_tokens.erase_outdated(database, name, 200):
        time.sleep(0.01)  # The servers can then take SQLite's lock.
    return _show(database, now, key)


def _show(database: Database, now: datetime, key: ApiKey) -> dict[str, Any]:
    def if_to_come(at: datetime | None) -> str | None:
        return format_time(at) if at and at > now else None

    stopped = key.webhook_stopped_at and (
        f"It answered 410 Gone at {format_time(key.webhook_stopped_at)}. "
        "Set --webhook again, or change MIA_WEBHOOK_URL, to resume."
    )
    return {
        "name": key.name,
        "created_at": format_time(key.created_at),
        "revoked_at": key.revoked_at and format_time(key.revoked_at),
        "set_by": key.list_variables(),
        "last_used_at": key.last_used_at and format_time(key.last_used_at),
        "old_key_last_used_at": key.old_key_last_used_at and format_time(key.old_key_last_used_at),
        "old_key_until": if_to_come(key.old_key_until),
        "old_secret_until": if_to_come(key.old_secret_until),
        "webhook_url": key.webhook_url,
        "webhook_stopped": stopped,
        "events": key.webhook_types.split(",")
        if key.webhook_types
        else list(DEFAULT_WEBHOOK_TYPES),
        **api_keys.backlog(database, key.name)._asdict(),
    }


def check_name(text: str, given_as: str = "A key's name") -> str:
    if not re.fullmatch(r"\w[\w .@-]{0,63}", text):
        raise _wrong(f"{given_as} must be 1 to 64 letters, digits, spaces or any of . _ @ -")
    return text


def check_url(text: str, given_as: str = "--webhook") -> str:
    try:
        url = parse_url(text)
        is_good = url.scheme in ("http", "https") and url.host and not url.auth
    except LocationParseError:
        is_good = False
    if not is_good or not text.isprintable():
        raise _wrong(
            f"{given_as} must be an http:// or https:// URL with no user name or password."
        )
    return text


def check_types(text: str, given_as: str = "--events") -> str:
    asked = [each.strip() for each in text.split(",")]
    if unknown := [each for each in asked if each not in ITEM_TYPES]:
        raise _wrong(f"{given_as} has no type {unknown[0]!r}. It takes: {','.join(ITEM_TYPES)}")
    return ",".join(each for each in ITEM_TYPES if each in asked)


def _duration(text: str) -> timedelta:
    found = re.fullmatch(r"([0-9]{1,7})([smhd])", text)
    if not found or (duration := timedelta(**{_UNITS[found[2]]: int(found[1])})) > LONGEST_GRACE:
        raise _wrong(f"--grace must be a whole number with s, m, h or d, up to 7d, not {text!r}.")
    return duration


def _wrong(detail: str) -> Refusal:
    return Refusal("validation_failed", detail)
