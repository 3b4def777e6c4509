from mia_api.core.service import Call
from mia_api.errors import Refusal
from mia_api.games import reference
from mia_api.games.views import Json
from mia_api.web.blueprint import Blueprint
from mia_api.web.catalogue import CATALOGUE
from mia_api.web.operation import By
from mia_api.web.schemas import answers, problems, requests

blueprint = Blueprint("Reference", "Facts about the game and the errors.")


@blueprint.operation(
    "getRanking",
    "GET /v1/ranking",
    By.NOBODY,
    query=requests.RankingQuery(),
    answer=answers.Ranking,
)
def ranking(call: Call, little_mia: bool = False) -> Json:
    """List the values with their odds

    All 21, low to high.
    """
    return reference.ranking(little_mia)


@blueprint.operation("listPresets", "GET /v1/presets", By.NOBODY, answer=answers.PresetList)
def presets(call: Call) -> Json:
    """List the presets

    Each with the settings that it sets.
    """
    return reference.presets()


@blueprint.operation(
    "listProblemTypes", "GET /problems", By.NOBODY, answer=problems.ProblemTypeList
)
def problem_types(call: Call) -> Json:
    """List the error codes

    Each with its status, when it happens and the names of its `params`.
    """
    return {"problems": [problem_type(call, code) for code in CATALOGUE]}


@blueprint.operation(
    "getProblemType",
    "GET /problems/<code>",
    By.NOBODY,
    answer=problems.ProblemType,
    errors=["not_found"],
)
def problem_type(call: Call, code: str) -> Json:
    """Explain an error code

    This is where a problem's `type` leads.
    """
    if code not in CATALOGUE:
        raise Refusal("not_found", "There is no such error code. /problems lists them.")
    return {"code": code, **CATALOGUE[code]._asdict()}
