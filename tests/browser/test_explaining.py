"""Knowing what a choice means, and what has happened."""

import re
from datetime import timedelta
from email.utils import format_datetime, parsedate_to_datetime

import pytest
from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.waiting import eventually

pytestmark = pytest.mark.extra

BOB = [{"name": "Bob"}]


def means(tab, choice, words):
    expect(tab.button(choice)).to_have_accessible_description(re.compile(words))


def test_each_choice_says_what_it_costs_under_these_settings(tab, seat):
    table = seat({"Ann": tab}, BOB, scoring="points", mia_challenger_loses=3, equal_mia=True)
    table.claims(1, 62)
    means(tab, "Roll", "Believe it, and beat 62")
    tab.shows("#round", "Round 1 of 20")
    tab.press("Roll", "Claim 63")
    tab.shows("#hand", "Waiting")
    table.claims(1, 21)
    means(tab, "Challenge", "If it is Mia, you pay 3 penalties. If not, Bob ?pays 1 penalty")
    means(tab, "Concede", "pay 1 penalty")
    means(tab, "Roll", "match Mia")
    tab.shows("#caption", "2 in 36 rolls match or beat it")


@pytest.mark.parametrize(
    ("settings", "roll", "claim", "why"),
    [
        ({}, 11, 65, "Any pair beats the rest"),
        ({"little_mia": True}, 31, 66, "31 is little Mia"),
        ({"reversed_pairs": True}, 66, 22, "Low pairs rank high here"),
    ],
)
def test_a_verdict_that_looks_wrong_is_explained(tab, seat, settings, roll, claim, why):
    seat({"Ann": tab}, BOB, rolls=[roll], **settings).claims(1, claim)
    tab.press("Challenge")
    tab.shows("#caption", f"finds {roll}. {why}.")


def test_shown_dice_are_offered_and_told_of(tab, seat):
    party = {"show_mia": "all_others", "toast_roll": 32, "reverse_roll": 31}
    table = seat({"Ann": tab}, later=[*BOB, {"name": "Cy"}], rolls=[42, 31, 32, 21], **party)
    tab.press("Roll", "Claim 53")
    tab.shows("#hand", "Waiting")
    table.shows(2)
    tab.shows("#log", "Bob shows 31, and play changes direction")
    tab.shows("#hand", "53 still stands")
    tab.shows("#caption", "Still standing53Bob shows 31")
    expect(tab[".direction"]).to_have_accessible_name("Play goes anticlockwise")
    tab.press("Roll")
    means(tab, "Show", "Nobody loses")
    tab.press("Show")
    tab.shows("#caption", "Ann shows 32: a toast!")
    tab.press("Roll")
    means(tab, "Show", "Everyone else pays 1 life")
    tab.press("Show")
    tab.shows("#log", "Ann shows Mia. Everyone else loses 1 life")
    tab.press("Habits")
    tab.shows("#sheet", "Showed the dice 2 times.")


def test_timeouts_are_the_clocks_moves_and_the_third_comes_with_a_warning(tab, seat):
    table = seat({"Ann": tab}, later=[*BOB, {"name": "Cy"}], rolls=[65] * 9)
    ok(table.post("host", "timeout"))
    tab.shows("#caption", "For Ann, the clock claims31")
    tab.shows("#hand", "the clock claimed 31 for you. 2 more times in a row")
    table.claims(2, 41)
    table.claims(3, 42)
    ok(table.post("host", "timeout"))
    tab.shows("#log", "For Ann, the clock doubts Cy")
    tab.shows("#hand", "the clock challenged for you. Once more, and you are out")
    ok(table.post("host", "timeout"))
    tab.shows("#hand", "You ran out of time too often")
    tab.shows("#me", "timed out")
    tab.shows("#caption", "The round is void, because Ann ran out of time too often.")


def test_a_void_round_says_who_left(tab, seat):
    table = seat({"Ann": tab}, BOB, later=[{"name": "Cy"}])
    table.claims(1, 53)
    ok(table.remove(1, 1))
    tab.shows("#caption", "The round is void, because Bob has left. Nobody loses.")


@pytest.mark.parametrize(
    ("blind_pass", "words"),
    [("higher", "with a higher claim"), ("same_or_higher", "with the same claim or a higher one")],
)
def test_the_rules_sheet_has_the_fine_print_and_every_sheet_opens_at_its_top(
    new_tab, seat, blind_pass, words
):
    tab = new_tab(height=500)
    seat({"Ann": tab}, BOB, blind_pass=blind_pass)
    tab.press("Rules")
    for rule in (
        words,
        "the round is void",
        "under a lower claim costs its challenger only 1 life",
    ):
        tab.shows("#sheet", rule)
    tab["#sheet li"].last.scroll_into_view_if_needed()
    tab.press("Close", "Rules")
    tab.has_in_view("#sheet h3 >> nth=0")


def test_the_end_gives_places_and_its_reason(tab, seat):
    seat({"Ann": tab}, later=[{"bot": "easy", "name": name} for name in "XY"], rolls=[31], lives=1)
    tab.press("Roll", "Claim Mia")
    tab.shows("#hand", "Only bots were left")
    expect(tab[".places li"].last).to_have_text(re.compile(r"[23].*ran out of lives"))
    expect(tab[".places li"].first).to_have_text(re.compile(r"1[XY]1 life"))


def test_two_anns_are_told_apart_in_lines_that_were_already_written(tab, seat):
    seat({"Ann": tab}, later=[{"name": "ann"}])
    tab.shows("#log", "Ann #1 sits down.ann #2 sits down.")
    tab.shows("#others", "ann #2")


def test_own_dice_are_shown_when_the_cup_comes_back(tab, seat):
    table = seat({"Ann": tab}, later=BOB, rolls=[64], blind_pass="higher")
    tab.press("Roll", "Claim 53")
    tab.shows("#hand", "Waiting")
    ok(table.post(2, "pass", value=54))
    tab.shows("#hand", "Your own dice are back. You rolled 64.")
    tab.shows_dice(6, 4)


def answer_in_590_seconds(route):
    answer = route.fetch()
    later = parsedate_to_datetime(answer.headers["date"]) + timedelta(seconds=590)
    route.fulfill(response=answer, headers=answer.headers | {"date": format_datetime(later, True)})


def test_old_rounds_give_way_when_ones_own_time_is_short(tab, seat):
    table = seat({"Ann": tab}, later=[{"bot": "easy"}] * 12, rolls=[21], turn_seconds=600)
    tab.page.route("**/claim", answer_in_590_seconds)
    tab.page.evaluate("""window.leads = new Set();
        new MutationObserver(() => leads.add(caption.querySelector(".lead").textContent))
        .observe(caption, { childList: true })""")
    tab.press("Roll", "Claim Mia")
    eventually(lambda: tab.page.evaluate("leads.has('Round 1')"))
    tab.shows("#caption .lead", "claims")
    assert table.view()["round"]["number"] > 3
    assert [lead for lead in tab.page.evaluate("[...leads]") if "Round" in lead] == ["Round 1"]


def test_habits_tell_who_bluffs(tab, seat):
    seat({"Ann": tab}, BOB, rolls=[31]).claims(1, 21)
    tab.press("Challenge")
    tab.shows("#log", "doubts")
    tab.press("Habits")
    tab.shows("#sheet", "BobCaught bluffing in 1 of 1 lifted claim.Claimed Mia 1 time.")


def test_a_reverse_shows_its_dice_until_the_next_roll(tab, seat):
    table = seat({"Ann": tab}, BOB, rolls=[31, 64], reverse_roll=31)
    table.shows(1)
    tab.shows("#scene", "Shown")
    tab.shows_dice(3, 1)
    expect(tab["#log .shown .die"]).to_have_count(2)
    tab.press("Roll")
    tab.shows_dice(6, 4)


@pytest.mark.parametrize(("lives", "cost"), [(1, "1 life"), (2, "2 lives")])
def test_nobody_is_said_to_pay_more_lives_than_they_have(tab, seat, lives, cost):
    seat({"Ann": tab}, BOB, rolls=[21], lives=lives).claims(1, 21)
    means(tab, "Challenge", f"If it is Mia, you pay {cost}")
    tab.press("Challenge")
    tab.shows("#caption", f"Ann loses {cost}.")
    tab.shows("#log", f"Ann loses {cost}.")


def test_a_blind_claim_that_fails_is_not_called_a_bluff(tab, seat):
    table = seat({"Ann": tab}, BOB, rolls=[32, 42], blind_reroll=True)
    for move in ("roll", "reroll"):
        ok(table.post(1, move))
    ok(table.post(1, "claim", value=65))
    tab.press("Challenge")
    tab.shows(".verdict", "Not enough!")


def test_an_earlier_round_is_shown_with_its_own_lives_and_no_live_buttons(tab, seat):
    tab.page.clock.install()
    table = seat({"Ann": tab}, later=[*BOB, {"name": "Cy"}], rolls=[65] * 4, lives=2)
    tab.press("Roll", "Claim 31")
    tab.shows("#hand", "Waiting for Bob")
    tab.page.clock.pause_at(tab.page.evaluate("Date.now() / 1000 + 10"))
    ok(table.post(2, "challenge"))
    table.claims(2, 66)
    ok(table.post(3, "challenge"))
    table.claims(3, 53)

    def table_shows(round, bob):
        tab.shows("#round", round)
        expect(tab["#others .player"].first).to_have_text(bob[0])
        expect(tab["#others .score"].first).to_have_accessible_name(bob[1])

    tab.shows("#hand", "Your turn is coming up.")
    tab.shows("#caption", "Round 1No bluff!")
    table_shows("Round 1", ("Bob", "1 life"))
    expect(tab["#hand button"]).to_have_text(["Continue"])
    expect(tab[".player[aria-current]"]).to_have_count(0)

    tab.page.clock.run_for(4500)
    tab.shows("#caption", "Round 2A bluff!")
    table_shows("Round 2", ("Bobout", "0 lives"))
    tab.press("Continue")
    tab.shows("#hand", "Do you believe Cy")
    tab.shows("#round", "Round 3")
    expect(tab["#scene .die"]).to_have_count(0)
