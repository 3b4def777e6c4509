from datetime import datetime
from itertools import pairwise

import pytest

from mia_api.games.store import next_rolls
from tests.support.api import ok
from tests.support.backend import Backend


def counts(table, seat):
    """Those that are not zero or null."""
    [shown] = (each for each in ok(table.get(None, "stats"))["players"] if each["seat"] == seat)
    return {name: n for name, n in shown.items() if n and name != "seat" and "seconds" not in name}


def test_each_move_is_counted_for_whoever_made_it(api):
    table = api.create(rolls=[31, 66, 42, 21], settings={"blind_pass": "same_or_higher"})
    assert counts(table, 1) == {}
    table.claims(1, 31)  # the lowest, but it follows no claim
    ok(table.post(2, "pass", value=31))
    table.claims(1, 32)
    ok(table.post(2, "challenge"))  # it was 66
    table.claims(2, 21)
    ok(table.post(1, "challenge"))  # it was 42
    table.claims(2, 21)
    ok(table.post(1, "concede"))

    assert counts(table, 1) == {
        "claims": 2,
        "lowest_raises": 1,
        "claims_lifted": 1,
        "claims_faced": 3,
        "challenges": 1,
        "challenges_won": 1,
        "concessions": 1,
    }
    assert counts(table, 2) == {
        "claims": 3,
        "lowest_raises": 1,
        "mia_claims": 2,
        "claims_lifted": 1,
        "bluffs_caught": 1,
        "claims_faced": 2,
        "challenges": 1,
    }


def test_the_clocks_moves_are_not_counted_but_an_own_claim_that_it_lifts_is(api):
    table = api.create(rolls=[42, 42, 42])
    table.claims(1, 66)
    ok(table.post("host", "timeout"))  # lifts Ann's bluff for Bob
    ok(table.post("host", "timeout"))  # rolls and claims for Ann
    ok(table.post(2, "challenge"))
    assert counts(table, 1) == {"claims": 1, "claims_lifted": 1, "bluffs_caught": 1}
    assert counts(table, 2) == {"claims_faced": 1, "challenges": 1}
    assert [player["timeouts"] for player in table.view()["players"]] == [1, 0]


def test_hesitation_is_the_mean_time_in_the_log_from_the_last_roll_to_a_lifted_claim(api):
    settings = {"blind_reroll": True, "blind_pass": "higher"}
    table = api.create(rolls=[66, 31, 31, 31, 66], settings=settings)
    ok(table.post(1, "roll"))
    ok(table.post(1, "reroll"))
    ok(table.post(1, "claim", value=53))
    ok(table.post(2, "challenge"))
    table.claims(1, 53)
    ok(table.post(2, "challenge"))
    table.claims(1, 53)
    ok(table.post(2, "pass", value=54))
    ok(table.post(1, "challenge"))

    log = table.events()
    took = [
        (datetime.fromisoformat(claim["at"]) - datetime.fromisoformat(roll["at"])).total_seconds()
        for roll, claim in pairwise(log)
        if claim["type"] == "claimed"
    ]
    ann, bob = ok(table.get(None, "stats"))["players"]
    assert abs(ann["seconds_before_bluff"] - (took[0] + took[1]) / 2) < 0.00051
    assert ann["seconds_before_truth"] is bob["seconds_before_bluff"] is None


def test_a_bot_does_not_hesitate(api):
    table = api.create([{"bot": "easy"}, {"name": "Ann"}], rolls=[53])
    ok(table.post(2, "challenge"))
    bot, _ = ok(table.get(None, "stats"))["players"]
    assert (bot["claims_lifted"], bot["seconds_before_truth"]) == (1, None)


@pytest.mark.databases("sqlite", "postgres")
def test_shows_are_counted_and_a_claim_without_dice_is_not_one_that_was_faced(own_api):
    backend = Backend(api := own_api(test_routes=True))
    next_rolls.create_table(api.service.database)  # A game with a script counts for no user.
    ok(api.request("PUT", "/v1/test/dice", {"rolls": [42, 31, 42, 32, 21]}))
    settings = {"lives": 2, "show_mia": "next_player", "toast_roll": 32, "reverse_roll": 31}
    table = backend.create("ann", "bob", settings=settings)
    table.claims(1, 53)
    table.shows(2)
    table.claims(1, 54)
    table.shows(2)
    table.shows(2)
    assert counts(table, 1) == {"claims": 2, "lowest_raises": 1}
    assert counts(table, 2) == {"claims_faced": 2, "shows": 3}
    assert ok(backend.about("bob", "GET"))["stats"]["shows"] == 3
