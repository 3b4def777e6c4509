from functools import partial

import pytest

from mia_api.games.store import queries
from tests.faults.clients import TIMEOUT, in_background
from tests.support.api import Table, code, ok
from tests.support.backend import Backend, listed
from tests.support.database import everything_in, new_key
from tests.support.waiting import all_at_once


def finished(api, players=2, **body):
    table = api.create(players, **{"settings": {"lives": 1}} | body)
    table.play_out()
    return table


def next_game(table):
    return ok(table.api.get(f"/v1/games/{table.view('host')['rematch_id']}", table.token("host")))


def test_a_rematch_inherits_the_table_and_starts_when_everyone_is_back(api):
    key = new_key(api.database_url)["key"]
    players = [
        {"name": "Ann", "external_id": "u1"},
        {"bot": "easy"},
        {"name": "Cy"},
        {"bot": "hard"},
    ]
    body = {"visibility": "private", "metadata": {"room": "7"}, "settings": {"lives": 1}}
    table = api.create(players, rolls=[55], api_key=key, **body)
    assert code(table.post(1, "rematch")) == "wrong_status"
    ok(table.remove("host", 4))
    table.play_out()

    cy = ok(table.post(3, "rematch"))
    assert (cy["seat"], cy["game"]["status"], cy["game"]["join_code"]) == (3, "lobby", None)
    assert table.events()[-1]["data"] == {"game_id": cy["game"]["id"], "seat": 3}
    ann = ok(table.post(1, "rematch"))
    assert code(table.post(1, "rematch")) == "already_seated"

    old, new = table.view("host"), next_game(table)
    assert new == ok(api.get(f"/v1/games/{new['id']}", key))
    for inherited in ("settings", "visibility", "is_test", "metadata"):
        assert new[inherited] == old[inherited]
    assert [(p["seat"], p["name"], p["external_id"]) for p in new["players"]] == [
        (1, "Ann", "u1"),
        (2, "Easy bot 2", None),
        (3, "Cy", None),
    ]
    roll = partial(api.post, f"/v1/games/{new['id']}/roll")
    assert code(roll(token=table.token(1))) == "game_not_found"
    assert ok(roll(token=ann["token"]))["you"]["roll"]["value"] == 55


def test_nobody_waits_for_a_player_who_left_whenever_they_did(api):
    table = api.create(5, settings={"lives": 1}, rolls=[31])
    table.claims(1, 66)
    ok(table.post(2, "challenge"))
    ok(table.remove(1, 1))  # already eliminated
    ok(table.remove(2, 2))  # in play
    table.play_out()
    ok(table.post(3, "rematch"))
    assert ok(table.post(4, "rematch"))["game"]["status"] == "lobby"
    ok(table.remove(5, 5))  # after the end
    assert next_game(table)["status"] == "playing"


def test_a_rematch_does_not_start_with_one_player_and_whoever_left_it_may_ask_again(api):
    table = finished(api)
    ann = ok(table.post(1, "rematch"))
    ok(api.request("DELETE", f"/v1/games/{ann['game']['id']}/players/1", token=ann["token"]))
    assert ok(table.post(2, "rematch"))["game"]["status"] == "lobby"
    again = ok(table.post(1, "rematch"))
    assert (again["seat"], again["game"]["status"]) == (1, "playing")
    assert code(Table.of_seat(api, ann).get(1)) == "invalid_token"


def test_whoever_leaves_its_lobby_is_not_waited_for_and_cannot_come_once_it_has_started(api):
    table = finished(api, 3)
    ok(Table.of_seat(api, ok(table.post(1, "rematch"))).remove(1, 1))
    ok(table.post(2, "rematch"))
    game = ok(table.post(3, "rematch"))["game"]
    assert (game["status"], game["rematch_of"], table.view()["rematch_of"]) == (
        "playing",
        table.id,
        None,
    )
    assert code(table.post(1, "rematch")) == "wrong_status"


@pytest.mark.databases("sqlite", "postgres")
def test_a_user_who_came_and_went_several_times_is_erased_from_every_join(api):
    backend = Backend(api)
    table = backend.finished("zelda", "bob", "cy")
    for _ in range(3):
        ok(Table.of_seat(api, ok(table.post(1, "rematch"))).remove(1, 1))
    ok(table.post(1, "rematch"))
    assert len(listed(api, backend.sign_in("zelda"))) == 2
    ok(backend.about("zelda", "DELETE"))
    assert "zelda" not in everything_in(api.database_url).lower()


def test_a_user_who_comes_again_while_they_are_being_erased_gets_no_seat(api, monkeypatch):
    backend, by_ids = Backend(api), queries.by_ids
    table = backend.finished("zelda", "bob", "cy")
    rematch = Table.of_seat(api, ok(table.post(1, "rematch")))

    def lose_the_race_and_read(*args):
        monkeypatch.undo()
        ok(in_background(lambda: rematch.remove(1, 1)).result(TIMEOUT))
        asked = in_background(lambda: table.post(1, "rematch")).result(TIMEOUT)
        assert code(asked) == "invalid_token"
        return by_ids(*args)

    monkeypatch.setattr(queries, "by_ids", lose_the_race_and_read)
    ok(backend.about("zelda", "DELETE"))
    assert "zelda" not in everything_in(api.database_url).lower()


def test_a_game_can_be_made_without_a_rematch(api):
    table = finished(api, rematch=False)
    assert code(table.post(1, "rematch")) == "rematch_off"
    assert (table.view()["rematch"], table.view()["rematch_id"]) == (False, None)
    assert finished(api).view()["rematch"] is True


def test_quick_play_seats_together_only_those_who_agree_on_the_rematch(api):
    ann, bob, cy = (
        ok(api.post("/v1/quick-play", {"name": "A", "rematch": wish}))
        for wish in (False, True, False)
    )
    assert ann["game"]["id"] == cy["game"]["id"] != bob["game"]["id"]
    ok((table := Table.of_seat(api, ann)).remove(1, 1))
    assert code(table.post(1, "rematch")) == "rematch_off"


def test_the_host_may_add_a_player_and_start_without_the_latecomers(api):
    table = finished(api)
    path = f"/v1/games/{ok(table.post(1, 'rematch'))['game']['id']}"
    host = table.token("host")
    assert ok(api.post(f"{path}/players", {"bot": "easy"}, token=host))["seat"] == 3
    ok(api.post(f"{path}/start", token=host))
    assert code(table.post(2, "rematch")) == "wrong_status"
    ok(api.request("DELETE", path, token=host))
    assert code(table.post(2, "rematch")) == "game_not_found"


@pytest.mark.databases("sqlite", "postgres")
def test_simultaneous_calls_make_one_rematch(live):
    for _ in range(3):
        table = finished(live, 4)
        responses = all_at_once(*(partial(table.post, seat, "rematch") for seat in (1, 2, 3, 4)))
        game = next_game(table)
        assert {ok(response)["game"]["id"] for response in responses} == {game["id"]}
        assert (game["status"], len(game["players"])) == ("playing", 4)
        assert table.types().count("rematch_created") == 1


@pytest.mark.databases("sqlite", "postgres")
def test_a_rematch_starts_when_the_last_to_come_and_the_last_to_leave_do_so_at_once(live):
    for _ in range(8):
        table = finished(live, 3)
        ok(table.post(1, "rematch"))
        all_at_once(partial(table.post, 2, "rematch"), partial(table.remove, 3, 3))
        assert next_game(table)["status"] == "playing"
