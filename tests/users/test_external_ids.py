"""Ids that a client's bug has made or mangled."""

from functools import partial

import pytest

from mia_api.games.actions import seats
from mia_api.web.schemas import fields, requests
from tests.support.api import code, ok
from tests.support.backend import Backend, listed

PLACEHOLDERS = ["undefined", "null", "NULL", "None", "nil", "[object Object]", " ", "\t", " null\n"]
ABOUT_A_USER = [
    ("DELETE", "/v1/user"),
    ("GET", "/v1/user"),
    ("GET", "/v1/user/export"),
    ("POST", "/v1/user/tokens"),
    ("DELETE", "/v1/user/tokens"),
    ("DELETE", "/v1/user/tokens/ut_0"),
    ("GET", "/v1/games"),
]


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
        for module in (fields, requests, seats):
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
    ("id", "in_the_url", "told"),
    [
        ("ann+1@example.com", "ann+1@example.com", "%2B"),
        ("+4712345678", "+4712345678", "%2B"),
        ("+4712345678", "+4712345678%0A", "%2B"),
        ("ann+1", "%20ann+1%20", "%2B"),
        ("ann", "ann%0D%0A", "white space"),
        ("ann lee", "+ann+lee", "white space"),
    ],
)
def test_a_mangled_id_is_refused_with_the_cause(api, backend, id, in_the_url, told):
    table = backend.create(id, "bob")
    for method, path in ABOUT_A_USER:
        response = api.request(method, f"{path}?external_id={in_the_url}", token=backend.key)
        assert refused_field(response) == "external_id"
        assert told in response.json()["detail"]
    assert listed(api, backend.key, external_id=id) == [table.id]
    ok(api.request("DELETE", f"/v1/user?external_id={in_the_url}", token=Backend(api).key))


def test_whatever_is_stored_of_a_user_makes_their_id_known(backend):
    backend.sign_in("signed+in")
    ok(backend.create("game+deleted", "bob").request("host", "DELETE"))
    for id in ("signed in", "game deleted"):
        assert refused_field(backend.about(id, "DELETE")) == "external_id"


def test_an_id_with_spaces_that_is_somebodys_is_not_taken_for_another(backend):
    table = backend.create("ann 1", "ann+1")
    ok(backend.about("ann 1", "DELETE"))
    assert [each["name"] for each in table.view()["players"]] == ["Anonymous", "ANN+1"]
