"""Telling which API key a caller holds."""

from mia_api.core import tokens
from mia_api.core.call import Call
from mia_api.core.callers import KEY, NOBODY
from mia_api.errors import Refusal
from mia_api.keys import store
from mia_api.keys.store import Owner


def recognise(call: Call) -> Owner | None:
    """The caller's key, unless they hold none, or an unknown or revoked one."""
    if call.credential_hash and tokens.is_a(tokens.KEY, call.credential):
        return store.owner_by_hash(call.service.database, call.credential_hash)
    return None


def identify(call: Call) -> Owner | None:
    """The caller's key, on a route that is about no one game. None if they sent nothing."""
    owner = recognise(call)
    if owner is None and call.credential is not None:
        detail = "This is not a valid API key. Send one, or no Authorization header at all."
        raise Refusal("invalid_token", detail)
    call.allowed.check(KEY if owner else NOBODY)
    return owner
