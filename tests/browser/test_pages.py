"""The table by keyboard and with odd names, and its curl lines."""

import json
import os
import shutil
import subprocess

from playwright.sync_api import expect

from tests.support.skipping import skip_outside_ci

MARKUP = "<img src=x onerror=alert(1)><b>&amp;"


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
    expect(tab.page.get_by_label("Classic")).to_be_checked()
    tab_to(tab, tab.page.get_by_label("One phone"), at_most=3)
    keys.press("ArrowRight")
    tab_to(tab, tab["#create"].get_by_label("Your name"), at_most=1)
    keys.type("Ann")
    keys.press("Enter")
    expect(tab.button("Invite players")).to_be_focused()
    keys.press("Enter")

    tab_to(tab, tab.button("Add bot"), at_most=6)
    keys.press("Enter")
    tab.button("Remove Bot 2").focus()
    api.post("/v1/join", {"code": tab[".code"].inner_text(), "name": "Bob"})
    tab.shows("#roster", "Bob")
    expect(tab.button("Remove Bot 2")).to_be_focused()
    tab_to(tab, tab.button("Start the game"), at_most=7)
    keys.press("Enter")
    tab_to(tab, tab.button("Roll"), at_most=1)
    keys.press("Enter")
    tab_to(tab, tab["#hand [tabindex='0']"], at_most=1)
    tab.shows("#prompt[aria-live=polite]", "You rolled")
    tab.has_sent_its_move()
    keys.press("End")
    keys.press("Enter")

    for news in ("Bob sits down.", "Ann claims Mia."):
        tab.shows("#news[aria-live=polite]", news)
    expect(tab["#hand"]).to_be_focused()


def test_names_stay_text(tab, seat):
    table = seat({MARKUP: tab}, [{"name": "</bdi><script>alert(1)</script>"}], lives=1)
    table.claims(1, 21)
    tab.shows("#hand", "</bdi><script>alert(1)</script>")
    table.remove(1, 1)
    for place in ("#me", "#hand", "#log", "#news", "#requests"):
        tab.shows(place, MARKUP)
    expect(tab["body script, [onerror]"]).to_have_count(0)


def test_the_curl_lines_of_an_earlier_game_run_and_hold_no_secret(tab):
    if not shutil.which("curl"):
        skip_outside_ci("no curl")
    name = 'O\'Hara "$HOME" `id` \\ é!'
    tab.fill_new_game(name, "Against bots")
    tab.press("Play the bots", "Roll")
    rolled = tab["#hand h2:has-text('You rolled')"].inner_text()
    tab.follow("Mia")
    tab.press("Play the bots")
    tab.shows("#hand", "Your turn to open")
    tab["#requests summary"].click()
    variables = tab.copied_by("Copy their values")

    def run(route):
        line = tab["#requests code"].filter(has_text=f"{route}' ").last.inner_text()
        env = {"PATH": os.environ["PATH"]}
        return json.loads(subprocess.check_output(f"{variables}\n{line}", shell=True, env=env))

    assert rolled == f"You rolled {run('/roll')['you']['roll']['value']}.".replace("21", "Mia")
    assert run("/v1/games")["game"]["players"][0]["name"] == name

    creation = next(request for request in tab.requests if request.method == "POST")
    assert creation.headers["idempotency-key"] not in tab.page.content()
    assert "mia_p_" in variables
    assert "mia_p_" not in tab.page.content()
    assert "mia_h_" not in tab.page.content()
