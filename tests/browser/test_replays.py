"""A finished game with open dice, roll by roll."""

from itertools import count

import pytest
from playwright.sync_api import expect

from mia_api.games.room import OpenDice
from tests.support.api import ok
from tests.support.database import sql

pytestmark = pytest.mark.extra

BOB = [{"name": "Bob"}]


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


def test_a_replay_has_every_roll_and_calls_only_a_knowing_lie_a_bluff(tab, api, advance):
    settings = {"preset": "maexchen", "equal_mia": True, "turn_seconds": 600}
    table = api.create(3, open_dice=True, settings=settings)
    for move in ("roll", "reroll"):
        ok(table.post(1, move))
    ok(table.post(1, "claim", value=66))
    ok(table.post(2, "pass", value=21))
    table.claims(3, 21)
    ok(table.post(1, "roll"))
    advance(600)
    ok(table.post(2, "roll"))
    for seat in (2, 3):
        ok(table.remove("host", seat))
    rolls = [each["roll"] for each in ok(table.get(None, "rolls"))["rolls"]]

    tab.open(f"/play#game={table.id}").press("See every bluff, and check the dice")
    tab.shows("#sheet", "all 5 rolls")
    shown = [each.get_attribute("aria-label") for each in tab[".replay .dice"].all()]
    assert shown == ["{} and {}".format(*roll["dice"]) for roll in rolls]
    first, blind, seen, timed_out, last = (each["value"] for each in rolls)

    def mark(roll, words, claim=21):
        return "" if roll in (claim, 21) else words

    def name(roll):
        return "Mia" if roll == 21 else roll

    expect(tab[".replay .move"]).to_have_text(
        [
            f"Ann rolls {name(first)}.",
            f"Ann rolls again without looking, and claims 66.{mark(blind, 'too high', 66)}",
            f"Bob passes the cup on unseen, as Mia.{mark(blind, 'too high')}",
            f"Cy claims Mia.{mark(seen, 'bluff')}",
            f"The clock claims Mia for Ann.{mark(timed_out, 'too high')}",
            f"Bob rolls {name(last)}.",
        ]
    )
