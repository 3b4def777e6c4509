"""Managing API keys, for the command line."""

import base64
import re
import secrets
import time
from datetime import UTC, datetime

from urllib3.exceptions import LocationParseError
from urllib3.util import parse_url

from mia_api.core import tokens
from mia_api.core.json import Json, moment
from mia_api.db.database import Database
from mia_api.errors import Conflict, Refusal
from mia_api.keys.store import api_keys as keys
from mia_api.keys.store import user_tokens
from mia_api.keys.store.api_keys import Key


def create(database: Database, name: str, webhook_url: str | None) -> Json:
    if not re.fullmatch(r"\w[\w .@-]{0,63}", name):
        detail = "A key's name is 1 to 64 letters, digits, spaces or any of . _ @ -"
        raise Refusal("validation_failed", detail)
    key, secret = tokens.Mint().token(tokens.KEY), _new_secret()
    url = _checked(webhook_url) if webhook_url is not None else None
    try:
        keys.add(database, Key(name, tokens.digest(key), url, secret, datetime.now(UTC)))
    except Conflict:
        detail = f"There is already a key named {name!r}. `keys update --new-key` replaces it."
        raise Refusal("validation_failed", detail) from None
    return {"name": name, "key": key, "webhook_secret": secret}


def listing(database: Database) -> list[Json]:
    return [_shown(database, key) for key in keys.every(database)]


def update(
    database: Database,
    name: str,
    *,
    webhook_url: str | None,
    no_webhook: bool,
    new_key: bool,
    new_secret: bool,
    revoke_user_tokens: bool = False,
) -> Json:
    changes = dict(keys.NEXT_GENERATION) if revoke_user_tokens else {}
    shown_once = {}
    if webhook_url is not None:
        changes["webhook_url"] = _checked(webhook_url)
    if no_webhook:
        changes["webhook_url"] = None
    if new_key:
        shown_once["key"] = tokens.Mint().token(tokens.KEY)
        changes |= {"key_hash": tokens.digest(shown_once["key"]), "revoked_at": None}
    if new_secret:
        changes["webhook_secret"] = shown_once["webhook_secret"] = _new_secret()
    return _change(database, name, changes) | shown_once


def revoke(database: Database, name: str) -> Json:
    return _change(database, name, {"revoked_at": datetime.now(UTC), **keys.NEXT_GENERATION})


def _change(database: Database, name: str, changes: dict[str, object]) -> Json:
    if name.isprintable() and (key := keys.update(database, name, changes, datetime.now(UTC))):
        while user_tokens.erase_outdated(database, name, 200):
            time.sleep(0.01)  # a turn for the servers
        return _shown(database, key)
    raise Refusal("not_found", f"No key is named {name!r}. `keys list` shows them.")


def _shown(database: Database, key: Key) -> Json:
    return {
        "name": key.name,
        "created_at": moment(key.created_at),
        "revoked_at": key.revoked_at and moment(key.revoked_at),
        "webhook_url": key.webhook_url,
        **keys.backlog(database, key.name)._asdict(),
    }


def _new_secret() -> str:
    return "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()


def _checked(text: str) -> str:
    try:
        url = parse_url(text)
        is_good = url.scheme in ("http", "https") and url.host and not url.auth
    except LocationParseError:
        is_good = False
    if not is_good or not text.isprintable():
        detail = "--webhook must be an http:// or https:// URL with no user name or password."
        raise Refusal("validation_failed", detail)
    return text
