"""Knowing what a choice means, and what has happened."""

import re
from datetime import timedelta
from email.utils import format_datetime, parsedate_to_datetime
from itertools import count

import pytest
from playwright.sync_api import expect

from mia_api.games.room import OpenDice
from tests.support.api import ok
from tests.support.database import sql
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


def test_a_hint_is_only_for_a_game_against_one_bot(new_tab, seat):
    alone, among_people, unsolved = new_tab(), new_tab(), new_tab()
    seat({"Ann": alone}, later=[{"bot": "hard"}], rolls=[65])
    alone.press("Roll", "Hint")
    alone.shows("#hand", "Perfect play: Claim 65.")

    seat({"Ann": among_people}, BOB).claims(1, 53)
    among_people.shows("#hand", "Do you believe")
    expect(among_people.button("Hint")).to_have_count(0)

    seat({"Ann": unsolved}, later=[{"bot": "hard"}], preset="maexchen")
    unsolved.shows("#requests li:has-text('/analysis')", "200")
    unsolved.press("Roll")
    unsolved.shows("#hand", "You rolled")
    expect(unsolved.button("Hint")).to_have_count(0)


def test_a_hint_says_what_to_claim_after_a_reroll(tab, seat):
    seat({"Ann": tab}, later=[{"bot": "normal"}], rolls=[32, 66, 32], preset="meyer")
    tab.press("Roll", "Claim 32")
    tab.shows("#hand", "Do you believe")
    tab.press("Roll")
    tab.shows("#hand", "You rolled")
    tab.press("Hint")
    blind = re.search(r"Roll again, then claim (\w+)", tab[".advice"].inner_text())[1]
    tab.press("Roll again, unseen")
    tab.shows("#hand", "Nobody has seen")
    tab.press("Hint")
    tab.shows(".advice", f"Perfect play: Claim {blind}.")


def entropy_for_another_second_roll(seed, value):
    """One forgery in twenty would give the same roll, which no check can tell."""
    tries = (OpenDice(seed, rolls_taken=1, entropy=str(n)) for n in count())
    return next(each.entropy for each in tries if each.next_roll.value != value)


@pytest.mark.parametrize("cheat", [None, "seed", "entropy"])
def test_a_replay_shows_the_bluffs_and_checks_the_dice(tab, api, cheat):
    table = api.create(BOB, start=False, open_dice=True, settings={"lives": 1})
    tab.open(f"/play#join={table.created['game']['join_code']}").shows("#preview", "dice are open")
    tab.join(table.created["game"]["join_code"], "Ann")
    ok(table.post("host", "start"))
    table.claims(1, 31)
    tab.press("Roll", "Claim Mia")
    tab.shows("#hand", "Waiting")
    ok(table.post(1, "concede"))
    last_roll = ok(table.get(None, "rolls"))["rolls"][-1]
    seed = table.view()["open_dice"]["seed"]
    entropy = [each for each in table.events() if each["type"] == "rolled"][-1]["data"]["entropy"]
    forged = entropy_for_another_second_roll(seed, last_roll["roll"]["value"])
    forgery = {
        "seed": f"games SET room = replace(room, '{seed}', '{'0' * 64}') WHERE id",
        "entropy": f"events SET data = replace(data, '{entropy}', '{forged}') WHERE game_id",
    }
    if cheat:
        sql(api.database_url, f"UPDATE {forgery[cheat]} = :id", id=table.id)
        ok(table.remove(1, 1))  # or the server would answer from its copy
        tab.page.reload()
        tab.shows("#log", "Bob leaves")
    tab.press("See every bluff, and check the dice")
    tab.shows("#sheet", "The check fails" if cheat else "both rolls follow from the seed")
    expect(tab["#sheet mark"]).to_have_count(int(last_roll["roll"]["value"] != 21))


def test_a_replay_marks_its_bluffs_though_the_ranking_had_failed_to_load(tab, api):
    table = api.create(BOB, start=False, open_dice=True, settings={"lives": 1})
    tab.expect_failed_requests()
    tab.page.route("**/ranking?*", lambda route: route.fulfill(status=400))
    tab.join(table.created["game"]["join_code"], "Ann")
    ok(table.post("host", "start"))
    is_bluff = ok(table.post(1, "roll"))["you"]["roll"]["value"] != 21
    ok(table.post(1, "claim", value=21))
    tab.press("Concede", "See every bluff, and check the dice")
    tab.shows("#notice", "Try again")
    expect(tab["#sheet"]).to_be_hidden()

    tab.page.unroute("**/ranking?*")
    tab.press("See every bluff, and check the dice")
    tab.shows("#sheet", "Checked in this browser")
    expect(tab["#sheet mark"]).to_have_count(int(is_bluff))
