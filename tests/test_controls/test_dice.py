"""Setting a test server's next rolls."""

import pytest

from mia_api.rules import moves
from tests.support.api import code, ok
from tests.support.backend import Backend
from tests.support.database import sql


def set_dice(api, *rolls):
    return api.request("PUT", "/v1/test/dice", {"rolls": rolls})


def roll(table, seat=1, **options):
    return ok(table.post(seat, "roll", **options))["you"]["roll"]["value"]


def left(api):
    rows = sql(
        api.database_url, "SELECT value FROM next_rolls WHERE NOT is_taken ORDER BY position"
    )
    return [value for (value,) in rows]


@pytest.mark.databases("sqlite", "postgres")
def test_real_games_take_them_in_order_and_count_in_a_users_record(api):
    backend = Backend(api)
    table, other = backend.create("ann", "bob", settings={"lives": 1}), api.create()
    ok(set_dice(api, 53, 21))
    assert (roll(other), roll(table)) == (53, 21)
    ok(table.post(1, "claim", value=21))
    assert ok(table.post(2, "challenge"))["is_test"] is False
    assert ok(backend.about("ann", "GET"))["wins"] == 1
    assert len({roll(api.create()) for _ in range(20)}) > 1


def test_bots_and_the_clock_take_them_too(api):
    ok(set_dice(api, 66, 65, 64))
    table = api.create([{"bot": "easy"}, {"name": "Ann"}])
    assert ok(table.post(2, "challenge"))["last_result"]["roll"]["value"] == 66
    ok(set_dice(api, 54, 53))
    table = api.create(settings={"turn_seconds": 600})
    api.advance(seconds=1200)
    assert (table.view()["last_result"]["roll"]["value"], left(api)) == (54, [53])


def test_several_rolls_of_one_request_are_different_ones(api):
    ok(set_dice(api, *[21] * 50))
    table = api.create([{"name": "Ann"}, *[{"bot": "easy"}] * 8])
    table.claims(1, 31)
    assert 2 < table.types().count("rolled") == 50 - len(left(api))


def test_a_script_and_open_dice_take_none(api):
    ok(set_dice(api, 53))
    assert roll(api.create(rolls=[66])) == 66
    for table in (api.create(test={}), api.create(open_dice=True)):
        roll(table)
    assert left(api) == [53]


def test_new_rolls_replace_those_that_are_left(api):
    ok(set_dice(api, 53, 54, 61))
    roll(api.create())
    ok(set_dice(api, 66))
    assert (roll(api.create()), left(api)) == (66, [])
    for rolls in ([21], []):
        ok(set_dice(api, *rolls))
    assert left(api) == []


def test_a_refused_or_repeated_roll_takes_none(api):
    ok(set_dice(api, 31, 32))
    table = api.create()
    assert code(table.post(2, "roll")) == "not_your_turn"
    assert roll(table, key="k") == 31
    ok(table.post(1, "claim", value=66))
    ok(table.post(2, "challenge"))
    assert roll(table, key="k") == 31  # which is tried, since a roll is legal again
    assert left(api) == [32]


def test_two_games_that_roll_at_once_do_not_get_the_same_one(api, monkeypatch):
    ok(set_dice(api, 53, 54))
    one, other, apply = api.create(), api.create(), moves.apply

    def overtaken(*args):
        monkeypatch.undo()
        game = apply(*args)
        assert roll(other) == 53
        return game

    monkeypatch.setattr(moves, "apply", overtaken)
    assert roll(one) == 54


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({}, "/rolls"),
        ({"rolls": 53}, "/rolls"),
        ({"rolls": [53] * 1001}, "/rolls"),
        ({"rolls": [53, 35]}, "/rolls/1"),
        ({"rolls": [], "seed": 1}, "/seed"),
    ],
)
def test_bad_rolls_are_named_and_replace_nothing(api, body, pointer):
    ok(set_dice(api, *[21] * 1000))
    [error] = api.request("PUT", "/v1/test/dice", body).json()["errors"]
    assert (error["pointer"].removeprefix("#"), left(api)) == (pointer, [21] * 1000)
