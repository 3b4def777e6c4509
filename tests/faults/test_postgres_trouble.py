"""Postgres goes away, goes quiet or loses a message, and nobody has to restart anything."""

from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import text

from mia_api.db.urls import open_database
from mia_api.errors import Unavailable
from tests.faults.clients import TIMEOUT, Listener, assert_unavailable, faults_in, in_background
from tests.faults.proxy import Proxy
from tests.support.api import Api, Table, ok
from tests.support.database import new_key, opened, sql
from tests.support.in_process import limits
from tests.support.postgres import ThrowAwayPostgres, binaries
from tests.support.skipping import skip_outside_ci
from tests.support.waiting import all_at_once, eventually, metric

pytestmark = pytest.mark.databases("postgres")

OTHERS = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"


@pytest.fixture
def own_postgres(stack):
    """One that a test may stop."""
    if not binaries():
        skip_outside_ci("no Postgres binaries")
    return stack.enter_context(closing(ThrowAwayPostgres()))


@pytest.fixture
def proxy(database_url, stack):
    return stack.enter_context(closing(Proxy(database_url)))


def hang_up_on(database_url, which="true"):
    """End connections from Postgres's side, and say how many."""
    return len(sql(database_url, f"SELECT pg_terminate_backend(pid, 20000) {OTHERS} AND {which}"))


def test_a_crash_of_postgres_makes_nobody_away_who_is_back_within_ten_seconds(
    own_postgres, serve_on, clock
):
    server = serve_on(url := own_postgres.new_database(), workers=1)
    clock.set(clock.now(), stop_for=timedelta(hours=1))
    table = server.api.create(3, settings={"away_seconds": 600})
    listener = Listener(table, 1)
    own_postgres.stop("immediate")
    eventually(lambda: "outages" in [line.get("task") for line in server.log()])
    clock.set(back_at := clock.now() + timedelta(minutes=5), stop_for=timedelta(hours=1))
    own_postgres.start()
    recovered = {"event": "task_recovered", "task": "outages"}
    eventually(lambda: any(line.items() >= recovered.items() for line in server.log()))

    clock.set(back_at + timedelta(seconds=10), stop_for=timedelta(hours=1))
    Listener(table, 2)
    eventually(lambda: sql(url, "SELECT 1 FROM holds WHERE presence_id LIKE '%/2'"))
    clock.jump(seconds=10)
    listener.hears("player_away")
    assert [each["data"] for each in table.events()[6:]] == [{"seat": 3}]


def test_play_streams_clocks_and_webhooks_go_on_after_postgres_crashes(
    own_postgres, serve_on, clock, receiver
):
    server = serve_on(url := own_postgres.new_database(), MIA_METRICS="true")
    api = server.api
    receiver.status = 500
    table = api.create(api_key=new_key(url, receiver.url)["key"], settings={"lives": 1})
    rolled = ok(table.post(1, "roll"))
    listener = Listener(table, 2)
    long_poll = in_background(lambda: table.get(2, wait=60))
    eventually(lambda: metric(api, "mia_waiters") == 2)
    timed = Listener(api.create(settings={"turn_seconds": 600}))

    own_postgres.stop("immediate")
    assert_unavailable(table.get(1))
    assert_unavailable(table.post(1, "claim", value=53))
    assert_unavailable(api.get("/readyz"))
    ok(api.get("/healthz"))
    clock.jump(seconds=600)
    receiver.status = 200
    own_postgres.start()

    timed.hears("timed_out")
    eventually(lambda: "game_started" in str(receiver.accepted()))
    ok(api.get("/readyz"))
    assert table.view(1) == rolled
    ok(table.post(1, "claim", value=53))
    assert ok(long_poll.result(TIMEOUT))["round"]["turn_seat"] == 2
    table.play_out()
    assert listener.to_the_end() == table.events()
    eventually(lambda: "game_finished" in str(receiver.accepted()))
    assert faults_in(server) == []


def test_connections_that_died_in_the_pool_cost_no_read_and_no_write(database_url):
    with opened(database_url) as database:
        all_at_once(*[lambda: database.rows(text("SELECT pg_sleep(0.2)"))] * 4)
        assert hang_up_on(database_url)
        assert database.rows(text("SELECT 1")) == [(1,)]
        assert hang_up_on(database_url)
        with database.transaction() as connection:
            connection.execute(text("CREATE TABLE written ()"))
    assert sql(database_url, "SELECT * FROM written") == []


def test_a_transaction_that_loses_its_connection_is_refused_whole(own_api, database_url):
    table = own_api().create()

    def erase_everything(database):
        with database.transaction() as connection:
            connection.execute(text("DELETE FROM games"))
            assert hang_up_on(database_url, "query = 'DELETE FROM games'")

    with opened(database_url) as database, pytest.raises(Unavailable):
        erase_everything(database)
    ok(table.post(1, "roll"))


def test_a_server_that_freezes_in_a_transaction_does_not_keep_its_game_locked(api):
    table = api.create()

    def freeze_until_somebody_moves():
        with open_database(api.database_url, timeout=1).transaction() as connection:
            connection.execute(text("SELECT * FROM games FOR UPDATE"))
            ok(table.post(1, "roll"))

    with pytest.raises(Unavailable):
        freeze_until_somebody_moves()
    assert table.view()["round"]["rolled"]


def test_moves_that_give_up_on_a_lock_leave_nothing_waiting_in_postgres(api, own_api):
    table = api.create()
    impatient = Table(own_api(time_limits=limits(database=0.5)), table.created)
    with opened(api.database_url) as database, database.transaction() as connection:
        connection.execute(text("SELECT * FROM games FOR UPDATE"))
        assert_unavailable(impatient.post(1, "roll"))
        waiting = f"SELECT pid {OTHERS} AND wait_event_type = 'Lock'"
        eventually(lambda: not sql(api.database_url, waiting), 10)
    ok(table.post(1, "roll"))


def test_a_silent_postgres_gives_503s_and_not_a_hang(proxy, serve_on):
    server = serve_on(proxy.url, workers=1, time_limits=limits(database=1.5))
    api = Api(server.url)
    table = api.create(settings={"lives": 1})
    listener = Listener(table)

    proxy.flowing.clear()
    calls = [lambda: table.get(1), lambda: table.post(1, "roll"), lambda: api.get("/readyz")]
    for response in all_at_once(*calls * 8):  # more than there are connections
        assert_unavailable(response)
    ok(api.get("/healthz"))
    proxy.flowing.set()

    eventually(lambda: api.get("/readyz").is_success)
    assert table.view(1)["version"] == table.created["game"]["version"]
    table.play_out()
    assert listener.to_the_end() == table.events()
    assert faults_in(server) == []


def test_a_waiter_outlasts_a_dropped_listener_and_lost_notices(proxy, serve_on, own_api):
    server = serve_on(proxy.url, workers=1, time_limits=limits(double_check=0.2))
    table = Api(server.url).create()
    listener = Listener(table)
    eventually(lambda: proxy.listens == 1)
    # Moves are made elsewhere, because a worker tells its own waiters without Postgres.
    elsewhere = Table(own_api(), table.created)

    eventually(lambda: hang_up_on(proxy.url, "query LIKE 'LISTEN%'"))
    ok(elsewhere.post(1, "roll"))
    listener.hears("rolled")
    eventually(lambda: proxy.listens == 2)

    proxy.loses_notices = True
    ok(elsewhere.post(1, "claim", value=53))
    listener.hears("claimed")
    log = table.events()
    ok(elsewhere.request("host", "DELETE"))
    assert listener.to_the_end() == log
    assert faults_in(server) == []
