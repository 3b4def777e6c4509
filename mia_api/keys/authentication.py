"""Telling which API key, or which of a key's users, a caller is."""

from mia_api.core import tokens
from mia_api.core.call import Call
from mia_api.core.callers import KEY, NOBODY, Caller, Owner
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.errors import Refusal
from mia_api.keys.store import api_keys, user_tokens


def authenticate_user(call: Call) -> None:
    """If the credential is a user token, look it up now and set `call.user`, or refuse."""
    if call.credential_hash and tokens.is_a(tokens.USER, call.credential):
        call.user = user_tokens.user_by_hash(call.service.database, call.credential_hash)
        if call.user is None:
            raise Refusal("invalid_token", "This user token is unknown, or has been revoked.")


def require_user_token_at_commit(work: UnitOfWork) -> None:
    """So that a user who is erased meanwhile does not get a new seat."""
    authenticate_user(work.call)
    if work.call.user:
        work.writes.append(user_tokens.still_exists(work.call.user.token_id))


def recognise(call: Call) -> Owner | None:
    """The caller's key, unless they hold none, or an unknown or revoked one."""
    if call.credential_hash and tokens.is_a(tokens.KEY, call.credential):
        return api_keys.owner_by_hash(call.service.database, call.credential_hash)
    return None


def identify(call: Call) -> Owner | None:
    """On a route that is about no one game: the caller's key, or their user token's."""
    if call.user:
        call.admit(Caller("user"))
        return call.user.owner
    owner = recognise(call)
    if owner is None and call.credential is not None:
        or_none = ", or no Authorization header at all" * ("nobody" in call.allowed.roles)
        raise Refusal("invalid_token", f"This is not a valid API key. Send one{or_none}.")
    call.admit(KEY if owner else NOBODY)
    return owner


def named_user(call: Call, external_id: str | None) -> str | None:
    """The user that a request is about: a user token's own, or else the one that it names."""
    if call.user is None:
        return external_id
    if external_id not in (None, call.user.external_id):
        detail = "A user token is for its own user. Leave external_id out."
        raise Refusal("forbidden", detail, needed=["api_key"], sent="user_token")
    return call.user.external_id
