from functools import partial

import pytest
from limits import RateLimitItemPerMinute

from mia_api.auth import rate_limits
from tests.support.api import code, ok
from tests.support.backend import Backend, listed
from tests.support.database import everything_in
from tests.support.waiting import all_at_once


def join(api, join_code, token=None, key=None, **more):
    return api.post("/v1/join", {"code": join_code, "name": "Cy"} | more, token=token, key=key)


def lobby(backend, **body):
    table = backend.create("ann", start=False, joinable=True, **body)
    return table, table.view(1)["join_code"]


def test_a_preview_shows_the_table_but_not_the_game(api, backend):
    table, join_code = lobby(backend, settings={"max_players": 3}, test={}, visibility="private")
    ok(table.post("host", "players", bot="easy"))
    assert ok(api.get(f"/v1/join/{join_code.lower()}")) == {
        "players": [{"name": "ANN", "bot": None}, {"name": "Easy bot 2", "bot": "easy"}],
        "settings": table.view(1)["settings"],
        "is_test": True,
        "open_dice": False,
        "free_seats": 1,
        "ladder": None,
    }
    ok(table.post("host", "start"))
    assert code(api.get(f"/v1/join/{join_code}")) == "join_code_not_found"


def test_whoever_joins_through_the_key_or_a_user_token_has_the_game_in_their_inbox(api, backend):
    (table, join_code), di = lobby(backend), backend.sign_in("di")
    assert ok(join(api, join_code, backend.key, external_id="cy"))["token"].startswith("mia_p_")
    first, again = (ok(join(api, join_code, di, key="k")) for _ in range(2))
    assert (first["token"], first) == (di, again)
    assert di[6:] not in everything_in(api.database_url)
    assert listed(api, backend.sign_in("cy")) == listed(api, di) == [table.id]
    assert join(api, join_code, di).json()["params"] == {"seat": 3, "game_id": table.id}


def test_nobody_but_the_key_can_say_who_joins(api, backend):
    table, join_code = lobby(backend)
    as_bob = partial(join, api, join_code, external_id="bob")
    assert code(as_bob()) == "missing_token"
    for token in (table.token(1), table.token("host"), backend.sign_in("cy")):
        assert code(as_bob(token)) == "forbidden"
    assert len(table.view()["players"]) == 1


def test_one_users_typos_lock_out_only_that_user_until_the_key_has_too_many(own_api, monkeypatch):
    monkeypatch.setattr(rate_limits, "WRONG_CODES_OF_A_KEY", RateLimitItemPerMinute(35))
    backend = Backend(api := own_api())
    (_, join_code), cy = lobby(backend), backend.sign_in("cy")
    for _ in range(10):
        api.get("/v1/join/AAAA-AAAA", cy)
        api.get("/v1/join/AAAA-AAAA", backend.key, external_id="cy")
        assert code(join(api, "AAAA-AAAA", backend.key, external_id="cy")) == "join_code_not_found"
    assert {code(join(api, join_code, cy)) for _ in range(10)} == {"rate_limited"}
    ok(join(api, join_code, backend.key, external_id="di"))

    for user in "efghi":
        join(api, "AAAA-AAAA", backend.key, external_id=user)
    assert "API key" in join(api, join_code, backend.key, external_id="j").json()["detail"]
    ok(join(api, join_code))


def test_a_game_can_start_when_it_is_full_however_it_fills(api):
    def new(players, seats):
        return api.create(
            players, start=False, start_when_full=True, settings={"max_players": seats, "lives": 1}
        )

    assert new(2, seats=2).view()["status"] == "playing"
    assert new([{"bot": "easy"}] * 2, seats=2).view()["status"] == "lobby"
    shrunk, table = new(2, seats=3), new(1, seats=2)
    ok(shrunk.request("host", "PATCH", "settings", {"max_players": 2}))
    assert shrunk.view()["status"] == "playing"
    joined = ok(join(api, table.view(1)["join_code"]))
    assert (joined["game"]["status"], joined["game"]["start_when_full"]) == ("playing", True)
    ok(table.remove("host", 2))
    assert ok(table.post(1, "rematch"))["game"]["start_when_full"] is False


@pytest.mark.databases("sqlite", "postgres")
def test_a_game_that_fills_in_a_race_starts_once(live):
    table = live.create(0, start=False, start_when_full=True, settings={"max_players": 4})
    joins = all_at_once(*[partial(join, live, table.view("host")["join_code"])] * 8)
    assert sum(each.is_success for each in joins) == 4
    assert table.types()[-3:] == ["player_joined", "game_started", "round_started"]
