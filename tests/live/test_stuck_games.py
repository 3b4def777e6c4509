"""No limit, and no deadline that fails, leaves a game that nobody can use or be rid of."""

from datetime import timedelta

import pytest

from mia_api import bots, schedule
from mia_api.clock import format_time
from mia_api.games import effects, join_limits
from mia_api.rules import forfeits
from tests.live.test_clocks import CLOCK
from tests.live.test_quick_play import sit
from tests.store.test_nothing_forgotten import restore
from tests.support.api import code, ok
from tests.support.backend import Backend, everything_in_feed
from tests.support.clock import StoppedClock
from tests.support.database import everything_in, sql

pytestmark = pytest.mark.breaks_games


@pytest.fixture
def broken_clock(monkeypatch):
    monkeypatch.setattr(forfeits, "time_out", lambda *_: 1 / 0)


def test_bots_sit_down_however_many_joins_a_table_has_had(api, clock, monkeypatch):
    for module in (effects, join_limits):
        monkeypatch.setattr(module, "MOST_JOINS", 8)
    patient = sit(api, seats=4)
    for at_once in (1, 1, 1, 2):
        for restless in [sit(api, seats=4) for _ in range(at_once)]:
            assert restless.id == patient.id
            ok(restless.remove("me", restless.seat))
    clock.jump(seconds=30)
    assert [each["bot"] for each in patient.view("me")["players"]] == [None, *["normal"] * 3]


@pytest.mark.usefixtures("broken_clock")
def test_deleting_exporting_and_erasing_do_not_advance_a_game(api, clock, caplog):
    backend = Backend(api)
    table = backend.create("ann", "bob", "goner", settings=CLOCK)
    clock.jump(days=1)
    [exported] = ok(backend.about("goner", "GET", "/export"))["games"]
    assert exported["game"]["id"] == table.id
    ok(backend.about("goner", "DELETE", "/tokens"))
    ok(backend.about("goner", "DELETE"))
    assert "goner" not in everything_in(api.database_url).lower()
    ok(table.request("host", "DELETE"))
    assert code(table.get("host")) == "game_not_found"
    assert "deadline_failed" not in caplog.text


@pytest.mark.usefixtures("broken_clock")
def test_a_game_whose_deadline_fails_can_be_read_played_and_left(api, clock):
    table = api.create(3, settings=CLOCK)
    for request in (table.get, lambda: table.post(1, "roll"), lambda: table.remove(1, 1)):
        clock.jump(days=1)
        ok(request())
    assert table.view()["round"]["turn_seat"] == 2


def test_a_deadline_that_fails_waits_ever_longer_and_is_applied_once_it_can_be(
    own_api, caplog, monkeypatch
):
    api = own_api(clock=(clock := StoppedClock()))
    table = api.create(settings={"turn_seconds": 1})
    with monkeypatch.context() as broken:
        broken.setattr(forfeits, "time_out", lambda *_: 1 / 0)
        for failures, (later, wait) in enumerate([(1, 10), (599, 600), (9000, 3600)], 1):
            clock.jump(seconds=later)
            api.tick("clocks")
            assert table.view()["round"]["deadline"] == format_time(
                clock.now() + timedelta(seconds=wait)
            )
            assert caplog.text.count(f'"deadline_failed","game_id":"{table.id}"') == failures
    clock.jump(hours=1)
    assert "timed_out" in table.types()


def test_an_unreadable_game_holds_up_no_other_clock(api, clock, caplog, monkeypatch):
    monkeypatch.setattr(schedule, "BATCH", 1)
    other, unreadable = (api.create(settings=CLOCK) for _ in range(2))
    restore(api, unreadable, lambda state: state | {"game": None})
    clock.jump(days=1)
    api.tick("clocks")
    timed_out = sql(api.database_url, "SELECT game_id FROM events WHERE type = 'timed_out'")
    assert (timed_out, caplog.text.count("deadline_failed")) == ([(other.id,)], 1)


def test_a_bot_that_fails_stops_no_erasure_and_the_clock_plays_for_it(api, caplog, monkeypatch):
    monkeypatch.setattr(bots, "choose", lambda *_: 1 / 0)
    backend = Backend(api)
    table = backend.create("goner", {"bot": "hard"}, "bob")
    ok(backend.about("goner", "DELETE"))
    assert "goner" not in everything_in(api.database_url).lower()
    assert table.view(3)["you"]["actions"] == ["roll", "challenge"]
    feed = everything_in_feed(api, backend.key)
    assert [item["seat"] for item in feed if item["type"] == "turn_started"] == [1, 3]
    assert f'"bot_failed","game_id":"{table.id}"' in caplog.text


def test_a_bot_that_fails_costs_the_bot_before_it_nothing(api, monkeypatch):
    monkeypatch.setitem(bots.STRATEGIES, "hard", lambda *_: 1 / 0)
    table = api.create([{"bot": "easy"}, {"bot": "hard"}, {"name": "Ann"}], rolls=[53])
    assert {each["data"]["seat"] for each in table.events() if each["type"] == "timed_out"} == {2}
