"""1.2.0's libraries, examples and manual run unchanged against today's server."""

import json
import re
import shutil
from functools import partial

import pytest

from tests.generated_clients.tools import require, run
from tests.support.backend import Backend
from tests.support.waiting import all_at_once
from tests.upgrades.old_servers import files_of

pytestmark = [pytest.mark.extra, pytest.mark.databases("sqlite")]


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A user's folder with 1.2.0's examples, in which `mia_client` and `mia-client` are 1.2.0's."""
    old = files_of("1.2.0")
    shutil.copytree(old / "docs/examples", tmp_path, dirs_exist_ok=True)
    shutil.copytree(old / "openapi/clients/js", tmp_path / "node_modules/mia-client")
    monkeypatch.setenv("PYTHONPATH", str(old / "openapi/clients/python"))
    imported = run(tmp_path, "python", "-c", "import mia_client; print(mia_client.__file__)")
    assert imported.startswith(str(old))
    return tmp_path


def read_blocks(page, language, server):
    text = (files_of("1.2.0") / page).read_text(encoding="utf-8")
    code = "".join(re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL))
    return code.replace("localhost:8000", f"127.0.0.1:{server.port}")


def run_shell_blocks(folder, page, server):
    """Return the JSON values that they print."""
    require("bash", "curl", "jq")
    output = run(folder, "bash", "-euo", "pipefail", "-c", read_blocks(page, "bash", server))
    return list(map(json.loads, re.findall(r"(?ms)^\[]|^[{[].*?^[]}]", output)))


def test_the_example_players_of_both_libraries_play_each_other(project, live):
    require("node")
    table = live.create(settings={"lives": 2})
    play = [
        partial(run, project, *program, live.server.url, table.id, table.token(seat))
        for seat, program in enumerate([("python", "player.py"), ("node", "player.mjs")], 1)
    ]
    printed = all_at_once(*play)
    [winner] = table.view()["winner_seats"]
    assert list(printed) == [f"winners: {winner}\n"] * 2


def test_the_python_librarys_fixture_starts_a_server(project, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")  # It would look for today's plugin.
    assert "1 passed" in run(project, "pytest", "-p", "mia_client.testing", "test_timeout.py")


def test_the_shell_examples_pass(project, live):
    require("bash", "curl", "jq")
    assert run(project, "bash", "scripted_game.sh", live.server.url).endswith("ok: Ann wins\n")
    assert run(project, "bash", "curl_suite.sh").endswith("ok: The retry is delivered\n")
    ask = 'curl -sf "$API/v1/feed" -H "Authorization: Bearer $KEY"'
    assert json.loads(run(project, "sh", "with_test_server.sh", "sh", "-c", ask))["items"] == []


def test_the_readme_plays_its_games(project, live):
    roll, claim, result, end = run_shell_blocks(project, "README.md", live.server)
    assert (claim["value"], result["roll"], end["status"]) == (53, roll, "finished")
    program = read_blocks("README.md", "python", live.server)
    assert run(project, "python", "-c", program) in ("[1]\n", "[2]\n")


def test_the_backend_session_goes_from_sign_in_to_a_league_table(project, live, monkeypatch):
    monkeypatch.setenv("KEY", Backend(live).key)
    printed = run_shell_blocks(project, "docs/backends.md", live.server)
    # Eve leaves quick play before her first move. In 1.2.0 Cy won, and now the game is aborted.
    assert printed[-2:] == [{"labels": {"league": "gold"}, "players": ["Cy", "Eve"]}, []]
    assert len(printed) == 13
    assert [each["code"] for each in printed if "code" in each] == ["invalid_token"]
