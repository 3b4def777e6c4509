"""An app can word a problem in its own language from `code` and `params` alone."""

import json

import pytest

from tests.contract import record
from tests.support.api import ok


def params(response):
    return response.json()["params"]


def test_a_refused_move_gives_its_facts(api):
    table = api.create()
    assert params(table.post(2, "roll")) == {"turn_seat": 1, "turn_name": "Ann", "is_out": False}
    assert params(table.post(1, "roll", expected_version=2)) == {
        "version": 5,
        "expected_version": 2,
        "timed_out": False,
    }
    assert params(table.post(1, "challenge")) == {
        "action": "challenge",
        "reason": "no_claim",
        "actions": ["roll"],
    }
    table.claims(1, 53)
    ok(table.post(2, "roll"))
    assert params(table.post(2, "claim", value=42)) == {"value": 42, "lowest_claim": 54}
    assert params(table.post("host", "start")) == {"status": "playing", "needed_status": "lobby"}
    assert params(table.post(2, "start")) == {
        "needed": ["host_token", "api_key"],
        "sent": "player_token",
        "seat": 2,
    }


@pytest.mark.parametrize(
    ("body", "facts"),
    [
        (
            {"settings": {"lives": 0}},
            {"field": "settings.lives", "rule": "range", "min": 1, "max": 20},
        ),
        (
            {"players": [{"name": "x" * 41}]},
            {"field": "players.0.name", "rule": "length", "min": 1, "max": 40},
        ),
        ({"players": [{}]}, {"field": "players.0.name", "rule": "required"}),
        ({"players": [{}] * 21}, {"field": "players", "rule": "length", "max": 20}),
        ({"settings": {"lives": "3"}}, {"field": "settings.lives", "rule": "type"}),
        ({"players": [None]}, {"field": "players.0", "rule": "type"}),
        ({"start": "yes"}, {"field": "start", "rule": "type"}),
        (
            {"test": {"sead": 1}},
            {"field": "test.sead", "rule": "unknown", "choices": ["rolls", "seed", "lives"]},
        ),
        (
            {"visibility": "open"},
            {"field": "visibility", "rule": "choice", "choices": ["unlisted", "public", "private"]},
        ),
        (
            {"metadata": {"a": "x" * 1001}},
            {"field": "metadata.a", "rule": "length", "min": 0, "max": 1000},
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_wrong_field_gives_its_rule_and_bounds(api, body, facts):
    problem = api.post("/v1/games", body).json()
    assert {name: fact for name, fact in problem["params"].items() if fact is not None} == facts
    assert problem["errors"][0]["params"] == problem["params"]


def test_each_code_lists_its_params_and_a_real_problem_fills_them(api):
    listed = {each["code"]: each["params"] for each in ok(api.get("/problems"))["problems"]}
    for code, problem in json.loads(record.PATH.read_bytes())["problems"].items():
        assert list(problem["params"]) == listed[code]
        assert any(problem["params"].values()) == bool(listed[code]), code
