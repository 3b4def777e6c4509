"""Being removed, waiting in vain, and being told why a seat is gone."""

import pytest
from playwright.sync_api import expect

from tests.support.api import ok

pytestmark = pytest.mark.extra


@pytest.fixture
def ann(new_tab):
    tab = new_tab()
    tab.expect_failed_requests()
    return tab


@pytest.fixture
def bob(new_tab):
    tab = new_tab()
    tab.expect_failed_requests()
    return tab


def test_a_removed_player_is_told_so_and_cannot_come_back_by_the_old_link(ann, bob):
    code = ann.host("Ann")
    link = ann.copied_by("Copy invite link")
    bob.join(code, "Bob")
    ann.press("Remove Bob")
    ann.shows("#notice", "The table has a new code")
    bob.shows("#notice", "The host has removed you")
    bob.open(link.removeprefix(ann.wire.url))
    bob.shows("#preview", "The table has a new code")

    bob.join(ann[".code"].inner_text(), "Bob")
    ann.press("Leave")
    bob.shows("#notice", "The table has been closed")
    expect(ann["#create"]).to_be_visible()
    expect(ann["#notice"]).to_be_empty()


@pytest.mark.parametrize("visibility", ["unlisted", "private"])
def test_one_who_was_removed_while_away_is_not_told_that_the_table_closed(ann, bob, visibility):
    bob.join(ann.host("Ann", visibility), "Bob")
    address = bob.page.url
    bob.open("/play/icon.svg")
    ann.press("Remove Bob", "Add bot")
    ann.shows("#roster", "Bot 3")
    ann.press("Start the game")
    ann.shows("#hand", "Your turn")
    bob.page.goto(address)
    bob.shows("#notice", "The host has removed you")


def test_a_stranger_whose_opponent_leaves_at_once_is_shown_no_winner(ann, bob):
    bob.ask_for_strangers("Bob")
    ann.ask_for_strangers("Ann")
    bob.shows("#round", "Round 1")
    bob.press("Leave")
    ann.shows("#hand", "Bob did not comeThe game does not count.")
    bob.follow("Open")
    bob.shows("#hand", "You left before your first move")


def test_a_stranger_whose_opponent_has_closed_the_tab_waits_one_turn_and_searches_again(
    ann, bob, api, advance
):
    bob.ask_for_strangers("Bob", seats=2)
    address, first = bob.page.url, bob.game_path
    ann.ask_for_strangers("Ann", seats=2)
    bob.open("/play/icon.svg")
    if ok(api.get(first, ann.token))["you"]["actions"]:
        ann.press("Roll", "Claim 31")
    pass_time_until(ann, advance, "#others .away")
    advance(20)
    ann.shows("#hand", "Bob did not come")
    ann.shows("#log", "Bob runs out of time.Bob did not come.")
    assert "too often" not in ann["main"].inner_text()
    expect(ann.button("Rematch")).to_have_count(0)

    ann.press("Search again")
    ann.shows("#lobby", "Looking for 1 more player")
    bob.page.goto(address)
    bob.shows("#hand", "You missed the start")
    bob.press("Search again")
    ann.shows("#others", "Bob")
    assert ann.game_path != first


@pytest.mark.parametrize("has_moved", [False, True])
def test_a_stranger_need_not_sit_out_the_timeouts_of_one_who_never_moved(
    ann, api, advance, has_moved
):
    """Bob fills the table, so the service allows him all three."""
    ann.ask_for_strangers("Ann")
    bob = ok(api.post("/v1/quick-play", ann.search | {"name": "Bob"}))
    ann.shows("#round", "Round 1")
    address, path = ann.page.url, ann.game_path
    if not (bob_opens := bob["game"]["you"]["actions"]):
        ann.press("Roll", "Claim 31")
        ann.shows("#hand", "Waiting for Bob")
    if has_moved:
        ok(api.post(f"{path}/roll", token=bob["token"]))
    expect(ann.button("Search again")).to_have_count(0)
    pass_time_until(ann, advance, "#log .timed_out")
    if has_moved:
        expect(ann.button("Roll")).to_be_visible()
        expect(ann.button("Search again")).to_have_count(0)
        return

    if bob_opens:
        ann.press("Roll")
        ann.shows("#hand", "You rolled")
    ann.shows("#hand", "Bob has not come. If you go now, the game does not count.")
    ann.press("Search again")
    ann.shows("#lobby", "Looking for 1 more player")
    ann.page.goto(address)
    ann.shows("#hand", "Bob did not comeThe game does not count.")
    ann.press("See how you played")
    ann.shows(".review", "How your dice fell")
    assert "chance" not in ann[".review"].inner_text()


def test_one_tap_bans_nobody(ann, bob):
    code = ann.host("Ann")
    bob.join(code, "Bob")
    assert "Remove Bob" in ann.press_by_mistake("Remove Bob")
    ann.press("Add bot")
    expect(ann["#roster bdi"]).to_have_text(["Bob", "Bot 3"])
    ann.shows(".code", code)


def test_the_link_to_a_closed_table_says_that_it_was_closed(ann, bob):
    ann.host("Ann")
    link = ann.copied_by("Copy invite link")
    ann.press("Leave")
    expect(ann["#create"]).to_be_visible()
    bob.open(link.removeprefix(ann.wire.url))
    bob.shows("#preview", "This table has been closed")


def test_one_who_was_removed_in_play_cannot_enter_the_rematch(ann, api):
    code = ann.host("Ann")
    bob = ok(api.post("/v1/join", {"code": code, "name": "Bob"}))
    ann.press("Start the game", "Roll", "Claim 31", "Remove Bob")
    ann.shows("#hand", "Ann wins")
    assert api.post(f"{ann.game_path}/rematch", token=bob["token"]).json()["code"] == "banned"


def test_a_guest_sees_that_the_host_is_away_and_the_table_closes_in_time(ann, bob, advance):
    bob.join(ann.host("Ann"), "Bob")
    bob.shows("#lobby", "when the clock runs out, the table closes")
    bob.shows("#clock", "14:")
    ann.page.close()
    pass_time_until(bob, advance, "#others .away")
    bob.shows("#others", "Annaway")
    advance(900)
    bob.shows("#notice", "The game did not start in time")


def pass_time_until(tab, advance, selector):
    """The server takes a moment of real time to notice that a connection has closed."""
    for _ in range(100):
        advance(2)
        if tab.page.wait_for_timeout(100) or tab[selector].count():
            return
    raise AssertionError(f"{selector} never came")


def test_strangers_are_seated_together_but_nobody_opposite_themselves(ann, bob, new_tab):
    for tab in (ann, new_tab(beside=ann)):
        tab.ask_for_strangers("Ann")
        tab.shows("#lobby", "Looking for 1 more player")
    bob.ask_for_strangers("Bob")
    ann.shows("#others", "Bob")
    ann.shows("#log", "Round 1")


def test_asking_for_a_table_of_four_gives_up_the_one_for_two(ann, bob):
    ann.ask_for_strangers("Ann", seats=2)
    ann.ask_for_strangers("Ann", seats=4)
    ann.shows("#lobby", "Looking for 3 more players")
    bob.ask_for_strangers("Bob", seats=2)
    bob.shows("#lobby", "Looking for 1 more player")


def test_a_cancel_that_comes_just_after_the_start_forfeits_nothing(ann, bob):
    ann.ask_for_strangers("Ann")
    held = []
    ann.page.route("**/players/1*", lambda route: held.append(route))
    ann.press("Stop waiting")
    [cancel] = ann.once_filled(held)
    bob.ask_for_strangers("Bob")
    cancel.continue_()
    ann.shows("#notice", "The game has just started, and you are in it")
    ann.shows("#log", "Round 1")
    expect(bob["#others .out"]).to_have_count(0)


def test_one_who_closed_a_waiting_table_is_told_that_they_were_away(ann, bob, advance):
    ann.ask_for_strangers("Ann", seats=3)
    bob.ask_for_strangers("Bob", seats=3)
    address = ann.page.url
    ann.open("/play/icon.svg")
    pass_time_until(bob, advance, "#log .player_left")
    bob.shows("#log", "Ann is away, and loses the seat.")
    ann.page.goto(address)
    ann.shows("#notice", "You were away")


def test_strangers_react_and_see_who_is_away_and_what_the_clock_did(ann, bob, advance):
    ann.ask_for_strangers("Ann")
    bob.ask_for_strangers("Bob")
    ann.press("React", "Good luck!")
    bob.shows("#others .bubble", "😉")
    bob.shows("#log", "Ann: 😉 Good luck!")

    opener, other = (ann, bob) if "Ann" in bob["[aria-current]"].inner_text() else (bob, ann)
    opener.press("Roll")  # One who has not moved could be a no-show.
    opener.shows("#hand", "Claim")
    address = opener.page.url
    opener.open("/play/icon.svg")
    pass_time_until(other, advance, "#others .away")
    other.shows("#hand", ", who is away.")
    advance(20)
    other.shows("#caption", "the clock claims31")
    opener.page.goto(address)
    opener.shows("#hand", "Time ran out, and the clock claimed 31 for you.")
    other.shows("#log", "is back.")
