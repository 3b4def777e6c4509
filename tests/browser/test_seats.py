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
