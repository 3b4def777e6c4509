from mia_api.analysis.advice import Position, advise, find_basis
from mia_api.auth import callers
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.errors import Code, Refusal
from mia_api.rules import values
from mia_api.rules.settings import PRESETS
from mia_api.web.analysis_views import show_advice
from mia_api.web.blueprint import Blueprint, InPath
from mia_api.web.catalogue import CATALOGUE
from mia_api.web.problem_notes import NOTES
from mia_api.web.schemas import analysis, answers, problems, requests
from mia_api.web.sub_path import find_sub_path

blueprint = Blueprint("Reference", "Dice values, presets, advice on a position, and error codes.")

_CODE = InPath("code", "The `code` of an error response.", {"type": "string"}, "not_your_turn")


@blueprint.get("/v1/ranking", endpoint="getRanking")
@blueprint.arguments(requests.RankingQuery, location="query", as_kwargs=True)
@blueprint.response(200, answers.Ranking)
@blueprint.allow(callers.NO_AUTH)
def ranking(call: Call, **variant: bool) -> Json:
    """List the values with their odds

    Lists all 21 values that two dice can show, from lowest to highest. Each has the number of ways
    to roll it, out of 36, and the number of ways to roll it or a higher value.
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

    Lists the named sets of rules, such as `classic` and `quick`, each with its settings. To use
    one, send its name as `settings.preset` when you create a game.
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

    Returns your chance to win and the best moves in a position that you describe. The fields that
    you send say where you are in your turn:

    - With `roll`, you have rolled and must now claim. Also send `to_beat`, unless you make the
      first claim of the round.
    - With `claim`, the previous player has made that claim and you must respond. `to_beat` is the
      claim that they had to beat.
    - With neither, you are about to roll.

    The result is exact for two players with up to 10 lives each, in the presets `classic`, `quick`
    and `meyer`. For other games of 2 to 20 players it is an estimate, and `basis` says which you
    got. You get `not_solved` if `blind_pass` is `same_or_higher`, or if `claim_kind` is `pass`.

    This operation does not read or change any game, so it ignores `Idempotency-Key`.
    """
    return show_advice(advise(position), find_basis(position.settings, position.standing))


@blueprint.get("/problems", endpoint="listProblemTypes")
@blueprint.response(200, problems.ProblemTypeList)
@blueprint.allow(callers.NO_AUTH)
def problem_types(call: Call) -> Json:
    """List the error codes

    Lists every error `code` with its HTTP status, a description and the names of its `params`.

    Errors are sent as `application/problem+json` (RFC 9457). Use `code` in your program. Show
    `detail` to people, or write your own message from `params`. An error always has all the
    `params` of its code, with null for those that do not apply.
    """
    return {"problems": [_show_problem_type(code) for code in CATALOGUE]}


@blueprint.get("/problems/<code>", endpoint="getProblemType", parameters=[_CODE])
@blueprint.response(200, problems.ProblemType)
@blueprint.problems("not_found")
@blueprint.allow(callers.NO_AUTH)
def problem_type(call: Call, code: str) -> Json:
    """Explain an error code

    Returns the HTTP status, the description and the names of the `params` of one error code. The
    `type` of every error response is a link to this operation.

    If a proxy serves the API under a path and sends that path in `X-Forwarded-Prefix`, `type`
    starts with it. The exceptions are `malformed_request`, `url_too_long` and `headers_too_large`.
    """
    if code not in CATALOGUE:
        detail = f"There is no such error code. {find_sub_path()}/problems lists them."
        raise Refusal("not_found", detail)
    return _show_problem_type(code)


def _show_problem_type(code: Code) -> Json:
    entry = CATALOGUE[code]
    description = f"{entry.description}\n\n{NOTES.get(code, '')}".strip()
    return {"code": code, **entry._replace(description=description)._asdict()}
