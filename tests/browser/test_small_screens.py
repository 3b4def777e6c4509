"""The table on a phone of 360 by 640, in German, where the words are longest."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import ok

pytestmark = pytest.mark.extra

LONG = "Maximiliane-Friederike von Hohenzollern"


@pytest.fixture
def phone(new_tab):
    return new_tab(width=360, height=640, locale="de-DE")


def press(phone, name):
    """Left to itself, Playwright would scroll to a button that a player cannot see."""
    phone.has_sent_its_move()
    expect(phone.button(name)).to_be_enabled()
    phone.button(name).click(scroll="none")


@pytest.mark.parametrize(("others", "font"), [(7, 16), (7, 24), (19, 16), (19, 32)])
def test_the_clock_the_lives_and_the_buttons_never_cover_each_other(phone, seat, others, font):
    crowd = [{"name": LONG}] * (others - 1)
    rules = {"blind_pass": "higher", "blind_reroll": True, "turn_seconds": 600, "reactions": True}
    table = seat({LONG: phone}, [{"name": LONG}], later=crowd, rolls=[31, 42], **rules)
    phone["html"].evaluate("(page, size) => page.style.fontSize = `${size}px`", font)
    table.claims(1, 31)
    for button in ("Als Mäxchen weitergeben", "Mäxchen ansagen"):
        expect(phone.button(button)).to_be_enabled()
        for part in ("#clock", "#me .score"):
            phone.has_in_view(part)
        assert phone.fits_its_width()
        if font == 16:
            phone.has_in_view(f"[aria-label='{button}']")
            phone.has_in_view("#caption .claim")
        if "weitergeben" in button:
            press(phone, "Würfeln")


def test_eight_players_are_all_in_view_while_one_chooses_a_claim(phone, seat):
    seat({LONG: phone}, later=[{"name": LONG}] * 7, turn_seconds=600)
    press(phone, "Würfeln")
    phone.has_in_view("[aria-label='Mäxchen ansagen']")
    for number in range(7):
        phone.has_in_view(f"#others li >> nth={number}")


def facing_a_claim(phone, seat, players):
    """With the pass buttons, the hand is at its highest."""
    rules = {"preset": "maexchen", "lives": 6, "turn_seconds": 600, "reactions": True}
    table = seat({"Ann": phone}, [{"name": LONG}], later=[{"name": LONG}] * (players - 2), **rules)
    table.claims(1, 31)
    expect(phone.button("Als Mäxchen weitergeben")).to_be_enabled()
    return table


def test_eight_players_are_all_in_view_above_the_pass_buttons(phone, seat):
    facing_a_claim(phone, seat, 8)
    for number in range(7):
        phone.has_in_view(f"#others li >> nth={number}")
    expect(phone["#more"]).to_be_hidden()


def test_the_felt_says_how_many_players_are_out_of_view_and_leads_to_them(phone, seat):
    facing_a_claim(phone, seat, 20)
    phone.has_in_view("#more")
    phone.shows("#more", "weitere Spieler")
    phone["#more"].evaluate("more => [1, 2, 3, 4, 5].forEach(() => more.click())")
    phone.has_in_view("#others li >> nth=0")
    expect(phone["#more"]).to_be_hidden()
    expect(phone[".far"]).to_contain_class("more-below")


def test_a_reaction_covers_nobodys_lives(phone, seat):
    table = facing_a_claim(phone, seat, 8)
    phone.page.clock.install()  # It would be gone in five seconds.
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 10"))
    ok(table.post(3, "reactions", reaction="doubt"))
    bubble = phone[".bubble"].bounding_box()
    for score in phone[".score"].all():
        lives = score.bounding_box()
        assert any(
            bubble[at] + bubble[size] <= lives[at] or lives[at] + lives[size] <= bubble[at]
            for at, size in (("x", "width"), ("y", "height"))
        )


def test_a_sheet_has_the_running_clock_and_says_whose_it_is(phone, seat):
    table = seat({"Ann": phone}, [{"name": "Bob"}], turn_seconds=600)
    phone.press("Regeln")
    phone.has_in_view("#sheet-clock")
    expect(phone["#sheet-clock"]).to_have_text(re.compile(r"^\d+:\d\d$"))
    expect(phone["#sheet-turn"]).to_be_hidden()
    table.claims(1, 31)
    phone.has_in_view("#sheet-turn")
    ok(table.remove(1, 1))
    expect(phone["#sheet-clock"]).to_be_hidden()


def test_what_a_press_brings_up_comes_into_view(new_tab, seat):
    phone = new_tab(width=360, height=640)
    phone.host("Ann")
    phone.page.get_by_text("For developers").click()
    phone.page.get_by_label("The name of your own program").fill("Script")
    phone.press("Add seat")
    phone.has_in_view(".guests")

    seat({"Ann": phone}, [{"bot": "normal"}], rolls=[41], preset="maexchen")
    phone.press("Hint")
    phone.has_in_view(".advice")


def test_the_result_of_ones_own_challenge_stays_whole_while_there_is_time(phone, seat):
    phone.page.clock.install()
    table = seat({"Ann": phone}, [{"name": LONG}], rolls=[42], turn_seconds=600)
    table.claims(1, 53)
    press(phone, "Aufdecken")
    phone.shows("#caption", "Geblufft!")
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 1"))
    table.claims(1, 31)
    phone.shows("#hand", "Gleich bist du dran")
    phone.page.clock.run_for(2000)
    assert "Geblufft!" in phone["#caption"].inner_text()

    phone.page.clock.run_for(6000)
    phone.shows("#caption .claim", "31")
    phone.shows("#hand", "wirklich 31")
    line = "#latest p:first-child"
    phone.shows(line, f"{LONG} verliert 1 Leben.")
    phone.has_in_view(line)
    assert phone[line].evaluate("line => line.scrollWidth <= line.clientWidth")


def test_the_field_for_a_code_is_on_the_first_screen(phone, api):
    phone.open().has_in_view("#find input")
    code = api.create(start=False).created["game"]["join_code"]
    phone.find(code)
    phone.has_in_view("#join button")


def test_the_cover_of_a_shared_phone_is_in_view(phone):
    phone.fill_in_friends(*[LONG] * 8)
    phone.press("Spiel starten")
    phone.has_in_view(".cover")


def test_nothing_scrolls_sideways_on_a_phone(new_tab, seat):
    phone = new_tab(width=360)
    phone.fill_new_game("W" * 40)
    phone.page.get_by_text("House rules").click()
    assert phone.fits_its_width()
    phone.press("Invite players")
    phone.page.get_by_text("Change the rules").click()
    phone.add_guest("M" * 40)
    assert phone.fits_its_width()

    table = seat({"W" * 40: phone}, [{"name": "M" * 40}], lives=20, turn_seconds=604800)
    table.claims(1, 31)
    phone.press("Roll")
    phone.shows("#hand", "You rolled")
    assert phone.fits_its_width()
    phone.press("Claim Mia")
    phone.shows("#hand", "Waiting")
    table.step()
    phone.shows("#caption", "doubts")
    assert phone.fits_its_width()


def test_on_its_side_a_phone_shows_the_felt_and_every_choice(new_tab, seat):
    phone = new_tab(width=640, height=360, locale="de-DE")
    seat({"Ann": phone}, later=[{"name": LONG}] * 3, turn_seconds=600)
    press(phone, "Würfeln")
    for part in ("[aria-label='Mäxchen ansagen']", "#scene .dice", "#clock", "#me"):
        phone.has_in_view(part)


def test_leaving_a_field_does_not_move_the_button_from_under_the_first_tap(phone):
    phone.fill_in_friends("Ann", "Bob")
    phone.set_lives(1)
    before = phone["#begin"].evaluate("button => button.offsetTop")
    phone["[name=lives]"].blur()
    assert phone["#begin"].evaluate("button => button.offsetTop") == before


def test_a_crowd_of_winners_leaves_room_for_a_review_that_bears_large_text(phone, seat):
    seat({"Ann": phone}, later=[{"bot": "easy"}] * 19, rolls=[65])
    phone.press("Würfeln", "Tisch verlassen")
    phone.follow("Öffnen")
    phone.shows("#hand", "19 Spieler teilen sich den Sieg!")
    phone.has_in_view("#hand .inviting")
    phone["html"].evaluate("page => page.style.fontSize = '24px'")
    phone.press("Deine Auswertung ansehen")
    expect(phone[".luck"]).to_be_visible()
    assert phone["#sheet-title"].bounding_box()["height"] < 60
    assert phone["#sheet section"].evaluate("part => part.scrollWidth <= part.clientWidth")
