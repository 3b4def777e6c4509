from typing import Any

from mia_api.auth import callers
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.unit_of_work import Answer
from mia_api.games.actions import deletion, lobby, lookups
from mia_api.web.blueprint import GAME, GAME_IN_ANSWER, Blueprint
from mia_api.web.schemas import answers, requests
from mia_api.web.schemas.settings import SettingsChange

blueprint = Blueprint("Games", "Making a game, setting it up and starting it.")


@blueprint.post("/v1/games", endpoint="createGame")
@blueprint.arguments(requests.NewGame, required=False, as_kwargs=True)
@blueprint.response(201, answers.CreatedGame)
@blueprint.problems(
    "missing_token", "forbidden", "not_enough_players", "already_seated", "avoided", "rate_limited"
)
@blueprint.location(GAME_IN_ANSWER)
@blueprint.allow(callers.NOBODY_OR_KEY)
def create(call: Call, **fields: Any) -> Answer:
    """Create a game

    You get the token of every person that you seat, so you can act as them and see their dice.
    Among strangers, create an empty lobby and let each player join by its code.
    """
    return lobby.create(call, **fields)


@blueprint.get("/v1/games", endpoint="listGames")
@blueprint.arguments(requests.ListQuery, location="query", as_kwargs=True)
@blueprint.response(200, answers.GamePage)
@blueprint.problems("missing_token", "forbidden")
@blueprint.allow(callers.NOBODY_KEY_OR_USER)
def listing(call: Call, **filters: Any) -> Json:
    """List games

    The public games; with an API key, the key's own; with a user token, that user's, each with
    its `you`. The public listing has test games only on a temporary server.
    """
    return lookups.list_games(call, **filters)


@blueprint.delete("/v1/games/<id>", endpoint="deleteGame", parameters=[GAME])
@blueprint.response(204)
@blueprint.allow(callers.HOSTS)
def delete(call: Call, id: str) -> None:
    """Delete a game

    Erases the game and all its data, and ends its streams.
    """
    deletion.delete(call, id)


@blueprint.get("/v1/games/<id>/settings", endpoint="getSettings", parameters=[GAME])
@blueprint.response(200, answers.Settings)
@blueprint.allow(callers.WATCHERS)
def settings(call: Call, id: str) -> Json:
    """Read the settings

    The same as the game's `settings`.
    """
    return lookups.settings(call, id)


@blueprint.patch("/v1/games/<id>/settings", endpoint="changeSettings", parameters=[GAME])
@blueprint.arguments(SettingsChange, required=False, as_kwargs=True)
@blueprint.response(200, answers.Settings)
@blueprint.problems("wrong_status", "limit_reached")
@blueprint.allow(callers.HOSTS)
def change_settings(call: Call, id: str, **changes: Any) -> Answer:
    """Change the settings

    In the lobby. What you leave out stays as it is.
    """
    return lobby.change_settings(call, id, changes)


@blueprint.post("/v1/games/<id>/start", endpoint="startGame", parameters=[GAME])
@blueprint.response(200, answers.Game)
@blueprint.problems("wrong_status", "not_enough_players")
@blueprint.allow(callers.HOSTS)
def start(call: Call, id: str) -> Answer:
    """Start the game

    It needs two players, at least one of them a person. Those who are still `invited` do not
    count, and are removed.
    """
    return lobby.start(call, id)
