from typing import Any

from mia_api.core import callers
from mia_api.core.call import Call
from mia_api.core.writing import Answer
from mia_api.games.actions import play, rematch, seats
from mia_api.web.blueprint import Blueprint
from mia_api.web.routes.paths import GAME, GAME_IN_ANSWER, SEAT
from mia_api.web.schemas import answers, requests

blueprint = Blueprint("Players", "Seats, and the tokens that play them.")


@blueprint.post("/v1/join", endpoint="joinGame")
@blueprint.arguments(requests.JoinRequest, as_kwargs=True)
@blueprint.response(201, answers.TakenSeat)
@blueprint.problems(
    "invalid_token", "join_code_not_found", "game_full", "limit_reached", "rate_limited"
)
@blueprint.location(GAME_IN_ANSWER)
@blueprint.allow(callers.ANYONE)
def join(call: Call, code: str, name: str) -> Answer:
    """Join a game by its code

    Only you get the token, so nobody else can see your dice, not even the host.
    """
    return seats.join(call, code, name)


@blueprint.post("/v1/games/<id>/players", endpoint="addPlayer", parameters=[GAME])
@blueprint.arguments(requests.NewPlayer, as_kwargs=True)
@blueprint.response(201, answers.AddedPlayer)
@blueprint.problems("wrong_status", "game_full", "already_seated", "limit_reached")
@blueprint.location(GAME_IN_ANSWER)
@blueprint.allow(callers.HOSTS)
def add(call: Call, id: str, **player: Any) -> Answer:
    """Add a player or a bot

    In the lobby. You get the person's token, to hand on to them.
    """
    return seats.add_player(call, id, seats.NewPlayer(**player))


@blueprint.delete(
    "/v1/games/<id>/players/<seat:seat>", endpoint="removePlayer", parameters=[GAME, SEAT]
)
@blueprint.response(204)
@blueprint.problems("player_not_found")
@blueprint.allow(callers.SEAT_OR_HOST)
def remove(call: Call, id: str, seat: int) -> None:
    """Leave, or remove a player

    In the lobby, the seat and its token disappear. During play the player is out, and if the
    turn or the standing claim was theirs the round is void. The token still reads the game.
    After being eliminated, or after the end, leaving only tells a rematch not to wait.
    """
    play.leave(call, id, seat)


@blueprint.post(
    "/v1/games/<id>/players/<seat:seat>/token", endpoint="rotateToken", parameters=[GAME, SEAT]
)
@blueprint.response(200, answers.PlayerToken)
@blueprint.problems("player_not_found", "limit_reached")
@blueprint.allow(callers.SEAT_OR_KEY, guards_tokens=True)
def rotate_token(call: Call, id: str, seat: int) -> Answer:
    """Replace a player's token

    The old token is revoked, and its streams end. Send an `Idempotency-Key`: if the answer is
    lost, the old token can repeat this one request until the new one is used for a change.
    """
    return seats.rotate_token(call, id, seat)


@blueprint.post("/v1/games/<id>/rematch", endpoint="rematch", parameters=[GAME])
@blueprint.response(201, answers.TakenSeat)
@blueprint.problems("wrong_status", "already_seated", "game_full", "limit_reached")
@blueprint.location(GAME_IN_ANSWER)
@blueprint.allow(callers.PLAYERS)
def ask_for_rematch(call: Call, id: str) -> Answer:
    """Play again

    The first call makes the next game, with the same settings, bots and host. Each caller gets
    their old seat in it and a new token. It starts when every person who has not left is back.
    """
    return rematch.ask(call, id)
