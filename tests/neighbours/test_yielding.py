"""Long work lets waiting requests go first, and waits for nothing when there are none."""

import fcntl
from contextlib import closing
from pathlib import Path

import gevent
import gevent.socket
import pytest

from mia_api import loops
from mia_api.db import sqlite_lock
from tests.support.database import opened

FOR_EVER = 3600


@pytest.fixture
def as_a_worker(monkeypatch):
    monkeypatch.setattr(loops.monkey, "is_module_patched", lambda _: True)


@pytest.mark.usefixtures("as_a_worker")
def test_a_request_that_has_just_arrived_runs_to_its_end_first():
    steps = []

    def serve():
        steps.append(ours.recv(10))
        for step in range(3):
            gevent.sleep(0)
            steps.append(step)

    ours, theirs = gevent.socket.socketpair()
    with closing(ours), closing(theirs):
        gevent.spawn(serve)
        loops.yield_to_requests(FOR_EVER)
        theirs.send(b"move")
        assert steps == []
        loops.yield_to_requests(FOR_EVER)
    assert steps == [b"move", 0, 1, 2]


@pytest.mark.usefixtures("as_a_worker")
def test_a_worker_that_is_never_idle_does_not_starve_long_work():
    def keep_busy():
        while True:
            gevent.socket.wait_write(ours.fileno())

    ours, theirs = gevent.socket.socketpair()
    with closing(ours), closing(theirs):
        busy = gevent.spawn(keep_busy)
        loops.yield_to_requests()
        assert busy
        busy.kill()


@pytest.mark.databases("sqlite")
def test_long_work_leaves_gaps_only_while_another_process_writes(database_url, monkeypatch):
    def pauses_after_a_commit():
        with database.transaction():
            pauses.clear()
        database.yield_to_writers()
        return pauses

    def sleep(seconds):
        pauses.append(seconds)
        fcntl.flock(theirs, fcntl.LOCK_UN)

    pauses = []
    monkeypatch.setattr("time.sleep", sleep)
    with opened(database_url) as database, Path(f"{database.path}-lock").open("a") as theirs:
        assert pauses_after_a_commit() == []
        fcntl.flock(theirs, fcntl.LOCK_EX)
        assert pauses_after_a_commit() == [sqlite_lock.LONGEST_PAUSE_SECONDS]
