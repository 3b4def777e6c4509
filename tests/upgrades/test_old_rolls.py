"""Before 2.0.0, only games with open dice kept their rolls."""

import json

import pytest

from tests.support.api import ok
from tests.support.commands import mia_api
from tests.support.database import sql, stored_rolls
from tests.upgrades import dumps, games

BEFORE_2_0_0 = dumps.since("1.0.0", before="2.0.0")
WITH_OPEN_DICE = dumps.since("1.1.0", before="2.0.0")


@pytest.fixture(params=BEFORE_2_0_0, ids=dumps.name)
def dump(request):
    return request.param


def is_complete(table):
    return ok(table.get(1, "players/1/rolls"))["complete"]


def test_a_finished_game_has_none_and_says_so(upgraded):
    table = upgraded.tables["finished"]
    assert (table.own_rolls(1), is_complete(table)) == ([], False)


def test_a_game_in_play_gets_the_later_ones_and_stays_incomplete(upgraded):
    table = upgraded.tables["script"]
    table.claims(2, 32)
    rolled = ok(table.post(1, "roll"))["you"]["roll"]["value"]
    assert (table.own_rolls(1), table.own_rolls(2)) == ([rolled], [66])
    assert not is_complete(table)
    table.play_out()
    assert not is_complete(table)


def test_an_old_games_review_has_what_the_log_allows(upgraded):
    table = upgraded.tables["script"]
    table.play_out()
    review, log = ok(table.get(2, "players/2/review")), table.events()
    assert (review["has_rolls"], review["parts"]) == (False, None)
    assert {each["move"]["action"] for each in review["decisions"]} == {"challenge"}
    assert review["decisions"][0]["reason"] == "doubted_too_soon"
    *graph, _ = (log[each["seq"] - 1]["type"] for each in review["chances"])
    assert set(graph) == {"round_started"}


def test_every_old_game_can_be_reviewed_once_it_has_finished(upgraded):
    for name in ("finished", "blind", "bots", "private", "hidden roll"):
        table = upgraded.tables[name]
        game = table.view(1)
        winners = (game if game["status"] == "finished" else table.play_out())["winner_seats"]
        assert ok(table.get(1, "players/1/review"))["result"] == (1 in winners) / len(winners)


def test_a_lobby_is_complete_before_and_after_it_starts(upgraded):
    table = upgraded.tables["rematch"]
    assert is_complete(table)
    ok(upgraded.tables["finished"].post(2, "rematch"))
    rolled = ok(table.post(1, "roll"))["you"]["roll"]["value"]
    assert (table.own_rolls(1), is_complete(table)) == ([rolled], True)


def test_an_export_says_that_an_old_games_rolls_are_missing(upgraded):
    api, key = upgraded.api, upgraded.then["key"]["key"]
    token = ok(api.post("/v1/user/tokens?external_id=user-1", token=key))["token"]
    [game] = ok(api.get("/v1/user/export", token))["games"]
    assert (game["rolls"], game["rolls_complete"]) == ([], False)


@pytest.mark.parametrize("dump", WITH_OPEN_DICE, ids=dumps.name)
def test_a_game_with_open_dice_has_them_all(upgraded):
    table = upgraded.tables["open dice"]
    before = upgraded.then["games"]["open dice"]["views"]["1"]["you"]["roll"]["value"]
    assert (table.own_rolls(1), is_complete(table)) == ([before], True)
    table.play_out()
    public = ok(table.get(None, "rolls"))["rolls"]
    for seat in (1, 2):
        own = ok(table.get(seat, f"players/{seat}/rolls"))["rolls"]
        assert own == [each for each in public if each["seat"] == seat]
    review = ok(table.get(1, "players/1/review"))
    assert (review["has_rolls"], review["decisions"][0]["roll"]["value"]) == (True, before)


@pytest.mark.parametrize("dump", WITH_OPEN_DICE, ids=dumps.name)
def test_an_old_blind_reroll_is_not_taken_for_an_own_roll(dump, new_database, api_on):
    then = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))["games"]["open dice"]
    dumps.load(url := new_database(dump.stem, empty=True), dump.read_text(encoding="utf-8"))
    sql(url, "UPDATE events SET type = 'rerolled' WHERE type = 'rolled'")  # No dump has one.
    assert mia_api(url, "migrate").returncode == 0
    assert stored_rolls(games.table_of(api_on(url), then["id"], then["tokens"])) == []
