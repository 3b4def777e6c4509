"""Backing up during play, and restoring."""

import sqlite3
import subprocess
import threading
from contextlib import closing
from functools import partial

import pytest

from tests.faults.clients import in_background
from tests.support.api import Table, code, ok
from tests.support.backend import Backend, everything_in_feed
from tests.support.commands import mia_api
from tests.support.database import migrated
from tests.support.postgres import binaries
from tests.support.waiting import eventually

pytestmark = pytest.mark.databases("sqlite", "postgres")


def back_up_and_restore(url, new_url, file):
    if url.startswith("sqlite"):
        assert mia_api(url, "backup", str(file)).returncode == 0
        assert file.stat().st_mode & 0o077 == 0
        with closing(sqlite3.connect(file)) as copy:
            assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert mia_api(new_url, "restore", str(file)).returncode == 0
    else:
        subprocess.run(
            [binaries() / "pg_dump", "--format=custom", f"--file={file}", url], check=True
        )
        subprocess.run(
            [binaries() / "pg_restore", "--no-owner", f"--dbname={new_url}", file], check=True
        )


def test_a_backup_made_during_play_restores_to_games_that_go_on(
    live, api_on, new_database, dialect, tmp_path
):
    long_game = partial(live.create, settings={"scoring": "points", "rounds": 200})
    tables, done = [long_game()], threading.Event()
    tables[0].claims(1, 43)
    before = tables[0].events()

    def play():
        while not done.is_set():
            if tables[-1].step()["round"]["number"] == 200:  # which is left for the restored game
                tables.append(long_game())

    playing, new_url = in_background(play), new_database(dialect, empty=True)
    try:
        eventually(lambda: tables[0].view()["version"] > len(before))
        back_up_and_restore(live.database_url, new_url, tmp_path / "backup")
    finally:
        done.set()
    playing.result(60)

    restored = Table(api_on(new_url), tables[0].created)
    log = restored.events()
    assert len(before) < len(log) == restored.view()["version"]
    assert log == tables[0].events()[: len(log)]
    assert restored.step()["version"] > len(log)


@pytest.mark.parametrize(
    ("url", "file", "told"),
    [
        ("sqlite:///{}/mia.db", "taken", "never overwritten"),
        ("sqlite:///{}/mia.db", "missing/new", "No such file"),
        ("sqlite:///{}/typo.db", "new", "no database at"),
        ("postgresql://127.0.0.1:1/never-opened", "new", "pg_dump"),
    ],
)
def test_a_backup_that_cannot_be_made_says_why_and_leaves_nothing(tmp_path, url, file, told):
    migrated(f"sqlite:///{tmp_path}/mia.db")
    (tmp_path / "taken").write_text("precious")
    before = set(tmp_path.iterdir())
    done = mia_api(url.format(tmp_path), "backup", str(tmp_path / file))
    assert (done.returncode, done.stderr.count("\n"), told in done.stderr) == (1, 1, True)
    assert (set(tmp_path.iterdir()), (tmp_path / "taken").read_text()) == (before, "precious")


@pytest.mark.parametrize("games_before", [0, 1])
def test_a_cursor_past_a_restored_backup_stays_expired_however_much_is_played(
    api, api_on, new_database, dialect, tmp_path, games_before
):
    def cursor():
        return ok(backend.api.get("/v1/feed", backend.key))["cursor"]

    backend, new_url = Backend(api), new_database(dialect, empty=True)
    for _ in range(games_before):
        backend.create("ann", "bob")
    good = cursor()
    back_up_and_restore(api.database_url, new_url, tmp_path / "backup")
    backend.create("ann", "bob")
    lost = cursor()

    backend.api = api = api_on(new_url)
    for played in range(3):
        for path in ("/v1/feed", "/v1/feed/stream"):
            assert code(api.get(path, backend.key, after=lost)) == "cursor_expired"
        assert len(everything_in_feed(api, backend.key, after=good)) == 4 * played
        backend.create("cy", "di")
