from functools import wraps
from inspect import getdoc
from typing import Any

from mia_api.auth import callers
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.unit_of_work import Answer
from mia_api.users import devices, erasure, merging, profiles, record
from mia_api.web.blueprint import Blueprint, InPath, ViewFunction
from mia_api.web.schemas import users

blueprint = Blueprint(
    "Users", "Tokens, profiles and data of your app's users. You identify each by an `external_id`."
)

_TOKEN = InPath(
    "token_id",
    "The `id` of the user token. To revoke the token that you are sending, use `current`.",
    {"type": "string"},
    "current",
    problems=("not_found",),
)

_LONG_REQUEST = (
    "The server responds when it has updated all the user's games, so allow a long timeout for a "
    "user with thousands of games. Once the work has begun, it finishes even if you disconnect or "
    "the server restarts. After a 503 or no response, repeat the request until it succeeds. "
    "Requests that would give this user a token or a seat wait until the work is done. Renames, "
    "merges and erasures of one user take effect one after another."
)


def _can_take_long(view: ViewFunction) -> ViewFunction:
    """End the description with what all changes to every game of a user have in common."""
    view.__doc__ = f"{getdoc(view)}\n\n{_LONG_REQUEST}"
    return view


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

    Creates a user token for one device of a user. Your backend calls this with its API key, and
    gives the `token` to the device. You do not have to create the user first.

    With the token, the device can play the user's seat in every game of your API key. It can also
    join your games by code, use quick play and read the user's feed.

    - The token cannot create or host a game, or replace a player token.
    - In your games where the user has no seat, the token gets a spectator's view, unless the game
      is private or the user was removed or banned.
    - A user can have 20 tokens. If you create another, the oldest is revoked.
    - An expired token is treated like a revoked one. Its streams end within 5 seconds.
    """
    return devices.sign_in(call, **fields)


@blueprint.get("/v1/user/tokens", endpoint="listUserTokens")
@blueprint.arguments(users.UserQuery, location="query", as_kwargs=True)
@blueprint.response(200, users.DeviceList)
@blueprint.allow(callers.KEY_OR_USER)
def list_tokens(call: Call, **user: Any) -> Json:
    """List a user's devices

    Lists the user's tokens that are not revoked or expired. The response has the `id` of each
    token, but never the token itself. If you call this with a user token, `is_current` marks that
    token.
    """
    return devices.list_tokens(call, **user)


@blueprint.delete("/v1/user/tokens/<token_id>", endpoint="revokeUserToken", parameters=[_TOKEN])
@blueprint.arguments(users.UserQuery, location="query", as_kwargs=True)
@blueprint.response(204)
@blueprint.allow(callers.KEY_OR_USER)
def sign_out(call: Call, token_id: str, **user: Any) -> None:
    """Sign a device out

    Revokes one user token. Streams and long polls that use it get no more updates. The user's other
    tokens keep working.

    If the token is unknown, expired or already revoked, you get `not_found`.
    """
    devices.sign_out(call, token_id, **user)


@blueprint.delete("/v1/user/tokens", endpoint="revokeAllTokens")
@blueprint.arguments(users.UserQuery, location="query", as_kwargs=True)
@blueprint.response(204)
@_sends_games_found
@_can_take_long
@blueprint.allow(callers.KEYS)
def sign_out_everywhere(call: Call, external_id: str | None = None) -> Answer:
    """Sign a user out everywhere

    Revokes all user tokens of this user, and their player tokens in all games, including finished
    games. Use it when a user has lost a phone. The user keeps their seats, and can play on with a
    new user token.

    Each game in which a player token is revoked logs `token_replaced`. That changes its
    `updated_at`, so it moves to the front of `order=updated`, and a server that deletes old games
    keeps it longer.
    """
    return devices.sign_out_everywhere(call, external_id)


@blueprint.get("/v1/user", endpoint="getUser")
@blueprint.arguments(users.UserQuery, location="query", as_kwargs=True)
@blueprint.response(200, users.User)
@blueprint.allow(callers.KEY_OR_USER)
def user(call: Call, **user: Any) -> Json:
    """Read a user's record

    Returns the user's profile, their totals (`games`, `wins` and `stats`) and their ratings
    (`ladders`).

    - The totals cover finished games that have not been deleted. They leave out test games, aborted
      games and games in which the user was a `no_show`.
    - `ladders` has the 100 ladders that the user played in most recently. The export has all of
      them.
    - An unknown `external_id` is not an error: you get nulls and zeros.
    - With a user token, `avoid` is null.
    """
    return record.read_record(call, **user)


@blueprint.put("/v1/user", endpoint="setProfile")
@blueprint.arguments(users.KeysUserQuery, location="query", as_kwargs=True)
@blueprint.arguments(users.ProfileRequest, as_kwargs=True)
@blueprint.response(200, users.User)
@blueprint.problems("limit_reached")
@_can_take_long
@blueprint.allow(callers.KEYS)
def set_profile(call: Call, **fields: Any) -> Json:
    """Change a user's profile

    Sets the user's `name`, their `public_id`, or the list of users whom they `avoid`. Only the
    fields that you send are changed. The response is the same as for `GET /v1/user`. The profile is
    kept until you clear it, or merge or erase the user, even if all their games are deleted.

    - A new `name` or `public_id` appears in the user's ladders and in all their games, including
      finished games. Each game that changes logs `player_renamed`.
    - A new `name` also replaces the old one in the user's `player_joined` events, even in lobbies
      that they left or were banned from. To rename a user you need their `external_id`, and a lobby
      stops showing it when they leave or are banned.
    - Webhooks that already exist, and responses stored for an `Idempotency-Key`, keep the old
      values.
    - Clearing a field does not change any game. To remove a name or a `public_id` from games, set a
      different one.
    - If either of two users avoids the other, quick play does not match them. Neither can be
      invited, or accept an invitation, to a lobby that the other is in. Users who are already in a
      game together stay in it, and can play rematches.
    """
    return profiles.change_profile(call, **fields)


@blueprint.post("/v1/user/merge", endpoint="mergeUsers")
@blueprint.arguments(users.KeysUserQuery, location="query", as_kwargs=True)
@blueprint.arguments(users.MergeRequest, as_kwargs=True)
@blueprint.response(204)
@blueprint.problems("limit_reached")
@_sends_games_found
@_can_take_long
@blueprint.allow(callers.KEYS)
def merge(call: Call, **fields: Any) -> Answer:
    """Merge a guest into a user

    Moves the data of one user (the guest, in `from`) to another user (the target, in
    `external_id`). Use it when a guest signs in to an account. The target gets the guest's seats,
    rolls, record, bans and avoid list, and replaces the guest in the avoid lists of other users.
    The guest's user tokens and player tokens are revoked, and their id is removed as in "Erase a
    user".

    You cannot undo a merge. The target does not have to exist yet, so a mistyped `external_id` is
    not rejected.

    - The guest's `name` and `public_id` are not copied to the target's profile. The guest's seats
      get the target's `public_id`, and the target's name if the profile has one. Each of those
      games logs `player_renamed`, and play continues.
    - If both users have a seat in one game, the guest's seat is erased. A game in progress loses
      that player, so the target may win it.
    - No other seat is removed. So the target can end up in a game with someone whom they avoid, in
      a game that has banned them, or waiting in two quick-play games.
    - In each ladder, the target gets the entry that has more games. If both have the same number,
      the target keeps their own.
    - Existing webhooks and stored responses of the guest's games get the target's `external_id` and
      `public_id`. The names in them do not change.
    - The target's feed does not get the guest's earlier items, so list the target's games again
      after a merge.
    - The target never ends up avoiding themselves. If the two avoid lists together have more than
      1,000 users, you get `limit_reached` and nothing changes.
    """
    return merging.merge(call, **fields)


@blueprint.get("/v1/user/export", endpoint="exportUser")
@blueprint.arguments(users.ExportQuery, location="query", as_kwargs=True)
@blueprint.response(200, users.ExportPage)
@blueprint.allow(callers.KEY_OR_USER)
def export(call: Call, **query: Any) -> Json:
    """Export a user's games

    Returns the user's profile, all their ladder entries, and every stored game in which they have
    had a seat, with its events. The newest game comes first. For the next page, send `next_cursor`
    as `cursor`. A page has up to 10 games, and ends early when they have 20,000 events.
    """
    return record.export(call, **query)


@blueprint.delete("/v1/user", endpoint="eraseUser")
@blueprint.arguments(users.UserQuery, location="query", as_kwargs=True)
@blueprint.response(204)
@_sends_games_found
@_can_take_long
@blueprint.allow(callers.KEYS)
def erase(call: Call, external_id: str | None = None) -> Answer:
    """Erase a user

    Permanently deletes a user's personal data. The user leaves every game as if the host had
    removed them, and all their tokens are revoked. The games, results and retries of other players
    are not affected.

    - The user's name becomes `Anonymous`, and their `external_id` and `public_id` are removed. This
      applies to seats, events, stored responses, feeds and webhooks.
    - Their profile, hidden rolls, ladder entries, ratings in games and bans are deleted. They are
      removed from the avoid lists of other users.
    - Each of their games logs `player_erased`. That changes its `updated_at`, so it moves to the
      front of `order=updated`, and a server that deletes old games keeps it longer.

    These are **not** erased:

    - Anything that you put into a game's `metadata` or `labels`.
    - Public rolls: those that were challenged or shown, and all rolls of a game with open dice.
    - The database's own journal and old row versions, until the database overwrites them.
    - Backups, and webhooks that you have already received.
    """
    return erasure.erase(call, external_id)
