from functools import wraps
from typing import Any

from mia_api.auth import callers
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.unit_of_work import Answer
from mia_api.users import devices, erasure, merging, profiles, record
from mia_api.web.blueprint import Blueprint, InPath, ViewFunction
from mia_api.web.schemas import users

blueprint = Blueprint("Users", "A key's users, each an `external_id`, followed across games.")

_TOKEN = InPath(
    "token_id",
    "A user token's `id`. That token itself may say `current`.",
    {"type": "string"},
    "current",
    problems=("not_found",),
)


def _sends_games_found(view: ViewFunction) -> ViewFunction:
    """A 204 has no body, so the use case's count goes into a header. Put this above `allow`."""

    @wraps(view)
    def with_header(**arguments: Any) -> Any:
        body, headers = view(**arguments)
        return None, headers | {"Mia-Games-Found": str(body["games_found"])}

    documented = {204: {"headers": {"Mia-Games-Found": "GamesFound"}}}
    return blueprint.doc(responses=documented)(with_header)


@blueprint.post("/v1/user/tokens", endpoint="createUserToken")
@blueprint.arguments(users.KeysUserQuery, location="query", as_kwargs=True)
@blueprint.arguments(users.TokenRequest, required=False, as_kwargs=True)
@blueprint.response(201, users.UserToken)
@blueprint.location("/v1/user/tokens/{id}")
@blueprint.allow(callers.KEYS)
def sign_in(call: Call, **fields: Any) -> Answer:
    """Sign a device in

    The token plays the user's seat in every game of the key. A user has up to 20, and one more
    revokes the oldest.
    """
    return devices.sign_in(call, **fields)


@blueprint.get("/v1/user/tokens", endpoint="listUserTokens")
@blueprint.arguments(users.UserQuery, location="query", as_kwargs=True)
@blueprint.response(200, users.DeviceList)
@blueprint.allow(callers.KEY_OR_USER)
def list_tokens(call: Call, **user: Any) -> Json:
    """List a user's devices

    The user tokens that work, without their secrets.
    """
    return devices.list_tokens(call, **user)


@blueprint.delete("/v1/user/tokens/<token_id>", endpoint="revokeUserToken", parameters=[_TOKEN])
@blueprint.arguments(users.UserQuery, location="query", as_kwargs=True)
@blueprint.response(204)
@blueprint.allow(callers.KEY_OR_USER)
def sign_out(call: Call, token_id: str, **user: Any) -> None:
    """Sign a device out

    Its streams and long polls get nothing more. The user's other devices stay signed in.
    """
    devices.sign_out(call, token_id, **user)


@blueprint.delete("/v1/user/tokens", endpoint="revokeAllTokens")
@blueprint.arguments(users.UserQuery, location="query", as_kwargs=True)
@blueprint.response(204)
@_sends_games_found
@blueprint.allow(callers.KEYS)
def sign_out_everywhere(call: Call, external_id: str | None = None) -> Answer:
    """Sign a user out everywhere

    For a lost phone. Revokes all their user tokens, and their player token in every game,
    finished ones too. They keep their seats.
    """
    return devices.sign_out_everywhere(call, external_id)


@blueprint.get("/v1/user", endpoint="getUser")
@blueprint.arguments(users.UserQuery, location="query", as_kwargs=True)
@blueprint.response(200, users.User)
@blueprint.allow(callers.KEY_OR_USER)
def user(call: Call, **user: Any) -> Json:
    """Read a user's record

    Their profile, and their totals over finished games that are still stored and are not tests.
    An unknown user has nulls and zeros.
    """
    return record.read_record(call, **user)


@blueprint.put("/v1/user", endpoint="setProfile")
@blueprint.arguments(users.KeysUserQuery, location="query", as_kwargs=True)
@blueprint.arguments(users.ProfileRequest, as_kwargs=True)
@blueprint.response(200, users.User)
@blueprint.problems("limit_reached")
@blueprint.allow(callers.KEYS)
def set_profile(call: Call, **fields: Any) -> Json:
    """Change a user's profile

    Only the fields that you send are changed. A new `name` or `public_id` reaches all their games
    before the response comes, and each game logs `player_renamed`. It is safe to repeat.
    """
    return profiles.change_profile(call, **fields)


@blueprint.post("/v1/user/merge", endpoint="mergeUsers")
@blueprint.arguments(users.KeysUserQuery, location="query", as_kwargs=True)
@blueprint.arguments(users.MergeRequest, as_kwargs=True)
@blueprint.response(204)
@blueprint.problems("limit_reached")
@_sends_games_found
@blueprint.allow(callers.KEYS)
def merge(call: Call, **fields: Any) -> Answer:
    """Merge a guest into a user

    The user gets the guest's seats, record, bans and avoid list, and the guest's tokens are
    revoked. Where both have a seat, the guest's is erased. It is safe to repeat, and a 204 means
    that it is done.
    """
    return merging.merge(call, **fields)


@blueprint.get("/v1/user/export", endpoint="exportUser")
@blueprint.arguments(users.ExportQuery, location="query", as_kwargs=True)
@blueprint.response(200, users.ExportPage)
@blueprint.allow(callers.KEY_OR_USER)
def export(call: Call, **query: Any) -> Json:
    """Export a user's games

    Their profile, and every game that they ever sat in, newest first, as they may see it. Their
    rolls are shown to their own token only.
    """
    return record.export(call, **query)


@blueprint.delete("/v1/user", endpoint="eraseUser")
@blueprint.arguments(users.UserQuery, location="query", as_kwargs=True)
@blueprint.response(204)
@_sends_games_found
@blueprint.allow(callers.KEYS)
def erase(call: Call, external_id: str | None = None) -> Answer:
    """Erase a user

    They leave every game, their tokens are revoked, and their profile, id and hidden rolls are
    nowhere kept. Everyone else's games and results stay. It is safe to repeat, and a 204 means
    that it is done.
    """
    return erasure.erase(call, external_id)
