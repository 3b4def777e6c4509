"""SQLite cannot take a write for a while."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
import pytest
from sqlalchemy import make_url

from tests.faults.clients import Listener, assert_unavailable, faults_in
from tests.support.api import Api, ok
from tests.support.database import everything_in, locked, sql
from tests.support.in_process import limits
from tests.support.waiting import all_at_once, eventually

pytestmark = pytest.mark.databases("sqlite")


@pytest.fixture
def server(serve):
    return serve(time_limits=limits(database=1))


@contextmanager
def disk_full(server):
    """Room for the first page of a commit but not the rest, so that it is torn.

    The limit holds for the server's log as well, so the journal is first made far larger.
    """
    if not hasattr(psutil.Process, "rlimit"):
        pytest.skip("only Linux can limit another process")
    for _ in range(5):
        server.api.create()
    journal = Path(f"{make_url(server.database_url).database}-wal")
    workers = server.worker_processes()
    limits = workers[0].rlimit(psutil.RLIMIT_FSIZE)
    for worker in workers:
        worker.rlimit(psutil.RLIMIT_FSIZE, (journal.stat().st_size + 6000, limits[1]))
    try:
        yield
    finally:
        for worker in workers:
            worker.rlimit(psutil.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("trouble", [locked, disk_full])
def test_writes_are_refused_whole_while_reads_go_on_and_then_all_is_well(server, trouble):
    api = Api(server.url)
    table = api.create(settings={"lives": 1})
    listener = Listener(table)
    view = table.view(1)

    with trouble(server):
        before = everything_in(server.database_url)
        writes = [lambda: table.post(1, "roll", "same key"), lambda: api.post("/v1/games")]
        for response in all_at_once(*writes * 3):
            assert_unavailable(response)
        assert table.view(1) == view
    assert everything_in(server.database_url) == before

    retried = table.post(1, "roll", "same key")
    assert ok(retried)["version"] == view["version"] + 1
    assert "Idempotent-Replayed" not in retried.headers
    table.play_out()
    assert listener.to_the_end() == table.events()
    with closing(sqlite3.connect(make_url(server.database_url).database)) as file:
        assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert faults_in(server) == []


def test_with_the_disk_full_the_server_is_not_ready_and_says_why(serve):
    server = serve(workers=1, time_limits=limits(refused_write=0.2))
    api = Api(server.url)
    with disk_full(server):
        assert "disk is full" in eventually(lambda: api.get("/readyz").json().get("detail"))
        assert_unavailable(api.post("/v1/games"))
    eventually(lambda: api.get("/readyz").is_success)


def test_clocks_wait_for_room_on_the_disk_without_flooding_the_log(server, clock):
    def complaints():
        return [line for line in server.log() if line.get("task") == "clocks" and "why" in line]

    tables = [Api(server.url).create(settings={"turn_seconds": 600}) for _ in range(5)]
    with disk_full(server):
        clock.jump(seconds=600)
        eventually(complaints)
    timeouts = "SELECT * FROM events WHERE type = 'timed_out'"
    eventually(lambda: len(sql(server.database_url, timeouts)) == 5)

    assert [table.types().count("timed_out") for table in tables] == [1] * 5
    assert len(complaints()) <= server.workers
