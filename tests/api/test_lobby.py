import re

import pytest

from mia_api.games import effects, join_codes
from tests.support.api import code, ok
from tests.support.database import everything_in


def join(api, code, name="Zoë"):
    return api.post("/v1/join", {"code": code, "name": name})


def test_an_empty_request_makes_an_empty_lobby(api):
    response = api.post("/v1/games")
    game = ok(response)["game"]
    assert response.headers["Location"] == f"/v1/games/{game['id']}"
    assert (game["status"], game["players"], game["round"]) == ("lobby", [], None)
    assert re.fullmatch(r"[0-9A-HJKMNP-TV-Z]{4}-[0-9A-HJKMNP-TV-Z]{4}", game["join_code"])


def test_a_join_code_is_read_as_people_type_it(api, monkeypatch):
    monkeypatch.setattr(join_codes, "new", lambda: "K01M2XP1")
    table = api.create(0, start=False)
    for seat, typed in enumerate(["K01M-2XP1", "koim2xpl", " k 0 L m\u20132xpI "], start=1):
        joined = ok(join(api, typed))
        assert (joined["seat"], joined["game"]["you"]["seat"]) == (seat, seat)
        assert table.view(joined["token"])["you"]["seat"] == seat


def test_a_code_that_is_taken_is_drawn_again(api, monkeypatch):
    codes = iter(["AAAAAAAA", "AAAAAAAA", "BBBBBBBB"])
    monkeypatch.setattr(join_codes, "new", lambda: next(codes))
    games = [api.create(start=False).created["game"] for _ in range(2)]
    assert [game["join_code"] for game in games] == ["AAAA-AAAA", "BBBB-BBBB"]


def test_a_code_that_is_malformed_or_used_up_is_not_found(api):
    table = api.create(start=False)
    used = table.view("host")["join_code"]
    assert ok(table.post("host", "start"))["join_code"] is None
    for typed in (used, "", "UUUU-UUUU", "nul\0", "x" * 5000):
        assert code(join(api, typed)) == "join_code_not_found"


def test_the_code_is_shown_to_those_in_the_game_and_to_all_if_it_is_public(api):
    unlisted = api.create(start=False)
    assert unlisted.view(1)["join_code"] == unlisted.view("host")["join_code"] is not None
    assert unlisted.view()["join_code"] is None
    assert api.create(start=False, visibility="public").view()["join_code"]
    assert api.create(start=False, joinable=False).view("host")["join_code"] is None


def test_a_seat_given_up_in_the_lobby_is_gone_with_its_token_and_never_reused(api):
    table = api.create(start=False)
    ok(table.remove(2, 2))
    assert code(table.get(2)) == "invalid_token"
    assert code(table.remove("host", 3)) == code(table.remove("host", 2**70)) == "player_not_found"
    added = ok(table.post("host", "players", bot="easy"))
    assert (added["seat"], added["token"]) == (3, None)
    assert [player["seat"] for player in added["game"]["players"]] == [1, 3]


def test_a_full_game_takes_nobody_else(api):
    table = api.create(start=False, settings={"max_players": 2})
    assert code(join(api, table.view(1)["join_code"])) == "game_full"
    assert code(table.post("host", "players", name="Cy")) == "game_full"


@pytest.mark.parametrize("players", [[], [{"name": "Ann"}], [{"bot": "easy"}, {"bot": "hard"}]])
def test_a_game_needs_two_players_and_a_person(api, players):
    assert code(api.create(players, start=False).post("host", "start")) == "not_enough_players"
    assert code(api.post("/v1/games", {"players": players, "start": True})) == "not_enough_players"


def test_settings_change_field_by_field_and_a_preset_goes_first(api):
    table = api.create(3, start=False, settings={"turn_seconds": 30, "little_mia": True})

    def change(**body):
        return table.request("host", "PATCH", "settings", body)

    assert ok(change(lives=9))["little_mia"] is True
    assert table.view()["players"][0]["lives"] == 9
    after = ok(change(lives=2, preset="quick"))
    assert (after["lives"], after["little_mia"], after["turn_seconds"]) == (2, False, 30)
    assert ok(change()) == ok(change(lives=2)) == ok(table.get(None, "settings")) == after
    assert change(max_players=2).json()["errors"][0]["pointer"] == "#/max_players"
    assert table.types().count("settings_changed") == 2


def test_the_lobby_closes_at_the_start(api):
    table = api.create()
    assert code(table.request("host", "PATCH", "settings", {"lives": 1})) == "wrong_status"
    assert code(table.post("host", "players", name="Cy")) == "wrong_status"
    assert code(table.post("host", "start")) == "wrong_status"


def test_changes_are_rationed_and_play_is_not(api, monkeypatch):
    monkeypatch.setattr(effects, "MOST_EVENTS", 2)
    table = api.create(start=False)
    changes = [table.request("host", "PATCH", "settings", {"lives": n}) for n in (1, 2, 3)]
    assert [response.status_code for response in changes] == [200, 200, 409]
    ok(table.post("host", "start"))
    assert table.play_out()["winner_seats"]


def test_deleting_a_game_leaves_nothing_of_it(api):
    table = api.create([{"name": "Unmistakable"}, {"name": "Bob"}])
    ok(table.post(1, "roll", key="k"))
    assert table.id in everything_in(api.database_url)
    ok(table.request("host", "DELETE"))
    assert code(table.get("host")) == "game_not_found"
    assert not re.search(f"{table.id}|Unmistakable", everything_in(api.database_url))


def test_only_public_games_are_listed_newest_first_in_pages(own_api):
    api = own_api()
    ids = [api.create(visibility="public", start=n % 2 == 0).id for n in range(5)]
    api.create()
    api.create(visibility="private")

    def listed(**query):
        page = ok(api.get("/v1/games", limit=2, **query))
        more = listed(**query | {"cursor": page["next_cursor"]}) if page["next_cursor"] else []
        return [[game["id"] for game in page["games"]], *more]

    assert listed() == [[ids[4], ids[3]], [ids[2], ids[1]], [ids[0]]]
    assert listed(status="lobby") == [[ids[3], ids[1]]]
    assert listed(status="finished") == [[]]
