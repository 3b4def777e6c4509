"""No limit, and no deadline that fails, leaves a game that nobody can use or be rid of."""

from datetime import UTC, datetime, timedelta

import pytest

from mia_api import bots
from mia_api.games import effects, timeouts
from mia_api.rules import clock
from tests.live.test_clocks import CLOCK, run_down
from tests.live.test_quick_play import sit
from tests.store.test_nothing_forgotten import restore
from tests.support.api import code, ok
from tests.support.backend import Backend, everything_in_feed
from tests.support.database import everything_in, sql

pytestmark = pytest.mark.breaks_games

HOUR = 3600 * 10**6


@pytest.fixture
def api(quiet_api):
    return quiet_api


def apply_overdue(api):
    api.service.loops.stopped.clear()
    timeouts.apply_overdue(api.service)
    api.service.loops.stop()


@pytest.fixture
def broken_clock(monkeypatch):
    monkeypatch.setattr(clock, "time_out", lambda *_: 1 / 0)


def test_bots_sit_down_however_many_joins_a_table_has_had(api, monkeypatch):
    monkeypatch.setattr(effects, "MOST_EVENTS", 8)
    patient = sit(api, seats=4)
    for at_once in (1, 1, 1, 2):
        for restless in [sit(api, seats=4) for _ in range(at_once)]:
            assert restless.id == patient.id
            ok(restless.remove("me", restless.seat))
    run_down(api, patient)
    assert [each["bot"] for each in patient.view("me")["players"]] == [None, *["normal"] * 3]


def test_a_table_that_1_1_0_left_stuck_starts(api):
    table = sit(api, seats=4)
    restore(api, table, lambda state: state | {"tally": {"player_joined": 998}})
    sql(api.database_url, "UPDATE games SET queue = NULL, deadline = 1")
    apply_overdue(api)
    assert sql(api.database_url, "SELECT status FROM games") == [("playing",)]


@pytest.mark.usefixtures("broken_clock")
def test_deleting_exporting_and_erasing_do_not_advance_a_game(api, caplog):
    backend = Backend(api)
    table = backend.create("ann", "bob", "goner", settings=CLOCK)
    run_down(api, table)
    [exported] = ok(backend.about("goner", "GET", "/export"))["games"]
    assert exported["game"]["id"] == table.id
    ok(backend.about("goner", "DELETE", "/tokens"))
    ok(backend.about("goner", "DELETE"))
    assert "goner" not in everything_in(api.database_url).lower()
    ok(table.request("host", "DELETE"))
    assert code(table.get("host")) == "game_not_found"
    assert "deadline_failed" not in caplog.text


@pytest.mark.usefixtures("broken_clock")
def test_a_game_whose_deadline_fails_can_be_read_played_and_left(api):
    table = api.create(3, settings=CLOCK)
    for request in (table.get, lambda: table.post(1, "roll"), lambda: table.remove(1, 1)):
        run_down(api, table)
        ok(request())
    assert table.view()["round"]["turn_seat"] == 2


def test_a_deadline_that_fails_waits_ever_longer_and_is_applied_once_it_can_be(
    api, caplog, monkeypatch
):
    table = api.create(settings=CLOCK)
    with monkeypatch.context() as broken:
        broken.setattr(clock, "time_out", lambda *_: 1 / 0)
        for failures, (still_for, least) in enumerate([(0, 10), (HOUR // 6, 600)], 1):
            sql(api.database_url, "UPDATE games SET updated_at = updated_at - :by", by=still_for)
            run_down(api, table)
            before = datetime.now(UTC).replace(microsecond=0)
            apply_overdue(api)
            wait = datetime.fromisoformat(table.view()["round"]["deadline"]) - before
            assert timedelta(seconds=least) <= wait < timedelta(hours=1)
            assert caplog.text.count(f'"deadline_failed","game_id":"{table.id}"') == failures
    run_down(api, table)
    assert "timed_out" in table.types()


def test_an_unreadable_game_holds_up_no_other_clock(api, caplog, monkeypatch):
    monkeypatch.setattr(timeouts, "BATCH", 1)
    unreadable, other = (api.create(settings=CLOCK) for _ in range(2))
    restore(api, unreadable, lambda state: state | {"players": None})
    run_down(api, unreadable, at=2)
    run_down(api, other, at=1)
    apply_overdue(api)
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
