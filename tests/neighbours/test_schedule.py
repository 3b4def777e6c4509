"""Nobody's timed work keeps another's waiting."""

from contextlib import closing
from unittest.mock import Mock

import pytest

from mia_api import schedule
from mia_api.auth.callers import WATCHERS
from mia_api.core.call import Call
from mia_api.games.live import watchers
from mia_api.games.store import tombstones
from tests.store.test_nothing_forgotten import restore
from tests.support.clock import StoppedClock
from tests.support.database import sql
from tests.support.waiting import eventually

pytestmark = pytest.mark.databases("sqlite", "postgres")


@pytest.fixture
def api(own_api, monkeypatch):
    monkeypatch.setattr(schedule, "BATCH", 3)
    return own_api(clock=StoppedClock(), retention_days=1)


def games_with(api, type):
    return {
        id
        for (id,) in sql(api.database_url, "SELECT game_id FROM events WHERE type = :it", it=type)
    }


def test_the_oldest_clocks_go_first_whoever_watches_the_others(api, stack):
    tables = []
    for _ in range(8):
        tables.append(api.create(settings={"turn_seconds": 600}))
        api.clock.jump(seconds=1)
    for table in tables[4:]:
        call = Call(api.service, WATCHERS)
        stack.enter_context(closing(watchers.open_stream(call, api.parts.game_hub, table.id, None)))
    api.clock.jump(seconds=600)
    for done, has_backlog in ((3, True), (6, True), (8, False)):
        assert api.tick("schedule") is has_backlog
        assert games_with(api, "timed_out") == {table.id for table in tables[:done]}


def test_a_backlog_of_one_kind_keeps_no_other_kind_waiting(api):
    idle = [api.create() for _ in range(7)]
    api.clock.jump(days=2)
    lobbies = [api.create(3, start=False, settings={"away_seconds": 60}) for _ in range(4)]
    clocked = api.create(settings={"turn_seconds": 600})
    api.clock.jump(seconds=600)
    assert api.tick("schedule")
    assert games_with(api, "timed_out") == {clocked.id}
    assert 0 < len(games_with(api, "player_away")) < len(lobbies)
    assert sum(table.get().is_error for table in idle) == 3


def test_a_backlog_is_worked_off_without_a_pause(api):
    lobbies = [api.create(3, start=False, settings={"away_seconds": 60}) for _ in range(6)]
    api.clock.jump(minutes=1)
    api.service.loops.every(3600, lambda: api.tick("schedule"), "schedule")
    eventually(lambda: games_with(api, "player_away") == {table.id for table in lobbies})


def test_a_task_that_fails_is_logged_once_and_stops_no_other(api, caplog):
    restore(api, api.create(settings={"away_seconds": 60}), lambda _: {})
    clocked = api.create(settings={"turn_seconds": 600})
    api.clock.jump(seconds=600)
    assert [api.tick("schedule") for _ in range(3)] == [False] * 3
    assert games_with(api, "timed_out") == {clocked.id}
    assert caplog.text.count('"task_failed","task":"absences"') == 1


def test_a_game_that_fails_holds_up_no_other_in_its_batch(api, monkeypatch):
    monkeypatch.setattr(schedule, "GAMES_AT_ONCE", 1)
    monkeypatch.setattr(schedule, "random", Mock())  # The damaged game stays first.
    restore(api, api.create(settings={"away_seconds": 60}), lambda _: {})
    api.clock.jump(seconds=1)
    sound = api.create(settings={"away_seconds": 60})
    api.clock.jump(minutes=1)
    api.tick("schedule")
    assert games_with(api, "player_away") == {sound.id}


def test_retention_leaves_the_purge_of_a_large_game_to_the_jobs(api, monkeypatch):
    monkeypatch.setattr(tombstones, "ROWS_PER_COMMIT", 1)
    table = api.create()
    api.clock.jump(days=1)
    api.tick("schedule")
    assert (table.get().status_code, games_with(api, "game_started")) == (404, {table.id})
    api.tick("jobs")
    assert games_with(api, "game_started") == set()
