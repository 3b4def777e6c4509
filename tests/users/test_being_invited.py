"""A key holds a seat for a user, who accepts or declines."""

import pytest

from tests.support.api import code, ok
from tests.support.backend import everything_in_feed, invitee, listed, person
from tests.support.database import everything_in


def invited(game):
    return [player["seat"] for player in game["players"] if player["invited"]]


def test_the_user_hears_of_it_and_accepting_twice_changes_nothing(api, backend):
    table, bob = backend.create("ann", invitee("bob"), start=False), backend.sign_in("bob")
    assert (listed(api, bob, status="lobby"), invited(table.view(bob))) == ([table.id], [2])
    accepted = ok(table.post(bob, "accept"))
    assert (invited(accepted), table.events()[-1]["data"]) == ([], {"seat": 2})
    assert ok(table.post(2, "accept")) == accepted
    assert ok(table.post(1, "accept"))["version"] == accepted["version"]
    assert [(item["type"], item["seat"]) for item in everything_in_feed(api, bob)] == [
        ("player_joined", 1),
        ("player_invited", 2),
        ("player_accepted", 2),
    ]


@pytest.mark.databases("sqlite", "postgres")
def test_a_retry_gets_the_first_answer_and_none_outlives_the_game(api, backend):
    table = backend.create("ann", invitee("bob"), start=False)
    first = ok(table.post(2, "accept", "accepts"))
    ok(table.post("host", "start"))
    assert ok(table.post(2, "accept", "accepts")) == first
    ok(table.request("host", "DELETE"))
    assert "BOB" not in everything_in(api.database_url)


def test_an_acceptance_that_changes_nothing_stores_nothing(api):
    table = api.create(start=False)
    before = everything_in(api.database_url)
    for key in ("one", "another", "one"):
        assert ok(table.post(1, "accept", key)) == table.view(1)
    assert everything_in(api.database_url) == before


def test_start_when_full_waits_for_every_answer_and_a_declined_seat_is_free_again(backend):
    options = {"start": False, "start_when_full": True, "settings": {"max_players": 4}}
    table = backend.create("ann", "bob", invitee("cy"), invitee("di"), **options)
    assert code(table.post("host", "players", name="Eve")) == "game_full"
    assert ok(table.post(3, "accept"))["status"] == "lobby"
    ok(table.remove(4, 4))
    eve = ok(table.post(backend.key, "players", **invitee("eve")))
    assert eve["game"]["status"] == "lobby"
    assert ok(table.post(eve["token"], "accept"))["status"] == "playing"


@pytest.mark.parametrize("is_by_key", [True, False])
def test_joining_by_code_accepts_though_the_lobby_is_full(api, backend, is_by_key):
    options = {"start": False, "joinable": True, "settings": {"max_players": 2}}
    table = backend.create("ann", invitee("bob"), **options)
    token = backend.key if is_by_key else backend.sign_in("bob")
    body = {"code": table.view(1)["join_code"], "name": "Bobby", "external_id": "bob"}
    joined = ok(api.post("/v1/join", body, token=token, key="once"))
    assert (joined["seat"], invited(joined["game"])) == (2, [])
    assert table.view(joined["token"]) == joined["game"]
    assert ok(api.post("/v1/join", body, token=token, key="once")) == joined
    assert code(api.post("/v1/join", body, token=token)) == "already_seated"


def test_a_start_removes_those_who_have_not_answered_unless_too_few_would_remain(api, backend):
    table = backend.create("ann", invitee("bob"), invitee("cy"), start=False)
    before = table.view("host")
    assert code(table.post("host", "start")) == "not_enough_players"
    assert table.view("host") == before
    ok(table.post(3, "accept"))
    assert [player["seat"] for player in ok(table.post("host", "start"))["players"]] == [1, 3]
    assert table.events()[-3]["data"] == {"seat": 2, "reason": "removed"}
    assert (code(table.post(2, "accept")), listed(api, backend.sign_in("bob"))) == (
        "removed",
        [],
    )
    ok(backend.about("bob", "DELETE"))
    assert "bob" not in everything_in(api.database_url).lower()


def test_bots_and_an_invitation_are_not_enough(backend):
    table = backend.create({"bot": "easy"}, {"bot": "easy"}, invitee("ann"), start=False)
    assert code(table.post("host", "start")) == "not_enough_players"


def test_only_a_key_invites_and_not_to_a_table_that_starts_by_itself(api, backend):
    assert code(api.post("/v1/games", {"players": [invitee("ann")]})) == "missing_token"
    assert (
        code(backend.create(start=False).post("host", "players", **invitee("bob"))) == "forbidden"
    )
    rematch = ok(backend.finished("ann", "bob").post(1, "rematch"))
    for taken in (rematch, ok(api.post("/v1/quick-play", person("ann"), token=backend.key))):
        path = f"/v1/games/{taken['game']['id']}/players"
        assert code(api.post(path, invitee("cy"), token=backend.key)) == "forbidden"


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"players": [{"name": "Ann", "invited": True}]}, "players.0.external_id"),
        ({"players": [invitee("ann") | {"bot": "easy"}]}, "players.0.invited"),
        ({"players": [person("ann"), person("bob"), invitee("cy")], "start": True}, "start"),
        ({"lobby_seconds": 0}, "lobby_seconds"),
    ],
)
def test_what_cannot_work_is_refused_by_name(api, backend, body, field):
    key = backend.key
    assert api.post("/v1/games", body, token=key).json()["params"]["field"] == field
    assert listed(api, key) == []
