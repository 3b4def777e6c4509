"""The table on a phone, by keyboard and with odd names; its curl lines; and the reference."""

import json
import os
import shutil
import subprocess

from playwright.sync_api import expect

from tests.support.skipping import skip_outside_ci

MARKUP = "<img src=x onerror=alert(1)><b>&amp;"


def test_nothing_scrolls_sideways_on_a_phone(new_tab, seat):
    phone = new_tab(width=360)
    phone.fill_new_game("W" * 40, bots=19)
    phone["#create summary"].click()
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


def tab_to(tab, control, at_most):
    """Press Tab until the control has the focus."""
    expect(control).to_be_enabled()
    for _ in range(at_most):
        tab.page.keyboard.press("Tab")
        if control.evaluate("control => control === document.activeElement"):
            return
    raise AssertionError(f"{control} is more than {at_most} presses of Tab away")


def test_a_game_is_played_by_keyboard_and_told_to_screen_readers(tab, api):
    keys = tab.open().page.keyboard
    expect(tab.page.get_by_label("classic")).to_be_checked()
    tab_to(tab, tab["#create"].get_by_label("Your name"), at_most=1)
    keys.type("Ann")
    tab_to(tab, tab.button("Invite players"), at_most=10)
    keys.press("Enter")

    tab_to(tab, tab.button("Add bot"), at_most=5)
    keys.press("Enter")
    tab.button("Remove Normal bot 2").focus()
    api.post("/v1/join", {"code": tab[".code"].inner_text(), "name": "Bob"})
    tab.shows("#roster", "Bob")
    expect(tab.button("Remove Normal bot 2")).to_be_focused()
    tab_to(tab, tab.button("Start the game"), at_most=7)
    keys.press("Enter")
    tab_to(tab, tab.button("Roll"), at_most=1)
    keys.press("Enter")
    tab_to(tab, tab["#hand [tabindex='0']"], at_most=1)
    tab.has_sent_its_move()
    keys.press("End")
    keys.press("Enter")

    for news in ("Bob sits down.", "Your turn to open.", "You rolled", "Ann claims Mia."):
        tab.shows("[aria-live=polite]", news)
    expect(tab["#hand"]).to_be_focused()


def test_names_stay_text(tab, seat):
    table = seat({MARKUP: tab}, [{"name": "</bdi><script>alert(1)</script>"}], lives=1)
    table.claims(1, 21)
    tab.shows("#hand", "</bdi><script>alert(1)</script>")
    table.remove(1, 1)
    for place in ("#me", "#hand", "#log", "#news", "#requests"):
        tab.shows(place, MARKUP)
    expect(tab["body script, [onerror]"]).to_have_count(0)


def test_the_curl_lines_run_and_hold_no_secret(tab):
    if not shutil.which("curl"):
        skip_outside_ci("no curl")
    name = 'O\'Hara "$HOME" `id` \\ é!'
    tab.fill_new_game(name, bots=1)
    tab.press("Play the bots", "Roll")
    tab.shows("#hand", "You rolled")
    tab["#requests summary"].click()
    variables = tab.copied_by("Copy their values")

    def run(route):
        line = tab["#requests code"].filter(has_text=f"{route}' ").inner_text()
        env = {"PATH": os.environ["PATH"]}
        return json.loads(subprocess.check_output(f"{variables}\n{line}", shell=True, env=env))

    tab.shows("#hand", f"You rolled {run('/roll')['you']['roll']['value']}".replace("21", "Mia"))
    assert run("/v1/games")["game"]["players"][0]["name"] == name

    creation = next(request for request in tab.requests if request.method == "POST")
    assert creation.headers["idempotency-key"] not in tab.page.content()
    assert "mia_p_" in variables
    assert "mia_p_" not in tab.page.content()
    assert "mia_h_" not in tab.page.content()


def test_at_a_full_table_on_a_small_phone_the_choices_and_the_news_are_in_view(new_tab, seat):
    phone = new_tab(width=360, height=640)
    table = seat({"Ann": phone}, [{"name": "Bob"}], later=[{"bot": "easy"}] * 6, turn_seconds=600)
    table.claims(1, 31)
    # Left to itself, Playwright scrolls the page when it has had to wait for a button.
    phone.button("Roll").click(scroll="none")
    for part in ("[aria-label='Claim Mia']", "#latest", "#caption", "#clock"):
        expect(phone[part]).to_be_in_viewport(ratio=1)
    phone.shows("#latest", "Bob claims 31")
    news = phone["#latest"].bounding_box()
    assert news["y"] + news["height"] <= phone["#hand"].bounding_box()["y"]


def test_twenty_players_do_not_push_the_choices_off_a_small_phone(new_tab, seat):
    phone = new_tab(width=360, height=640)
    seat({"Ann": phone}, later=[{"bot": "easy"}] * 19)
    phone.button("Roll").click(scroll="none")
    expect(phone.button("Claim Mia")).to_be_in_viewport(ratio=1)
