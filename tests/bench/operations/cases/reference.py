"""Requests that are about no game."""

from mia_api.rules.settings import PRESETS
from mia_api.web.catalogue import CATALOGUE
from tests.bench.client import expect
from tests.bench.operations.case import case


@case("getRanking", once=True)
async def read_ranking(trial):
    for _ in trial:
        expect(len((await trial.request("GET", "/v1/ranking"))["values"]), 21)


@case("listPresets", once=True)
async def list_presets(trial):
    for _ in trial:
        expect(len((await trial.request("GET", "/v1/presets"))["presets"]), len(PRESETS))


@case("analysePosition", "2 players", "20 players", once=True)
async def analyse(trial):
    position = {"others_lives": [6] * trial.pick(1, 19), "roll": 32}
    for _ in trial:
        analysis = await trial.request("POST", "/v1/analysis", None, position, commits=False)
        expect({each["action"] for each in analysis["moves"]}, {"claim"})


@case("listProblemTypes", once=True)
async def list_problem_types(trial):
    for _ in trial:
        expect(len((await trial.request("GET", "/problems"))["problems"]), len(CATALOGUE))


@case("getProblemType", once=True)
async def read_problem_type(trial):
    for _ in trial:
        expect((await trial.request("GET", "/problems/stale_version"))["code"], "stale_version")


@case("checkHealth", once=True)
async def check_health(trial):
    for _ in trial:
        expect((await trial.request("GET", "/healthz"))["status"], "ok")


@case("checkReadiness")
async def check_readiness(trial):
    for _ in trial:
        expect((await trial.request("GET", "/readyz"))["status"], "ok")
