from typing import Any

from mia_api.auth import callers
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.unit_of_work import Answer
from mia_api.users import devices, erasure, profile
from mia_api.web.blueprint import Blueprint, InPath
from mia_api.web.schemas import users

blueprint = Blueprint("Users", "A key's users, each an `external_id`, followed across games.")

_TOKEN = InPath(
    "token_id",
    "A user token's `id`. That token itself may say `current`.",
    {"type": "string"},
    "current",
    problems=("not_found",),
)


@blueprint.post("/v1/user/tokens", endpoint="createUserToken")
@blueprint.arguments(users.SignInQuery, location="query", as_kwargs=True)
@blueprint.response(201, users.UserToken)
@blueprint.location("/v1/user/tokens/{id}")
@blueprint.allow(callers.KEYS)
def sign_in(call: Call, external_id: str | None = None) -> Answer:
    """Sign a device in

    The token plays the user's seat in every game of the key. A user has up to 20, and one more
    revokes the oldest.
    """
    return devices.sign_in(call, external_id)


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
@blueprint.allow(callers.KEYS)
def sign_out_everywhere(call: Call, external_id: str | None = None) -> None:
    """Sign a user out everywhere

    For a lost phone. Revokes all their user tokens, and their player token in every game,
    finished ones too. They keep their seats.
    """
    devices.sign_out_everywhere(call, external_id)


@blueprint.get("/v1/user", endpoint="getUser")
@blueprint.arguments(users.UserQuery, location="query", as_kwargs=True)
@blueprint.response(200, users.User)
@blueprint.allow(callers.KEY_OR_USER)
def user(call: Call, **user: Any) -> Json:
    """Read a user's record

    Over their finished games that are still stored and are not tests. Zeros if there are none.
    """
    return profile.read_record(call, **user)


@blueprint.get("/v1/user/export", endpoint="exportUser")
@blueprint.arguments(users.ExportQuery, location="query", as_kwargs=True)
@blueprint.response(200, users.ExportPage)
@blueprint.allow(callers.KEY_OR_USER)
def export(call: Call, **query: Any) -> Json:
    """Export a user's games

    Every game that they ever sat in, newest first, as they may see it. A roll that is still
    hidden is shown to their own token only.
    """
    return profile.export(call, **query)


@blueprint.delete("/v1/user", endpoint="eraseUser")
@blueprint.arguments(users.UserQuery, location="query", as_kwargs=True)
@blueprint.response(204)
@blueprint.allow(callers.KEYS)
def erase(call: Call, external_id: str | None = None) -> None:
    """Erase a user

    They leave every game, their tokens are revoked, and their name and id are nowhere kept.
    Everyone else's games and results stay. It is safe to repeat, and a 204 means that it is done.
    """
    erasure.erase(call, external_id)
