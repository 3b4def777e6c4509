from functools import partial
from typing import get_args

import pytest

from mia_api.games import effects
from mia_api.games.actions import asides, play
from mia_api.rules.events import Reaction
from tests.faults.clients import TIMEOUT, in_background
from tests.support.api import code, ok
from tests.support.backend import Backend, everything_in_feed, listed
from tests.support.clock import StoppedClock
from tests.support.waiting import all_at_once, eventually

ON = {"reactions": True}


def react(table, who, reaction="doubt", **options):
    return table.post(who, "reactions", reaction=reaction, **options)


def test_a_player_reacts_in_the_lobby_in_play_when_out_and_after_the_end(api):
    table = api.create(3, start=False, settings=ON)
    for change in (
        lambda: table.get(),
        lambda: table.post("host", "start"),
        lambda: table.remove(3, 3),
        lambda: table.remove(2, 2),
    ):
        ok(change())
        before = table.view(3)
        assert ok(react(table, 3)) == before | {"version": before["version"] + 1}
        assert table.events()[-1]["data"] == {"seat": 3, "reaction": "doubt"}
    assert table.types().count("reacted") == 4


def test_only_the_listed_reactions_are_taken_and_only_with_the_setting(api):
    assert code(react(api.create(), 1)) == "reactions_off"
    table = api.create(settings=ON)
    for wrong in ("<b>hi</b>", "DOUBT", 1, None):
        assert react(table, 1, wrong).json()["params"]["field"] == "reaction"
    for reaction in get_args(Reaction):
        ok(react(table, 1, reaction))


def test_a_seat_sends_ten_in_any_twenty_seconds_and_a_retry_is_none_of_them(own_api):
    table = own_api(clock=(clock := StoppedClock())).create(settings=ON)
    ok(react(table, 1, key="first"))
    clock.jump(seconds=15)
    for _ in range(9):
        ok(react(table, 1))
    refused = react(table, 1)
    assert (code(refused), refused.headers["Retry-After"]) == ("rate_limited", "5")
    ok(react(table, 1, key="first"))
    ok(react(table, 2))
    clock.jump(seconds=5)
    ok(react(table, 1))
    assert react(table, 1).json()["params"] == {"retry_after": 15, "limited": "reactions"}
    assert table.types().count("reacted") == 12


def test_a_seat_has_only_so_many_in_a_game(api, clock, monkeypatch):
    table = api.create(settings=ON)
    monkeypatch.setattr(effects, "MOST_EVENTS", 2)
    for _ in range(2):
        ok(react(table, 1))
        clock.jump(minutes=1)
    assert react(table, 1).json()["params"] == {"limit": 2, "limited": "reactions"}
    ok(react(table, 2))


def test_they_make_no_move_stale_but_hide_no_other_change(api):
    table = api.create(settings=ON)
    seen = table.view()["version"]
    between = ok(react(table, 2))["version"]
    ok(react(table, 2))
    assert code(table.post(1, "roll", expected_version=seen - 1)) == "stale_version"
    assert code(table.post(1, "roll", expected_version=between + 2)) == "stale_version"
    ok(table.post(1, "roll", expected_version=between))
    ok(react(table, 2))
    assert code(table.post(1, "claim", value=53, expected_version=seen)) == "stale_version"


def test_a_timeout_is_still_told_behind_many_of_them(api, monkeypatch):
    monkeypatch.setattr(play, "EVENTS_SEARCHED", 3)
    table = api.create(settings=ON, rolls=[])
    seen = table.view()["version"]
    for _ in range(5):
        ok(react(table, 2))
    ok(table.post("host", "timeout"))
    assert table.post(1, "roll", expected_version=seen).json()["params"]["timed_out"] is True


def test_they_count_neither_for_the_feed_nor_the_order_of_games_nor_retention(own_api):
    api = own_api(retention_days=10)
    backend = Backend(api)
    older, newer = (backend.finished("ann", "bob", settings=ON) for _ in range(2))
    api.advance(days=9)
    ok(react(older, 1))
    assert everything_in_feed(api, backend.key) == []
    assert listed(api, backend.sign_in("ann"), order="updated") == [newer.id, older.id]
    api.advance(days=2)
    assert code(older.get(1)) == "game_not_found"


def test_a_move_does_not_queue_behind_them_and_they_leave_gaps_for_it(api, monkeypatch):
    table, pauses = api.create(settings=ON), []
    monkeypatch.setattr(asides, "sleep", pauses.append)
    with (queue := api.service.locks.get(f"asides in {table.id}")):
        waiting = [in_background(partial(react, table, 2)) for _ in range(3)]
        eventually(lambda: queue.waiting == 3)
        ok(table.post(1, "roll"))
    assert all(ok(each.result(TIMEOUT)) for each in waiting)
    assert pauses == [asides.PAUSE_SECONDS] * 2


@pytest.mark.databases("sqlite", "postgres")
def test_a_table_that_all_talk_at_once_loses_no_reaction_and_no_move(live):
    table = live.create([{"name": f"P{seat}"} for seat in range(20)], settings=ON)

    def play_on():
        version = table.view()["version"]
        for seat, value in enumerate([31, 32, 41, 42, 43], 1):
            version = ok(table.post(seat, "roll", expected_version=version))["version"]
            version = ok(table.post(seat, "claim", value=value, expected_version=version))[
                "version"
            ]

    def chat(seat):
        for _ in range(5):
            ok(react(table, seat))

    all_at_once(play_on, *(partial(chat, seat) for seat in range(1, 21)))
    assert (table.types().count("reacted"), table.types().count("claimed")) == (100, 5)
