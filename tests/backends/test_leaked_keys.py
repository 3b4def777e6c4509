"""What a key's games show to strangers, and what is left to a thief after the key is replaced."""

import json
import uuid

import pytest
from click.testing import CliRunner

from mia_api.cli.keys import keys
from mia_api.games import access
from mia_api.games.store import game_rows, queries, queues
from tests.support.api import Table, code, ok
from tests.support.backend import Backend, person
from tests.support.commands import mia_api
from tests.support.routes import GAME_ROUTES

pytestmark = pytest.mark.databases("sqlite", "postgres")

PLAYERS = [person("ann"), person("bob")]


@pytest.fixture
def backend(api):
    return Backend(api)


def replace_after_a_leak(backend):
    command = ("keys", "update", backend.name, "--new-key", "--revoke-user-tokens")
    backend.key = json.loads(mia_api(backend.api.database_url, *command).stdout)["key"]


def new_token(backend, table, seat):
    return ok(table.post(backend.key, f"players/{seat}/token"))["token"]


def test_a_keys_game_is_private_unless_it_asks_otherwise(api, backend):
    table = api.create(PLAYERS, api_key=backend.key)
    for route in ("", "events", "stats", "stream"):
        assert code(table.get(None, route)) == "game_not_found"
    assert code(table.get(backend.sign_in("cy"))) == "game_not_found"
    for who in (1, "host", backend.key, backend.sign_in("bob")):
        assert table.view(who)["visibility"] == "private"

    assert api.create(api_key=backend.key, visibility="unlisted").view()["visibility"] == "unlisted"
    assert api.create().view()["visibility"] == "unlisted"


def test_no_token_of_the_keys_games_works_on_any_route_and_the_key_gets_new_ones(api, backend):
    table = api.create(PLAYERS, api_key=backend.key)
    roll = ok(table.post(1, "roll", key="stored"))["you"]["roll"]
    rotation, first = str(uuid.uuid4()), table.token(2)
    rotated = ok(table.post(first, "players/2/token", key=rotation))["token"]
    stolen = [table.token(1), table.token("host"), rotated]
    old_key, user_token = backend.key, backend.sign_in("ann")
    replace_after_a_leak(backend)

    for _before_and_after_the_game_is_saved in range(2):
        for token in stolen:
            for method, route, body in GAME_ROUTES:
                assert code(table.request(token, method, route, body)) == "game_not_found"
        assert code(table.get(user_token)) == code(table.get(old_key)) == "invalid_token"
        assert code(table.post(stolen[0], "roll", key="stored")) == "game_not_found"
        assert code(table.post(first, "players/2/token", key=rotation)) == "game_not_found"
        token = new_token(backend, table, 1)
        assert table.view(token)["you"]["roll"] == roll
    ok(table.post(token, "claim", value=31))
    ok(table.post(backend.sign_in("bob"), "challenge"))

    replace_after_a_leak(backend)
    assert code(table.get(token)) == "game_not_found"


def test_other_keys_and_games_without_a_key_keep_their_tokens_and_codes(api, backend):
    lobbies = [Backend(api).create("ann", start=False, joinable=True), api.create(1, start=False)]
    replace_after_a_leak(backend)
    for lobby in (*lobbies, backend.create("ann", start=False, joinable=True)):
        assert lobby.view(1)["join_code"] == lobby.created["game"]["join_code"]
        ok(lobby.request("host", "DELETE"))


@pytest.mark.parametrize("command", [["update", "--new-key"], ["revoke"]])
def test_other_commands_leave_games_their_tokens(api, backend, command):
    table = backend.create("ann", "bob")
    assert mia_api(api.database_url, "keys", *command, backend.name).returncode == 0
    ok(table.post(1, "roll"))
    ok(table.request("host", "DELETE"))


def test_a_lobby_gets_a_new_code_unless_it_is_public(api, backend):
    lobby, public, closed = (
        backend.create("ann", start=False, **more)
        for more in ({"joinable": True}, {"joinable": True, "visibility": "public"}, {})
    )
    replace_after_a_leak(backend)
    assert code(api.get(f"/v1/join/{lobby.created['game']['join_code']}")) == "join_code_not_found"
    ok(api.get(f"/v1/join/{lobby.view(backend.key)['join_code']}"))
    ok(api.get(f"/v1/join/{public.created['game']['join_code']}"))
    assert closed.view(backend.key)["join_code"] is None


def test_a_join_by_an_old_code_during_the_command_gets_no_lasting_token(api, backend, monkeypatch):
    lobby, joined = backend.create("ann", start=False, joinable=True), []
    body, replace_codes = (
        {"code": lobby.view(1)["join_code"], "name": "X"},
        game_rows.replace_join_codes,
    )

    def join_first(*args):
        joined.append(ok(api.post("/v1/join", body))["token"])
        replace_codes(*args)

    monkeypatch.setattr(game_rows, "replace_join_codes", join_first)
    command, env = (
        ["update", backend.name, "--revoke-user-tokens"],
        {"MIA_DATABASE_URL": api.database_url},
    )
    assert CliRunner().invoke(keys, command, env=env).exit_code == 0
    assert code(lobby.get(*joined)) == "invalid_token"


def test_a_rematch_does_not_bring_an_old_token_back(backend):
    old = backend.finished("ann", "bob")
    replace_after_a_leak(backend)
    rematch = Table.of_seat(backend.api, ok(old.post(new_token(backend, old, 1), "rematch")))
    assert rematch.view(1)["you"]["seat"] == 1
    assert code(rematch.request(old.token("host"), "DELETE")) == "invalid_token"


def test_an_old_tokens_stream_ends_though_the_game_stands_still(own_api):
    backend = Backend(own_api().listen())
    table = backend.create("ann", "bob")
    with table.stream(1) as stream:
        next(stream)
        replace_after_a_leak(backend)
        assert list(stream) == []


def test_signing_a_user_out_ends_after_the_key_has_revoked_their_tokens(backend):
    table = backend.create("ann", "bob")
    replace_after_a_leak(backend)
    ok(backend.about("ann", "DELETE", "/tokens"))
    assert code(table.get(1)) == "invalid_token"


@pytest.fixture
def replace_before(backend, monkeypatch):
    """Replaces the key in the middle of the next request, just before it calls this function."""

    def arrange(module, name):
        def replace_first(*args):
            monkeypatch.undo()
            backend.update(new_key=True, revoke_user_tokens=True)
            return getattr(module, name)(*args)

        monkeypatch.setattr(module, name, replace_first)

    return arrange


@pytest.mark.parametrize(("route", "body"), [("players/1/token", {}), ("players", person("cy"))])
def test_a_request_that_is_under_way_gets_no_token(backend, replace_before, route, body):
    lobby = backend.create("ann", start=False)
    replace_before(queries, "by_id")
    assert code(lobby.post(backend.key, route, **body)) == "invalid_token"


def test_nor_does_a_quick_play_that_is_under_way(api, backend, replace_before):
    ok(api.post("/v1/quick-play", person("ann"), token=backend.key))
    replace_before(queues, "find_oldest")
    assert code(api.post("/v1/quick-play", person("bob"), token=backend.key)) == "invalid_token"


def test_nor_does_a_rematch_that_is_under_way(backend, replace_before):
    old = backend.create("ann", "bob", settings={"lives": 1})
    old.play_out()
    ok(old.post(1, "rematch"))
    replace_before(access, "identify")
    assert code(old.post(2, "rematch")) == "invalid_token"
