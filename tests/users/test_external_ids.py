"""Ids that a client's bug has made or mangled."""

from functools import partial

import pytest

from mia_api.games.actions import seats
from mia_api.web.schemas import fields
from tests.support.api import code, ok
from tests.support.backend import listed
from tests.support.contract import operations
from tests.support.database import everything_in

PLACEHOLDERS = ["undefined", "null", "NULL", "None", "nil", "[object Object]", " ", "\t", " null\t"]


def refused_field(response):
    assert code(response) == "validation_failed"
    return response.json()["params"]["field"]


@pytest.mark.parametrize("id", PLACEHOLDERS)
def test_a_placeholder_gets_no_token_and_no_seat(api, backend, id):
    lobby = backend.create("ann", start=False, joinable=True)
    player, post = {"name": "Bob", "external_id": id}, partial(api.post, token=backend.key)
    for response in (
        backend.about(id, "POST", "/tokens"),
        post(f"{lobby.path}/players", player),
        post("/v1/join", player | {"code": lobby.view(1)["join_code"]}),
        post("/v1/quick-play", player),
    ):
        assert refused_field(response) == "external_id"
    assert refused_field(post("/v1/games", {"players": [player]})) == "players.0.external_id"
    assert listed(api, backend.key, external_id=id) == []


@pytest.mark.parametrize("id", ["Nil", "nullah", "none of them", "0", " ann "])
def test_an_id_that_only_resembles_a_placeholder_is_a_users(api, backend, id):
    table = backend.create({"name": "Ann", "external_id": id}, "bob")
    assert listed(api, backend.sign_in(id)) == [table.id]


def test_a_bot_may_have_any_id(backend):
    table = backend.create("ann", {"bot": "easy", "external_id": "none"})
    assert table.view("host")["players"][1]["external_id"] == "none"


@pytest.mark.parametrize("id", ["undefined", " "])
def test_a_user_stored_under_a_placeholder_gets_no_new_seat_but_is_exported_and_erased(
    api, backend, id, monkeypatch
):
    with monkeypatch.context() as as_in_1_1_0:
        for module in (fields, seats):
            as_in_1_1_0.setattr(module, "is_placeholder", lambda _: False)
        table = backend.finished({"name": "Ann", "external_id": id}, "bob")
        token = backend.sign_in(id)
    join_code = backend.create("bob", start=False, joinable=True).view(1)["join_code"]
    for response in (
        api.post("/v1/join", {"name": "Ann", "code": join_code}, token=token),
        api.post("/v1/quick-play", {"name": "Ann"}, token=token),
        table.post(token, "rematch"),
    ):
        assert refused_field(response) == "external_id"

    [exported] = ok(backend.about(id, "GET", "/export"))["games"]
    assert exported["game"]["id"] == table.id
    for _ in range(2):
        ok(backend.about(id, "DELETE"))
    assert table.view()["players"][0]["name"] == "Anonymous"
    assert code(table.get(token)) == "invalid_token"


@pytest.mark.parametrize(
    ("query", "told"),
    [
        ("external_id=ann+1@example.com", "%2B for a plus, and %20 for a space"),
        ("_=1&external%5Fid=+47", "%2B"),
        ("external_id=ann%0D", "line break"),
        ("external_id=ann%0D%0A", "line break"),
    ],
)
def test_a_mangled_id_is_refused_at_the_first_call(api, backend, query, told):
    before = everything_in(api.database_url)
    for method, path, operation in operations():
        if any(each.get("name") == "external_id" for each in operation.get("parameters", ())):
            response = api.request(method, f"{path}?{query}", token=backend.key)
            assert refused_field(response) == "external_id"
            assert told in response.json()["detail"]
    assert everything_in(api.database_url) == before


def test_a_plus_elsewhere_in_the_query_is_no_fault(api, backend):
    query = "external_id=ann&finished_after=2026-01-01T00:00:00+01:00"
    ok(api.request("GET", f"/v1/games?{query}", token=backend.key))


@pytest.mark.parametrize(("escaped", "left"), [("ann%201", "ANN+1"), ("ann%2B1", "ANN 1")])
def test_a_plus_and_a_space_are_two_users(api, backend, escaped, left):
    table = backend.create("ann 1", "ann+1")
    ok(api.request("DELETE", f"/v1/user?external_id={escaped}", token=backend.key))
    assert {each["name"] for each in table.view()["players"]} == {"Anonymous", left}


def test_an_id_that_ends_with_a_line_break_is_not_stored(api, backend):
    ann = {"name": "Ann", "external_id": "ann\n"}
    assert refused_field(backend.try_to_create(ann)) == "players.0.external_id"
    assert refused_field(api.post("/v1/quick-play", ann, token=backend.key)) == "external_id"
    assert refused_field(backend.about("di", "PUT", body={"avoid": ["ann\r"]})) == "avoid.0"


@pytest.mark.parametrize("stored", ["ann 1", "ann+1\r\n"])
def test_a_user_who_is_stored_under_a_mangled_id_can_be_merged_into_the_right_one(
    backend, monkeypatch, stored
):
    with monkeypatch.context() as as_in_1_2_0:
        as_in_1_2_0.setattr(fields, "ends_with_line_break", lambda _: False)
        backend.finished(stored, "bob")
    ok(backend.merge(stored, into="ann+1"))
    assert ok(backend.about("ann+1", "GET"))["wins"] == 1
