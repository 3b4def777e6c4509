from typing import Any

from mia_api.core.service import Call
from mia_api.core.writing import Answer
from mia_api.games.actions import play, rematch, seats
from mia_api.web.blueprint import Blueprint
from mia_api.web.operation import By
from mia_api.web.schemas import answers, requests

blueprint = Blueprint("Players", "Seats, and the tokens that play them.")


@blueprint.operation(
    "joinGame",
    "POST /v1/join",
    By.NOBODY,
    body=requests.JoinRequest(),
    answer=answers.TakenSeat,
    status=201,
    errors=["invalid_token", "join_code_not_found", "game_full", "limit_reached", "rate_limited"],
)
def join(call: Call, code: str, name: str) -> Answer:
    """Join a game by its code

    Only you get the token, so nobody else can see your dice, not even the host.
    """
    return seats.join(call, code, name)


@blueprint.operation(
    "addPlayer",
    "POST /v1/games/<id>/players",
    By.HOST,
    body=requests.NewPlayer(),
    answer=answers.AddedPlayer,
    status=201,
    errors=["wrong_status", "game_full", "already_seated", "limit_reached"],
)
def add(call: Call, id: str, **player: Any) -> Answer:
    """Add a player or a bot

    In the lobby. You get the person's token, to hand on to them.
    """
    return seats.add_player(call, id, seats.NewPlayer(**player))


@blueprint.operation(
    "removePlayer",
    "DELETE /v1/games/<id>/players/<seat:seat>",
    By.PLAYER_OR_HOST,
    status=204,
    errors=["player_not_found"],
)
def remove(call: Call, id: str, seat: int) -> None:
    """Leave, or remove a player

    In the lobby, the seat and its token disappear. During play the player is out, and if the
    turn or the standing claim was theirs the round is void. The token still reads the game.
    After being eliminated, or after the end, leaving only tells a rematch not to wait.
    """
    play.leave(call, id, seat)


@blueprint.operation(
    "rotateToken",
    "POST /v1/games/<id>/players/<seat:seat>/token",
    By.PLAYER_OR_KEY,
    answer=answers.PlayerToken,
    errors=["player_not_found", "limit_reached"],
    always_guards_tokens=True,
)
def rotate_token(call: Call, id: str, seat: int) -> Answer:
    """Replace a player's token

    The old token is revoked, and its streams end. Send an `Idempotency-Key`: if the answer is
    lost, the old token can repeat this one request until the new one is used for a change.
    """
    return seats.rotate_token(call, id, seat)


@blueprint.operation(
    "rematch",
    "POST /v1/games/<id>/rematch",
    By.PLAYER,
    answer=answers.TakenSeat,
    status=201,
    errors=["wrong_status", "already_seated", "game_full", "limit_reached"],
)
def ask_for_rematch(call: Call, id: str) -> Answer:
    """Play again

    The first call makes the next game, with the same settings, bots and host. Each caller gets
    their old seat in it and a new token. It starts when every person who has not left is back.
    """
    return rematch.ask(call, id)
