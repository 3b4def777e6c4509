"""Keeping a seat, and the home screen's lists."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.backend import Backend

pytestmark = pytest.mark.extra

BOB = [{"name": "Bob"}]


def closed_and_another(tab, new_tab):
    another = new_tab(beside=tab)
    tab.page.close()
    return another


def test_a_closed_tabs_link_gives_the_seat_back_and_the_hosts_powers(tab, new_tab, api):
    ok(api.post("/v1/join", {"code": tab.host("Ann"), "name": "Bob"}))
    link = tab.copied_by("Copy watch link")
    again = closed_and_another(tab, new_tab)
    again.page.goto(link)
    again.press("Start the game", "Roll")
    again.shows("#hand", "You rolled")


def test_the_home_screen_lists_this_browsers_games_and_tells_once_of_those_that_are_gone(
    tab, new_tab, seat
):
    kept, erased = (seat({"Ann": tab}, [{"name": name}]) for name in ("Bob", "Cy"))
    kept.claims(1, 53)
    home = closed_and_another(tab, new_tab)
    ok(erased.request("host", "DELETE"))
    home.expect_failed_requests()
    kept_row = re.compile(r"Bob, AnnAs Ann · your turn.*\d:\d\d.*Open")
    expect(home.open()["#own li"]).to_have_text(
        ["A seat that you had is goneThe table has been closed.", kept_row]
    )
    home.page.reload()
    expect(home["#own li"]).to_have_text([kept_row])
    home.follow("Open")
    home.shows("#hand", "Do you believe")


def test_an_invitation_opened_again_leads_to_the_seat_even_after_the_start(tab, new_tab, api):
    table = api.create(BOB, start=False)
    code = table.created["game"]["join_code"]
    early = new_tab(beside=tab).open(f"/play#join={code}")
    early["#join"].get_by_label("Your name").fill("Ann")
    tab.join(code, "Ann")
    early.press("Join")
    early.shows("#me", "Ann")
    ok(table.post("host", "start"))
    new_tab(beside=tab).open(f"/play#join={code.lower()}").shows("#me", "Ann")
    assert len(table.view()["players"]) == 2


def test_a_tab_from_1_0_0_keeps_its_seat(tab, api):
    table = api.create()
    stored = json.dumps({"token": table.token(1), "hostToken": table.token("host")})
    tab.open().page.evaluate("([k, v]) => sessionStorage[k] = v", [f"seat:{table.id}", stored])
    tab.open(f"/play#game={table.id}").press("Roll", "Claim 31", "Remove Bob")
    tab.shows("#hand", "Ann wins!")


def test_public_games_can_be_joined_or_watched(tab, api):
    api.create([{"name": "Hosting"}], start=False, visibility="public")
    api.create([{"name": "Playing"}, *BOB], visibility="public")
    for name, place, words in (
        ("Hosting", "#preview", "invited"),
        ("Playing", "#heading", "Watching"),
    ):
        tab.open()["#public li"].filter(has_text=name).get_by_role("link").click()
        tab.shows(place, words)


def test_a_lobby_for_users_only_is_not_offered(tab, api):
    for user, users_only in (("open", False), ("closed", True)):
        Backend(api).create(
            user, start=False, joinable=True, visibility="public", users_only=users_only
        )
    expect(tab.open()["#public .names"]).to_have_text(["OPEN"])


def test_a_tab_from_1_1_0_keeps_its_seat(tab, api):
    table = api.create()
    stored = {"id": table.id, "token": table.token(1), "seat": 1, "usedAt": 1}
    keep = "([key, value]) => localStorage[key] = value"
    tab.open().page.evaluate(keep, [f"mia:seat:{table.token(1)}", json.dumps(stored)])
    tab.page.reload()
    tab.follow("Open")
    tab.shows("#hand", "Your turn to open")


def test_your_own_lobby_cannot_be_forgotten_under_its_guests(tab):
    tab.host("Ann")
    tab.open().shows("#own", "in the lobby")
    expect(tab.button("Forget")).to_have_count(0)


def test_old_games_make_room_before_a_running_one(tab, api):
    tab.host("Ann")
    running = tab.page.url
    tab.open().shows("#own", "in the lobby")
    tab.page.evaluate("""() => {
        for (let n = 0; n < 60; n++) {
            const seat = { id: `g_${n}`, token: `t${n}`, status: "finished", usedAt: Date.now() };
            localStorage[`mia:seat:t${n}`] = JSON.stringify(seat);
        }
    }""")
    tab.join(api.create(start=False).created["game"]["join_code"], "Ann")
    assert tab.page.evaluate("Object.keys(localStorage).join().split('mia:seat:').length") == 51
    tab.page.goto(running)
    expect(tab.button("Start the game")).to_be_visible()


@pytest.mark.parametrize("is_open_at_the_ban", [True, False])
def test_both_codes_of_a_private_table_lead_to_the_seat_after_a_ban(tab, api, is_open_at_the_ban):
    table = api.create(start=False, visibility="private")
    old = table.created["game"]["join_code"]
    tab.join(old, "Cy")
    if not is_open_at_the_ban:
        tab.open("/play/icon.svg")
    ok(table.remove("host", 2, ban=True))
    new = table.view("host")["join_code"]
    if is_open_at_the_ban:
        tab.shows(".code", new)
        ok(table.post("host", "start"))
    for code in (new, old):
        tab.open("/play/icon.svg").open(f"/play#join={code}").shows("#me", "Cy")
    assert len(table.view("host")["players"]) == 2


@pytest.mark.parametrize("way_back", ["link", "field", "list"])
def test_a_join_whose_answer_is_lost_gets_its_seat_after_the_start(tab, api, way_back):
    table = api.create(BOB, start=False, visibility="private")
    code = table.created["game"]["join_code"]
    answers = []
    tab.expect_failed_requests()
    tab.page.route("**/v1/join", lambda route: answers.append(route.fetch()), times=1)
    tab.open(f"/play#join={code}")["#join input"].fill("Ann")
    tab.press("Join")
    tab.once_filled(answers)
    tab.open("/play/icon.svg")
    ok(table.post("host", "start"))

    tab.open(f"/play#join={code}" if way_back == "link" else "/play")
    if way_back == "field":
        tab.find(code.lower())
    if way_back == "list":
        tab.shows("#own", "You asked to join, but the connection broke")
        tab.follow("Open")
    tab.shows("#hand", "Waiting for Bob")
    tab.shows("#me", "Ann")
    expect(tab.open()["#own .hint > span"]).to_have_text(["As Ann · under way"])
    expect(tab["#own li"]).to_have_count(1)


def test_a_second_seat_whose_answer_is_lost_is_found_beside_the_first(tab, api):
    code = tab.host("Ann")
    answers = []
    tab.expect_failed_requests()
    tab.page.route("**/v1/join", lambda route: answers.append(route.fetch()), times=1)
    tab.open(f"/play#join={code}&seat=another")["#join input"].fill("Bob")
    tab.press("Join")
    tab.once_filled(answers)
    tab.open("/play/icon.svg").open(f"/play#join={code}").shows("#me", "Bob")


def test_a_join_that_never_arrived_is_told_that_it_is_too_late(tab, api):
    table = api.create(start=False)
    held = []
    tab.expect_failed_requests()
    tab.page.route("**/v1/join", lambda route: held.append(route), times=1)
    tab.open(f"/play#join={table.created['game']['join_code']}&game={table.id}")
    tab["#join input"].fill("Cy")
    tab.press("Join")
    tab.once_filled(held)
    ok(table.post("host", "start"))
    tab.page.reload()
    tab.shows("#preview", "This game has started")


def test_the_public_list_puts_live_games_first(tab, api, advance):
    def create(name, **more):
        return api.create([{"name": name}, *BOB], visibility="public", **more)

    create("Stale", start=False)
    old_but_live = create("Live")
    create("Abandoned")
    advance(3600)
    create("Deserted", start=False, settings={"away_seconds": 120})
    advance(5)
    old_but_live.claims(1, 31)
    advance(60)
    expect(tab.open()["#public .names"]).to_have_text(
        ["Live, Bob", "Abandoned, Bob", "Stale, Bob", "Deserted, Bob"]
    )
    expect(tab["#public li"].last).to_contain_text("everyone is away")


def test_a_spectator_of_a_public_lobby_can_join_it(tab, api):
    unlisted, public = (api.create(start=False, visibility=each) for each in ("unlisted", "public"))
    tab.open(f"/play#game={unlisted.id}").shows("#lobby", "Waiting for the players")
    expect(tab["#lobby a:visible"]).to_have_count(0)
    tab.open(f"/play#game={public.id}").follow("Join")
    tab["#join input"].fill("Cy")
    tab.press("Join")
    tab.shows("#me", "Cy")
