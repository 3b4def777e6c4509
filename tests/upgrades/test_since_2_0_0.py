"""What 2.0.0 was the first to store goes on working after an upgrade."""

import re
from datetime import datetime, timedelta

import msgspec
import pytest

from mia_api.core import quotas
from mia_api.games import join_limits
from mia_api.games.room import StoredRoom
from tests.ladders.club import assert_counts_are_right, of_players
from tests.support.api import code, ok
from tests.support.backend import everything_in_feed, listed
from tests.support.database import sql
from tests.upgrades import dumps, games


@pytest.fixture(params=dumps.since("2.0.0"), ids=dumps.name)
def dump(request):
    return request.param


@pytest.fixture
def club(upgraded):
    return games.EnvironmentClub(upgraded.api, upgraded.then["club"]["key"])


def moved_to(response):
    assert code(response) == "game_moved"
    return tuple(response.json()["params"][name] for name in ("game_id", "seat"))


def test_a_ladder_has_the_ratings_and_ranks_that_its_finished_game_gave(upgraded, club):
    entries, then = club.entries(), upgraded.then["club"]["ladder"]
    assert {user: {name: entries[user][name] for name in then[user]} for user in entries} == then
    players = upgraded.tables["rated"].view("host")["players"]
    winner, loser = sorted(players, key=lambda each: each["place"])
    assert winner["rating_change"] > 0 > loser["rating_change"]
    for player in (winner, loser):
        entry = entries[player["external_id"]]
        assert entry["rating"] == player["rating"] + player["rating_change"]
        assert entry["rank"] == player["place"]


def test_hard_bots_remember_what_they_made_of_each_player(upgraded, dump):
    before = re.findall(r'"reads":(\{"[^}]*\})', dump.read_text(encoding="utf-8"))
    query = "SELECT room FROM games WHERE id = :id"
    [(text,)] = sql(upgraded.api.database_url, query, id=upgraded.tables["bots"].id)
    reads = msgspec.json.decode(text, type=StoredRoom).reads
    assert msgspec.json.encode(reads).decode() in before


def test_a_rated_game_in_play_counts_as_if_there_had_been_no_upgrade(upgraded, club):
    table, order = upgraded.tables["rated in play"], list(club.entries())
    club.played(*order, ladder="twin")
    twin = club.played("ann", "bob", ladder="twin").view(1)
    ok(table.remove(2, 2))
    for field in ("rating", "rating_change"):
        assert of_players(table.view(1), field) == of_players(twin, field)
    assert club.entries() == club.entries("twin")


def test_waiting_tables_are_put_together_when_their_range_has_grown(upgraded):
    api, older, younger = upgraded.api, upgraded.tables["waiting"], upgraded.tables["waiting too"]
    waited = api.clock.now() - datetime.fromisoformat(older.view(1)["created_at"])
    api.advance(seconds=300 - waited.total_seconds())
    assert younger.view(1)["status"] == "lobby"
    api.advance(seconds=101)  # Their ratings are 500 apart.
    assert moved_to(younger.get(1)) == (older.id, 2)
    assert of_players(older.view(1), "rating") == [1500, 2000]


def test_a_waiting_table_takes_a_player_who_is_in_its_range(upgraded, club):
    table = club.queue("new", ladder="slow", **games.PATIENT)
    assert table.id == upgraded.tables["waiting"].id


def test_a_moved_table_still_says_where_it_went(upgraded, club):
    api, table, retry = upgraded.api, upgraded.tables["moved"], upgraded.then["retries"]["moved"]
    old_id = retry["answer"]["game"]["id"]
    assert moved_to(api.get(f"/v1/games/{old_id}", table.tokens[2])) == (table.id, 2)
    again = ok(api.post(**retry["request"]))
    assert (again["game"]["id"], again["seat"]) == (table.id, 2)
    deleted = [each for each in everything_in_feed(api, club.key) if each["type"] == "game_deleted"]
    assert [(each["game_id"], each["reason"]) for each in deleted] == [(old_id, "moved")]
    assert None not in of_players(table.play_out(), "rating_change")


def test_players_have_all_their_own_rolls_but_for_a_blind_one(upgraded):
    assert upgraded.then["club"]["rolls"]["own rolls"] == [[42], [53]]
    for name, rolls in upgraded.then["club"]["rolls"].items():
        table = upgraded.tables[name]
        assert [table.own_rolls(seat) for seat in (1, 2)] == rolls
        assert ok(table.get(1, "players/1/rolls"))["complete"]


def test_a_review_knows_the_rolls_from_before_the_upgrade(upgraded):
    upgraded.tables["rated in play"].play_out()
    for name in ("rated", "rated in play"):
        review = ok(upgraded.tables[name].get(1, "players/1/review"))
        first = upgraded.then["club"]["rolls"][name][0][0]
        assert (review["has_rolls"], review["decisions"][0]["roll"]["value"]) == (True, first)


def test_an_erased_users_rolls_and_rating_stay_erased(upgraded, club):
    table = upgraded.tables["erased"]
    assert of_players(table.view(2), "rating") == [None, 1500]
    assert "eve" not in club.entries("side")
    token = ok(table.post(club.key, "players/1/token"))["token"]
    page = ok(table.get(token, "players/1/rolls"))
    assert (page["rolls"], page["complete"]) == ([], False)


def test_an_aborted_game_names_its_no_show_and_counts_for_nobody(upgraded, club):
    game = upgraded.tables["aborted"].view(1)
    assert (game["finish_reason"], game["winner_seats"]) == ("aborted", [])
    assert of_players(game, "out_reason") == [None, "no_show"]
    assert (ok(club.about("abe", "GET"))["games"], club.entries("aborted")) == (0, {})


def test_a_game_in_which_nobody_has_moved_can_still_be_aborted(upgraded):
    table = upgraded.tables["unplayed"]
    while (game := table.view("host"))["status"] == "playing":
        upgraded.api.clock.jump(hours=1)
    assert game["finish_reason"] == "aborted"


def test_a_player_who_had_to_wait_is_a_no_show_at_their_first_timeout(upgraded):
    upgraded.api.clock.jump(hours=1)
    game = upgraded.tables["waited"].view("host")
    assert of_players(game, "out_reason") == ["no_show", None]


def test_a_move_just_after_a_timeout_is_still_stale(upgraded):
    table = upgraded.tables["unplayed"]
    [at] = (each["at"] for each in table.events() if each["type"] == "timed_out")
    soon = datetime.fromisoformat(at) + timedelta(seconds=1)
    upgraded.api.clock.set(soon, stop_for=timedelta(hours=1))
    assert code(table.post(1, "roll")) == "stale_version"


@pytest.mark.parametrize("reason", ["removed", "not_accepted"])
def test_a_player_who_lost_their_seat_is_told_why(upgraded, reason):
    response = upgraded.tables["removals"].get(upgraded.then["tokens"][reason])
    assert (code(response), response.json()["params"]["reason"]) == ("removed", reason)


def test_a_banned_player_can_neither_read_nor_list_the_game(upgraded, club):
    table, device = upgraded.tables["banned in play"], club.sign_in("troll")
    assert code(table.get(upgraded.then["tokens"]["banned"])) == code(table.get(device)) == "banned"
    assert listed(upgraded.api, device) == []


def test_a_public_lobby_is_listed_as_having_room_until_it_is_stale(upgraded):
    assert listed(upgraded.api, None, has_room=True) == [upgraded.tables["lobby"].id]
    upgraded.api.clock.jump(days=1)
    assert listed(upgraded.api, None, has_room=True) == []


def test_an_address_keeps_its_count_of_games_and_of_joins(upgraded, monkeypatch):
    monkeypatch.setattr(quotas, "BYTES_PER_DAY", 1)
    monkeypatch.setattr(join_limits, "JOINS_PER_WINDOW", 1)
    join = {"code": upgraded.tables["visited"].view("host")["join_code"], "name": "Val"}
    for path, body in (("/v1/games", {}), ("/v1/join", join)):
        assert code(upgraded.api.post(path, body, headers=games.VISITOR)) == "rate_limited"
        ok(upgraded.api.post(path, body, headers={"X-Forwarded-For": "203.0.113.8"}))


def test_a_key_from_the_environment_is_in_the_middle_of_its_rotation(upgraded, club):
    shown, then = club.show(), upgraded.then["club"]["listed"]
    assert {name: shown[name] for name in then} == then
    assert (shown["set_by"], shown["old_key_until"][:4]) == (["MIA_API_KEY"], "9999")
    assert None not in (shown["last_used_at"], shown["old_key_last_used_at"])
    table, old = upgraded.tables["leaked"], upgraded.then["tokens"]["old key"]
    ok(table.get(old))
    club.start_with(club.key)
    assert code(table.get(old)) == "invalid_token"


def test_a_leaked_key_and_its_tokens_do_not_come_back(upgraded, club):
    table, tokens = upgraded.tables["leaked"], upgraded.then["tokens"]
    club.start_with(tokens["leaked key"])
    assert code(table.get(tokens["leaked key"])) == "invalid_token"
    assert code(table.get(tokens["leaked"])) == "invalid_token"
    ok(table.get(ok(table.post("host", "players/1/token"))["token"]))


def test_the_jobs_that_broke_off_are_finished(upgraded, club):
    def find_traces():
        stored = dumps.dump(upgraded.api.database_url)
        return [user for user in ("guest-8", "leaver-9") if user in stored]

    assert (find_traces(), len(club.entries("last-season"))) == (["guest-8", "leaver-9"], 2)
    upgraded.api.tick("jobs")
    assert (find_traces(), club.entries("last-season")) == ([], {})
    assert club.games("side") == {"hal": 1, "gil": 2, "ann": 1}
    assert_counts_are_right(upgraded.api.database_url)
