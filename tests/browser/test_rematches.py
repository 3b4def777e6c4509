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
    tab.page.reload()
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
