"""A move or an extension carries the version that its caller last saw."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from mia_client import Problem

from tests.client_libraries.network import answer
from tests.support.api import ok
from tests.support.waiting import eventually

AGAINST_A_BOT = [{"name": "Ann"}, {"bot": "hard"}]
CLOCK = {"turn_seconds": 3600}


def versions(network):
    return [each.body.get("expected_version") for each in network.sent("POST")]


def facing_a_bots_mia(api):
    """The bot rolls nothing but Mia, and opens the round after a lost challenge."""
    table = api.create(AGAINST_A_BOT, rolls=[21] * 9, settings={"next_opener": "winner"})
    ok(table.post(1, "roll"))
    ok(table.post(1, "claim", value=31))
    return table


def test_a_late_move_on_a_game_that_was_never_read_does_not_land(api, sit, clock, network):
    table = api.create(AGAINST_A_BOT, settings=CLOCK)
    clock.jump(hours=1)
    assert table.view(1)["you"]["actions"]
    with pytest.raises(Problem, match="stale_version"):
        sit(table, 1).challenge()
    assert [each.line for each in network.requests] == [f"POST {table.path}/challenge"]


def test_a_second_press_does_not_play_a_turn_that_has_not_been_drawn(api, sit):
    table = facing_a_bots_mia(api)
    game = sit(table, 1)
    updates = game.updates()
    next(updates)
    assert "challenge" in game.challenge()["you"]["actions"]
    with pytest.raises(Problem, match="stale_version"):
        game.challenge()
    assert next(updates).game["players"][0]["lives"] == 4
    assert game.challenge()["players"][0]["lives"] == 2


@pytest.mark.parametrize("language", ["python", "asyncio"])  # javascript.test.mjs has the same.
@pytest.mark.parametrize("ended_by", ["a press", "the clock"])
def test_nor_one_that_was_drawn_too_recently_to_react_to(api, sit, library, monkeypatch, ended_by):
    table, now = facing_a_bots_mia(api), [0]
    monkeypatch.setattr(f"{library.package}.game.monotonic", lambda: now[0])
    game = sit(table, 1)
    updates = game.updates()
    next(updates)
    game.challenge() if ended_by == "a press" else ok(table.post("host", "timeout"))
    next(updates)
    with ThreadPoolExecutor() as pool:
        pool.submit(next, updates)  # The loop waits, and the presses come from outside its body.
        try:
            eventually(lambda: updates.gi_running and table.view()["players"][0]["lives"] == 4)
            now[0] = 0.4
            with pytest.raises(Problem, match="stale_version"):
                game.challenge()
            now[0] = 0.5
            assert game.challenge()["players"][0]["lives"] == 2
        finally:
            ok(table.remove(1, 1))


def test_a_press_while_waiting_does_not_play_the_turn_that_comes_meanwhile(api, sit):
    table = api.create()
    game = sit(table, 2)
    updates = game.updates()
    next(updates)
    table.claims(1, 21)
    with pytest.raises(Problem, match="stale_version"):
        game.challenge()
    game.get()
    assert game.challenge()["last_result"]


@pytest.mark.parametrize("loop", ["updates", "turns"])
def test_a_whole_turn_can_be_played_from_one_look(api, sit, network, loop):
    game = sit(api.create(), 1)
    looks = getattr(game, loop)()
    next(looks)
    game.roll()
    game.claim(53)
    assert versions(network) == [5, 6]


def test_a_loop_over_turns_that_is_left_open_does_not_hold_back_the_next_turn(api, sit):
    table = api.create()
    game = sit(table, 1)
    turns = game.turns()
    next(turns)
    game.roll()
    game.claim(31)
    table.claims(2, 32)
    assert game.challenge()["last_result"]


def test_nor_after_a_read_has_shown_that_the_turn_is_over(api, sit):
    table = api.create()
    game = sit(table, 1)
    turns = game.turns()
    next(turns)
    table.claims(1, 31)
    game.get()
    table.claims(2, 32)
    assert game.challenge()["last_result"]


def test_nor_when_updates_have_taken_over(api, sit):
    table = api.create()
    game = sit(table, 1)
    turns, updates = game.turns(), game.updates()
    next(turns)
    next(updates)
    game.roll()
    game.claim(31)
    table.claims(2, 32)
    next(each for each in updates if "challenge" in each.game["you"]["actions"])
    assert game.challenge()["last_result"]


@pytest.mark.parametrize("has_followed", [False, True])
def test_without_updates_a_script_plays_on_from_each_response(api, sit, network, has_followed):
    game = sit(facing_a_bots_mia(api), 1)
    if has_followed:
        updates = game.updates()
        next(updates)
        updates.close()
    after_the_first = game.challenge()
    assert game.challenge()["players"][0]["lives"] == 2
    assert versions(network)[1] == after_the_first["version"]


def test_after_the_service_has_lost_moves_a_read_gives_the_version(api, sit, network):
    table = api.create()
    ahead = json.dumps(table.view(1) | {"version": 99})
    network.spoil("GET", [answer(200, ahead, "application/json")])
    game = sit(table, 1)
    assert [game.get()["version"] for _ in range(2)] == [99, 5]
    assert game.roll()["version"] == 6


def test_an_extension_goes_to_no_later_turn_than_the_one_that_was_seen(api, sit, network):
    table = api.create(start=False, settings=CLOCK)
    host = sit(table, "host")
    host.get()
    ok(table.post("host", "start"))
    host.extend_turn(60)
    seen = host.get()["version"]
    host.extend_turn(60)
    table.claims(1, 53)
    with pytest.raises(Problem, match="stale_version"):
        host.extend_turn(60)
    host.extend_turn(60, expected_version=None)
    assert versions(network) == [None, seen, seen, None]
