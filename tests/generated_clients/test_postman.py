"""Postman's converter imports the contract, and Newman runs collections, as the manual says."""

import json
import re
import shlex

import pytest

from tests.generated_clients.tools import ROOT, many_programs, npm_install, run
from tests.support.api import ok
from tests.support.backend import Backend
from tests.support.contract import operations

pytestmark = [pytest.mark.extra, many_programs]

SUMMARIES = {operation["operationId"]: operation["summary"] for _, _, operation in operations()}
NEVER_END = ("streamGame", "streamFeed")
# They name something that only the user can know.
NEED_AN_EDIT = {
    "previewInvitation": "join_code_not_found",
    "joinGame": "join_code_not_found",
    "resendWebhook": "not_found",
    "revokeUserToken": "not_found",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("postman")
    npm_install(folder, ROOT / "tests/generated_clients/postman/package.json")
    for name in ("docs", "openapi"):
        (folder / name).symlink_to(ROOT / name)
    return folder


@pytest.fixture
def server(serve_for_tests):
    return serve_for_tests(workers=1, MIA_RATE_LIMIT="off")


def read_command(program):
    [line] = re.findall(
        rf"^{program} .*", (ROOT / "docs/generated-clients.md").read_text("utf-8"), re.M
    )
    return line


def import_contract(folder, mode="Example"):
    """Give the requests by their operations' ids."""
    run(folder, *shlex.split(read_command("openapi2postmanv2").replace("Example", mode)))

    def flatten(item):
        return (
            [leaf for each in item["item"] for leaf in flatten(each)] if "item" in item else [item]
        )

    items = {each["name"]: each for each in flatten(json.loads((folder / "mia.json").read_bytes()))}
    return {id: items[summary] for id, summary in SUMMARIES.items()}


def send(folder, items, **variables):
    """Give the body of each response."""
    (folder / "run.json").write_text(json.dumps({"info": {"name": "Run"}, "item": items}))
    options = [f"--env-var={name}={value}" for name, value in variables.items()]
    run(folder, "newman", "run", "run.json", *options, "-rjson", "--reporter-json-export=out.json")
    executions = json.loads((folder / "out.json").read_bytes())["run"]["executions"]
    bodies = [bytes(each["response"]["stream"]["data"]) for each in executions]
    return [json.loads(body) if body.startswith(b"{") else {} for body in bodies]


def test_the_shipped_collection_plays_a_whole_game(folder, server):
    command = shlex.split(read_command("newman").replace("$API", server.url))
    output = run(folder, *command, "--env-var", "gameId=one-for-the-imported-requests")
    game = ok(server.api.get(re.search(r"/v1/games/g_\w+", output)[0]))
    assert (game["status"], game["winner_seats"]) == ("finished", [1])


def test_every_imported_request_is_valid(folder, server):
    backend = Backend(server.api)
    items, key = import_contract(folder), backend.key
    ids = sorted(items.keys() - set(NEVER_END), key=lambda id: (id == "deleteGame", id))
    table = server.api.create(start=False, api_key=key)
    bystanders = ["u1", "guest-7"]  # as real ids might be
    before = [backend.put(user, name="Ann") for user in bystanders]
    bodies = send(
        folder, [items[id] for id in ids], baseUrl=server.url, gameId=table.id, bearerToken=key
    )
    codes = {id: body["code"] for id, body in zip(ids, bodies, strict=True) if "detail" in body}
    # A key makes no moves, and no game is at every stage.
    expected = ("forbidden", "wrong_status", "not_a_test_game", "not_open_dice", "player_not_found")
    assert {id: code for id, code in codes.items() if code not in expected} == NEED_AN_EDIT
    assert [ok(backend.about(user, "GET")) for user in bystanders] == before


def test_imported_requests_play_a_game_and_stream_it(folder, server):
    items, api = import_contract(folder), server.api
    first, second = send(folder, [items["createGame"]] * 2, baseUrl=server.url)
    assert first["game"]["id"] != second["game"]["id"]

    table = api.create(rolls=[54, 42], settings={"lives": 2, "next_opener": "winner"})

    def play(seat, *ids):
        variables = {"baseUrl": server.url, "gameId": table.id, "bearerToken": table.token(seat)}
        return send(folder, [items[id] for id in ids], **variables)

    for rolled in (54, 42):
        _, seen, claimed = play(1, "roll", "getGame", "claim")
        assert (seen["you"]["roll"]["value"], claimed["round"]["claim"]["value"]) == (rolled, 53)
        ok(table.post(2, "challenge"))
    ok(table.remove(2, 2))
    assert play(1, "streamGame") == [{}]


def test_an_import_from_schemas_replays_nothing_and_is_told_of_its_placeholders(folder, server):
    items = import_contract(folder, "Schema")
    del items["createGame"]["request"]["body"]
    first, second, refused = send(
        folder, [items[id] for id in ("createGame", "createGame", "getRanking")], baseUrl=server.url
    )
    assert first["game"]["id"] != second["game"]["id"]
    assert refused["detail"].startswith("little_mia: Must be true or false.")
