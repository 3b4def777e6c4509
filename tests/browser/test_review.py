"""The review that an ending leads to."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.database import sql

BOB = [{"name": "Bob"}]
OPEN = "See how you played"
VALUED = ("claim", "pass")
PARTY = {"show_mia": "next_player", "toast_roll": 32, "reverse_roll": 31, "equal_mia": True}


def believe_too_much(tab, seat, **settings):
    """Ann believes Bob's 11, has to lie, and is caught."""
    table = seat({"Ann": tab}, later=BOB, rolls=[65, 11, 42], lives=1, **settings)
    table.tokens[1] = tab.token
    table.claims(1, 65)
    table.claims(2, 11)
    table.claims(1, 22)
    ok(table.post(2, "challenge"))
    return table


def test_the_ending_leads_to_the_graph_the_dice_and_the_graded_moves(tab, seat):
    table = believe_too_much(tab, seat)
    review = ok(table.get(1, "players/1/review"))
    tab.press(OPEN)
    tab.shows(".review", "You began at 65%, and lost.")
    expect(tab[".parts dt"]).to_have_text(["Your dice", "Your moves", "The other players"])
    expect(tab[".parts dd"]).to_have_text(["+5", "\u221259", "\u221210"])

    drawn = tab[".graph polyline"].get_attribute("points").split()
    heights = [1 - float(point.split(",")[1]) / 100 for point in drawn]
    assert heights == pytest.approx([each["win_chance"] for each in review["chances"]])
    expect(tab[".graph .mark"]).to_have_text(["1"])

    expect(tab[".luck tr"]).to_have_text(
        ["2 rollsYoursAverage", "Mia00.1", "A pair00.3", "61 to 6510.6", "Lower11.0"]
    )
    expect(tab[".graded li > *"]).to_have_text(
        [
            "1Too trusting",
            "You believed Bob\u2019s 11 and rolled, but it was better to challenge.",
            "Round 1 · mistake · \u221259 percentage points",
        ]
    )
    tab.shows(".review", "The chances are exact")


@pytest.mark.extra
def test_a_spectator_has_no_review(tab, api):
    table = api.create(settings={"lives": 1})
    table.play_out()
    tab.open(f"/play#game={table.id}").shows("#log", "wins!")
    expect(tab.button(OPEN)).to_have_count(0)


@pytest.mark.extra
def test_one_who_left_can_come_back_for_a_review_that_blames_nobody_else(tab, seat):
    seat({"Ann": tab}, later=[{"bot": "easy"}], rolls=[65])
    tab.press("Roll", "Leave")
    tab.follow("Open")
    tab.press(OPEN)
    tab.shows(".luck", "61 to 651")
    tab.shows(".review", "and did not play to the end.")
    tab.shows(".parts", "The other players0Dropping out\u2212")


@pytest.mark.extra
def test_rules_that_cannot_be_graded_say_so_and_show_the_dice(tab, seat):
    tab.expect_failed_requests()
    believe_too_much(tab, seat, blind_pass="same_or_higher")
    tab.press(OPEN)
    tab.shows(".review", "So there is no graph, and no move is graded.")
    tab.shows(".luck", "2 rolls")


@pytest.mark.extra
def test_a_game_in_which_nobody_moved_has_no_review(tab, seat):
    table = seat({"Ann": tab}, later=BOB)
    while table.view()["status"] == "playing":
        ok(table.post("host", "timeout"))
    tab.shows("#log", "The game does not count.")
    tab.shows("#hand", "Nobody made a move")
    expect(tab.button(OPEN)).to_have_count(0)


@pytest.mark.extra
def test_a_game_from_before_rolls_were_kept_has_its_answers_graded(tab, seat, api):
    table = believe_too_much(tab, seat)
    older = "UPDATE games SET room = replace(room, :kept, '') WHERE id = :id"
    sql(api.database_url, older, kept=',"keeps_rolls":true', id=table.id)
    ok(table.remove(2, 2))  # or the server would answer from its copy
    tab.press(OPEN)
    tab.shows(".review", "Your rolls in this game were not kept")
    tab.shows(".graded", "You believed Bob")
    expect(tab[".graph .mark"]).to_have_count(1)
    expect(tab[".parts, .luck"]).to_have_count(0)


def play_wildly(table, random):
    while (game := table.view(1))["status"] == "playing":
        action = random.choice(game["you"]["actions"])
        value = {"value": random.choice(game["you"]["claims"])} if action in VALUED else {}
        ok(table.post(1, action, **value))


@pytest.mark.extra
@pytest.mark.parametrize(
    ("locale", "bots", "settings"),
    [
        ("de-DE", 1, {"preset": "meyer", "lives": 10}),
        ("da-DK", 2, {"preset": "maexchen", "lives": 12} | PARTY),
        ("nb-NO", 3, {"preset": "party", "rounds": 60, "blind_reroll": True}),
        ("en-GB", 19, {"lives": 8, "game_ends": "first_player_out"}),
    ],
)
def test_each_graded_move_is_a_whole_sentence_on_a_phone(new_tab, api, locale, bots, settings):
    phone = new_tab(width=360, height=640, locale=locale)
    table = api.create([], start=False, settings=settings, test={"seed": 7})
    phone.join(table.created["game"]["join_code"], "Ann")
    table.tokens[1], address = phone.token, phone.page.url
    phone.open("/play/icon.svg")
    for _ in range(bots):
        ok(table.post("host", "players", bot="normal"))
    ok(table.post("host", "start"))
    play_wildly(table, Random(7))
    review = ok(table.get(1, "players/1/review"))
    graded = [each for each in review["decisions"] if each["grade"]]

    phone.page.goto(address)
    phone.has_in_view("#hand .inviting")
    phone["#hand .inviting"].click()
    expect(phone[".graded li"]).to_have_count(len(graded))
    expect(phone[".graph .mark"]).to_have_count(len(graded))
    assert len(graded) > 1
    for sentence, decision in zip(phone[".graded h4 + p"].all(), graded, strict=True):
        assert sentence.locator("em").inner_text()
        values = [decision["facing"], decision["move"]["value"], decision["better"][0]["value"]]
        assert all(str(each) in sentence.inner_text() for each in values if each not in (None, 21))
    assert not re.search(r"undefined|null|NaN|false|{{", phone["#sheet"].inner_html())
    assert phone["#sheet section"].evaluate("part => part.scrollWidth <= part.clientWidth")
