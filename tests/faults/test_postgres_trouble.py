"""Postgres goes away, goes quiet or loses a message, and nobody has to restart anything."""

from contextlib import closing
from datetime import UTC, datetime

import pytest
from sqlalchemy import text

from mia_api.db.urls import open_database
from mia_api.errors import Unavailable
from tests.faults.clients import PATIENCE, Listener, assert_unavailable, faults_in, in_background
from tests.faults.proxy import Proxy
from tests.support.api import Api, Table, ok
from tests.support.database import new_key, opened, sql
from tests.support.postgres import ThrowAwayPostgres, binaries
from tests.support.server import Server
from tests.support.skipping import skip_outside_ci
from tests.support.waiting import all_at_once, eventually, metric

OTHERS = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"


@pytest.fixture(scope="module")
def own_postgres():
    """One that these tests may stop."""
    if not binaries():
        skip_outside_ci("no Postgres binaries")
    with closing(ThrowAwayPostgres()) as postgres:
        yield postgres


@pytest.fixture
def database_url(own_postgres):
    return own_postgres.new_database()


@pytest.fixture
def proxied(database_url):
    """A server with one worker, and the proxy that it reaches Postgres through."""
    with closing(Proxy(database_url)) as proxy, closing(Server(proxy.url, workers=1)) as server:
        yield server, proxy


def hang_up_on(database_url, which="true"):
    """End connections from Postgres's side, and say how many."""
    return len(sql(database_url, f"SELECT pg_terminate_backend(pid, 20000) {OTHERS} AND {which}"))


def test_play_streams_clocks_and_webhooks_go_on_after_postgres_crashes(
    own_postgres, receiver, tmp_path
):
    url = own_postgres.new_database()
    with closing(Server(url, MIA_METRICS="true", TMPDIR=str(tmp_path))) as server:
        api = Api(server.url)
        receiver.status = 500
        table = api.create(api_key=new_key(url, receiver.url)["key"], settings={"lives": 1})
        rolled = ok(table.post(1, "roll"))
        listener = Listener(table, 2)
        long_poll = in_background(lambda: table.get(2, wait=60))
        eventually(lambda: metric(api, "mia_waiters") == 2)
        timed = api.create(settings={"turn_seconds": 5})
        clock = Listener(timed)
        deadline = datetime.fromisoformat(timed.view()["round"]["deadline"])

        own_postgres.stop("immediate")
        assert_unavailable(table.get(1))
        assert_unavailable(table.post(1, "claim", value=53))
        assert_unavailable(api.get("/readyz"))
        ok(api.get("/healthz"))
        eventually(lambda: datetime.now(UTC) > deadline)
        heard = len(clock.events)
        receiver.status = 200
        own_postgres.start()

        clock.hears("timed_out", after=heard)
        eventually(lambda: "game_started" in str(receiver.accepted()), PATIENCE)
        ok(api.get("/readyz"))
        assert table.view(1) == rolled
        ok(table.post(1, "claim", value=53))
        assert ok(long_poll.result(PATIENCE))["round"]["turn_seat"] == 2
        table.play_out()
        assert listener.to_the_end() == table.events()
        eventually(lambda: "game_finished" in str(receiver.accepted()), PATIENCE)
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


def test_a_server_that_freezes_in_a_transaction_does_not_keep_its_game_locked(own_api):
    api = own_api()
    table = api.create()

    def freeze_until_somebody_moves():
        with open_database(api.database_url).transaction() as connection:
            connection.execute(text("SELECT * FROM games FOR UPDATE"))
            eventually(lambda: table.post(1, "roll").is_success)

    with pytest.raises(Unavailable):
        freeze_until_somebody_moves()


def test_moves_that_give_up_on_a_lock_leave_nothing_waiting_in_postgres(own_api):
    api = own_api()
    table = api.create()
    with opened(api.database_url) as database, database.transaction() as connection:
        connection.execute(text("SELECT * FROM games FOR UPDATE"))
        assert_unavailable(table.post(1, "roll"))
        waiting = f"SELECT pid {OTHERS} AND wait_event_type = 'Lock'"
        eventually(lambda: not sql(api.database_url, waiting), 10)
    ok(table.post(1, "roll"))


def test_a_silent_postgres_gives_503s_and_not_a_hang(proxied):
    server, proxy = proxied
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


def test_a_waiter_outlasts_a_dropped_listener_and_lost_notices(proxied, own_api):
    server, proxy = proxied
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
