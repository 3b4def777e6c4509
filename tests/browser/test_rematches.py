"""Playing again, with people who come, decline and think again."""

import pytest
from playwright.sync_api import expect

from tests.support.api import ok

pytestmark = pytest.mark.extra

BOB = [{"name": "Bob"}]


@pytest.fixture
def after_a_game(new_tab):
    """Ann, who hosts, and Bob have played one."""
    ann, bob = new_tab(), new_tab()
    for tab in (ann, bob):
        tab.expect_failed_requests()
    bob.join(ann.host("Ann", lives=1), "Bob")
    ann.press("Start the game", "Roll", "Claim Mia")
    bob.press("Concede")
    return ann, bob


@pytest.mark.parametrize("who", ["host", "guest"])
def test_one_who_stops_waiting_ends_nothing_and_can_ask_again(after_a_game, who):
    first, second = after_a_game if who == "host" else reversed(after_a_game)
    first.press("Rematch", "Stop waiting")
    expect(first.button("Join the rematch")).to_be_visible()
    second.press("Join the rematch")
    second.shows("#lobby", "Nobody else is coming")
    first.open().shows("#own", "a rematch is waiting for you")
    first.follow("Open")
    first.press("Join the rematch")
    for tab in (first, second):
        tab.shows("#round", "Round 1")


def test_a_guest_does_not_wait_for_ever_for_the_host(after_a_game, advance):
    ann, bob = after_a_game
    bob.press("Rematch")
    bob.shows("#lobby", "Waiting for Ann")
    bob.shows("#lobby", "when the clock runs out, the table closes")
    advance(900)
    bob.shows("#notice", "The game did not start in time")
    ann.press("Join the rematch")
    ann.shows("#hand", "table has been closed")
    expect(ann.button("Join the rematch")).to_have_count(0)


def test_a_rematch_says_who_declined_and_that_nobody_is_coming(after_a_game):
    ann, bob = after_a_game
    ann.press("Rematch")
    ann.shows("#lobby", "Waiting for Bob")
    bob.press("No rematch")
    ann.shows("#lobby", "Nobody else is comingBob has left")


def test_a_last_reaction_arrives_though_a_rematch_has_been_asked_for(tab, seat):
    table = seat({"Ann": tab}, BOB, lives=1, reactions=True)
    table.claims(1, 21)
    tab.press("Concede")
    tab.shows("#hand", "Bob wins")
    ok(table.post(1, "rematch"))
    tab.shows("#log", "Bob asks for a rematch")
    ok(table.post(1, "reactions", reaction="good_game"))
    tab.shows("#log", "Good game!")


def test_a_game_without_a_rematch_offers_none(api, tab):
    table = api.create(1, start=False, rematch=False)
    tab.join(table.created["game"]["join_code"], "Bob")
    ok(table.post("host", "start"))
    ok(table.remove("host", 2))
    tab.shows("#hand", "Ann wins")
    expect(tab.button("Rematch")).to_have_count(0)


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
    tab.open("/play/icon.svg").open().shows("#own", "you may have a seat in the rematch")
    expect(tab.button("Forget")).to_have_count(0)
    tab.follow("Open")
    tab.press("Join the rematch")
    tab.shows("#hand", "Waiting for Bob")


def test_no_rematch_is_offered_when_everyone_has_left(tab, seat):
    seat({"Ann": tab}, BOB).remove(1, 1)
    tab.shows("#hand", "Everyone else has left")
    expect(tab.button("Rematch")).to_have_count(0)


def test_a_rematch_keeps_an_added_seat(tab, api):
    tab.host("Ann", lives=1)
    token = tab.add_guest("Script")
    tab.press("Start the game", "Roll", "Claim Mia")
    tab.shows("#hand", "Waiting for Script")
    ok(api.post(f"{tab.game_path}/concede", token=token))
    tab.press("Rematch")
    tab.shows("#hand", "Your turn to open")
    game = ok(api.get(tab.game_path, tab.copied_by("Copy Script\u2019s token")))
    assert (game["status"], game["you"]["seat"]) == ("playing", 2)


@pytest.mark.parametrize("who_asks", ["winner", "loser"])
def test_after_a_win_by_timeout_both_are_offered_the_rematch(new_tab, seat, who_asks):
    ann, bob = new_tab(), new_tab()
    ok(seat({"Ann": ann, "Bob": bob}, max_timeouts=1).post("host", "timeout"))
    for tab in (ann, bob):
        tab.shows("#log", "Bob wins")
        expect(tab.button("Rematch")).to_be_visible()
    first, second = (bob, ann) if who_asks == "winner" else (ann, bob)
    first.press("Rematch")
    if who_asks == "winner":
        bob.shows("#lobby", "Waiting for AnnAnn ran out of time in the last game, and may not come")
    second.press("Join the rematch")
    for tab in (ann, bob):
        tab.shows("#round", "Round 1")


def test_one_who_declined_is_not_offered_what_the_other_was_told_is_off(after_a_game):
    ann, bob = after_a_game
    bob.press("No rematch")
    ann.shows("#hand", "Everyone else has left, so there is no rematch")
    bob.follow("Open")
    bob.shows("#hand", "You have left, so there is no rematch")
    expect(bob.button("Rematch")).to_have_count(0)


def test_your_games_shows_a_rematch_for_as_long_as_it_waits(after_a_game, advance):
    ann, bob = after_a_game
    bob.shows("#hand", "Ann wins")
    ann.press("Rematch")
    ann.shows("#lobby", "Waiting for Bob")
    bob.open().shows("#own", "a rematch is waiting for you")
    expect(ann.open()["#own .hint > span"]).to_have_text(
        ["As Ann · in the lobby", "As Ann · you won"]
    )
    advance(900)
    bob.page.reload()
    bob.shows("#own", "As Bob · over")


def test_your_games_tells_of_a_private_rematch_until_it_is_answered(tab, api):
    table = api.create(BOB, start=False, visibility="private", settings={"lives": 1})
    tab.join(table.created["game"]["join_code"], "Ann")
    ok(table.post("host", "start"))
    table.claims(1, 21)
    tab.press("Concede")
    tab.shows("#hand", "Bob wins")
    ok(table.post(1, "rematch"))
    tab.open().shows("#own", "someone has asked for a rematch")
    tab.follow("Open")
    tab.press("No rematch")
    tab.shows("#own", "As Ann · over")


def test_forgetting_a_game_takes_two_taps_and_leaves_nobody_waiting(after_a_game):
    ann, bob = after_a_game
    ann.press("Rematch")
    ann.shows("#lobby", "Waiting for Bob")
    assert "Forget this game?" in bob.open().press_by_mistake("Forget")
    bob.page.reload()
    bob.press("Forget")
    expect(bob["#own li"]).to_have_count(0)
    ann.shows("#lobby", "Nobody else is coming")


def test_a_host_who_stops_waiting_keeps_the_tokens_of_added_seats(after_a_game, api):
    ann, _ = after_a_game
    ann.press("Rematch")
    token = ann.add_guest("Script")
    rematch = ann.game_path
    ann.press("Stop waiting")
    expect(ann.button("Join the rematch")).to_be_visible()
    assert ann.copied_by("Copy Seat 3\u2019s token") == token
    assert ann.copied_by("Copy API URL").endswith(rematch)
    ann.press("Join the rematch")
    assert ann.copied_by("Copy Script\u2019s token") == token


def test_a_host_who_stops_waiting_keeps_every_token_though_the_answer_is_lost(after_a_game):
    ann, _ = after_a_game
    ann.press("Rematch")
    token, rematch = ann.add_guest("Script"), ann.page.url
    ann.open().press("Forget")
    expect(ann["#own li"]).to_have_count(1)
    ann.page.goto(rematch)
    answers = []
    ann.page.route("**/players/1?*", lambda route: answers.append(route.fetch()), times=1)
    ann.press("Stop waiting")
    ann.once_filled(answers)
    ann.open("/play/icon.svg").open().follow("Open")
    ann.press("Join the rematch")
    expect(ann.button("Start the game")).to_be_visible()
    assert ann.copied_by("Copy Script\u2019s token") == token


def test_a_removed_player_is_not_told_that_they_left(tab, seat):
    ok(seat({"Ann": tab}, BOB).remove("host", 2))
    tab.shows("#hand", "The host has removed you, so there is no rematch.")
