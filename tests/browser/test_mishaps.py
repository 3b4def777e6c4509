"""Reloads, bad networks, and a service that is newer than the page."""

import json
from functools import partial
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.api import Api, ok
from tests.support.database import sql
from tests.support.programs import nginx

pytestmark = pytest.mark.extra

BOB = [{"name": "Bob"}]  # in seat 1, so he opens


def test_a_reload_keeps_the_seat_the_roll_and_the_log(tab, seat):
    seat({"Ann": tab}, BOB, rolls=[41, 62]).claims(1, 53)
    tab.press("Roll")
    tab.shows_dice(6, 2)
    tab.page.reload()
    tab.shows_dice(6, 2)
    tab.shows("#log", "Bob claims 53")
    tab.press("Claim 62")
    tab.shows("#hand", "Waiting for Bob. You rolled 62.")


def test_a_dropped_stream_is_resumed_with_nothing_missed_or_repeated(tab, seat):
    table = seat({"Ann": tab}, BOB)
    heard = table.view()["version"]
    tab.expect_failed_requests()
    tab.wire.cut()
    tab.shows("#connection", "Reconnecting")
    table.claims(1, 53)
    tab.wire.is_down = False

    lines = ["Bob sits down.", "Ann sits down.", "Round 1", "Bob claims 53."]
    expect(tab["#log li"]).to_have_text(lines)
    expect(tab["#connection"]).to_be_empty()
    assert any(f"/events?after={heard}&" in request.url for request in tab.requests)


def test_a_game_that_a_restore_has_taken_back_goes_on_from_there(tab, seat, server):
    table = seat({"Ann": tab}, later=BOB, rolls=[62])
    run = partial(sql, server.api.database_url, id=table.id)
    [(version, state)] = run("SELECT version, room FROM games WHERE id = :id")
    tab.press("Roll")
    tab.shows_dice(6, 2)
    tab.press("Claim 62")
    tab.shows("#log", "claims 62")

    tab.expect_failed_requests()
    run("DELETE FROM events WHERE game_id = :id AND seq > :version", version=version)
    run("UPDATE games SET version = :v, room = :state WHERE id = :id", v=version, state=state)
    tab.press("Roll")
    tab.shows_dice(6, 2)


def test_a_stream_that_falls_silent_is_replaced(tab, seat):
    tab.page.clock.install()
    table = seat({"Ann": tab}, BOB)
    tab.shows("#hand", "Waiting for Bob")
    tab.wire.silence_streams()
    table.claims(1, 53)
    tab.page.clock.fast_forward("01:00")
    tab.shows("#log", "Bob claims 53")


def test_a_table_that_is_opened_in_a_long_outage_appears_after_it(tab, api):
    table = api.create()
    tab.expect_failed_requests()
    tab.page.clock.install()
    too_long = {"status": 503, "headers": {"Retry-After": "3600"}}  # for the library's own retries
    tab.page.route(f"**{table.path}", lambda route: route.fulfill(**too_long), times=1)
    tab.open(f"/play#game={table.id}")
    tab.shows("#connection", "Reconnecting")
    tab.page.clock.fast_forward("00:02")
    tab.shows("#heading", "Watching")


def test_a_finished_game_out_of_view_holds_no_connection(tab, seat):
    table = seat({"Ann": tab}, BOB)
    set_hidden = """(value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    tab.page.evaluate(set_hidden, True)
    table.remove(1, 1)
    tab.shows("#hand", "Ann wins!")
    assert "wait=" not in tab["#requests"].text_content()

    tab.page.evaluate(set_hidden, False)
    tab.shows("#requests", "wait=")


def test_a_move_is_sent_again_with_its_key_and_made_once(tab, seat):
    table = seat({"Ann": tab}, BOB)
    version = table.claims(1, 53)["version"]
    tab.expect_failed_requests()

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    mishaps = [lambda route: route.fulfill(status=503), lose_the_answer]
    tab.page.route("**/roll", lambda route: mishaps.pop(0)(route), times=2)
    with tab.page.expect_response(lambda response: "idempotent-replayed" in response.headers):
        tab.press("Roll")

    attempts = [request for request in tab.requests if request.url.endswith("/roll")]
    assert [each.post_data_json for each in attempts] == [{"expected_version": version}] * 3
    assert len({each.headers["idempotency-key"] for each in attempts}) == 1
    assert table.types(version) == ["rolled"]


def test_an_answer_that_comes_late_does_not_turn_the_game_back(tab, seat):
    table = seat({"Ann": tab}, BOB)
    table.claims(1, 53)
    tab.press("Roll")
    held = []
    tab.page.route("**/claim", lambda route: held.append((route, route.fetch())))
    tab.press("Claim 54")
    [(route, answer)] = tab.once_filled(held)
    tab.shows("#hand", "Waiting for Bob")
    table.claims(1, 61)
    tab.shows("#caption", "Bob claims61")

    with tab.page.expect_request_finished():
        route.fulfill(response=answer)
    expect(tab["#requests li:has-text('/claim')"].locator(".status")).to_have_text("200")
    tab.press("Challenge")
    tab.shows("#log", "Ann doubts Bob")


def test_events_and_actions_from_a_newer_service_do_no_harm(tab, api):
    table = api.create()
    games, game = [table.view(1)], table.view(1)
    game["version"] += 2
    game["you"]["actions"].append("knock_twice")
    frames = [
        ("event", {"seq": game["version"] - 1, "type": "table_flipped", "data": {}}),
        ("weather", {"is": "fine"}),
        ("event", {"seq": game["version"], "type": "timed_out", "data": {"seat": 2}}),
        ("game", game),
    ]
    body = "".join(f"event: {name}\ndata: {json.dumps(data)}\n\n" for name, data in frames)
    resumed = []

    def stream(route):
        # A fulfilled stream ends at once, and the page then asks for what has come since.
        if route.request.url.endswith(f"after={game['version']}"):
            resumed.append(route)
            route.fulfill(body="")
        else:
            games.append(game)
            route.fulfill(body=body)

    # The real service is behind this one, which the page would take for a restore.
    tab.page.route(f"**{table.path}", lambda route: route.fulfill(json=games[-1]))
    tab.page.route("**/stream?*", stream)
    tab.page.route("**/knock_twice", lambda route: route.fulfill(json=game))
    tab.open(f"/play#game={table.id}")

    tab.once_filled(resumed)
    lines = ["Ann sits down.", "Bob sits down.", "Round 1", "Bob runs out of time."]
    expect(tab["#log li"]).to_have_text(lines)
    with tab.page.expect_request(f"**{table.path}/knock_twice"):
        tab.press("knock twice")


def test_while_its_stream_gets_a_500_a_table_follows_by_asking(tab, seat):
    table = seat({"Ann": tab}, BOB)
    tab.expect_failed_requests()
    tab.page.route("**/stream?*", lambda route: route.fulfill(status=500))
    tab.page.reload()
    tab.shows("#log", "Round 1")
    table.claims(1, 53)
    tab.shows("#hand", "Do you believe")
    expect(tab["#connection"]).to_be_empty()


def test_a_bug_in_the_page_is_not_blamed_on_the_network(tab, api):
    table = api.create()
    broken = {"events": [{"seq": 1, "type": "round_ended", "data": {}}], "has_more": False}
    tab.page.route("**/events?*", lambda route: route.fulfill(json=broken))
    tab.open(f"/play#game={table.id}")
    expect(tab["#bug"]).to_be_visible()
    expect(tab["#connection"]).to_be_empty()
    assert "TypeError" in tab.errors.pop()


def test_with_seven_tables_open_each_can_move_and_each_hears(new_tab, api):
    first = new_tab()
    tabs = [first, *(new_tab(beside=first) for _ in range(6))]
    tables = [api.create(BOB, start=False) for _ in tabs]
    for tab, table in zip(tabs, tables, strict=True):
        tab.join(table.created["game"]["join_code"], "Ann")
    for table in tables:
        ok(table.post("host", "start"))
        table.claims(1, 53)
    for tab in tabs:
        tab.shows("#hand", "Do you believe")
    for tab in (first, tabs[-1]):
        tab.press("Roll")
        tab.shows("#hand", "You rolled")


def test_a_whole_game_goes_through_nginx_on_postgres_across_a_restart(
    new_tab, new_database, serve_on
):
    server = serve_on(new_database("postgres"))
    with nginx(server) as url:
        ann, bob = tabs = [new_tab(port=urlsplit(url).port) for _ in range(2)]
        table = Api(url).create([], rolls=[41, 62, 65], start=False, settings={"lives": 2})
        for tab, name in zip(tabs, ("Ann", "Bob"), strict=True):
            tab.expect_failed_requests()
            tab.join(table.created["game"]["join_code"], name)
        ok(table.post("host", "start"))
        ann.press("Roll", "Claim 53")
        bob.press("Challenge")
        ann.press("Roll")
        ann.shows_dice(6, 2)

        server.stop()
        bob.shows("#connection", "Reconnecting")
        with ann.page.expect_response(lambda each: "/claim" in each.url and each.status == 502):
            ann.press("Claim 63")
        ann.shows("#hand", "Sending")
        # Handlers run only within page calls, so no attempt is used up while the server starts.
        ann.page.route("**/claim", lambda route: route.continue_())
        server.start()
        bob.press("Challenge")
        for tab in tabs:
            tab.shows("#hand", "Bob wins!")
