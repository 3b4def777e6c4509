"""Clients from openapi-generator have every operation, and play without an edit.

A language has one test, so that it is generated and compiled once however the tests are spread.
"""

import copy
import json

import pytest

from tests.generated_clients import compilers
from tests.generated_clients.future import with_unknown_fields
from tests.generated_clients.generator import DECLARATIONS, generate, missing_operations
from tests.generated_clients.tools import many_programs, run
from tests.support.api import Api, ok
from tests.support.contract import DOCUMENT

pytestmark = [pytest.mark.extra, pytest.mark.databases("sqlite")]

PLAYED = {
    "go": compilers.go,
    "java": compilers.java,
    "kotlin": compilers.kotlin,
    "typescript-fetch": compilers.typescript_fetch,
}


def check_generation(language, folder):
    collisions = generate(language, folder)
    assert missing_operations(language, folder) == set()
    assert collisions == []


def check_game(api, output):
    refusal, first_claim, *_, last_event, result = output.splitlines()
    assert refusal == "Refused: action_not_allowed."
    assert first_claim == "Søren has 42 and claims 31."
    assert last_event == "The last event is game_finished."
    game = ok(api.get(f"/v1/games/{result.split()[-1].rstrip('.')}"))
    (winner,) = (each for each in game["players"] if each["seat"] in game["winner_seats"])
    assert result == f"{winner['name']} wins game {game['id']}."


@pytest.mark.parametrize("language", sorted(DECLARATIONS.keys() - PLAYED.keys()))
def test_a_client_has_every_operation(language, tmp_path):
    check_generation(language, tmp_path)


@pytest.mark.parametrize("language", PLAYED)
@many_programs
def test_a_client_has_every_operation_and_plays_a_whole_game(language, tmp_path, live):
    check_generation(language, tmp_path)
    program = PLAYED[language](tmp_path)
    url = live.server.url
    check_game(Api(url), run(tmp_path, *program, url))
    with with_unknown_fields(url) as later_url:
        check_game(Api(url), run(tmp_path, *program, later_url))


def test_a_webhook_that_shares_a_tag_with_routes_is_caught(tmp_path):
    document = copy.deepcopy(DOCUMENT)
    document["webhooks"]["game_started"]["post"]["tags"] = ["Watching"]
    contract = tmp_path / "openapi.json"
    contract.write_text(json.dumps(document))
    assert generate("kotlin", tmp_path, contract)
    assert "getGame" in missing_operations("kotlin", tmp_path)
