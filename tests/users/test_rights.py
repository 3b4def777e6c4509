"""What a user token may do and for how long, and games that only users can join."""

import uuid
from datetime import datetime, timedelta

import pytest

from tests.support.api import code, ok
from tests.support.backend import person
from tests.support.database import everything_in, sql

RIGHTS = ["join", "quick_play", "rematch"]


def tokens_of(backend, user):
    return ok(backend.about(user, "GET", "/tokens"))["tokens"]


@pytest.mark.parametrize("may", [[], ["join"], ["quick_play"], ["rematch", "join"], None])
def test_may_limits_three_things_and_nothing_else(api, backend, may):
    token = backend.sign_in("ann", may=may)
    join_code = backend.create("bob", start=False, joinable=True).view(1)["join_code"]
    answers = {
        "join": api.post("/v1/join", {"code": join_code, "name": "Ann"}, token=token),
        "quick_play": api.post("/v1/quick-play", {"name": "Ann"}, token=token),
        "rematch": backend.finished("ann", "bob").post(token, "rematch"),
    }
    for right, answer in answers.items():
        if may is None or right in may:
            ok(answer)
        else:
            assert (code(answer), f"`{right}`" in answer.json()["detail"]) == ("forbidden", True)
    ok(api.get(f"/v1/join/{join_code}", token))
    ok(backend.create(person("ann") | {"invited": True}, start=False).post(token, "accept"))
    ok(backend.create("ann", "bob").post(token, "roll"))


def test_a_users_tokens_are_listed_without_their_secrets(api, backend):
    bodies = [None, {"may": ["rematch", "join", "join"], "expires_in_seconds": 60}, {"may": []}]
    made = [ok(backend.about("ann", "POST", "/tokens", body=body)) for body in bodies]
    backend.sign_in("bob")
    secrets = [each.pop("token") for each in made]
    assert tokens_of(backend, "ann") == [each | {"is_current": False} for each in made]
    own_view = ok(api.get("/v1/user/tokens", secrets[2]))["tokens"]
    assert own_view == [each | {"is_current": each is made[2]} for each in made]
    assert [each["may"] for each in made] == [RIGHTS, ["join", "rematch"], []]
    created, expires = (datetime.fromisoformat(made[1][at]) for at in ("created_at", "expires_at"))
    assert (expires - created, made[0]["expires_at"]) == (timedelta(seconds=60), None)


@pytest.mark.databases("sqlite", "postgres")
def test_an_expired_token_is_as_a_revoked_one(api, backend, clock):
    table, lasting = backend.create("ann", "bob"), backend.sign_in("ann")
    brief = ok(backend.about("ann", "POST", "/tokens", body={"expires_in_seconds": 600}))
    clock.jump(seconds=500)
    ok(table.post(brief["token"], "roll", key="k"))
    clock.jump(seconds=100)
    assert code(table.post(brief["token"], "roll", key="k")) == "invalid_token"
    assert code(backend.about("ann", "DELETE", f"/tokens/{brief['id']}")) == "not_found"
    assert len(tokens_of(backend, "ann")) == 1
    api.tick("clearing")
    assert len(sql(api.database_url, "SELECT id FROM user_tokens")) == 1
    ok(table.get(lasting))


def test_expired_tokens_do_not_push_out_one_that_works(api, backend, clock):
    lasting = backend.sign_in("ann")
    for _ in range(20):
        backend.sign_in("ann", expires_in_seconds=60)
        clock.jump(seconds=60)
    ok(api.get("/v1/user", lasting))


def test_a_stream_ends_when_its_token_expires(api, backend, clock):
    table, token = backend.create("ann", "bob"), backend.sign_in("ann", expires_in_seconds=600)
    with table.stream(token) as stream:
        next(stream)
        clock.jump(seconds=600)
        api.listen()
        assert list(stream) == []


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"may": ["play"]}, "may.0"),
        ({"may": "join"}, "may"),
        ({"expires_in_seconds": 0}, "expires_in_seconds"),
        ({"expires_in_seconds": 10**12}, "expires_in_seconds"),
    ],
)
def test_bad_limits_are_refused_by_name(backend, body, field):
    assert backend.about("ann", "POST", "/tokens", body=body).json()["params"]["field"] == field
    assert tokens_of(backend, "ann") == []


def test_revoking_says_how_many_games_it_found_also_to_a_browser(api, backend):
    backend.finished("ann", "bob")
    backend.create("ann", "bob")
    for user, found in [("ann", "2"), ("ann", "2"), ("anne", "0")]:
        answer = backend.about(user, "DELETE", "/tokens", headers={"Origin": "https://app.test"})
        assert (answer.status_code, answer.headers["Mia-Games-Found"]) == (204, found)
    assert "Mia-Games-Found" in answer.headers["Access-Control-Expose-Headers"]


def test_only_users_can_join_a_game_that_is_for_users_only(api, backend):
    table = backend.create("ann", start=False, joinable=True, users_only=True)
    join = {"code": table.view(1)["join_code"], "name": "Bob"}
    before = everything_in(api.database_url)
    for who in (None, 1, "host", backend.key):
        answer = api.post("/v1/join", join, token=table.token(who), key=str(uuid.uuid4()))
        assert code(answer) == "forbidden"
    assert everything_in(api.database_url) == before
    ok(api.post("/v1/join", join, token=backend.sign_in("bob")))
    ok(api.post("/v1/join", join | {"external_id": "cy"}, token=backend.key))
    ok(table.post("host", "players", name="Di"))


def test_users_only_needs_a_key_and_is_kept_by_a_rematch(api, backend):
    assert code(api.post("/v1/games", {"users_only": True})) == "missing_token"
    table = backend.finished("ann", "bob", users_only=True)
    assert ok(table.post(1, "rematch"))["game"]["users_only"] is True
    assert backend.create("ann", "bob").view()["users_only"] is False
