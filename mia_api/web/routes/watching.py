from typing import Any

from flask import Response

from mia_api.core.service import Call
from mia_api.games.live import watching
from mia_api.games.views import Json
from mia_api.web import sse
from mia_api.web.blueprint import Blueprint
from mia_api.web.operation import By, no_content
from mia_api.web.schemas import answers, requests

blueprint = Blueprint("Watching", "Reading a game: at once, by long polling or as a stream.")


@blueprint.operation(
    "getGame",
    "GET /v1/games/<id>",
    By.WATCHER,
    query=requests.GameQuery(),
    answer=answers.Game,
    errors=["missing_token", "forbidden"],
)
def game(call: Call, id: str, **waiting: Any) -> Json:
    """Read a game

    With `wait` and `after`, the answer comes when the game is past that version. With `wait`
    alone and a player's token, it comes when that player can act or the game is over. When the
    time is up, it comes anyway.
    """
    return watching.game(call, id, **waiting)


@blueprint.operation(
    "listEvents",
    "GET /v1/games/<id>/events",
    By.WATCHER,
    query=requests.EventsQuery(),
    answer=answers.EventPage,
)
def events(call: Call, id: str, **page: Any) -> Json:
    """Read the log

    It is the same for every viewer, and never holds a roll that was not lifted.
    """
    return watching.events(call, id, **page)


@blueprint.operation(
    "streamGame",
    "GET /v1/games/<id>/stream",
    By.WATCHER,
    query=requests.StreamQuery(),
    headers=requests.StreamHeaders(),
)
def stream(call: Call, id: str, after: int | None = None) -> Response:
    """Follow a game

    Sends each event after the cursor, then the game, and the same again after every change. A
    comment goes out every 5 s. It ends after the game does, when the game is deleted, and when
    the token is revoked. A browser's `EventSource` sends no token: players use `fetch`.
    A polyfill's `lastEventId` in the query counts as `Last-Event-ID`.
    """
    batches = watching.stream(call, id, after)
    return sse.response(batches) if batches else no_content()
