import json
import re
import uuid
from functools import partial
from pathlib import Path

import pytest

from mia_api.auth import keys
from tests.support.api import code, ok
from tests.support.backend import listed
from tests.support.commands import mia_api
from tests.support.database import everything_in, new_key, opened
from tests.support.routes import GAME_ROUTES

USERS = [{"name": "Ann", "external_id": "u1"}, {"name": "Bob", "external_id": "u2"}]


@pytest.fixture
def key(api):
    return new_key(api.database_url)["key"]


@pytest.mark.databases("sqlite", "postgres")
def test_keys_are_made_listed_replaced_and_revoked_from_the_command_line(own_api, receiver):
    api = own_api(require_key=True)

    def keys(*args):
        return json.loads(mia_api(api.database_url, "keys", *args).stdout)

    made = keys("create", "app")
    assert made.keys() == {"name", "key", "webhook_secret"}
    assert made["key"][6:] not in everything_in(api.database_url)
    assert code(api.post("/v1/games")) == "missing_token"
    table = api.create(api_key=made["key"])

    keys("revoke", "app")
    assert (
        code(table.get(made["key"])) == code(api.get("/v1/games", made["key"])) == "invalid_token"
    )
    ok(table.post(1, "roll"))
    renewed = keys("update", "app", "--new-key", "--webhook", receiver.url)
    assert listed(api, renewed["key"]) == [table.id]
    [shown] = keys("list")
    assert (shown["webhook_url"], shown["revoked_at"]) == (receiver.url, None)
    assert not {"key", "webhook_secret"} & shown.keys()


@pytest.mark.parametrize(
    ("args", "told"),
    [
        (["create", "app"], "`mia-api keys update app --new-key`"),
        (["create", ""], "name"),
        (["create", "other", "--webhook", "ftp://127.0.0.1"], "--webhook"),
        (["update", "app", "--webhook", ""], "--webhook"),
        (["revoke", "nobody"], "No key is named"),
    ],
)
def test_a_wrong_command_says_why_in_one_line(tmp_path, args, told):
    url = f"sqlite:///{tmp_path}/mia.db"
    mia_api(url, "keys", "create", "app")
    done = mia_api(url, "keys", *args)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert told in done.stderr


@pytest.mark.parametrize(("method", "route", "body"), GAME_ROUTES)
def test_to_one_key_anothers_game_is_a_strangers(api, key, method, route, body):
    other = new_key(api.database_url)["key"]
    for visibility, refusal in (("public", "invalid_token"), ("private", "game_not_found")):
        table = api.create(api_key=key, visibility=visibility)
        assert code(table.request(other, method, route, body)) == refusal
    assert listed(api, other) == []


def test_a_key_hosts_its_games_but_does_not_play(api, key):
    table = api.create(start=False, api_key=key)
    assert table.view(key)["join_code"] is None
    assert api.create(start=False, api_key=key, joinable=True).view(1)["join_code"]
    ok(table.post(key, "players", name="Cy"))
    ok(table.post(key, "start"))
    assert code(table.post(key, "roll")) == "forbidden"
    ok(table.request(key, "DELETE"))


def test_a_credential_that_is_no_key_neither_creates_nor_lists(api):
    for token in ("mia_k_unknown", api.create().token("host")):
        assert code(api.post("/v1/games", token=token)) == "invalid_token"
        assert code(api.get("/v1/games", token)) == "invalid_token"


def test_two_keys_may_use_the_same_idempotency_key(api, key):
    other = new_key(api.database_url)["key"]
    ids = [ok(api.post("/v1/games", token=t, key="1"))["game"]["id"] for t in (key, other, key)]
    assert ids[0] == ids[2] != ids[1]


def test_metadata_and_external_ids_are_for_the_host_and_the_key_alone(api, key):
    table = api.create(USERS, api_key=key, metadata={"room": "7"}, visibility="public")

    def shown(game):
        return game["metadata"], [player["external_id"] for player in game["players"]]

    assert shown(table.view(key)) == shown(table.view("host")) == ({"room": "7"}, ["u1", "u2"])
    public = ok(api.get("/v1/games", limit=1))["games"][0]
    assert shown(table.view(1)) == shown(table.view()) == shown(public) == (None, [None, None])
    assert "u1" not in str(table.events())


def test_an_external_id_has_one_seat_in_a_game(api):
    assert code(api.post("/v1/games", {"players": [USERS[0]] * 2})) == "already_seated"
    assert (
        code(api.create(USERS, start=False).post("host", "players", **USERS[0])) == "already_seated"
    )


@pytest.mark.databases("sqlite", "postgres")
def test_a_key_finds_the_games_of_a_user(api, key):
    playing, lobby, left = (api.create(USERS, api_key=key, start=s) for s in (True, False, False))
    joined = api.create(0, api_key=key, start=False)
    ok(joined.post(key, "players", **USERS[0]))
    ok(left.remove(1, 1))
    api.create(USERS, api_key=new_key(api.database_url)["key"])

    assert listed(api, key, limit=3) == [joined.id, left.id, lobby.id, playing.id]
    assert listed(api, key, external_id="u1", limit=1) == [joined.id, lobby.id, playing.id]
    assert listed(api, key, external_id="u1", status="playing") == [playing.id]
    assert code(api.get("/v1/games", external_id="u1")) == "missing_token"


def test_a_key_replaces_a_lost_token_and_the_lost_phone_can_replay_nothing(api, key):
    table = api.create(
        [{"name": "Ann"}, {"bot": "easy"}], api_key=key, rolls=[53], visibility="unlisted"
    )
    ok(table.post(1, "roll"))
    rotation = str(uuid.uuid4())
    lost = ok(table.post(1, "players/1/token", key=rotation))["token"]
    reissued = ok(table.post(key, "players/1/token"))["token"]
    assert table.view(reissued)["you"]["roll"]["value"] == 53
    assert code(table.get(lost)) == "invalid_token"
    assert code(table.post(1, "players/1/token", key=rotation)) == "invalid_token"
    assert {code(table.post(key, f"players/{s}/token")) for s in (2, 3)} == {"player_not_found"}


def test_a_revoked_key_cannot_replay_a_join_even_once_the_code_is_dead(api, clock):
    made = new_key(api.database_url)
    table = api.create(start=False, joinable=True, api_key=made["key"])
    body = {"code": table.view(1)["join_code"], "name": "Cy"}
    join = partial(api.post, "/v1/join", body, token=made["key"], key="1")
    first = ok(join())
    ok(table.post("host", "start"))
    assert ok(join()) == first
    with opened(api.database_url) as database:
        keys.revoke(database, clock.now(), made["name"])
    assert code(join()) == "invalid_token"


def test_a_revoked_keys_stream_gets_nothing_more(live, clock):
    made = new_key(live.database_url)
    table = live.create(api_key=made["key"])
    with table.stream(made["key"]) as stream, opened(live.database_url) as database:
        next(stream)
        keys.revoke(database, clock.now(), made["name"])
        ok(table.post(1, "roll"))
        assert list(stream) == []


@pytest.mark.databases("sqlite", "postgres")
def test_keys_name_their_database_and_only_create_makes_one(empty_database_url):
    database_url = empty_database_url
    name = database_url.rpartition("/")[2]
    for args in (["list"], ["revoke", "app"], ["update", "app", "--new-key"]):
        done = mia_api(database_url, "keys", *args)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
        assert re.search(f"no database at .*{name}", done.stderr)
    if database_url.startswith("sqlite"):
        assert list(Path(database_url.removeprefix("sqlite:///")).parent.iterdir()) == []

    for args, is_new in (
        (["create", "app"], True),
        (["create", "other"], False),
        (["list"], False),
    ):
        done = mia_api(database_url, "keys", *args)
        assert json.loads(done.stdout)
        assert re.match(f"Database: .*{name}", done.stderr)
        assert ("(new" in done.stderr) is is_new


def test_a_new_database_is_named_even_if_its_first_key_is_refused(tmp_path):
    done = mia_api(f"sqlite:///{tmp_path}/mia.db", "keys", "create", "app", "--webhook", "x")
    assert (done.returncode, f"{tmp_path}/mia.db (new" in done.stderr) == (1, True)
