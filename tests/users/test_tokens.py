import uuid
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from mia_api.games import effects
from tests.support.api import code, ok
from tests.support.backend import Backend
from tests.support.database import everything_in
from tests.support.waiting import all_at_once, held


def works(api, token):
    return api.get("/v1/user", token).is_success


def test_two_devices_play_the_users_seat_in_every_game_beside_its_player_token(backend):
    first, second = backend.create("ann", "bob", rolls=[53]), backend.create("bob", "ann")
    phone, tablet = backend.sign_in("ann"), backend.sign_in("ann")
    assert ok(first.post(phone, "roll")) == first.view(tablet) == first.view(1)
    ok(first.post(tablet, "claim", value=53))
    assert second.view(phone)["you"]["seat"] == 2
    ok(second.remove(phone, 2))
    assert second.view()["players"][1]["out_reason"] == "left"
    assert phone[6:] not in everything_in(backend.api.database_url)


def test_a_bots_seat_is_never_a_users(backend):
    table = backend.finished({"bot": "easy", "external_id": "ann"}, "bob")
    token = backend.sign_in("ann")
    assert table.view(token)["you"] is None
    assert ok(backend.api.get("/v1/games", token))["games"] == []
    assert ok(backend.about("ann", "GET"))["games"] == 0
    assert len(ok(backend.api.get("/v1/games", backend.key, external_id="ann"))["games"]) == 1


def test_an_external_id_may_hold_any_character(backend):
    user = "a/b?c=d&e #ø%+"
    table = backend.create(user, "bob")
    assert table.view(backend.sign_in(user))["you"]["seat"] == 1


def test_the_twenty_first_token_revokes_the_oldest(backend):
    tokens = [backend.sign_in("ann") for _ in range(21)]
    assert [works(backend.api, token) for token in tokens] == [False, *[True] * 20]


@pytest.mark.databases("sqlite", "postgres")
def test_tokens_that_are_made_at_once_are_still_at_most_twenty(live):
    tokens = all_at_once(*[partial(Backend(live).sign_in, "ann")] * 24)
    assert sum(works(live, token) for token in tokens) == 20


def test_a_repeated_sign_in_gives_the_same_token_and_is_for_one_user(backend):
    first, again = (backend.about("ann", "POST", "/tokens", key="k") for _ in range(2))
    assert ok(first) == ok(again)
    assert first.headers["Location"] == f"/v1/user/tokens/{first.json()['id']}"
    assert code(backend.about("bob", "POST", "/tokens", key="k")) == "idempotency_key_reused"


def test_one_device_is_signed_out_by_the_key_itself_or_another_of_the_users(api, backend):
    one, two, three, kept = (ok(backend.about("ann", "POST", "/tokens")) for _ in range(4))

    def sign_out(id, token):
        return api.request("DELETE", f"/v1/user/tokens/{id}", token=token)

    assert code(sign_out(one["id"], backend.sign_in("bob"))) == "not_found"
    assert code(Backend(api).about("ann", "DELETE", f"/tokens/{one['id']}")) == "not_found"
    ok(backend.about("ann", "DELETE", f"/tokens/{one['id']}"))
    ok(sign_out("current", two["token"]))
    ok(sign_out(three["id"], kept["token"]))
    assert [works(api, each["token"]) for each in (one, two, three, kept)] == [False] * 3 + [True]


def test_a_revoked_token_is_refused_before_any_game_code_or_reply_is_looked_up(api, backend):
    table, token = backend.create("ann", "bob", visibility="private"), backend.sign_in("ann")
    ok(table.post(token, "roll", key="k"))
    ok(api.request("DELETE", "/v1/user/tokens/current", token=token))
    for response in (
        table.post(token, "roll", key="k"),
        api.get("/v1/games/g_none", token),
        api.get("/v1/join/AAAA-AAAA", token),
    ):
        assert code(response) == "invalid_token"


def test_a_revoked_tokens_stream_and_long_poll_get_nothing_more(own_api):
    backend = Backend(api := own_api(metrics=True))
    table, token = backend.create("ann", "bob"), backend.sign_in("ann")
    with ThreadPoolExecutor() as pool:
        [poll] = held(api, pool.submit(table.get, token, after=5, wait=60))
        with table.stream(token) as stream:
            next(stream)
            ok(api.request("DELETE", "/v1/user/tokens/current", token=token))
            ok(table.post(1, "roll"))
            assert list(stream) == []
        assert code(poll.result(20)) == "invalid_token"


def test_a_lost_phone_loses_every_token_in_one_call_and_the_user_keeps_every_seat(
    api, backend, monkeypatch
):
    monkeypatch.setattr(effects, "MOST_EVENTS", 2)
    lobby, playing = backend.create("ann", start=False), backend.create("ann", "bob")
    finished = [backend.finished("ann", "bob") for _ in range(22)]
    phone, rotation = backend.sign_in("ann"), str(uuid.uuid4())
    old = playing.tokens[1] = ok(playing.post(1, "players/1/token"))["token"]
    playing.tokens[1] = ok(playing.post(old, "players/1/token", key=rotation))["token"]

    for _ in range(2):
        ok(backend.about("ann", "DELETE", "/tokens"))
    assert not works(api, phone)
    assert code(playing.post(old, "players/1/token", key=rotation)) == "invalid_token"
    for table in (lobby, playing, *finished):
        assert code(table.get(1)) == "invalid_token"
        assert table.types()[-1] == "token_replaced"
    assert lobby.types().count("token_replaced") == 1
    ok(playing.get(2))
    ok(playing.post(backend.sign_in("ann"), "roll"))


def test_rotations_are_counted_for_each_seat_and_the_keys_apart(backend, monkeypatch):
    table = backend.create("ann", "bob")
    monkeypatch.setattr(effects, "MOST_EVENTS", 2)
    for _ in range(2):
        table.tokens[1] = ok(table.post(1, "players/1/token"))["token"]
    assert code(table.post(1, "players/1/token")) == "limit_reached"
    ok(table.post(2, "players/2/token"))
    rotations = [table.post(backend.key, "players/1/token").status_code for _ in range(3)]
    assert rotations == [200, 200, 409]


def test_a_rematch_by_user_token_makes_no_player_token_and_stores_none(api, backend):
    table, token = backend.finished("ann", "bob"), backend.sign_in("ann")
    first, again = (ok(table.post(token, "rematch", key="k")) for _ in range(2))
    assert first == again
    assert (first["token"], first["game"]["you"]["seat"]) == (token, 1)
    assert token[6:] not in everything_in(api.database_url)


@pytest.mark.databases("sqlite", "postgres")
def test_a_keys_user_tokens_outlive_a_new_key_but_not_its_revocation(api, backend):
    def update(**flags):
        backend.key = backend.update(**flags).get("key", backend.key)

    token = backend.sign_in("ann")
    update(new_key=True)
    assert works(api, token)
    update(revoke_user_tokens=True)
    assert not works(api, token)

    token = backend.sign_in("ann")
    assert works(api, token)
    backend.revoke()
    update(new_key=True)
    assert not works(api, token)
