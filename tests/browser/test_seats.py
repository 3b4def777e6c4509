"""Keeping a seat, finding a table, and being told why one is gone."""

import json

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


def test_the_home_screen_lists_this_browsers_games_and_drops_those_that_are_gone(
    tab, new_tab, seat
):
    kept, erased = (seat({"Ann": tab}, [{"name": name}]) for name in ("Bob", "Cy"))
    kept.claims(1, 53)
    home = closed_and_another(tab, new_tab)
    ok(erased.request("host", "DELETE"))
    home.expect_failed_requests()
    expect(home.open()["#own li"]).to_have_text(["Bob, AnnAs Ann · your turnOpen"])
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


@pytest.mark.parametrize("visibility", ["unlisted", "private"])
def test_being_removed_and_a_closed_table_are_told_apart(new_tab, visibility):
    ann, bob = new_tab(), new_tab()
    for tab in (ann, bob):
        tab.expect_failed_requests()
    code = ann.host("Ann", visibility)
    bob.join(code, "Bob")
    ann.press("Remove Bob")
    bob.shows("#notice", "The host has removed you")
    bob.join(code, "Bob")
    ann.press("Leave")
    bob.shows("#notice", "The table has been closed")
    expect(ann["#create"]).to_be_visible()
    expect(ann["#notice"]).to_be_empty()


def test_the_box_takes_every_link_and_code_that_is_handed_out(new_tab):
    ann, bob = new_tab(), new_tab()
    code = ann.host("Ann")
    ann.add_guest("Script")
    for text, place, words in (
        (ann.copied_by("Copy watch link"), "#heading", "Watching"),
        (ann.copied_by("Copy API URL"), "#heading", "Watching"),
        (ann.copied_by("Copy invite link"), "#preview", "AnnScript6 lives · 18 free seats"),
        (f" {code.lower()} ", "#preview", "You are invited"),
    ):
        bob.open().page.get_by_label("A code, link or game id").fill(text)
        bob.press("Go")
        bob.shows(place, words)


def test_a_dead_invitation_says_so_before_asking_for_a_name(tab):
    tab.expect_failed_requests()
    tab.open("/play#join=AAAA-AAAA").shows("#preview", "No lobby has this join code")
    expect(tab["#join"]).to_be_hidden()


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


def test_quick_play_seats_strangers_together_but_nobody_opposite_themselves(new_tab):
    ann, bob = new_tab(), new_tab()
    for tab, name in ((ann, "Ann"), (new_tab(beside=ann), "Ann"), (bob, "Bob")):
        tab.wait_long_for_strangers()
        tab.open()["#quick"].get_by_label("Your name").fill(name)
        tab.press("Find a table")
        tab.shows("#me", name)
        if name == "Ann":
            tab.shows("#lobby", "Looking for 1 more player")
    ann.shows("#others", "Bob")
    ann.shows("#log", "Round 1")


def test_a_game_without_a_rematch_offers_none(api, tab):
    table = api.create(1, start=False, rematch=False)
    tab.join(table.created["game"]["join_code"], "Bob")
    ok(table.post("host", "start"))
    ok(table.remove("host", 2))
    tab.shows("#hand", "Ann wins")
    expect(tab.button("Rematch")).to_have_count(0)


def test_a_rematch_says_who_declined_and_that_nobody_is_coming(new_tab, seat):
    ann, bob = new_tab(), new_tab()
    seat({"Ann": ann, "Bob": bob}, lives=1)
    ann.press("Roll", "Claim Mia")
    bob.press("Concede")
    ann.press("Rematch")
    ann.shows("#lobby", "Waiting for Bob")
    bob.press("New game")
    ann.shows("#lobby", "Nobody else is comingBob will not play again")


def test_a_reload_that_loses_the_answer_does_not_lose_the_seat(tab, seat):
    table = seat({"Ann": tab}, BOB, lives=1)
    table.claims(1, 21)
    tab.press("Concede")
    tab.shows("#hand", "Bob wins")
    ok(table.post(1, "rematch"))
    answers = []
    tab.page.route("**/rematch", lambda route: answers.append(route.fetch()), times=1)
    tab.expect_failed_requests()
    tab.press("Join the rematch")
    tab.once_filled(answers)
    tab.page.reload()
    tab.press("Join the rematch")
    tab.shows("#hand", "Waiting for Bob")


def test_one_who_follows_an_invitation_too_late_can_watch(new_tab):
    ann, bob = new_tab(), new_tab()
    ann.host("Ann")
    link = ann.copied_by("Copy invite link")
    ann.page.get_by_text("Change the rules").click()
    ann.page.get_by_role("spinbutton", name="Lives").fill("2")
    ann.press("Add bot")
    ann.shows("#roster", "bot")
    ann.press("Start the game")
    ann.shows("#hand", "Your turn")
    bob.expect_failed_requests()
    bob.open().page.get_by_label("A code, link or game id").fill(link)
    bob.press("Go")
    bob.follow("Watch this game")
    bob.shows("#heading", "Watching2 lives")


def test_no_rematch_is_offered_when_everyone_has_left(tab, seat):
    seat({"Ann": tab}, BOB).remove(1, 1)
    tab.shows("#hand", "Everyone else has left")
    expect(tab.button("Rematch")).to_have_count(0)


def test_a_rematch_keeps_an_added_seat(tab, api):
    tab.fill_new_game("Ann")
    tab.page.get_by_role("spinbutton", name="Lives").fill("1")
    tab.press("Invite players")
    token = tab.add_guest("Script")
    tab.press("Start the game", "Roll", "Claim Mia")
    tab.shows("#hand", "Waiting for Script")
    ok(api.post(f"{tab.game_path}/concede", token=token))
    tab.press("Rematch")
    tab.shows("#hand", "Your turn to open")
    game = ok(api.get(tab.game_path, tab.copied_by("Copy Script\u2019s token")))
    assert (game["status"], game["you"]["seat"]) == ("playing", 2)
