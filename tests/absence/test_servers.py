"""Real servers, which die, restart and lose their database."""

import time
from datetime import timedelta

import pytest

from mia_api.clock import REAL_TIME
from mia_api.errors import Unavailable
from mia_api.realtime import presence
from tests.absence.attendance import AWAY, NOTICED, away, comings_and_goings
from tests.faults.clients import faults_in
from tests.faults.wire import answer, head, send
from tests.support.api import ok
from tests.support.database import sql
from tests.support.in_process import limits
from tests.support.waiting import eventually

on_both = pytest.mark.databases("sqlite", "postgres")


def wait_on(server, table, seat, route="/stream"):
    """The socket of a stream or long poll, once all workers can know of it."""
    bearer = f"Authorization: Bearer {table.token(seat)}"
    socket = send(server, head(f"GET {table.path}{route}", bearer))
    if route == "/stream":
        assert answer(socket).status == 200
    eventually(lambda: (f"{table.id}/{seat}",) in holds(server))
    return socket


def holds(server):
    return sql(server.api.database_url, "SELECT presence_id FROM holds")


@on_both
def test_a_stream_or_long_poll_on_one_server_keeps_its_player_there_for_all(serve, clock):
    holder, other = serve(workers=1), serve(workers=1)
    table = other.api.create(3, settings=AWAY)
    with wait_on(holder, table, 1), wait_on(holder, table, 2, "?wait=60"):
        clock.jump(seconds=100)
        eventually(lambda: away(table)[2])
        assert away(table) == [False, False, True]
    eventually(lambda: not holds(holder))
    clock.jump(seconds=NOTICED)
    eventually(lambda: away(table) == [True] * 3)
    assert faults_in(holder) + faults_in(other) == []


@on_both
def test_the_players_of_a_killed_worker_are_away_unless_they_reconnect(serve, clock):
    server = serve(workers=1, time_limits=limits(silence=2))
    table = server.api.create(settings=AWAY)
    with wait_on(server, table, 1), wait_on(server, table, 2):
        clock.jump(seconds=100)
        eventually(lambda: sql(server.database_url, "SELECT due_at FROM presence") == [(None,)] * 2)
        [worker] = server.worker_processes()
        worker.kill()
        eventually(lambda: not holds(server))
    with wait_on(server, table, 2):
        assert away(table) == [False, False]
        eventually(lambda: clock.jump(seconds=1) or away(table)[0])
        assert comings_and_goings(table) == [("away", 1)]


@on_both
@pytest.mark.parametrize("end", ["stop", "kill"])
def test_a_restart_makes_nobody_away_who_reconnects(serve, clock, end):
    server = serve(time_limits=limits(silence=2))
    table = server.api.create(3, settings=AWAY)
    with wait_on(server, table, 1), wait_on(server, table, 2):
        table.view(3)
        getattr(server, end)()
    clock.set(clock.now() + timedelta(hours=1), stop_for=timedelta(hours=1))
    server.start()
    eventually(lambda: not holds(server))
    with wait_on(server, table, 1), wait_on(server, table, 3):
        eventually(lambda: clock.jump(seconds=1) or away(table)[1])
        assert comings_and_goings(table) == [("away", 2)]
    assert faults_in(server) == []


@on_both
def test_an_outage_of_the_database_makes_nobody_away_for_ten_seconds(
    workers, open_stream, monkeypatch
):
    table = workers.first.create(4, settings=AWAY)
    open_stream(table, 1)
    dropped = open_stream(workers.on_second(table), 2)
    for seat in (3, 4):
        table.view(seat)
    workers.let_pass(4)

    def refuse(*_):
        raise Unavailable("it is down")

    with monkeypatch.context() as outage:
        for api in workers.all:
            for method in ("rows", "transaction", "require_primary"):
                outage.setattr(api.service.database, method, refuse)
        dropped.close()
        for api in workers.all:
            with pytest.raises(Unavailable):
                api.tick("outages")
        workers.clock.jump(minutes=5)
    workers.first.tick("absences")  # It may be the first loop to find the database again.
    workers.let_pass(10.5)
    assert away(table, 4) == [False] * 4
    workers.let_pass(0.5)
    assert comings_and_goings(table) == [("away", 2), ("away", 3)]


@on_both
def test_a_worker_that_starts_gives_everyone_ten_seconds(workers):
    table = workers.first.create(settings=AWAY)
    workers.all.clear()
    workers.clock.jump(hours=1)
    workers.start()
    workers.let_pass(10.5)
    assert away(table) == [False, False]
    workers.let_pass(0.5)
    assert away(table) == [True, True]


@on_both
def test_a_worker_that_was_taken_for_dead_holds_its_players_again(
    workers, open_stream, monkeypatch
):
    table = workers.first.create([{"name": "Ann"}, {"bot": "easy"}], settings=AWAY)
    open_stream(table, 1)
    workers.let_pass(10, step=5)
    later, much_later = time.monotonic() + 45, REAL_TIME.now() + timedelta(hours=1)
    with monkeypatch.context() as skewed:
        skewed.setattr(presence.REAL_TIME, "now", lambda: much_later)
        workers.second.tick("presence")
    assert sql(workers.first.database_url, "SELECT * FROM holds") == []
    with monkeypatch.context() as time_to_renew:
        time_to_renew.setattr(presence.time, "monotonic", lambda: later)
        workers.first.tick("presence")
    workers.let_pass(60, step=5)
    assert comings_and_goings(table) == []


def test_a_test_servers_clock_moves_absences_to_the_second_on_all_its_workers(serve_for_tests):
    server = serve_for_tests()
    table = server.api.create(settings={"away_seconds": 3600})

    def advance(seconds):
        ok(server.api.post("/v1/test/clock", {"advance_seconds": seconds}))

    with wait_on(server, table, 1):
        advance(1800)
        assert away(table) == [False, True]
    eventually(lambda: not holds(server))
    for _ in range(4):
        advance(5)
        assert away(table) == [True, True]
        table.view(1)
