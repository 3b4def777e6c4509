from mia_api.analysis.advice import Position, advise, find_basis
from mia_api.auth import callers
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.errors import Refusal
from mia_api.rules import values
from mia_api.rules.settings import PRESETS
from mia_api.web.analysis_views import show_advice
from mia_api.web.blueprint import Blueprint, InPath
from mia_api.web.catalogue import CATALOGUE
from mia_api.web.schemas import analysis, answers, problems, requests
from mia_api.web.sub_path import find_sub_path

blueprint = Blueprint("Reference", "Facts about the game and the errors.")

_CODE = InPath("code", "A problem's `code`.", {"type": "string"}, "not_your_turn")


@blueprint.get("/v1/ranking", endpoint="getRanking")
@blueprint.arguments(requests.RankingQuery, location="query", as_kwargs=True)
@blueprint.response(200, answers.Ranking)
@blueprint.allow(callers.NO_AUTH)
def ranking(call: Call, **variant: bool) -> Json:
    """List the values with their odds

    All 21, low to high.
    """
    ranking = values.ranking(**variant)
    return {
        "values": [
            {
                "value": value,
                "rank": ranking.rank(value),
                "kind": ranking.kind(value),
                "ways": values.ways(value),
                "ways_at_least": ranking.ways_at_least(value),
            }
            for value in ranking.values
        ]
    }


@blueprint.get("/v1/presets", endpoint="listPresets")
@blueprint.response(200, answers.PresetList)
@blueprint.allow(callers.NO_AUTH)
def presets(call: Call) -> Json:
    """List the presets

    Each with the settings that it sets.
    """
    return {
        "presets": [
            {"name": name, "description": preset.description, "settings": preset.settings}
            for name, preset in PRESETS.items()
        ]
    }


@blueprint.post("/v1/analysis", endpoint="analysePosition")
@blueprint.arguments(analysis.AnalysisRequest, required=False)
@blueprint.response(200, analysis.Analysis)
@blueprint.problems("not_solved")
@blueprint.allow(callers.NO_AUTH, changes_nothing=True)
def analyse(call: Call, position: Position) -> Json:
    """Analyse a position

    How a game stands, and what each move is worth, for 2 to 20 players and any settings but
    `same_or_higher`. It is exact for two in `classic`, `quick` and `meyer` with up to 10 lives
    each. It reads no game and stores nothing, so an `Idempotency-Key` has no effect.
    """
    return show_advice(advise(position), find_basis(position.settings, position.standing))


@blueprint.get("/problems", endpoint="listProblemTypes")
@blueprint.response(200, problems.ProblemTypeList)
@blueprint.allow(callers.NO_AUTH)
def problem_types(call: Call) -> Json:
    """List the error codes

    Each with its status, when it happens and the names of its `params`.
    """
    return {"problems": [{"code": code, **entry._asdict()} for code, entry in CATALOGUE.items()]}


@blueprint.get("/problems/<code>", endpoint="getProblemType", parameters=[_CODE])
@blueprint.response(200, problems.ProblemType)
@blueprint.problems("not_found")
@blueprint.allow(callers.NO_AUTH)
def problem_type(call: Call, code: str) -> Json:
    """Explain an error code

    This is where a problem's `type` leads.
    """
    if code not in CATALOGUE:
        detail = f"There is no such error code. {find_sub_path()}/problems lists them."
        raise Refusal("not_found", detail)
    return {"code": code, **CATALOGUE[code]._asdict()}
