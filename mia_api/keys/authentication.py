"""Telling which API key, or which of a key's users, a caller is."""

from mia_api.auth import tokens
from mia_api.auth.callers import KEY, NOBODY, Caller, Owner
from mia_api.auth.store import api_keys, user_tokens
from mia_api.core.call import Call
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.errors import Refusal


def authenticate(call: Call) -> None:
    """Look the credential up now, and set `call.key` or `call.user`.

    A wrong key is not refused here, because a private game must not say that it exists.
    """
    database, hashed = call.service.database, call.credential_hash
    if hashed and tokens.is_a(tokens.KEY, call.credential):
        call.key = api_keys.owners_by_hash(database, [hashed], call.service.clock.now()).get(hashed)
    elif hashed and tokens.is_a(tokens.USER, call.credential):
        call.user = user_tokens.users_by_hash(database, [hashed]).get(hashed)
        if call.user is None:
            raise Refusal("invalid_token", "This user token is unknown, or has been revoked.")


def require_user_token_at_commit(work: UnitOfWork) -> None:
    """So that a user who is erased meanwhile does not get a new seat."""
    authenticate(work.call)
    if work.call.user:
        work.writes.append(user_tokens.still_exists(work.call.user.token_id))


def identify(call: Call) -> Owner | None:
    """On a route that is about no one game: the caller's key, or their user token's."""
    if call.user:
        call.admit(Caller("user"))
        return call.user.owner
    if call.key is None and call.credential is not None:
        or_none = ", or no Authorization header at all" * ("nobody" in call.allowed.roles)
        kinds = "API key" + " or user token" * ("user" in call.allowed.roles)
        raise Refusal("invalid_token", f"This is not a valid {kinds}. Send one{or_none}.")
    call.admit(KEY if call.key else NOBODY)
    return call.key


def require(call: Call) -> Owner:
    """As `identify`, on a route that needs a credential."""
    owner = identify(call)
    assert owner, "the route must not allow nobody"
    return owner


def named_user(call: Call, external_id: str | None) -> str | None:
    """The user that a request is about: a user token's own, or else the one that it names."""
    if call.user is None:
        return external_id
    if external_id not in (None, call.user.external_id):
        detail = "A user token is for its own user. Leave external_id out."
        raise Refusal("forbidden", detail, needed=["api_key"], sent="user_token")
    return call.user.external_id
