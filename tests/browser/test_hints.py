"""Advice at a table of bots."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import ok

pytestmark = pytest.mark.extra

BOT = {"bot": "normal"}


def ask(tab):
    """Give the position that the page sends, without its settings, and the advice."""
    with tab.page.expect_response("**/analysis") as caught:
        tab.press("Hint")
    position = caught.value.request.post_data_json
    del position["settings"]
    return position, caught.value.json()


def test_against_one_bot_the_hint_is_perfect_play(tab, seat):
    seat({"Ann": tab}, later=[BOT], rolls=[65])
    tab.press("Roll")
    chance = ask(tab)[1]["win_chance"]
    expect(tab[".advice"]).to_have_text(
        "Perfect play: Claim 65. "
        f"Your chance to win the whole game is then {chance:.0%}, if you both play perfectly."
    )


def test_the_default_game_against_two_bots_has_hints_that_say_they_are_estimates(tab, set_dice):
    set_dice(65)
    tab.fill_new_game("Ann", "Against bots")
    tab.press("Play the bots", "Roll")
    position, advice = ask(tab)
    assert position == {"lives": 6, "others_lives": [6, 6], "roll": 65}
    tab.shows(".advice", "Advice: Claim 65.")
    tab.shows(".advice", f"is then an estimated {advice['win_chance']:.0%}, if everyone plays well")


def test_a_mix_says_what_its_figures_mean(tab, seat):
    seat({"Ann": tab}, later=[BOT], rolls=[31])
    tab.press("Roll")
    first = ask(tab)[1]["moves"][0]
    tab.shows(".advice", f"Claim {first['value']} ({first['probability']:.0%})")
    shares = re.findall(r"\((\d+)%\)", tab[".advice"].inner_text())
    assert sum(map(int, shares)) == pytest.approx(100, abs=2)
    tab.shows(".advice", "The figures say how often to choose each")


@pytest.mark.parametrize("has_reversed", [False, True])
def test_the_others_are_sent_in_the_order_of_play(tab, api, has_reversed):
    script = {"rolls": [31, 41, 42, 43], "lives": [6, 2, 3, 4]}
    table = api.create([], start=False, settings={"reverse_roll": 31}, test=script)
    tab.join(table.created["game"]["join_code"], "Ann")
    for _ in range(3):
        ok(table.post("host", "players", **BOT))
    ok(table.post("host", "start"))
    tab.press("Roll")
    if has_reversed:
        tab.press("Show")
        tab.shows("#hand", "Do you believe")
    game = table.view()
    lives = [player["lives"] for player in game["players"][1:]]
    assert lives != lives[::-1]
    assert ask(tab)[0]["others_lives"] == (lives[::-1] if has_reversed else lives)


def test_a_game_for_points_has_hints_to_its_last_round(tab, seat):
    seat({"Ann": tab}, [BOT], rolls=[65, 65], scoring="points", rounds=2)
    tab.press("Challenge", "Roll")
    position, _ = ask(tab)
    assert position == {"penalties": 1, "others_penalties": [0], "rounds_left": 1, "roll": 65}
    tab.shows(".advice", "Advice:")


def test_there_is_no_hint_while_a_person_is_in_the_game(tab, seat):
    table = seat({"Ann": tab}, later=[BOT, {"name": "Bob"}])
    tab.press("Roll")
    tab.shows("#hand", "You rolled")
    expect(tab.button("Hint")).to_have_count(0)
    ok(table.remove(3, 3))
    expect(tab.button("Hint")).to_be_visible()


def test_rules_without_hints_say_so(tab, seat):
    seat({"Ann": tab}, later=[BOT], blind_pass="same_or_higher")
    tab.press("Roll", "Hint")
    tab.shows(".advice", "There are no hints when the cup can be passed on with the same claim.")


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
