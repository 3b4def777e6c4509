import re

import pytest

from tests.support.api import code, ok
from tests.support.database import everything_in
from tests.support.routes import GAME_ROUTES

FOR_WATCHERS = {("GET", route) for route in ("", "settings", "events", "stream", "stats", "rolls")}
FOR_THE_HOST = {
    ("DELETE", ""),
    ("PATCH", "settings"),
    *(("POST", route) for route in ("players", "start", "timeout", "extend")),
}


@pytest.mark.parametrize(("method", "route", "body"), GAME_ROUTES)
def test_every_route_turns_away_the_wrong_caller(api, method, route, body):
    table, private, other = api.create(), api.create(visibility="private"), api.create()
    before = table.view("host")

    for stranger in (other.token(1), other.token("host"), "mia_k_unknown", "nonsense"):
        assert code(table.request(stranger, method, route, body)) == "invalid_token"
        assert code(private.request(stranger, method, route, body)) == "game_not_found"
    ok(other.request("host", "DELETE"))
    hidden, missing = (each.request(None, method, route, body) for each in (private, other))
    assert hidden.content == missing.content

    if (method, route) not in FOR_WATCHERS:
        assert code(table.request(None, method, route, body)) == "missing_token"
        is_for_seat_1 = route.startswith("players/1")
        wrong = 2 if is_for_seat_1 or (method, route) in FOR_THE_HOST else "host"
        assert code(table.request(wrong, method, route, body)) == "forbidden"
    assert table.view("host") == before


def test_the_host_cannot_take_over_a_seat(api):
    assert code(api.create().post("host", "players/1/token")) == "forbidden"


def test_a_private_game_is_seen_by_its_own_and_joined_by_its_code(api):
    table = api.create(start=False, visibility="private")
    joined = ok(api.post("/v1/join", {"code": table.view(1)["join_code"], "name": "Cy"}))
    assert table.view(joined["token"])["version"] == table.view("host")["version"]


@pytest.mark.parametrize("header", [b"", b"Bearer", b"Basic QW5u", "Bearer mia_p_æøå".encode()])
def test_an_odd_authorization_header_is_never_taken_for_a_spectator(live, header):
    response = live.create().request(None, "GET", headers={"Authorization": header})
    assert code(response) == "invalid_token"
    assert response.headers["WWW-Authenticate"].startswith("Bearer")


def test_a_token_without_its_scheme_is_told_so_and_reveals_no_private_game(api):
    table = api.create(visibility="private")
    for path in (f"/v1/games/{table.id}", "/v1/games/g_0", "/v1/games"):
        response = api.request("GET", path, headers={"Authorization": table.token(1)})
        assert code(response) == "invalid_token"
        assert "'Bearer <token>'" in response.json()["detail"]


def test_the_scheme_may_be_in_any_case(api):
    table = api.create()
    response = table.request(None, "GET", headers={"Authorization": f"bearer  {table.token(2)}"})
    assert ok(response)["you"]["seat"] == 2


def test_a_request_is_judged_on_its_form_then_its_sender_then_the_game(api):
    table = api.create()
    assert code(table.post("nonsense", "claim", value=99)) == "validation_failed"
    assert code(table.post("nonsense", "claim", value=53)) == "invalid_token"
    assert code(table.post(2, "claim", value=53)) == "not_your_turn"


def test_tokens_tell_their_kind_and_are_stored_only_as_hashes(api):
    table = api.create()
    assert re.fullmatch("mia_h_[0-9a-f]{40}", table.token("host"))
    assert re.fullmatch("mia_p_[0-9a-f]{40}", table.token(1))
    stored = everything_in(api.database_url)
    assert not any(token[6:] in stored for token in table.tokens.values())
