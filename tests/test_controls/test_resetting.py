"""SIGUSR2 to a test server."""

import os
import re
import signal
import sqlite3
import time
import uuid
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import httpx
import psutil
import pytest

from mia_api.cli.database import clock_file
from mia_api.clock import REAL_TIME, MovableClock
from tests.faults.clients import TIMEOUT, Listener, faults_in, in_background
from tests.support.api import Api, ok
from tests.support.backend import Backend
from tests.support.commands import mia_api
from tests.support.in_process import limits
from tests.support.server import Server
from tests.support.waiting import eventually, free_port, metric
from tests.test_controls.test_clock import DAY, advance, now

pytestmark = pytest.mark.databases("sqlite")


def reset(server):
    """Send the signal, and give a client for the address that the server then prints."""
    before = len(server.output())
    assert server.printed("Reset") == f"kill -USR2 {server.process.pid}"
    os.kill(server.process.pid, signal.SIGUSR2)
    return Api(eventually(lambda: re.search(r"Serving: +(.+)\n", server.output()[before:]))[1])


def database_file(server):
    return Path(server.printed("Database").removeprefix("sqlite:///"))


def dump(server):
    with closing(sqlite3.connect(database_file(server))) as connection:
        return list(connection.iterdump())


def test_the_database_and_the_clock_are_as_at_the_start_each_time(serve_for_tests, receiver):
    server = serve_for_tests("--key", "app", "--webhook", receiver.url)
    api, key, at_first = server.api, server.printed("Key"), dump(server)
    for _ in range(2):
        api.database_url = server.printed("Database")
        api.create(api_key=key)
        Backend(api).sign_in("ann")
        ok(api.request("PUT", "/v1/test/dice", {"rolls": [21]}))
        advance(api, DAY, key=str(uuid.uuid4()))
        assert mia_api(api.database_url, "keys", "revoke", "app").returncode == 0
        assert dump(server) != at_first

        api = reset(server)
        assert now(api) < REAL_TIME.now()
        assert dump(server) == at_first
        assert database_file(server).stat().st_mode & 0o077 == 0
    assert faults_in(server) == []


def test_nothing_that_was_running_or_in_memory_is_left(serve_for_tests, receiver):
    server = serve_for_tests("--key", "app", "--webhook", receiver.url, MIA_METRICS="true")
    old, workers = server.api, server.worker_processes()
    receiver.open.clear()
    listener = Listener(old.create(api_key=server.printed("Key")), "host")
    eventually(lambda: receiver.deliveries)
    advancing = in_background(lambda: advance(old, DAY))
    assert metric(old, "mia_waiters") == 1

    api = reset(server)
    assert not any(worker.is_running() for worker in workers)
    assert isinstance(advancing.exception(TIMEOUT), httpx.TransportError)
    with pytest.raises(httpx.TransportError):
        listener.to_the_end()
    with pytest.raises(httpx.ConnectError):
        old.get("/healthz")
    assert metric(api, "mia_waiters") == 0
    assert "createGame" not in api.http.get("/metrics").text
    assert advance(api, 0) < REAL_TIME.now()


def test_a_port_that_was_asked_for_stays(serve_for_tests):
    port = free_port()
    server = serve_for_tests("--port", str(port))
    table = server.api.create()
    assert reset(server).http.base_url.port == port
    assert table.get(1).status_code == 404


def test_resets_leave_the_parent_no_more_files_and_a_stop_behind_one_is_not_lost(serve_for_tests):
    server = serve_for_tests()
    parent, folder = psutil.Process(server.process.pid), database_file(server).parent
    files = parent.num_fds()
    for _ in range(5):
        ok(reset(server).get("/readyz"))
    eventually(lambda: parent.num_fds() == files)
    parent.send_signal(signal.SIGUSR2)
    assert (server.stop(), folder.exists(), faults_in(server)) == (0, False, [])


def test_new_workers_give_no_grace_as_after_an_outage(stack):
    config = {"time_limits": limits(silence=2)}
    server = stack.enter_context(closing(Server("", "--temporary", "--test-routes", config=config)))
    time.sleep(2)  # The parent has now heard nothing of the database for too long.
    table = reset(server).create(settings={"away_seconds": 60})
    table.view(1)
    clock = MovableClock(clock_file(database_file(server)))
    clock.set(clock.now() + timedelta(seconds=5), stop_for=timedelta(days=1))
    assert eventually(lambda: "player_away" in table.types())


def test_any_other_server_ignores_the_signal_and_says_so(serve):
    server = serve(workers=1)
    table, workers = server.api.create(), server.worker_processes()
    os.kill(server.process.pid, signal.SIGUSR2)
    eventually(lambda: "SIGUSR2 resets only" in server.output())
    ok(table.post(1, "roll"))
    assert server.worker_processes() == workers
