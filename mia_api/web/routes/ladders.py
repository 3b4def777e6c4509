from typing import Any

from mia_api.auth import callers
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.ladders import standings
from mia_api.web.blueprint import Blueprint, InPath
from mia_api.web.schemas import ladders
from mia_api.web.schemas.ladders import NAME_IN_PATH

blueprint = Blueprint("Ladders", "A key's rating lists, which rated games fill.")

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

    The best first. A ladder that nobody has finished a game in is empty.
    """
    return standings.read_page(call, ladders.read_name_in_path(name), **query)


@blueprint.delete("/v1/ladders/<name>", endpoint="deleteLadder", parameters=[_NAME])
@blueprint.arguments(ladders.EntryQuery, location="query", as_kwargs=True)
@blueprint.response(204)
@blueprint.allow(callers.KEYS)
def delete(call: Call, name: str, external_id: str | None = None) -> None:
    """Delete a ladder, or one user's entry

    Its games stay, and those that finish later count from 1500 again. It is safe to repeat.
    """
    standings.delete(call, ladders.read_name_in_path(name), external_id)
