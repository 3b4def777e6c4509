"""An older release's server that is left running while this one takes its database over."""

import json
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.api import Api, Table, ok
from tests.support.backend import listed
from tests.support.commands import mia_api
from tests.support.server import Server
from tests.support.waiting import eventually

pytestmark = pytest.mark.databases("sqlite", "postgres")

RELEASES = {"1.0.0": "7764dab", "1.1.0": "96b9e45", "1.2.0": "fd856c2"}


def check_out(release, folder):
    """The options that make a server or a command run that release's code."""
    git = ["git", "archive", RELEASES[release], "mia_api", "migrations", "openapi"]
    archive = subprocess.run(git, cwd=Path(__file__).parents[2], capture_output=True, check=False)
    if archive.returncode:
        pytest.skip("this checkout has no history")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return {"fresh": True, "PYTHONPATH": str(folder), "PYTHONSAFEPATH": "1"}


@pytest.mark.parametrize("release", RELEASES)
def test_it_is_not_ready_damages_nothing_and_loses_no_move_that_it_acknowledges(
    release, empty_database_url, tmp_path, serve_on, receiver
):
    database_url, old_code = empty_database_url, check_out(release, tmp_path)
    made = mia_api(database_url, "keys", "create", "app", "--webhook", receiver.url, **old_code)
    key = json.loads(made.stdout)["key"]
    with closing(Server(database_url, workers=1, **old_code)) as old_server:
        old = Api(old_server.url, check=lambda _: None)
        users = [{"name": "Ann", "external_id": "ann"}, {"name": "Bob"}]
        quick = {"settings": {"lives": 1}}
        tables = [old.create(**quick), old.create(users, api_key=key, **quick)]
        new = Api(serve_on(database_url, workers=1).url)
        assert old.get("/readyz").status_code == 503

        for players, credential in ((users[1:] * 2, None), (users, key)):
            body = {"players": players, "start": True, **quick}
            if (response := old.post("/v1/games", body, token=credential)).is_success:
                tables.append(Table(old, response.json()))
        for table in tables:
            on_new = Table(new, table.created)
            was_acknowledged = table.post(1, "roll").is_success
            assert on_new.view(1)["round"]["rolled"] is was_acknowledged
            assert table.request("host", "DELETE").is_error or on_new.get().status_code == 404
            if on_new.get().is_success:
                assert on_new.play_out()["version"] == len(on_new.events())
        ok(new.create(users, api_key=key, **quick).remove(2, 2))
        finished = listed(new, key, status="finished")

    assert ok(new.get("/v1/user", key, external_id="ann"))["games"] == len(finished)
    eventually(lambda: "game_finished" in [each["type"] for each in receiver.accepted()])


def test_a_lobby_that_everyone_left_under_1_1_0_is_no_longer_listed(
    empty_database_url, tmp_path, serve_on
):
    with closing(Server(empty_database_url, workers=1, **check_out("1.1.0", tmp_path))) as server:
        old = Api(server.url, check=lambda _: None)
        new, deserted, half = (old.create(n, start=False, visibility="public") for n in (0, 1, 2))
        for table in (deserted, half):
            ok(table.remove(1, 1))
    assert listed(serve_on(empty_database_url).api, None, has_room=True) == [half.id, new.id]


def test_1_1_0_changes_no_game_of_this_release_and_so_drops_nothing_from_it(
    empty_database_url, tmp_path, serve_on
):
    with closing(Server(empty_database_url, workers=1, **check_out("1.1.0", tmp_path))) as server:
        old = Api(server.url, check=lambda _: None)
        table = Api(serve_on(empty_database_url, workers=1).url).create(rematch=False)
        assert Table(old, table.created).post(1, "roll").is_server_error
        assert table.view("host") == table.created["game"]
