import json

import pytest

from mia_api.games import views
from tests.support.api import code, ok
from tests.support.routes import GAME_ROUTES


def named(response):
    assert code(response) == "validation_failed"
    return [error.get("pointer") or error["parameter"] for error in response.json()["errors"]]


def create(api, content, **options):
    return api.request("POST", "/v1/games", content=content, **options)


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ([{}], "#"),
        ("{}", "#"),
        (0, "#"),
        ({"player": []}, "#/player"),
        ({"typo": None}, "#/typo"),
        ({"a/b~ c": 1}, "#/a~1b~0%20c"),
        ({"\ud800": 1}, "#/%3F"),
        ({"start": 1}, "#/start"),
        ({"start": "true"}, "#/start"),
        ({"visibility": "PUBLIC"}, "#/visibility"),
        ({"settings": "quick"}, "#/settings"),
        ({"settings": {"preset": ["quick"]}}, "#/settings/preset"),
        *(({"settings": {"lives": n}}, "#/settings/lives") for n in (0, 21, "3", True, 3.5, 1e300)),
        (
            {"settings": {"max_players": 2}, "players": [{"bot": "easy"}] * 3},
            "#/settings/max_players",
        ),
        ({"players": {"name": "Ann"}}, "#/players"),
        ({"players": "Ann"}, "#/players"),
        ({"players": ["Ann"]}, "#/players/0"),
        ({"players": [None]}, "#/players/0"),
        ({"players": [{"name": "Ann"}] * 21}, "#/players"),
        ({"players": [{"name": "Ann"}, {}]}, "#/players/1/name"),
        ({"players": [{"bot": "expert"}]}, "#/players/0/bot"),
        *(
            ({"players": [{"name": name}]}, "#/players/0/name")
            for name in ("", "  ", "x" * 41, "a\0b", "a\nb", "a\x9bb", "\x1fa", "\ud83c", 7)
        ),
        ({"players": [{"name": "Ann", "external_id": "\0"}]}, "#/players/0/external_id"),
        ({"test": True}, "#/test"),
        ({"test": {"rolls": [53, 35]}}, "#/test/rolls/1"),
        ({"test": {"rolls": [53] * 1001}}, "#/test/rolls"),
        ({"test": {"seed": 2**64}}, "#/test/seed"),
        ({"metadata": {"room": 42}}, "#/metadata/room"),
        ({"metadata": {"room": None}}, "#/metadata/room"),
        ({"metadata": {"": "x"}}, "#/metadata/"),
        ({"metadata": {str(n): "" for n in range(21)}}, "#/metadata"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_wrong_field_is_refused_by_name(api, body, pointer):
    assert named(create(api, json.dumps(body))) == [pointer]


@pytest.mark.parametrize(
    "content",
    [
        b"{",
        b"name=Ann",
        b"{'start': true}",
        b"{} {}",
        b'{"start": true, "start": false}',
        b'{"test": {"seed": NaN}}',
        b'{"test": {"seed": %b}}' % (b"9" * 5000),
        b"[" * 60_000,
        '{"players": [{"name": "Zoë"}]}'.encode("cp1252"),
    ],
    ids=lambda content: ascii(content)[:30],
)
def test_what_is_not_json_is_malformed(api, content):
    assert code(create(api, content)) == "malformed_json"


@pytest.mark.parametrize("field", [b"players", b"metadata", b"settings", b"start", b"unknown"])
def test_a_deeply_nested_field_is_refused(api, field):
    # From 3.14, Python's parser goes as deep as the stack allows, and the field is then judged.
    content = b'{"%b": %b}' % (field, b"[" * 30_000 + b"]" * 30_000)
    assert code(create(api, content)) in ("malformed_json", "validation_failed")


def test_null_means_absent(api):
    body = {"start": None, "test": None, "settings": {"lives": None}, "metadata": None}
    game = ok(api.post("/v1/games", body))["game"]
    assert (game["is_test"], game["settings"]["lives"], game["metadata"]) == (False, 6, {})


def test_a_body_may_be_64_kib_and_no_more(api):
    assert create(api, b"{}".ljust(65_536)).status_code == 201
    assert code(create(api, b"{}".ljust(65_537))) == "body_too_large"


def test_a_claim_is_a_value_of_two_dice(api):
    table = api.create()
    ok(table.post(1, "roll"))
    for value in ("53", True, 53.5, 70, 0, -53, 10**30, [53], None):
        assert named(table.post(1, "claim", value=value)) == ["#/value"]
    assert named(table.post(1, "claim")) == ["#/value"]
    assert "did you mean 53" in table.post(1, "claim", value=35).json()["detail"]
    assert b'"value":53,' in table.post(1, "claim", value=53.0).content


@pytest.mark.parametrize(("method", "route", "body"), GAME_ROUTES)
def test_no_route_ignores_an_unknown_field_or_parameter(api, method, route, body):
    table = api.create()
    assert named(table.request(1, method, route, (body or {}) | {"typo": 1})) == ["#/typo"]
    assert named(table.request(1, method, route, body, params={"typo": ""})) == ["typo"]


@pytest.mark.parametrize(
    "query",
    [
        *(f"/v1/games?limit={n}" for n in ("0", "101", "1_0", "1.5", "%D9%A3", "", "1&limit=2")),
        "/v1/games?status=over",
        "/v1/games?cursor=abc",
        f"/v1/games?cursor={'9' * 20}g_{'0' * 32}",
        "/v1/games?external_id=%00",
        "/v1/ranking?little_mia=yes",
        "/v1/games/any/events?after=-1",
        "/v1/games/any/events?after=2147483648",
        "/v1/games/any?wait=61",
    ],
)
def test_a_wrong_parameter_is_refused_by_name(api, query):
    assert named(api.request("GET", query)) == [query.split("?")[1].split("=")[0]]


@pytest.mark.databases("sqlite", "postgres")
def test_an_id_that_no_database_could_hold_is_just_not_found(live):
    for id in ("g_%00", "%F0%9F%8E%B2", "%FF", "g_" + "a" * 3000):
        assert code(live.get(f"/v1/games/{id}")) == "game_not_found"


def test_the_frameworks_own_errors_are_problems_too(own_api):
    api = own_api()
    for path in ("/nowhere", "/v1/games/", "/v1//games", "/docs/none.js", "/docs/%00", "/metrics"):
        assert code(api.get(path)) == "not_found"
    assert code(api.create().remove("host", "one")) == "not_found"
    response = api.request("PUT", "/v1/games")
    assert code(response) == "method_not_allowed"
    assert {"GET", "POST"} <= set(response.headers["Allow"].split(", "))


@pytest.mark.parametrize(
    ("headers", "name"),
    [({"Connection": "Upgrade", "Upgrade": "websocket"}, "Upgrade"), ({"Host": "a..b"}, "Host")],
)
def test_a_header_that_the_router_cannot_take_is_refused_by_name(live, headers, name):
    assert named(live.request("GET", "/v1/presets", headers=headers)) == [name]


def test_a_client_cannot_move_the_root_of_the_application(live):
    ok(live.request("GET", "/v1/presets", headers={"SCRIPT_NAME": "/elsewhere"}))


def test_a_problems_type_leads_to_its_explanation(api):
    problem = api.create().post(2, "roll").json()
    assert ok(api.get(problem["type"]))["title"] == problem["title"]


def test_a_fault_of_ours_shows_and_logs_no_internals_and_changes_nothing(api, monkeypatch, caplog):
    table = api.create()
    with monkeypatch.context() as patch:
        patch.setattr(views, "game", lambda *_: {}["the dice"])
        response = table.post(1, "roll")
    assert code(response) == "internal_error"
    assert "KeyError" in caplog.text
    assert "the dice" not in response.text + caplog.text
    assert table.view()["round"]["rolled"] is False
