from typing import Any

from mia_api.core.service import Call
from mia_api.core.writing import Answer
from mia_api.games.actions import lobby
from mia_api.games.views import Json
from mia_api.web.blueprint import Blueprint
from mia_api.web.operation import By
from mia_api.web.schemas import answers, requests
from mia_api.web.schemas.settings import SettingsChange

blueprint = Blueprint("Games", "Making a game, setting it up and starting it.")


@blueprint.operation(
    "createGame",
    "POST /v1/games",
    By.NOBODY_OR_KEY,
    body=requests.NewGame(),
    answer=answers.CreatedGame,
    status=201,
    errors=["missing_token", "not_enough_players", "already_seated", "rate_limited"],
)
def create(call: Call, **fields: Any) -> Answer:
    """Create a game

    You get the token of every person that you seat, so you can act as them and see their dice.
    Among strangers, create an empty lobby and let each player join by its code.
    """
    return lobby.create(call, **fields)


@blueprint.operation(
    "listGames",
    "GET /v1/games",
    By.NOBODY_OR_KEY,
    query=requests.ListQuery(),
    answer=answers.GamePage,
    errors=["missing_token"],
)
def listing(call: Call, **filters: Any) -> Json:
    """List games

    The public games or, with an API key, the key's own. Newest first.
    """
    return lobby.listing(call, **filters)


@blueprint.operation("deleteGame", "DELETE /v1/games/<id>", By.HOST, status=204)
def delete(call: Call, id: str) -> None:
    """Delete a game

    Erases the game and all its data, and ends its streams.
    """
    lobby.erase(call, id)


@blueprint.operation(
    "getSettings", "GET /v1/games/<id>/settings", By.WATCHER, answer=answers.Settings
)
def settings(call: Call, id: str) -> Json:
    """Read the settings

    The same as the game's `settings`.
    """
    return lobby.settings(call, id)


@blueprint.operation(
    "changeSettings",
    "PATCH /v1/games/<id>/settings",
    By.HOST,
    body=SettingsChange(),
    answer=answers.Settings,
    errors=["wrong_status", "limit_reached"],
)
def change_settings(call: Call, id: str, **changes: Any) -> Answer:
    """Change the settings

    In the lobby. What you leave out stays as it is.
    """
    return lobby.change_settings(call, id, changes)


@blueprint.operation(
    "startGame",
    "POST /v1/games/<id>/start",
    By.HOST,
    answer=answers.Game,
    errors=["wrong_status", "not_enough_players"],
)
def start(call: Call, id: str) -> Answer:
    """Start the game

    It needs two players, at least one of them a person.
    """
    return lobby.start(call, id)
