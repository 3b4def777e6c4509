"""A 1.0.0 server that is left running while this release takes its database over."""

import json
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.api import Api, Table, ok
from tests.support.commands import mia_api
from tests.support.server import Server
from tests.support.waiting import eventually

pytestmark = pytest.mark.databases("sqlite", "postgres")

RELEASE = "7764dab"


@pytest.fixture
def old_code(tmp_path):
    git = ["git", "archive", RELEASE, "mia_api", "migrations"]
    archive = subprocess.run(git, cwd=Path(__file__).parents[2], capture_output=True, check=False)
    if archive.returncode:
        pytest.skip("this checkout has no history")
    subprocess.run(["tar", "-x", "-C", tmp_path], input=archive.stdout, check=True)
    return {"fresh": True, "PYTHONPATH": str(tmp_path), "PYTHONSAFEPATH": "1"}


def test_it_damages_nothing_and_loses_no_move_that_it_acknowledges(
    empty_database_url, old_code, serve_on, receiver
):
    database_url = empty_database_url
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

    assert ok(new.get("/v1/user", key, external_id="ann"))["games"] == 1
    eventually(lambda: "game_finished" in [each["type"] for each in receiver.accepted()])
