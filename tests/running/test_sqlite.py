"""What SQLite needs to be safe, and what its errors mean."""

import fcntl
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from sqlalchemy import event, exc, text

from mia_api import loops
from mia_api.config import BadSetting
from mia_api.db.urls import open_database
from mia_api.errors import Unavailable
from tests.support.database import opened
from tests.support.waiting import eventually

pytestmark = pytest.mark.databases("sqlite")


def test_a_sqlite_without_returning_is_refused_at_the_start(database_url, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(BadSetting, match=r"3\.35"):
        open_database(database_url)


def test_a_commit_asks_macos_for_a_full_flush(database_url):
    with opened(database_url) as database:
        assert database.rows(text("PRAGMA fullfsync")) == [(1,)]


def test_no_other_process_can_write_until_a_commit_and_its_checkpoint_are_over(database_url):
    tried = []
    with opened(database_url) as database, Path(f"{database.path}-lock").open("a") as lock:

        def try_to_lock(*_):
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                tried.append("free")
            except BlockingIOError:
                tried.append("held")

        with database.transaction() as connection:
            event.listen(database.engine, "checkin", try_to_lock)  # after the commit
            connection.execute(text("DELETE FROM notices"))
        event.remove(database.engine, "checkin", try_to_lock)
        try_to_lock()
    assert tried == ["held", "free"]


def test_a_busy_process_cannot_keep_the_lock_from_one_that_waits(database_url):
    order = []

    def write(database, who):
        with database.transaction():
            order.append(who)

    def gate_stays_shut():
        with Path(f"{busy.path}-gate").open() as gate:
            for _ in range(5):  # a writer that only passes shuts it for a moment
                with suppress(BlockingIOError):
                    fcntl.flock(gate, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    return False
                time.sleep(0.02)
        return True

    with opened(database_url) as busy, opened(database_url) as other, ThreadPoolExecutor() as pool:
        with busy.transaction():
            pool.submit(write, other, "waiting")
            eventually(gate_stays_shut, 15)
        write(busy, "busy")
    assert order == ["waiting", "busy"]


def test_a_statements_own_error_is_not_an_outage(database_url):
    with opened(database_url) as database, pytest.raises(exc.OperationalError):
        database.rows(text("SELECT * FROM games RETURNING id"))


def test_a_task_that_keeps_failing_says_so_now_and_then_and_when_it_recovers(caplog, monkeypatch):
    caplog.set_level("INFO", "mia_api")
    repeating, runs = loops.Loops(), []

    def task():
        runs.append(1)
        monkeypatch.setattr(loops, "LOG_AGAIN_SECONDS", 0 if len(runs) == 5 else 600)
        if len(runs) < 8:
            raise Unavailable("away")
        repeating.stopped.set()

    repeating.every(0, task, "chore")
    eventually(lambda: '"task_recovered","task":"chore","failures":7' in caplog.text)
    assert [n for n in range(8) if f'waiting","task":"chore","failures":{n}' in caplog.text] == [
        1,
        5,
    ]
