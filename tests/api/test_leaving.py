"""Lobbies that people leave, are banned from, or never start."""

from datetime import timedelta

import pytest

from mia_api.clock import format_time
from mia_api.games import departures
from mia_api.games.actions import leaving
from mia_api.games.store import bans
from tests.support.api import Table, code, ok
from tests.support.backend import Backend, everything_in_feed, listed, person
from tests.support.clock import StoppedClock
from tests.support.database import everything_in


def join(table, token=None, **body):
    body = {"code": table.view("host")["join_code"], "name": "A"} | body
    return table.api.post("/v1/join", body, token=token)


def rematch_of(table):
    game = ok(table.api.get(f"/v1/games/{table.view('host')['rematch_id']}", table.token("host")))
    return Table(table.api, table.created | {"game": game, "player_tokens": []})


@pytest.mark.parametrize("visibility", ["unlisted", "private"])
def test_leaving_a_lobby_twice_is_harmless_for_those_who_could_do_it_once(api, visibility):
    backend = Backend(api)
    table = backend.create("ann", "bob", "cy", start=False, visibility=visibility)
    ann, cy = map(backend.sign_in, ("ann", "cy"))
    ok(table.remove(3, 3))
    ok(table.post("host", "start"))
    before = table.view("host")
    for who in (3, cy, "host", backend.key):
        ok(table.remove(who, 3))
        ok(table.remove(who, 3, if_status="lobby"))
    for who in (None, 1, ann, backend.sign_in("di"), Backend(api).sign_in("cy"), "mia_p_wrong"):
        assert table.remove(who, 3).status_code in (401, 403, 404)
    assert table.remove(3, 1).is_error
    assert table.view("host") == before


def test_only_the_latest_departures_are_remembered(api):
    table = api.create(start=False)
    ok(table.remove(1, 1))
    for _ in range(departures.DEPARTURES_KEPT):
        ok(table.remove(1, 1))
        visitor = ok(join(table))
        ok(table.remove(visitor["token"], visitor["seat"]))
    assert code(table.remove(1, 1)) == "invalid_token"


@pytest.mark.parametrize("bots", [[], [{"bot": "easy"}]])
def test_a_lobby_that_everyone_has_left_is_not_listed_until_somebody_joins(api, bots):
    table = api.create(bots, start=False, visibility="public")
    assert listed(api, None, has_room=True) == [table.id]
    for _ in range(2):
        seat = ok(join(table))["seat"]
        assert listed(api, None, has_room=True) == [table.id]
        ok(table.remove("host", seat))
        assert listed(api, None, has_room=True) == []


def test_a_lobby_that_only_a_bot_has_left_is_still_listed(api):
    table = api.create([{"bot": "easy"}], start=False, visibility="public")
    ok(table.remove("host", 1))
    assert listed(api, None, has_room=True) == [table.id]


def test_a_lobby_is_deleted_if_it_has_not_started_in_time(own_api):
    api = own_api(clock=(clock := StoppedClock()))
    backend = Backend(api)
    late, prompt = (
        backend.create("ann", start=False, joinable=True, lobby_seconds=60) for _ in "12"
    )
    expires_at = format_time(clock.now() + timedelta(seconds=60))
    clock.jump(seconds=59)
    for table in (late, prompt):
        game = ok(join(table))["game"]
        assert (game["expires_at"], game["starts_at"]) == (expires_at, None)
    assert ok(prompt.post("host", "start"))["expires_at"] is None
    clock.jump(seconds=1)
    api.tick("clocks")
    assert listed(api, backend.key) == [prompt.id]
    last = everything_in_feed(api, backend.sign_in("ann"))[-1]
    assert (last["type"], last["game_id"]) == ("game_deleted", late.id)


def test_nobody_joins_an_expired_lobby_before_a_loop_gets_to_it(api, clock):
    table = api.create(start=False, lobby_seconds=60)
    join_code = table.view(1)["join_code"]
    clock.jump(seconds=60)
    assert code(api.post("/v1/join", {"code": join_code, "name": "A"})) == "join_code_not_found"


def test_a_rematch_that_is_declined_has_the_same_time_anew(api):
    table = Backend(api).finished("ann", "bob", lobby_seconds=600)
    api.advance(hours=1)
    ok(table.post(1, "rematch"))
    api.advance(seconds=500)
    rematch = rematch_of(table)
    api.advance(seconds=100)
    assert code(rematch.get("host")) == code(table.post(2, "rematch")) == "game_not_found"


def test_a_ban_shuts_the_token_out_and_replaces_the_code(api):
    table = api.create(start=False)
    old_code = table.view(2)["join_code"]
    assert code(table.remove(2, 2, ban=True)) == "forbidden"
    ok(table.remove("host", 2, ban=True))
    after = table.view(1)
    assert table.events()[-1]["data"] == {"seat": 2, "reason": "removed"}
    assert code(table.remove(2, 2)) == "banned"
    assert code(join(table, code=old_code)) == "join_code_not_found"
    ok(table.remove("host", 2, ban=True))
    assert table.view(1) == after
    ok(join(table))


@pytest.mark.parametrize("before", ["sits", "has left", "has left and come back"])
def test_a_banned_user_gets_in_by_no_way_though_they_were_quicker_than_the_host(api, before):
    backend = Backend(api)
    table, troll = (
        backend.create("ann", "troll", start=False, joinable=True),
        backend.sign_in("troll"),
    )
    if before != "sits":
        ok(table.remove(troll, 2))
    if before == "has left and come back":
        ok(join(table, troll))
    old_code = table.view(1)["join_code"]
    ok(table.remove("host", 2, ban=True))
    game = table.view(1)
    assert (len(game["players"]), game["join_code"] == old_code) == (1, False)
    assert (
        code(join(table, troll)) == code(join(table, backend.key, external_id="troll")) == "banned"
    )
    assert code(table.post("host", "players", **person("troll"))) == "banned"
    assert code(table.remove(2, 2)) == "banned"
    assert table.view(1) == game
    ok(join(backend.create("ann", start=False, joinable=True), troll))


@pytest.mark.databases("sqlite", "postgres")
def test_a_ban_in_play_lasts_through_every_rematch(api):
    backend = Backend(api)
    table = backend.create("ann", "bob", "troll", settings={"lives": 1, "reactions": True})
    troll = backend.sign_in("troll")
    ok(table.remove("host", 3, ban=True))
    assert code(table.get(3)) == "banned"
    assert code(table.post(troll, "reactions", reaction="laugh")) == "banned"
    table.play_out()
    assert code(table.post(troll, "rematch")) == "banned"
    for _ in range(2):
        ann = ok(table.post(1, "rematch"))
        rematch = rematch_of(table)
        assert code(rematch.post("host", "players", **person("troll"))) == "banned"
        rematch.tokens |= {1: ann["token"], 2: ok(table.post(2, "rematch"))["token"]}
        (table := rematch).play_out()
    ok(backend.about("troll", "DELETE"))
    assert "troll" not in everything_in(api.database_url).lower()


@pytest.mark.parametrize("where", ["in the old game", "in the rematch"])
def test_a_player_who_has_taken_their_seat_in_the_rematch_is_put_out_for_good(api, where):
    table = api.create(3, settings={"lives": 1})
    table.play_out()
    ok(table.post(1, "rematch"))
    token, rematch = ok(table.post(3, "rematch"))["token"], rematch_of(table)
    ok((table if where == "in the old game" else rematch).remove("host", 3, ban=True))
    assert code(rematch.get(token)) == "banned"
    assert code(table.post(3, "rematch")) == "banned"
    game = ok(table.post(2, "rematch"))["game"]
    assert (game["status"], len(game["players"])) == ("playing", 2)


def test_banning_the_last_one_who_is_waited_for_starts_the_rematch(api):
    table = Backend(api).create("ann", "bob", "troll", settings={"lives": 1})
    table.play_out()
    for seat in (1, 2):
        ok(table.post(seat, "rematch"))
    ok(table.remove("host", 3, ban=True))
    assert rematch_of(table).view("host")["status"] == "playing"


def test_a_ban_is_logged_before_the_removal_and_alone_makes_no_move_stale(api):
    table = api.create(4)
    version = table.view()["version"]
    ok(table.remove("host", 4, ban=True))
    ok(table.remove(3, 3))
    assert table.types(version) == ["player_banned", "player_left", "player_left"]
    version = table.view()["version"]
    for _ in range(2):
        ok(table.remove("host", 3, ban=True))
    assert [(e["type"], e["data"]) for e in table.events()[version:]] == [
        ("player_banned", {"seat": 3})
    ]
    ok(table.post(1, "roll", expected_version=version))
    assert code(table.remove("host", 9, ban=True)) == "player_not_found"


def test_a_player_who_has_left_can_still_be_kept_out_of_the_rematch(api):
    table = Backend(api).finished("ann", "troll")
    ok(table.post(1, "rematch"))
    ok(table.remove("host", 2, ban=True))
    assert (table.types()[-1], code(table.post(2, "rematch"))) == ("player_banned", "banned")
    assert code(rematch_of(table).post("host", "players", **person("troll"))) == "banned"
    assert rematch_of(table).view("host")["users_only"]


@pytest.mark.databases("sqlite", "postgres")
def test_a_rematch_does_not_copy_the_ban_of_a_user_who_is_erased_meanwhile(api, monkeypatch):
    backend, read = Backend(api), bans.users
    table = backend.finished("ann", "troll")
    ok(table.remove("host", 2, ban=True))
    with monkeypatch.context() as broken_off:
        broken_off.setattr(bans, "erase_some", lambda *_: 0)
        ok(backend.about("troll", "DELETE"))

    def read_and_lose_the_race(*args):
        monkeypatch.undo()
        users = read(*args)
        ok(backend.about("troll", "DELETE"))
        return users

    monkeypatch.setattr(bans, "users", read_and_lose_the_race)
    ok(table.post(1, "rematch"))
    assert "troll" not in everything_in(api.database_url).lower()


def test_banning_a_users_first_seat_after_the_game_puts_them_out_of_its_rematch(api):
    table = Backend(api).create("ann", "troll", "cy", start=False, settings={"lives": 1})
    ok(table.remove(2, 2))
    table.tokens[4] = ok(table.post("host", "players", **person("troll")))["token"]
    ok(table.post("host", "start"))
    table.play_out()
    ok(table.post(4, "rematch"))
    ok(table.remove("host", 2, ban=True))
    assert (rematch_of(table).view("host")["players"], code(table.get(4))) == ([], "banned")


def test_a_game_bans_only_so_many_users(api, monkeypatch):
    monkeypatch.setattr(leaving, "MOST_BANNED_USERS", 1)
    table = Backend(api).create("ann", "bob", start=False)
    ok(table.remove("host", 1, ban=True))
    assert table.remove("host", 2, ban=True).json()["params"] == {"limit": 1, "limited": "bans"}
    assert len(table.view(2)["players"]) == 1


@pytest.mark.parametrize("query", [{"ban": "yes"}, {"if_status": "playing"}, {"bann": True}])
def test_a_wrong_parameter_is_named_and_removes_nobody(api, query):
    table = api.create()
    assert [table.remove("host", 1, **query).json()["params"]["field"]] == list(query)
    assert table.view()["status"] == "playing"
