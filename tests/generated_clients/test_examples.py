"""The example clients, generated from the committed contract, play against a real server."""

import re
import shutil

import pytest

from tests.generated_clients.tools import ROOT, npm_install, require, run
from tests.support.api import ok
from tests.support.contract import PATH as CONTRACT

pytestmark = pytest.mark.databases("sqlite")

EXAMPLES = ROOT / "docs/examples"


@pytest.fixture(scope="module")
def python_client(tmp_path_factory):
    folder = tmp_path_factory.mktemp("python")
    shutil.copy(EXAMPLES / "typed_client.py", folder)
    options = ["--meta", "none", "--output-path", "mia_generated", "--fail-on-warning"]
    run(folder, "openapi-python-client", "generate", "--path", CONTRACT, *options)
    return folder


@pytest.fixture(scope="module")
def typescript_client(tmp_path_factory):
    folder = tmp_path_factory.mktemp("typescript")
    npm_install(folder, EXAMPLES / "package.json")
    for name in ("typed_client.ts", "tsconfig.json"):
        shutil.copy(EXAMPLES / name, folder)
    run(folder, "openapi-typescript", CONTRACT, "--output", "mia.d.ts")
    run(folder, "tsc")
    return folder


def check_it_played_to_the_end(live, output):
    name, id = re.fullmatch(r"(.+) wins game (\w+)\.", output.splitlines()[-1]).groups()
    game = ok(live.get(f"/v1/games/{id}"))
    winners = [each["name"] for each in game["players"] if each["seat"] in game["winner_seats"]]
    assert winners == [name]


@pytest.mark.extra
def test_the_python_example_passes_strict_type_checks(python_client):
    # Silent about the insides of the generator's own client.py, which no contract changes.
    run(python_client, "mypy", "--strict", "--follow-imports=silent", "typed_client.py")


@pytest.mark.extra
def test_a_generated_python_client_plays_a_whole_game(python_client, live):
    output = run(python_client, "python", "typed_client.py", live.server.url)
    check_it_played_to_the_end(live, output)


@pytest.mark.extra
def test_a_strictly_typed_typescript_client_plays_a_whole_game(typescript_client, live):
    output = run(typescript_client, "node", "typed_client.js", live.server.url)
    check_it_played_to_the_end(live, output)


def test_curl_and_jq_play_a_scripted_game(live):
    require("bash", "curl", "jq")
    output = run(EXAMPLES, "bash", "scripted_game.sh", live.server.url)
    assert output.endswith("ok: Ann wins\n")
