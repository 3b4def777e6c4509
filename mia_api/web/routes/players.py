from typing import Any

from mia_api.auth import callers
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.unit_of_work import Answer
from mia_api.errors import Code
from mia_api.games.actions import asides, leaving, quick_play, rematch, seats
from mia_api.games.room import NewPlayer
from mia_api.rules.events import Reaction
from mia_api.web.blueprint import GAME, GAME_IN_ANSWER, SEAT, Blueprint, InPath
from mia_api.web.schemas import answers, requests

blueprint = Blueprint("Players", "Seats, and the tokens that play them.")


_CODE = InPath(
    "code", "A lobby's `join_code`.", {"type": "string"}, "K7QM-2XPD", problems=("not_found",)
)
_WRONG_CODE: list[Code] = [
    "missing_token",
    "forbidden",
    "banned",
    "join_code_not_found",
    "rate_limited",
]


@blueprint.get("/v1/join/<code>", endpoint="previewInvitation", parameters=[_CODE])
@blueprint.arguments(requests.InvitationQuery, location="query", as_kwargs=True)
@blueprint.response(200, answers.Invitation)
@blueprint.problems(*_WRONG_CODE)
@blueprint.allow(callers.WATCHERS)
def preview(call: Call, code: str, **user: Any) -> Json:
    """Look at a lobby before joining it

    Who sits there, and by which rules they play. A wrong code counts as it does when joining.
    """
    return seats.preview(call, code, **user)


@blueprint.post("/v1/join", endpoint="joinGame")
@blueprint.arguments(requests.JoinRequest, as_kwargs=True)
@blueprint.response(201, answers.TakenSeat)
@blueprint.problems(
    *_WRONG_CODE, "game_full", "already_seated", "avoided", "open_dice_required", "limit_reached"
)
@blueprint.location(GAME_IN_ANSWER)
@blueprint.allow(callers.WATCHERS)
def join(call: Call, **fields: Any) -> Answer:
    """Join a game by its code

    It needs no credential, unless the game is `users_only`. Only you get the token, so nobody else
    can see your dice, not even the host. A user token joins its key's games as its user, and gets
    itself back as `token`. A user who is invited accepts by joining.
    """
    return seats.join(call, **fields)


@blueprint.post("/v1/quick-play", endpoint="quickPlay")
@blueprint.arguments(requests.QuickPlayRequest, as_kwargs=True)
@blueprint.response(201, answers.TakenSeat)
@blueprint.problems("missing_token", "forbidden", "already_seated", "limit_reached", "rate_limited")
@blueprint.location(GAME_IN_ANSWER)
@blueprint.allow(callers.NOBODY_KEY_OR_USER)
def play_with_strangers(call: Call, **fields: Any) -> Answer:
    """Play with whoever else wants to

    You sit down at the oldest waiting table that was asked for in the same way and where nobody is
    avoided, or open one. It starts when it is full, or at `starts_at` with bots. It is private, and
    has no host token, so no stranger can see your dice. To cancel, leave.

    With a `ladder`, you get the table that is nearest in rating, if one is in range. While you
    wait, you may be moved to another game, which the first id then tells you with `game_moved`.
    """
    return quick_play.join_queue(call, **fields)


@blueprint.post("/v1/games/<id>/players", endpoint="addPlayer", parameters=[GAME])
@blueprint.arguments(requests.NewPlayer, as_kwargs=True)
@blueprint.response(201, answers.AddedPlayer)
@blueprint.problems("wrong_status", "game_full", "already_seated", "avoided", "limit_reached")
@blueprint.location(GAME_IN_ANSWER)
@blueprint.allow(callers.HOSTS)
def add(call: Call, id: str, **player: Any) -> Answer:
    """Add a player or a bot

    In the lobby. You get the person's token, to hand on to them.
    """
    return seats.add_player(call, id, NewPlayer(**player))


@blueprint.post("/v1/games/<id>/accept", endpoint="acceptInvitation", parameters=[GAME])
@blueprint.response(200, answers.Game)
@blueprint.problems("avoided")
@blueprint.allow(callers.PLAYERS)
def accept(call: Call, id: str) -> Answer:
    """Accept an invitation

    To decline, leave. If you are not `invited`, nothing changes. Avoid lists are checked again.
    """
    return seats.accept(call, id)


@blueprint.post("/v1/games/<id>/reactions", endpoint="react", parameters=[GAME])
@blueprint.arguments(requests.ReactionRequest, as_kwargs=True)
@blueprint.response(200, answers.Game)
@blueprint.problems("reactions_off", "limit_reached", "rate_limited")
@blueprint.allow(callers.PLAYERS)
def react(call: Call, id: str, reaction: Reaction) -> Answer:
    """Send a reaction

    With the setting `reactions`, at any time, and up to 10 in 20 s. It logs `reacted`, which makes
    no move stale.
    """
    return asides.react(call, id, reaction)


@blueprint.delete(
    "/v1/games/<id>/players/<seat:seat>", endpoint="removePlayer", parameters=[GAME, SEAT]
)
@blueprint.arguments(requests.LeaveQuery, location="query", as_kwargs=True)
@blueprint.response(204)
@blueprint.problems("player_not_found", "wrong_status", "limit_reached")
@blueprint.allow(callers.SEAT_OR_HOST)
def remove(call: Call, id: str, seat: int, **options: Any) -> None:
    """Leave, or remove a player

    In the lobby, the seat and its token disappear. During play the player is out, and if the
    turn or the standing claim was theirs the round is void. The token still reads the game,
    unless it is banned. In quick play, to go before your first move is a `no_show`, and no loss.
    After being eliminated, or after the end, leaving only tells a rematch not to wait. To leave
    twice is harmless.
    """
    leaving.leave(call, id, seat, **options)


@blueprint.post(
    "/v1/games/<id>/players/<seat:seat>/token", endpoint="rotateToken", parameters=[GAME, SEAT]
)
@blueprint.response(200, answers.PlayerToken)
@blueprint.problems("player_not_found", "limit_reached")
@blueprint.allow(callers.SEAT_OR_KEY, needs_uuid_key=True)
def rotate_token(call: Call, id: str, seat: int) -> Answer:
    """Replace a player's token

    The old token is revoked, and its streams end. Send an `Idempotency-Key`: if the answer is
    lost, the old token can repeat this one request until the new one is used for a change.
    """
    return seats.rotate_token(call, id, seat)


@blueprint.post("/v1/games/<id>/rematch", endpoint="rematch", parameters=[GAME])
@blueprint.response(201, answers.TakenSeat)
@blueprint.problems(
    "rematch_off",
    "wrong_status",
    "already_seated",
    "game_full",
    "limit_reached",
    "rate_limited",
)
@blueprint.location(GAME_IN_ANSWER)
@blueprint.allow(callers.PLAYERS)
def ask_for_rematch(call: Call, id: str) -> Answer:
    """Play again

    The first call makes the next game, with the same settings, bots and host. Each caller gets
    their old seat in it and a new token, or their user token back. It starts when every person
    who has not left is back.
    """
    return rematch.ask(call, id)
