"""After an outage, no clock runs out until the service has been back for 10 s."""

import time
from datetime import timedelta
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from mia_api import schedule
from mia_api.clock import LONG_AGO
from mia_api.db import outages
from mia_api.db.database import RefusedWrite
from mia_api.errors import Unavailable
from mia_api.realtime.store import presence_rows
from tests.absence.attendance import AWAY, comings_and_goings
from tests.faults.clients import TIMEOUT, in_background
from tests.live.test_clocks import timeouts
from tests.live.test_quick_play import sit
from tests.support.api import Api, Table, code, ok
from tests.support.backend import Backend, everything_in_feed
from tests.support.database import locked, sql
from tests.support.in_process import limits
from tests.support.waiting import eventually

LAST_LIFE = {"turn_seconds": 10, "lives": 1}


@pytest.fixture(params=["restart", "no database", "frozen process", "full disk"])
def outage(request, workers, monkeypatch):
    """Takes the workers down for so many seconds, and gives one that is back."""

    def refuse(*_):
        raise Unavailable("it is down")

    def take_down(api):
        database = api.service.database
        if request.param == "no database":
            with monkeypatch.context() as patch:
                patch.setattr(database, "require_primary", refuse)
                with pytest.raises(Unavailable):
                    api.tick("outages")
        elif request.param == "full disk":
            database.refused_write = RefusedWrite("it is full", time.monotonic())

    def last_for(seconds):
        for api in workers.all:
            take_down(api)
        workers.clock.jump(seconds=seconds)
        if request.param == "restart":
            workers.all.clear()
            workers.start()
        elif request.param == "frozen process":
            later = time.monotonic() + 3600
            monkeypatch.setattr(outages, "time", SimpleNamespace(monotonic=lambda: later))
        return workers.all[0]

    return last_for


def facing_a_true_claim(api):
    table = api.create(rolls=[66, 31], settings=LAST_LIFE)
    table.claims(1, 53)
    return table


@pytest.mark.parametrize("seconds", [11, 9])
def test_a_player_keeps_their_last_life_for_ten_seconds(workers, outage, seconds):
    created = facing_a_true_claim(workers.first).created
    table = Table(outage(seconds), created)
    assert table.view()["status"] == "playing"  # though no loop has seen the return yet
    workers.let_pass(9.5)
    assert table.view()["status"] == "playing"
    workers.let_pass(0.5)
    assert timeouts(table.api.database_url, table) == 1


def test_a_whole_turn_can_be_played_in_that_time(workers, outage):
    created = facing_a_true_claim(workers.first).created
    table = Table(outage(11), created)
    workers.let_pass(4)
    ok(table.post(2, "roll"))
    workers.let_pass(4)
    assert ok(table.post(2, "claim", value=54))["round"]["deadline"] == workers.from_now(10)
    workers.let_pass(9.5)
    assert "timed_out" not in table.types()


def test_a_turn_that_begins_after_the_outage_gets_no_more_time(workers, outage, monkeypatch):
    monkeypatch.setattr(schedule, "BATCH", 2)  # The games that are spared would fill it.
    for _ in range(3):
        facing_a_true_claim(workers.first)
    api = outage(11)
    workers.tick()
    table = api.create(settings={"turn_seconds": 2})
    workers.let_pass(2)
    assert sql(api.database_url, "SELECT game_id FROM events WHERE type = 'timed_out'") == [
        (table.id,)
    ]


def test_lobbies_bots_and_reminders_wait_too(workers, outage):
    backend = Backend(workers.first)
    backend.create("ann", "bob", settings={"turn_seconds": 600, "remind_seconds": 595})
    lobby = workers.first.create(start=False, lobby_seconds=5)
    quick = sit(workers.first, bots_after_seconds=5, settings={"first_player": "first_seat"})
    api = outage(11)

    def happened():
        return [
            "turn_expiring" in str(everything_in_feed(api, backend.key)),
            api.get(lobby.path).is_error,
            ok(api.get(quick.path, quick.token("me")))["status"] == "playing",
        ]

    workers.let_pass(9.5)
    assert happened() == [False] * 3
    workers.let_pass(0.5)
    assert happened() == [True] * 3


def test_a_game_past_its_retention_time_can_be_saved_by_a_move(own_api, clock):
    played, idle = (own_api().create() for _ in range(2))
    clock.jump(days=2)
    api = own_api(retention_days=1)
    api.tick("schedule")
    ok(Table(api, played.created).post(1, "roll"))
    clock.jump(seconds=10)
    api.tick("schedule")
    assert (code(idle.get()), played.get().status_code) == ("game_not_found", 200)


def test_a_full_disk_does_not_stop_the_retention_that_may_cure_it(own_api, clock):
    idle = (api := own_api(retention_days=1)).create()
    clock.jump(days=2)
    api.service.database.refused_write = RefusedWrite("it is full", time.monotonic())
    api.tick("schedule")
    assert code(idle.get()) == "game_not_found"


def test_a_turn_that_is_half_played_in_the_grace_is_no_backlog_and_gets_no_reminder(
    workers, outage, monkeypatch
):
    monkeypatch.setattr(schedule, "BATCH", 1)
    backend = Backend(workers.first)
    table = backend.create("ann", "bob", settings={"turn_seconds": 14, "remind_seconds": 2})
    api = outage(11)
    workers.tick()
    ok(Table(api, table.created).post(1, "roll"))
    workers.clock.jump(seconds=5)
    assert api.tick("schedule") is False
    assert "turn_expiring" not in str(everything_in_feed(api, backend.key))


def test_a_player_who_returns_in_the_last_moment_is_not_away(workers, outage):
    created = workers.first.create(settings=AWAY).created
    table = Table(api := outage(3600), created)
    workers.let_pass(9.5)
    table.view(1)
    workers.clock.jump(seconds=0.5)
    api.tick("absences")
    workers.let_pass(1)
    assert comings_and_goings(table) == [("away", 2)]


def test_a_worker_that_cannot_write_what_it_has_seen_finds_nobody_away(workers, monkeypatch):
    table = (api := workers.first).create(settings=AWAY)
    with monkeypatch.context() as stuck:
        stuck.setattr(presence_rows, "save", Mock(side_effect=Unavailable("a row is locked")))
        table.view(1)
        with pytest.raises(Unavailable):
            api.tick("presence")
        workers.clock.jump(minutes=1)
        api.tick("absences")
    workers.tick()
    assert comings_and_goings(table) == [("away", 2)]


@pytest.mark.databases("sqlite", "postgres")
def test_a_flood_that_delays_the_check_is_no_outage(own_api, clock, monkeypatch):
    api, now = own_api(time_limits=limits(silence=3), database_connections=1), time.monotonic()
    table = facing_a_true_claim(api)
    monkeypatch.setattr(outages, "time", SimpleNamespace(monotonic=lambda: now))
    api.service.outages.end(LONG_AGO)
    for _ in range(10):
        now += 2
        ok(api.get("/v1/games"))
    semaphore = api.service.database._semaphore  # noqa: SLF001
    with semaphore:
        queued = in_background(api.create)
        eventually(lambda: semaphore.waiting)
        api.tick("outages")
    queued.result(TIMEOUT)
    clock.jump(seconds=10)
    api.tick("outages")
    assert table.view()["status"] == "finished"


def test_a_worker_that_starts_beside_another_holds_up_no_clock(workers):
    table = facing_a_true_claim(workers.first)
    workers.let_pass(9)
    workers.start()
    workers.let_pass(1)
    assert timeouts(workers.first.database_url, table) == 1


@pytest.mark.databases("sqlite")
def test_a_database_that_another_program_locks_is_an_outage(own_api, clock):
    api = own_api(time_limits=limits(database=0.1))
    table = facing_a_true_claim(api)
    with locked(api), pytest.raises(Unavailable):
        api.tick("outages")
    clock.jump(minutes=1)
    api.tick("outages")
    ok(table.post(2, "roll"))


@pytest.mark.databases("sqlite", "postgres")
def test_a_real_server_that_was_down_for_a_whole_turn_takes_the_move(serve, clock):
    server = serve()
    table, idle = (facing_a_true_claim(Api(server.url)) for _ in range(2))
    server.kill()
    clock.set(clock.now() + timedelta(seconds=11), stop_for=timedelta(hours=1))
    server.start()
    table.claims(2, 54)
    assert idle.view()["status"] == "playing"
    clock.jump(seconds=10)
    eventually(lambda: timeouts(server.database_url, idle))
