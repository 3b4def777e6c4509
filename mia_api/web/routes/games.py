from typing import Any

from mia_api.auth import callers
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.unit_of_work import Answer
from mia_api.games.actions import deletion, lobby, lookups
from mia_api.web.blueprint import GAME, GAME_IN_ANSWER, Blueprint
from mia_api.web.schemas import answers, requests
from mia_api.web.schemas.settings import SettingsChange

blueprint = Blueprint("Games", "Create a game, change its settings, start it and delete it.")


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

    Creates a game and returns its `host_token`. You can add `players` and `start` the game in the
    same request. Otherwise the game waits in its lobby, where players can join with the
    `join_code`.

    The response has a player token for each human player that you add. Whoever has that token can
    move for the player and see their dice. If the players do not trust you, create the game without
    `players` and let each of them join by code.

    - A game that you create with an API key belongs to that key. By default it is private and has
      no join code: send `"joinable": true` to get one.
    - To invite a user, send an API key and give the player an `external_id` and `"invited": true`.
      You cannot also send `"start": true`. See "Accept an invitation".
    - A lobby has no time limit unless you set `lobby_seconds`. If the game has not started by its
      `expires_at`, the server deletes it, and the feed gets `game_deleted` with the reason
      `expired`.
    """
    return lobby.create(call, **fields)


@blueprint.get("/v1/games", endpoint="listGames")
@blueprint.arguments(requests.ListQuery, location="query", as_kwargs=True)
@blueprint.response(200, answers.GamePage)
@blueprint.problems("missing_token", "forbidden")
@blueprint.allow(callers.NOBODY_KEY_OR_USER)
def listing(call: Call, **filters: Any) -> Json:
    """List games

    Lists games, newest first by default. Without a credential you get the public games. With an API
    key you get the games of that key. With a user token you get the games of that user, each with
    `you`. For the next page, send `next_cursor` as `cursor`.

    The public list leaves out test games, because their hosts know the dice. A server started with
    `--temporary` includes them.
    """
    return lookups.list_games(call, **filters)


@blueprint.delete("/v1/games/<id>", endpoint="deleteGame", parameters=[GAME])
@blueprint.response(204)
@blueprint.allow(callers.HOSTS)
def delete(call: Call, id: str) -> None:
    """Delete a game

    Permanently deletes the game with its events, rolls and stored responses, and ends its streams.
    The feed gets `game_deleted`.

    While a rated game is being played, only the API key can delete it, and no rating changes.
    Deleting a finished game does not undo its rating changes.
    """
    deletion.delete(call, id)


@blueprint.get("/v1/games/<id>/settings", endpoint="getSettings", parameters=[GAME])
@blueprint.response(200, answers.Settings)
@blueprint.allow(callers.WATCHERS)
def settings(call: Call, id: str) -> Json:
    """Read the settings

    Returns the rules and time limits of the game. This is the same object as `settings` in the
    game.
    """
    return lookups.settings(call, id)


@blueprint.patch("/v1/games/<id>/settings", endpoint="changeSettings", parameters=[GAME])
@blueprint.arguments(SettingsChange, required=False, as_kwargs=True)
@blueprint.response(200, answers.Settings)
@blueprint.problems("wrong_status", "limit_reached")
@blueprint.allow(callers.HOSTS)
def change_settings(call: Call, id: str, **changes: Any) -> Answer:
    """Change the settings

    Changes the settings that you send, and keeps the others. Only the host can do this, and only
    before the game starts.

    The settings of a quick-play game cannot be changed: you get `forbidden`.
    """
    return lobby.change_settings(call, id, changes)


@blueprint.post("/v1/games/<id>/start", endpoint="startGame", parameters=[GAME])
@blueprint.response(200, answers.Game)
@blueprint.problems("wrong_status", "not_enough_players")
@blueprint.allow(callers.HOSTS)
def start(call: Call, id: str) -> Answer:
    """Start the game

    Closes the lobby and starts the first round. Only the host can do this. The game needs at least
    two players, and at least one of them must be human.

    Invited players who have not accepted do not count, and they lose their seats when the game
    starts. If too few players have accepted, you get `not_enough_players` and nobody loses a seat.
    """
    return lobby.start(call, id)
