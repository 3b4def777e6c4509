from typing import Any

from flask import Response
from msgspec import Raw

from mia_api.auth import callers
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.games.actions import lookups, review
from mia_api.games.live import watchers
from mia_api.web import responses
from mia_api.web.analysis_views import show_review
from mia_api.web.blueprint import GAME, SEAT, Blueprint, current_parts
from mia_api.web.schemas import analysis, answers, requests
from mia_api.web.schemas.users import GameStats

blueprint = Blueprint("Watching", "Reading a game: at once, by long polling or as a stream.")

# Its schema has no type: some tools take it for the whole text, and others for each message.
_STREAM = (
    "Server-Sent Events. `event: event` carries an Event, with its `seq` as the `id`, and "
    "`event: game` carries the Game as the caller sees it, with the `id` to resume from."
)


@blueprint.get("/v1/games/<id>", endpoint="getGame", parameters=[GAME])
@blueprint.arguments(requests.GameQuery, location="query", as_kwargs=True)
@blueprint.response(200, answers.Game)
@blueprint.problems("missing_token", "forbidden")
@blueprint.allow(callers.WATCHERS)
def game(call: Call, id: str, **waiting: Any) -> Raw:
    """Read a game

    With `wait` and `after`, the answer comes when the game is past that version. With `wait`
    alone and a player's token, it comes when that player can act or the game is over. When the
    time is up, it comes anyway.
    """
    return watchers.read_game(call, current_parts().game_hub, id, **waiting)


@blueprint.get("/v1/games/<id>/events", endpoint="listEvents", parameters=[GAME])
@blueprint.arguments(requests.EventsQuery, location="query", as_kwargs=True)
@blueprint.response(200, answers.EventPage)
@blueprint.allow(callers.WATCHERS)
def events(call: Call, id: str, **page: Any) -> Json:
    """Read the log

    It is the same for every viewer, and never holds a roll that was not lifted.
    """
    return watchers.read_events(call, current_parts().game_hub, id, **page)


@blueprint.get("/v1/games/<id>/stats", endpoint="getStats", parameters=[GAME])
@blueprint.response(200, GameStats)
@blueprint.allow(callers.WATCHERS)
def stats(call: Call, id: str) -> Json:
    """Read how each player has played

    At any time. It is counted from the log, and tells nothing of dice that were not lifted.
    """
    return lookups.statistics(call, id)


@blueprint.get("/v1/games/<id>/rolls", endpoint="listRolls", parameters=[GAME])
@blueprint.arguments(requests.RollsQuery, location="query", as_kwargs=True)
@blueprint.response(200, answers.RollPage)
@blueprint.problems("wrong_status", "not_open_dice")
@blueprint.allow(callers.WATCHERS)
def rolls(call: Call, id: str, **page: int) -> Json:
    """See what was really under the cup

    Every roll of a finished game with open dice.
    """
    return lookups.rolls(call, id, **page)


@blueprint.get(
    "/v1/games/<id>/players/<seat:seat>/rolls", endpoint="listOwnRolls", parameters=[GAME, SEAT]
)
@blueprint.arguments(requests.RollsQuery, location="query", as_kwargs=True)
@blueprint.response(200, answers.OwnRollPage)
@blueprint.allow(callers.OWN_SEAT)
def own_rolls(call: Call, id: str, seat: int, **page: int) -> Json:
    """List your own rolls

    At any time and in any game. It has what you rolled, and what the clock rolled for you, but
    never a blind reroll. Only that seat's player token or user token may ask.
    """
    return lookups.list_own_rolls(call, id, **page)


@blueprint.get(
    "/v1/games/<id>/players/<seat:seat>/review", endpoint="getReview", parameters=[GAME, SEAT]
)
@blueprint.response(200, analysis.Review)
@blueprint.problems("wrong_status", "not_solved", "limit_reached")
@blueprint.allow(callers.OWN_SEAT)
def own_review(call: Call, id: str, seat: int) -> Json:
    """Review your game

    Once it has finished: your chance to win as it went, what your dice and your mistakes did to
    it, and each decision with what was better. Only that seat's player token or user token may
    ask, because the figures reveal its rolls.
    """
    return show_review(review.review_own_game(call, id), seat)


@blueprint.get("/v1/games/<id>/stream", endpoint="streamGame", parameters=[GAME])
@blueprint.arguments(requests.StreamQuery, location="query", as_kwargs=True)
@blueprint.arguments(requests.StreamHeaders, location="headers", as_kwargs=True)
@blueprint.response(200, {}, content_type="text/event-stream", description=_STREAM)
@blueprint.alt_response(204, description="The game is over, and you have it all.")
@blueprint.allow(callers.WATCHERS)
def stream(call: Call, id: str, after: int | None = None) -> Response | None:
    """Follow a game

    Sends each event after the cursor, then the game, and the same again after every change. A
    comment goes out every 5 s. It ends after the game does, when the game is deleted, and when
    the token is revoked. A browser's `EventSource` sends no token: players use `fetch`.
    A polyfill's `lastEventId` in the query counts as `Last-Event-ID`.
    """
    updates = watchers.open_stream(call, current_parts().game_hub, id, after)
    return responses.stream_game(updates) if updates else None
