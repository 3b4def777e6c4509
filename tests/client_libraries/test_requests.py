"""Retries, refusals and tokens."""

import socket
import traceback
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import repeat
from uuid import UUID, uuid4

import pytest
from mia_client import NoAnswer, Problem

from tests.client_libraries.network import (
    answer,
    both,
    cut_after,
    delay,
    fall_silent,
    lose_answer,
    lose_request,
)
from tests.support.api import ok
from tests.support.backend import Backend, listed

PROBLEM = "application/problem+json"
RATE_LIMITED = answer(429, '{"type": "/problems/rate_limited", "code": "rate_limited"}', PROBLEM)


def refusal(call, *args, **params):
    with pytest.raises(Problem) as raised:
        call(*args, **params)
    return raised.value


def test_a_post_is_sent_again_with_its_key_until_it_is_answered(api, connect, network, backend):
    portal, half = answer(200, "<h1>Log in</h1>"), answer(201, '{"game": {', "application/json")
    statuses = [answer(status) for status in (408, 429, 500, 502, 503, 504)]
    network.spoil("POST", [lose_request, lose_answer, cut_after(700), portal, half, *statuses])
    created = connect(backend.key).create_game(players=[{"name": "Åse"}])

    assert listed(api, backend.key) == [created["game"]["id"]]
    assert created["game"]["players"][0]["name"] == "Åse"
    [key] = {each.headers["idempotency-key"] for each in network.requests}
    assert (UUID(key).version, len(network.requests)) == (4, 12)


def test_each_call_has_a_key_of_its_own_unless_it_is_given_one(connect):
    mia, key = connect(), "4f0c7a52-9d1e-4b8a-a3c6-27e5d0b9f184"
    assert mia.create_game() != mia.create_game()
    assert mia.create_game(idempotency_key=key) == mia.create_game(idempotency_key=key)


def test_pauses_grow_and_end_at_the_stated_time(connect, network, library):
    network.spoil("", repeat(lose_request))
    with pytest.raises(NoAnswer):
        connect().create_game()
    pauses = library.pauses
    assert pauses[0] <= 0.25 < pauses[2] < 2 <= pauses[4]
    assert max(pauses) <= 4
    assert 40 < sum(pauses) <= 60  # The attempts took the rest.


def test_retry_after_is_waited_out_unless_it_is_past_that_time(connect, network, library):
    network.spoil("", [answer(429, Retry_After="7"), answer(503, Retry_After="600")])
    problem = refusal(connect().create_game)
    assert (problem.status, problem.code, problem.params) == (503, "http_error", {})
    assert library.pauses == [7]


def test_retry_after_may_be_a_date_by_the_senders_clock(connect, network, library):
    def asking_for(date):
        return answer(503, Retry_After=date, Date="Sun, 06 Nov 1994 08:49:37 GMT")

    dates = ["Sun, 06 Nov 1994 08:49:46 GMT", "Sun, 06 Nov 1994 08:00:00 GMT", "soon", "-5"]
    far_off = answer(503, Retry_After="Fri, 31 Dec 2999 23:59:59 GMT")
    network.spoil("", [*map(asking_for, dates), far_off])
    assert refusal(connect().create_game).status == 503
    assert (len(library.pauses), library.pauses[0]) == (4, 9)
    assert all(0 < pause <= 2 for pause in library.pauses[1:])


def test_a_gateways_own_error_is_not_taken_for_ours(connect, network):
    mia = connect("mia_u_any", renew_token=lambda: "mia_u_other")
    theirs = '{"type": "about:blank", "code": "invalid_token", "detail": 1, "params": null}'
    for body in (theirs, '{"code": "invalid_token"}', "null", "[]", '"No."'):
        for content_type in (PROBLEM, "application/json"):
            network.spoil("", [answer(401, body, content_type)])
            problem = refusal(mia.get_user)
            assert (problem.status, problem.code, problem.params) == (401, "http_error", {})
    assert {each.headers["authorization"] for each in network.requests} == {"Bearer mia_u_any"}


def test_a_success_that_is_no_object_is_not_taken_for_the_response(api, sit, network):
    bodies = ["null", "[]", '"OK"', "1", ""]
    network.spoil("", [answer(200, body, "application/json") for body in bodies])
    assert sit(api.create(), 1).roll()["you"]["roll"]


@pytest.mark.parametrize("language", ["python", "asyncio", "js"])
def test_an_error_says_why_the_service_was_not_reached(library):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        mia = library.connect(f"http://127.0.0.1:{unheard.getsockname()[1]}", None, retry_seconds=0)
        with pytest.raises(NoAnswer, match=r"be reached: .*(ConnectionRefused|ECONNREFUSED)"):
            mia.check_health()


def test_with_no_time_for_retries_there_is_one_attempt(connect, network):
    network.spoil("", [lose_request])
    with pytest.raises(NoAnswer):
        connect(retry_seconds=0).list_presets()


def test_a_silent_request_is_sent_again_and_a_long_poll_is_given_its_time(api, sit, network):
    table = api.create()
    network.spoil("", [fall_silent])
    game = sit(table, 2, timeout=1)
    assert game.get()["id"] == table.id
    network.spoil("wait=", [delay(2)])
    game.get(after=0, wait=25)
    assert len(network.sent("wait=")) == 1


def test_a_refusal_is_raised_at_once_with_its_facts(api, sit, connect, network):
    table = api.create()
    table.claims(1, 53)
    game = sit(table, 2)
    game.roll()
    problem = refusal(game.claim, 41)
    assert (problem.status, problem.code) == (409, "claim_too_low")
    assert problem.params == {"value": 41, "lowest_claim": 54}
    assert problem.detail == problem.body["detail"]
    assert len(problem.request_id) == 24
    assert len(network.sent("/claim")) == 1

    [unknown] = refusal(connect().create_game, colour="red").errors
    assert unknown["params"]["field"] == "colour"


def test_a_deletion_whose_answer_is_lost_succeeds(api, sit, network, backend, connect):
    game = sit(api.create(), "host")
    network.spoil("DELETE", [lose_answer])
    game.delete()
    assert refusal(game.delete).code == "game_not_found"

    app = connect(backend.key)
    device = app.create_user_token(external_id="ann")
    network.spoil("DELETE", [lose_answer])
    app.revoke_user_token(device["id"], external_id="ann")
    assert app.list_user_tokens(external_id="ann") == {"tokens": []}


@pytest.mark.parametrize("by", ["current", "id"])
@pytest.mark.parametrize("mishaps", [[], [lose_answer], [lose_request]])
def test_a_device_that_signs_out_stays_signed_out(connect, backend, network, by, mishaps):
    app = connect(backend.key)
    phone, tablet = (app.create_user_token(external_id="ann") for _ in range(2))
    mia = connect(phone["token"], renew_token=lambda: backend.sign_in("ann"))
    assert [each["is_current"] for each in mia.list_user_tokens()["tokens"]] == [True, False]
    network.spoil("DELETE", mishaps)
    mia.revoke_user_token(phone.get(by, by))
    assert refusal(mia.get_user).code == "invalid_token"
    [left] = app.list_user_tokens(external_id="ann")["tokens"]
    assert (left["id"], left["is_current"]) == (tablet["id"], False)


def test_one_whose_token_has_expired_does_not_sign_in_to_sign_out(connect, backend, clock):
    token, asked = backend.sign_in("ann", expires_in_seconds=60), []
    clock.jump(seconds=61)
    mia = connect(token, renew_token=lambda: asked.append(token) or token)
    mia.revoke_user_token("current")
    assert (refusal(mia.get_user).code, asked) == ("invalid_token", [])


def test_a_device_that_loses_its_own_token_still_signs_the_other_out(connect, backend, network):
    app = connect(backend.key)
    phone, stolen = (app.create_user_token(external_id="ann") for _ in range(2))
    revoke = partial(backend.about, "ann", "DELETE", f"/tokens/{phone['id']}")
    network.spoil("DELETE", [both(lose_request, revoke)])
    mia = connect(phone["token"], renew_token=lambda: backend.sign_in("ann"))
    mia.revoke_user_token(stolen["id"])
    assert [each["is_current"] for each in mia.list_user_tokens()["tokens"]] == [True]


@pytest.mark.parametrize("mishap", [answer(502), lose_answer, lose_request])
def test_a_deletion_that_could_never_work_is_not_taken_for_done(
    api, backend, connect, network, mishap
):
    table = backend.create("ann", "bob", visibility="private")
    for wrong in (Backend(api).key, "mia_k_wrong", "mia_h_wrong"):
        network.spoil("DELETE", [mishap])
        assert refusal(connect(wrong).game(table.id).delete).code == "game_not_found"
    ok(table.get(1))

    app = connect(backend.key)
    device = app.create_user_token(external_id="ann")
    for id, user in ((device["id"], "bob"), ("current", "ann")):
        network.spoil("DELETE", [mishap])
        assert refusal(app.revoke_user_token, id, external_id=user).code == "not_found"
    ok(table.get(device["token"]))

    network.spoil("DELETE", [both(lose_request, backend.revoke)])
    assert refusal(app.game(table.id).delete).code == "invalid_token"


def test_a_deletion_that_was_only_rate_limited_is_not_taken_for_done(api, sit, network):
    table = api.create()
    network.spoil("DELETE", [both(RATE_LIMITED, lambda: ok(table.request("host", "DELETE")))])
    assert refusal(sit(table, "host").delete).code == "game_not_found"


def test_a_deletion_whose_answer_is_lost_succeeds_though_it_is_then_rate_limited(api, sit, network):
    table = api.create()
    network.spoil("DELETE", [lose_answer, RATE_LIMITED])
    sit(table, "host").delete()
    assert (len(network.sent("DELETE")), table.get("host").status_code) == (3, 404)


@pytest.mark.parametrize("language", ["python", "asyncio", "js"])
def test_a_redirect_is_not_followed(connect, network):
    network.spoil("POST", [answer(301, Location=f"{network.url}/v1/games")])
    assert refusal(connect().create_game).status == 301


@pytest.mark.parametrize("language", ["python", "asyncio"])
def test_ids_and_times_may_be_objects(connect, backend):
    app, key, ann = connect(backend.key), uuid4(), uuid4()
    assert app.create_game(idempotency_key=key) == app.create_game(idempotency_key=str(key))

    seated = app.quick_play(name="Ann", external_id=ann, labels={"club": key})["game"]
    assert seated["labels"] == {"club": str(key)}
    for user in (ann, str(ann)):
        assert [game["id"] for game in app.list_games(external_id=user)] == [seated["id"]]

    table, now = backend.finished("cy", "di"), datetime.now(UTC)  # noqa: TID251
    for days, found in ((-400, [table.id]), (400, [])):
        games = app.list_games(finished_after=now + timedelta(days))
        assert [game["id"] for game in games] == found


@pytest.mark.parametrize("url", ["http://ann:secret@{}", "http://secret@{}/", "http://{}/?secret"])
def test_a_url_with_a_login_or_a_query_is_refused_and_not_repeated(library, network, url):
    with pytest.raises(ValueError, match="cannot have a login") as raised:
        library.connect(url.format(network.url.removeprefix("http://")), "mia_k_any")
    assert "secret" not in str(raised.value) + "".join(getattr(raised.value, "__notes__", ""))
    assert library.connect(f" {network.url}/\n", None).check_health()


def test_a_users_text_cannot_change_the_route_or_the_query(api, connect, backend):
    app, id = connect(backend.key), "ann+1&limit=0 #ø"
    table = backend.create(id, "bob")
    assert [game["id"] for game in app.list_games(external_id=id, status=None)] == [table.id]
    for text in ("..", ".", "", "../..", "x?y#z"):
        assert refusal(app.revoke_user_token, text, external_id=id).code == "not_found"
    assert refusal(app.game(f"{table.id}/players/1").delete).code == "game_not_found"
    assert table.types()[-1] == "round_started"

    code = api.create(start=False).created["game"]["join_code"]
    assert connect().preview_invitation(code.replace("-", "./"))["free_seats"]


def test_a_missing_user_is_refused_and_does_not_list_everybody(connect, backend):
    assert refusal(list, connect(backend.key).list_games(external_id=None)).status == 422


def test_nor_does_a_missing_user_delete_a_whole_ladder(connect, backend):
    backend.finished("ann", "bob", ladder="main")
    app = connect(backend.key)
    for missing in (None, ""):
        assert refusal(app.delete_ladder, "main", external_id=missing).status == 422
    assert len(list(app.get_ladder("main"))) == 2


def test_nor_does_a_key_seat_a_stranger_in_their_place(api, connect, backend):
    app = connect(backend.key)
    lobby = app.create_game(players=[{"name": "A guest", "external_id": None}], joinable=True)[
        "game"
    ]
    for take_seat in (app.quick_play, partial(app.join_game, lobby["join_code"])):
        [error] = refusal(take_seat, name="Ann", external_id=None).errors
        assert error["pointer"].endswith("/external_id")
    assert [len(game["players"]) for game in app.list_games()] == [1]

    assert app.quick_play(name="Another guest")["seat"] == 1
    assert connect().quick_play(name="Bob", external_id=None)["seat"] == 1


def test_listings_page_by_themselves_and_no_further_than_they_are_read(backend, connect, network):
    tables = [backend.create("ann", "bob") for _ in range(5)]
    app = connect(backend.key)
    games = app.list_games(limit=2)
    assert [game["id"] for game in games] == [table.id for table in reversed(tables)]
    assert [len(page["games"]) for page in games.pages()] == [2, 2, 1]
    assert len(list(app.export_user(external_id="ann", limit=2))) == 5
    assert list(app.game(tables[0].id).list_events(after=1, limit=2)) == tables[0].events()[1:]

    network.requests.clear()
    assert next(iter(games)) == games.first_page()["games"][0]
    assert len(network.requests) == 2


def test_a_revoked_token_is_raised_or_else_renewed_once(connect, backend):
    old, asked = backend.sign_in("ann"), []
    table = backend.create("ann", "bob", visibility="private")
    ok(backend.about("ann", "DELETE", "/tokens"))
    assert refusal(connect(old).get_user).code == "invalid_token"

    mia = connect(old, renew_token=lambda: asked.append(old) or old)
    assert (refusal(mia.get_user).code, len(asked)) == ("invalid_token", 1)

    mia = connect(old, renew_token=lambda: backend.sign_in("ann"))
    assert mia.game(table.id).roll()["you"]["roll"]
    assert len(mia.list_user_tokens()["tokens"]) == 1
    assert refusal(mia.game(table.id, old).get).code == "invalid_token"


def test_what_may_have_been_done_is_not_done_again_under_a_new_token(connect, backend, network):
    table = backend.create("ann", "bob", settings={"reactions": True})
    game = connect(backend.sign_in("ann"), renew_token=lambda: backend.sign_in("ann")).game(
        table.id
    )

    def sign_out():
        [device] = ok(backend.about("ann", "GET", "/tokens"))["tokens"]
        ok(backend.about("ann", "DELETE", f"/tokens/{device['id']}"))

    network.spoil("POST", [both(lose_answer, sign_out)])
    assert refusal(game.react, "wow").code == "invalid_token"
    game.get()
    network.spoil("POST", [both(lose_answer, sign_out)])
    assert refusal(game.roll).code == "stale_version"
    assert table.types()[-3:] == ["round_started", "reacted", "rolled"]


def test_no_token_is_shown_in_an_error_or_an_object(api, connect, network, library):
    table = api.create()
    token = table.token(2)
    mia = connect(f"{token}\n", retry_seconds=0)  # as it is read from a file
    game = mia.game(table.id, token)
    shown = [repr(each) for each in (mia, game, mia.feed(), game.list_events(), game.turns())]
    network.spoil("/stats", [lose_request])
    for mistake, kind in (
        (game.roll, Problem),
        (game.get_stats, NoAnswer),
        (mia.game(token).get, Problem),
        (lambda: connect(f"{token}\nx"), ValueError),
        (lambda: connect(f"{token}\u200b"), ValueError),
        (lambda: library.connect(token, network.url), ValueError),
    ):
        with pytest.raises(kind) as raised:
            mistake()
        shown += [repr(raised.value), *traceback.format_exception(raised.value)]
    assert token[6:] not in "".join(shown)
