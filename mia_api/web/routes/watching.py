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

blueprint = Blueprint("Watching", "Read a game, or follow it with a long poll or a stream.")

# Its schema has no type: some tools take it for the whole text, and others for each message.
_STREAM = (
    "Server-Sent Events. A message with `event: event` has an Event as its data. A message with "
    "`event: game` has the Game as you see it. Each has an `id` that you can resume from."
)


@blueprint.get("/v1/games/<id>", endpoint="getGame", parameters=[GAME])
@blueprint.arguments(requests.GameQuery, location="query", as_kwargs=True)
@blueprint.response(200, answers.Game)
@blueprint.problems("missing_token", "forbidden")
@blueprint.allow(callers.WATCHERS)
def game(call: Call, id: str, **waiting: Any) -> Raw:
    """Read a game

    Returns the current state of the game. If you send a player's token, `you` has that player's
    roll and legal moves. Add `wait` to make the request a long poll. Your HTTP client's read
    timeout must then be longer than `wait`.
    """
    return watchers.read_game(call, current_parts().game_hub, id, **waiting)


@blueprint.get("/v1/games/<id>/events", endpoint="listEvents", parameters=[GAME])
@blueprint.arguments(requests.EventsQuery, location="query", as_kwargs=True)
@blueprint.response(200, answers.EventPage)
@blueprint.allow(callers.WATCHERS)
def events(call: Call, id: str, **page: Any) -> Json:
    """Read the log

    Returns the game's events in order. Each change to the game adds events, numbered by `seq` from
    1 with no gaps. To get only newer events, send the last `seq` that you have as `after`. Add
    `wait` to long poll until there is one.

    Everyone gets the same events. They contain a roll only if it was challenged or shown, even
    after the game has finished.
    """
    return watchers.read_events(call, current_parts().game_hub, id, **page)


@blueprint.get("/v1/games/<id>/stats", endpoint="getStats", parameters=[GAME])
@blueprint.response(200, GameStats)
@blueprint.allow(callers.WATCHERS)
def stats(call: Call, id: str) -> Json:
    """Read how each player has played

    Returns statistics for each player in this game, such as how often they challenged and how often
    they were caught bluffing. You can read them at any time.

    The numbers come from the public events, so they reveal no hidden roll. Moves that the server
    made for a player after a timeout are not counted. A player's own claim still counts if the
    server challenged it.
    """
    return lookups.statistics(call, id)


@blueprint.get("/v1/games/<id>/rolls", endpoint="listRolls", parameters=[GAME])
@blueprint.arguments(requests.RollsQuery, location="query", as_kwargs=True)
@blueprint.response(200, answers.RollPage)
@blueprint.problems("wrong_status", "not_open_dice")
@blueprint.allow(callers.WATCHERS)
def rolls(call: Call, id: str, **page: int) -> Json:
    """List all rolls of a game with open dice

    Lists every roll of every player, so that you can check that the dice were fair. The game must
    have finished, and must have been created with `"open_dice": true`. For the next page, send the
    last `seq` as `after`.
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

    Lists the dice that you have rolled in this game, during play or afterwards. Each roll has the
    `seq` of its `rolled` event. For the next page, send the last `seq` as `after`.

    - You need the player token or user token of this seat. All other credentials of the game get
      `forbidden`, including the host token and the API key.
    - The list includes rolls that the server made for you after a timeout. It leaves out blind
      rerolls, because you did not see them.
    - `complete` is false if the server has not stored all your rolls in this game.
    - The rolls are kept until the game is deleted or your user is erased.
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

    Shows how well you played in a finished game. You get your chance to win after each move, how
    much your dice and your mistakes changed it, and the best moves for each of your decisions.

    - A review reveals your rolls, so you need the player token or user token of this seat. The host
      token and the API key get `forbidden`.
    - Before the game has finished, you get `wrong_status`.
    - If the setting `blind_pass` is `same_or_higher`, you get `not_solved`. All other settings
      work, for 2 to 20 players.
    - A game with more than 20,000 events gets `limit_reached`. A game of 20 players with 20 lives
      each has about 3,000.
    - A pass, and the move that follows a pass, have no cost and an empty `better`, because the
      strategy that you are compared with never passes.
    - Moves that the server made for you after a timeout are not in `decisions`.
    """
    return show_review(review.review_own_game(call, id), seat)


@blueprint.get("/v1/games/<id>/stream", endpoint="streamGame", parameters=[GAME])
@blueprint.arguments(requests.StreamQuery, location="query", as_kwargs=True)
@blueprint.arguments(requests.StreamHeaders, location="headers", as_kwargs=True)
@blueprint.response(200, {}, content_type="text/event-stream", description=_STREAM)
@blueprint.alt_response(204, description="The game has finished, and you have all its events.")
@blueprint.allow(callers.WATCHERS)
def stream(call: Call, id: str, after: int | None = None) -> Response | None:
    """Follow a game

    Streams the game as Server-Sent Events. After each change you get the new events, and then the
    game as you see it. The stream starts with the current game. If you send `after`, the events
    after that `seq` come first.

    To resume without missing or repeating an event, reconnect with the last `id` that you received.
    The server looks for it in the `Last-Event-ID` header, then in the query parameter `lastEventId`
    (which polyfills send), and then in `after`.

    - The server sends a comment every 5 seconds. If you receive nothing for much longer, reconnect.
    - The stream ends when the game finishes or is deleted, when your token is revoked, when you are
      banned or lose your seat in the lobby, and when the server stops or needs room for other
      clients. When you reconnect, you get the remaining events, an error that says what happened,
      or 204 if you already have all events of a finished game.
    - The stream also ends if the database loses moves, as in a restore from a backup. After you
      reconnect, the game can have a lower `version` than you had. Continue from that lower version.
    - A browser's `EventSource` cannot send a token, so it gets a spectator's view. For a player,
      use `fetch`.
    - `EventSource` reconnects after a dropped connection, but not after an error status, even a
      temporary 502 or 503. Create a new one in that case.
    - event-source-polyfill does not stop at a 204. Call `close()` when the game has finished.
    - Over HTTP/1.1, a browser opens at most six connections to a host for all its tabs, and each
      stream uses one. A proxy with HTTP/2 removes that limit.
    """
    updates = watchers.open_stream(call, current_parts().game_hub, id, after)
    return responses.stream_game(updates) if updates else None
