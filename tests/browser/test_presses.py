"""Moves that were not meant, and forms."""

import pytest
from playwright.sync_api import expect

from tests.support.api import ok

pytestmark = pytest.mark.extra

BOB = [{"name": "Bob"}]


def test_a_double_click_removes_one_player(tab, api):
    code = tab.host("Ann")
    for name in ("Bob", "Cy"):
        ok(api.post("/v1/join", {"code": code, "name": name}))
    tab.shows("#roster", "Cy")
    tab.press("Remove Bob")
    expect(tab["#roster li"]).to_have_text(["CyRemove"])
    tab.button("Remove Cy").hover()
    expect(tab.button("Remove Cy")).to_be_enabled()
    tab.page.mouse.down(click_count=2)
    tab.page.mouse.up(click_count=2)
    tab.press("Add bot")
    expect(tab["#roster li"]).to_have_text(["CyRemove", "Bot 4Remove"])


def test_a_second_enter_does_not_challenge_the_next_rounds_claim(tab, seat):
    table = seat({"Ann": tab}, [{"bot": "easy"}], rolls=[65, 65], next_opener="winner")
    expect(tab.button("Challenge")).to_be_enabled()
    tab.button("Challenge").press("Enter")
    tab.shows("#round", "Round 2")
    expect(tab.button("Challenge")).to_be_enabled()
    tab.page.keyboard.press("Enter")
    tab.press("Roll")
    tab.shows("#hand", "You rolled")
    assert table.view()["round"]["number"] == 2


def test_new_buttons_take_no_press_for_a_moment(tab, seat):
    table = seat({"Ann": tab}, BOB)
    tab.page.evaluate("""new MutationObserver(() => hand.querySelector(".danger")?.click())
        .observe(hand, { childList: true })""")
    table.claims(1, 53)
    tab.press("Roll")
    tab.shows("#hand", "You rolled")


def test_a_slow_move_shows_and_another_choice_meanwhile_is_answered(tab, seat):
    seat({"Ann": tab}, BOB).claims(1, 53)
    held = []
    tab.page.route("**/roll", lambda route: held.append(route))
    tab.press("Roll")
    expect(tab.page.get_by_text("Sending “Roll”")).to_be_visible()
    tab.button("Challenge").click()
    tab.shows("#notice", "still on its way")
    tab.once_filled(held)[0].continue_()
    tab.shows("#hand", "You rolled")


def test_a_fault_in_a_form_stands_by_its_field(tab):
    tab.expect_failed_requests()
    tab.fill_new_game("W" * 41)
    tab.press("Invite players")
    name = tab["#create"].get_by_label("Your name")
    expect(name).to_have_accessible_description("Must be 1 to 40 characters.")
    expect(name).to_be_focused()
    name.fill("Ann")
    expect(tab["#create .fault"]).to_have_count(0)


def test_a_preset_keeps_what_was_chosen_until_that_is_reset(tab, api):
    tab.fill_new_game("Ann")
    tab.set_lives(9)
    tab.page.get_by_text("Party rules").click()
    tab.page.get_by_label("The toast").select_option("32")
    tab.choose("Mäxchen")
    tab.shows(".settings output", "You have changed: Lives and The toast.")
    tab.press("Invite players")
    tab.shows("#heading", "9 lives · blind pass · blind reroll · a false Mia costs 2 · 32 is a")
    assert len(ok(api.get(tab.game_path))["players"]) == 1

    tab.page.get_by_text("Change the rules").click()
    expect(tab.page.get_by_label("Mäxchen", exact=True)).to_be_checked()
    tab.choose("Classic")
    tab.press("Save the rules")
    expect(tab["#heading .hint"]).to_have_text("9 lives · 32 is a toast")
    tab.page.get_by_text("Change the rules").click()
    tab.press("Reset", "Save the rules")
    expect(tab["#heading .hint"]).to_have_text("6 lives")


def test_typed_lives_outlast_a_preset_that_has_as_many(tab):
    tab.fill_new_game("Ann")
    tab.set_lives(3)
    tab.choose("Mäxchen")
    tab.choose("Classic")
    tab.press("Invite players")
    tab.page.get_by_text("Change the rules").click()
    expect(tab.page.get_by_label("Short")).to_be_checked()
    tab.choose("Meyer")
    tab.shows(".settings output", "You have changed: Lives.")
    expect(tab["[name=lives]"]).to_have_value("3")


def test_edits_in_a_folded_panel_are_kept_and_played_by(tab, api):
    ok(api.post("/v1/join", {"code": tab.host("Ann"), "name": "Bob"}))
    panel = tab.page.get_by_text("Change the rules")
    panel.click()
    tab.set_lives(2)
    panel.click()
    expect(tab.page.get_by_text("not saved yet")).to_be_visible()
    panel.click()
    expect(tab["[name=lives]"]).to_have_value("2")
    panel.click()
    tab.press("Start the game")
    tab.shows("#hand", "Your turn")
    tab.shows("#heading", "2 lives")


@pytest.mark.parametrize("mode", ["Against bots", "By invitation"])
def test_enter_in_the_name_field_starts_nothing(tab, mode):
    tab.fill_new_game("Ann", mode)
    tab.page.keyboard.press("Enter")
    expect(tab["#begin"]).to_be_focused()
    assert [request for request in tab.requests if request.method == "POST"] == []


def test_the_toast_and_the_reverse_cannot_be_one_roll(tab):
    tab.fill_new_game("Ann")
    tab.page.get_by_text("Party rules").click()
    for roll in ("The toast", "The reverse"):
        tab.page.get_by_label(roll).select_option("31")
    tab.press("Invite players")
    expect(tab.page.get_by_label("The reverse")).to_be_focused()
    assert "both" in tab["[name=reverse_roll]"].evaluate("field => field.validationMessage")


def test_the_host_changes_the_rules_in_the_lobby(new_tab):
    ann, bob = new_tab(), new_tab()
    bob.join(ann.host("Ann"), "Bob")
    ann.page.get_by_text("Change the rules").click()
    ann.choose("Short")
    ann.page.get_by_text("House rules").click()
    ann.page.get_by_label("11 is the top pair").check()
    ann.page.get_by_label("Mia answers Mia").check()
    ann.page.get_by_label("Who opens next").select_option("winner")
    ann.page.get_by_label("The game ends").select_option("first_player_out")
    ann.press("Save the rules")
    rules = (
        "3 lives · 11 is the top pair · Mia answers Mia · the winner opens · ends when one is out"
    )
    bob.shows("#heading", rules)
    bob.press("Rules")
    expect(bob[".ranking li"].nth(1)).to_have_text("11")
