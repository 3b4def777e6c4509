from typing import Any

from mia_api.auth import callers
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.ladders import standings
from mia_api.web.blueprint import Blueprint, InPath
from mia_api.web.schemas import ladders
from mia_api.web.schemas.ladders import NAME_IN_PATH

blueprint = Blueprint("Ladders", "Leaderboards that rank the users of an API key by their ratings.")

_NAME = InPath(
    "name",
    NAME_IN_PATH.metadata["description"],
    {"type": "string", "minLength": 1, "maxLength": NAME_IN_PATH.most, **NAME_IN_PATH.keywords},
    "my-ladder",
    problems=("not_found",),
)


@blueprint.get("/v1/ladders/<name>", endpoint="getLadder", parameters=[_NAME])
@blueprint.arguments(ladders.LadderQuery, location="query", as_kwargs=True)
@blueprint.response(200, ladders.LadderPage)
@blueprint.allow(callers.KEY_OR_USER)
def read(call: Call, name: str, **query: Any) -> Json:
    """Read a ladder

    Lists the users in a ladder, highest rating first. For the next page, send `next_cursor` as
    `cursor`. A user gets an entry when they finish their first rated game in the ladder. A game is
    rated only if it has at least two human players. An unknown ladder is not an error: it has no
    entries. Users with equal ratings share a rank, as in 1, 2, 2, 4.
    """
    return standings.read_page(call, ladders.read_name_in_path(name), **query)


@blueprint.delete("/v1/ladders/<name>", endpoint="deleteLadder", parameters=[_NAME])
@blueprint.arguments(ladders.EntryQuery, location="query", as_kwargs=True)
@blueprint.response(204)
@blueprint.allow(callers.KEYS)
def delete(call: Call, name: str, external_id: str | None = None) -> None:
    """Delete a ladder, or one user's entry

    With `external_id`, deletes that user's entry. Without it, deletes the whole ladder. It is safe
    to repeat the request.

    No game is deleted or stopped. If a game of this ladder finishes later, each player whose entry
    was deleted gets a new one, starting from 1500.
    """
    standings.delete(call, ladders.read_name_in_path(name), external_id)
