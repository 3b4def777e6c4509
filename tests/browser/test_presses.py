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
    expect(tab["#roster li"]).to_have_text(["CyRemove", "Normal bot 4Remove"])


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
    tab.press("Play the bots")
    name = tab["#create"].get_by_label("Your name")
    expect(name).to_have_accessible_description("Must be 1 to 40 characters.")
    expect(name).to_be_focused()
    name.fill("Ann")
    expect(tab["#create .fault"]).to_have_count(0)


def test_a_preset_keeps_chosen_lives_and_an_invitation_seats_no_bots(tab, api):
    tab.fill_new_game("Ann", bots=2)
    tab.page.get_by_role("spinbutton", name="Lives").fill("9")
    tab.page.get_by_text("maexchen", exact=True).click()
    tab.press("Invite players")
    tab.shows("#heading", "9 lives · blind pass")
    assert len(ok(api.get(tab.game_path))["players"]) == 1


def test_the_host_changes_the_rules_in_the_lobby(new_tab):
    ann, bob = new_tab(), new_tab()
    bob.join(ann.host("Ann"), "Bob")
    ann.page.get_by_text("Change the rules").click()
    ann.page.get_by_text("quick", exact=True).click()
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
