"""Who can read a SQLite database, what a stop leaves of it, and putting a backup in its place."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.api import Table, code, ok
from tests.support.backend import Backend
from tests.support.commands import environment, mia_api, one_line
from tests.support.database import everything_in, sql

pytestmark = pytest.mark.databases("sqlite")

FILES = ["mia.db", "mia.db-gate", "mia.db-lock", "mia.db-shm", "mia.db-wal"]


@pytest.fixture
def file(database_url):
    return Path(database_url.removeprefix("sqlite:///"))


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backup.db"


def modes(folder):
    return {each.name: each.stat().st_mode & 0o777 for each in folder.iterdir()}


def contents(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}


def game_ids(file):
    """The games in a copy of this one file."""
    copy = shutil.copy(file, file.with_name("copy.db"))
    with closing(sqlite3.connect(copy)) as connection:
        return {id for (id,) in connection.execute("SELECT id FROM games")}


def test_a_new_database_is_private_whatever_the_umask(tmp_path):
    program = """
import os, sys
from mia_api.db.migrations import migrate
from mia_api.db.urls import open_database
os.umask(0)
migrate(database := open_database(sys.argv[1]))
os._exit(0)
"""
    subprocess.run([sys.executable, "-c", program, f"sqlite:///{tmp_path}/mia.db"], check=True)
    assert modes(tmp_path) == dict.fromkeys(FILES, 0o600)


def test_files_that_others_could_read_become_private_and_no_other_file_does(serve, file):
    server = serve()
    table = server.api.create()
    server.kill()
    file.with_name("mia.db-notes").touch()
    for each in file.parent.iterdir():
        each.chmod(0o644)
    server.start()
    assert modes(file.parent) == dict.fromkeys(FILES, 0o600) | {"mia.db-notes": 0o644}
    ok(table.post(1, "roll"))


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can act for another user")
def test_what_root_creates_belongs_to_the_databases_owner(database_url, file, backup):
    os.chown(file, 12345, 12345)
    for command in (["keys", "create", "app"], ["backup", str(backup)], ["restore", str(backup)]):
        assert mia_api(database_url, *command).returncode == 0
    assert {each.stat().st_uid for each in file.parent.iterdir()} == {12345}


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_after_a_clean_stop_one_file_has_every_game_and_no_erased_user(serve, file, stop):
    server = serve()
    backend = Backend(server.api)
    tables = [backend.create("zelda-17", "bob") for _ in range(5)]
    ok(backend.about("zelda-17", "DELETE"))
    os.kill(server.process.pid, stop)
    assert server.process.wait() == 0

    assert sorted(modes(file.parent)) == ["mia.db", "mia.db-gate", "mia.db-lock"]
    assert b"zelda-17" not in file.read_bytes()
    assert game_ids(file) == {table.id for table in tables}


def test_a_stop_leaves_another_server_on_the_same_file_playing(serve, file):
    stopping, staying = serve(workers=1), serve(workers=1)
    table = staying.api.create(settings={"lives": 1})
    assert stopping.stop() == 0
    assert game_ids(file) == {table.id}
    table.play_out()


def test_a_command_leaves_its_change_in_the_one_file(database_url, file):
    assert mia_api(database_url, "keys", "create", "the-app").returncode == 0
    assert b"the-app" in file.read_bytes()


def test_under_another_wsgi_server_an_exit_leaves_one_file_too(database_url, file):
    program = """
import gc, mia_api
app = mia_api.create_app()
print(app.test_client().post("/v1/games").json["game"]["id"], end="")
gc.freeze()
"""
    command, env = [sys.executable, "-c", program], environment(database_url)
    id = subprocess.check_output(command, env=env, text=True)
    assert game_ids(file) == {id}


def play_on_after_a_backup(server, backup):
    """Return a game that the backup has, and one that it lacks."""
    saved = server.api.create()
    assert mia_api(server.database_url, "backup", str(backup)).returncode == 0
    ok(saved.post(1, "roll"))
    return saved, server.api.create()


def assert_restored(server, saved, later):
    server.start()
    assert saved.view("host") == saved.created["game"]
    assert code(later.get()) == "game_not_found"
    ok(saved.post(1, "roll"))


def test_after_a_clean_stop_a_backup_can_be_copied_over_the_file(serve, file, backup):
    saved, later = play_on_after_a_backup(server := serve(), backup)
    server.stop()
    shutil.copy(backup, file)
    assert_restored(server, saved, later)


def test_after_a_crash_such_a_copy_is_refused_until_it_is_restored(serve, file, backup):
    saved, later = play_on_after_a_backup(server := serve(), backup)
    server.kill()
    shutil.copy(backup, file)
    assert "mia-api restore" in one_line(mia_api(server.database_url, "serve", "--port", "0"))
    assert file.read_bytes() == backup.read_bytes()
    assert mia_api(server.database_url, "restore", str(backup)).returncode == 0
    assert_restored(server, saved, later)


@pytest.mark.parametrize("then", [["--version"], ["keys", "list"]])
def test_so_is_a_plain_copy_that_was_made_after_a_clean_stop(serve, file, backup, then):
    saved = (server := serve()).api.create()
    server.stop()
    mia_api(server.database_url, *then)
    shutil.copy(file, backup)
    server.start()
    later = server.api.create()
    server.kill()
    shutil.copy(backup, file)
    assert "mia-api restore" in one_line(mia_api(server.database_url, "migrate"))
    assert mia_api(server.database_url, "restore", str(backup)).returncode == 0
    assert_restored(server, saved, later)


def test_restore_works_after_a_crash_and_keeps_all_that_it_replaces(serve, file, backup, api_on):
    saved, later = play_on_after_a_backup(server := serve(), backup)
    server.kill()
    backup.chmod(0o444)
    before, done = backup.read_bytes(), mia_api(server.database_url, "restore", str(backup))

    [kept] = file.parent.glob("mia.db.*")
    assert (done.returncode, str(kept) in done.stdout) == (0, True)
    assert set(modes(file.parent).values()) == {0o600}
    assert (backup.read_bytes(), game_ids(kept)) == (before, {saved.id, later.id})
    assert_restored(server, saved, later)

    server.stop()
    assert mia_api(server.database_url, "restore", str(kept)).returncode == 0
    ok(Table(api_on(server.database_url), later.created).post(1, "roll"))


def test_a_copy_made_after_a_crash_is_restored_with_its_wal(serve, file, tmp_path):
    table = (server := serve()).api.create()
    server.kill()
    copy = shutil.copytree(file.parent, tmp_path / "copy") / "mia.db"
    assert mia_api(f"sqlite:///{tmp_path}/new.db", "restore", str(copy)).returncode == 0
    assert game_ids(tmp_path / "new.db") == {table.id}


def test_restore_replaces_a_database_that_cannot_be_opened(database_url, file, backup):
    assert mia_api(database_url, "backup", str(backup)).returncode == 0
    file.write_bytes(b"ruined" * 1000)
    assert mia_api(database_url, "restore", str(backup)).returncode == 0
    assert [each.read_bytes() for each in file.parent.glob("mia.db.*")] == [b"ruined" * 1000]
    assert sql(database_url, "SELECT * FROM games") == []


def test_restore_is_refused_while_a_server_has_the_database_open(serve, file, backup):
    _, later = play_on_after_a_backup(server := serve(), backup)
    assert "Stop it first" in one_line(mia_api(server.database_url, "restore", str(backup)))
    assert sorted(modes(file.parent)) == FILES
    ok(later.post(1, "roll"))


def damage_an_index(backup):
    with closing(sqlite3.connect(backup)) as connection:
        find = "SELECT rootpage FROM sqlite_master WHERE name = 'games_by_owner'"
        [(page,)], [(size,)] = connection.execute(find), connection.execute("PRAGMA page_size")
    with backup.open("r+b") as file:
        file.seek((page - 1) * size + 3)
        file.write(b"\0\0")  # It then says that it has no entries.


def change(statement):
    def spoil(backup):
        with closing(sqlite3.connect(backup)) as connection:
            connection.executescript(statement)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (Path.unlink, "No such file"),
        (lambda backup: backup.write_bytes(b""), "not a database of mia-api's"),
        (lambda backup: backup.write_text("PGDMP" * 1000), "not a database"),
        (lambda backup: os.truncate(backup, backup.stat().st_size // 2), "malformed"),
        (damage_an_index, "damaged"),
        (change("DROP TABLE events"), "not a database of mia-api's"),
        (change("UPDATE alembic_version SET version_num = '9999'"), "newer release"),
    ],
)
def test_a_bad_backup_is_refused_and_nothing_changes(api, file, backup, spoil, told):
    api.create()
    api.close()
    assert mia_api(api.database_url, "backup", str(backup)).returncode == 0
    spoil(backup)
    before = contents(file.parent)
    assert told in one_line(mia_api(api.database_url, "restore", str(backup)))
    assert contents(file.parent) == before


def test_restore_says_what_to_do_with_the_database_itself_or_with_postgres(database_url, file):
    before = everything_in(database_url)
    assert "database itself" in one_line(mia_api(database_url, "restore", str(file)))
    assert "pg_restore" in one_line(mia_api("postgresql://127.0.0.1:1/mia", "restore", str(file)))
    assert everything_in(database_url) == before


@pytest.mark.parametrize("table", ["profiles", "alembic_version"])
def test_another_programs_file_is_left_exactly_as_it_is(tmp_path, table):
    with closing(sqlite3.connect(file := tmp_path / "theirs.db")) as connection:
        connection.execute(f"CREATE TABLE {table} (version_num text)")
    before = contents(tmp_path), modes(tmp_path)
    assert table in one_line(mia_api(f"sqlite:///{file}", "migrate"))
    assert (contents(tmp_path), modes(tmp_path)) == before
