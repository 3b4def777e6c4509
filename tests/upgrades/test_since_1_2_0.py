"""What 1.2.0 was the first to store goes on working after an upgrade."""

import json
import re
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from mia_api.auth import tokens
from tests.support.api import Table, code, ok
from tests.support.backend import everything_in_feed, listed
from tests.support.commands import mia_api
from tests.support.database import sql
from tests.upgrades import dumps, games


@pytest.fixture(params=dumps.since("1.2.0"), ids=dumps.name)
def dump(request):
    return request.param


@pytest.fixture
def key(upgraded):
    return upgraded.then["key"]["key"]


def deadline_of(table):
    return datetime.fromisoformat(table.view("host")["round"]["deadline"])


def away(table):
    return [player["away"] for player in table.view("host")["players"]]


def test_a_reversed_round_goes_on_down_the_seats_with_no_dice_to_lift(upgraded):
    table = upgraded.tables["reversed"]
    game = table.view(1)
    assert (game["direction"], game["round"]["claim_has_dice"]) == (-1, False)
    assert game["you"]["actions"] == ["roll"]
    assert table.claims(1, 65)["round"]["turn_seat"] == 3
    assert table.play_out()["winner_seats"]


def test_a_shown_mia_keeps_its_losers_and_another_can_be_shown(upgraded):
    table = upgraded.tables["shown"]
    result = table.view("host")["last_result"]
    assert (result["kind"], result["shown_seat"], result["roll"]["value"]) == ("show", 1, 21)
    assert (result["loser_seats"], result["loser_seat"]) == ([2, 3], None)
    assert [player["lives"] for player in table.shows(2)["players"]] == [1, 1, 0]
    assert [player["shows"] for player in ok(table.get(None, "stats"))["players"]] == [2, 1, 0]


def test_a_users_record_has_their_shows_and_their_game_its_time_of_finishing(upgraded, key):
    record = ok(upgraded.api.get("/v1/user", key, external_id="sam"))
    assert (record["wins"], record["stats"]["shows"]) == (1, 1)
    found = listed(upgraded.api, key, order="finished", external_id="sam")
    assert found == [upgraded.tables["shown by a user"].id]


def test_a_result_still_says_that_the_clock_challenged(upgraded):
    assert upgraded.tables["clock challenged"].view("host")["last_result"]["by_clock"] is True


def test_a_move_from_before_the_asides_is_not_stale_and_the_extension_holds(upgraded):
    table = upgraded.tables["asides"]
    *_, began, reacted, extended = table.events()
    assert (reacted["type"], extended["type"]) == ("reacted", "deadline_extended")
    assert deadline_of(table) - datetime.fromisoformat(began["at"]) == timedelta(seconds=660)
    ok(table.post(2, "reactions", reaction="wow"))
    ok(table.post(1, "roll", expected_version=began["seq"]))


def test_an_absent_player_who_returns_gets_the_turns_own_deadline_back(upgraded):
    table = upgraded.tables["away"]
    assert away(table) == [True, False]
    cut_short = deadline_of(table)
    table.view(upgraded.then["tokens"]["absent"])
    assert (away(table), table.types()[-1]) == ([False, False], "player_back")
    assert deadline_of(table) > cut_short


def test_an_absent_player_who_stays_away_is_put_out(upgraded):
    upgraded.api.advance(seconds=300)
    game = upgraded.tables["away"].view("host")
    assert (game["players"][0]["out_reason"], game["winner_seats"]) == ("timed_out", [2])


def test_a_dead_workers_players_have_time_to_reconnect_and_are_then_away(upgraded):
    api, table = upgraded.api, upgraded.tables["watched"]
    api.tick("presence")
    api.tick("absences")
    assert away(table) == [False, False]
    api.advance(seconds=15)
    assert away(table) == [True, True]


def test_a_reminder_that_was_to_come_is_sent_and_one_that_was_sent_is_not_repeated(upgraded, key):
    def reminded():
        feed = everything_in_feed(upgraded.api, key)
        return [item["game_id"] for item in feed if item["type"] == "turn_expiring"]

    sent, to_come = upgraded.tables["reminded"].id, upgraded.tables["reminder"].id
    assert reminded() == [sent]
    upgraded.api.advance(seconds=300)
    assert reminded() == [sent, to_come]


def test_an_invitation_is_accepted_which_starts_the_game(upgraded):
    table = upgraded.tables["invitation"]
    assert [player["invited"] for player in table.view("host")["players"]] == [False, True]
    assert ok(table.post(2, "accept"))["status"] == "playing"
    assert table.play_out()["winner_seats"]


def test_a_lobby_is_deleted_when_its_time_is_up(upgraded):
    api, table = upgraded.api, upgraded.tables["expiring"]
    left = datetime.fromisoformat(table.view()["expires_at"]) - api.clock.now()
    api.advance(seconds=left.total_seconds() - 60)
    ok(table.get())
    api.advance(seconds=60)
    assert code(table.get()) == "game_not_found"


def test_a_lobby_keeps_out_the_banned_and_strangers_but_not_one_who_left(upgraded, key):
    api, table = upgraded.api, upgraded.tables["ban"]
    join = {"code": table.view("host")["join_code"], "name": "Lee"}
    assert code(api.post("/v1/join", join | {"external_id": "troll"}, token=key)) == "banned"
    assert code(api.post("/v1/join", join)) == "forbidden"
    assert table.remove(upgraded.then["tokens"]["left"], 3).status_code == 204
    ok(api.post("/v1/join", join | {"external_id": "lee"}, token=key))


def test_a_game_keeps_its_labels_and_allows_no_rematch(upgraded):
    table = upgraded.tables["profile"]
    assert table.play_out()["labels"] == {"season": "1"}
    assert code(table.post(1, "rematch")) == "rematch_off"


def test_a_rematch_names_the_game_before_it(upgraded):
    assert upgraded.tables["rematch"].view("host")["rematch_of"] == upgraded.tables["finished"].id


def test_a_profile_still_names_its_user(upgraded, key):
    players = [{"name": "Other", "external_id": "pia"}, {"name": "Bob"}]
    for table in (upgraded.tables["profile"], upgraded.api.create(players, api_key=key)):
        pia = table.view(key)["players"][0]
        assert (pia["name"], pia["public_id"]) == ("Pía", "p-31")


def test_an_open_table_is_filled_from_its_pool_and_not_by_one_who_is_avoided(upgraded, key):
    def seat(user, **wish):
        asked = games.GOLD_POOL | {"name": "Bob", "external_id": user} | wish
        return Table.of_seat(
            upgraded.api, ok(upgraded.api.post("/v1/quick-play", asked, token=key))
        )

    table = upgraded.tables["pool"]
    assert seat("tim", labels={"league": "tin"}).id != table.id
    assert seat("troll").id != table.id
    assert seat("gil").id == table.id
    game = table.view("host")
    assert (game["status"], game["metadata"]) == ("playing", {"pool": "7"})


def test_a_limited_token_keeps_its_rights_and_its_expiry(upgraded):
    api, token = upgraded.api, upgraded.then["tokens"]["limited"]
    assert code(api.post("/v1/quick-play", {"name": "Lim"}, token=token)) == "forbidden"
    join = {"code": upgraded.tables["ban"].view("host")["join_code"], "name": "Lim"}
    ok(api.post("/v1/join", join, token=token))
    api.clock.jump(hours=1)
    assert code(api.get("/v1/games", token)) == "invalid_token"


def test_a_merge_that_broke_off_is_finished(upgraded, key):
    api, table = upgraded.api, upgraded.tables["guest"]
    assert table.view("host")["players"][0]["external_id"] == "guest-7"
    api.tick("jobs")
    heir = table.view("host")["players"][0]
    assert (heir["external_id"], heir["public_id"]) == ("ida", "p-32")
    assert ok(api.get("/v1/user", key, external_id="pia"))["avoid"] == ["troll", "ida"]
    assert "guest-7" not in dumps.dump(api.database_url)


@pytest.mark.parametrize("dump", dumps.since("1.2.0", before="2.0.0"), ids=dumps.name)
def test_the_changelogs_statement_makes_a_keys_old_games_private_and_no_others(upgraded, key):
    changelog = Path(__file__).parents[2].joinpath("CHANGELOG.md").read_text(encoding="utf-8")
    table, keyless = upgraded.tables["profile"], upgraded.api.create()
    sql(upgraded.api.database_url, re.search("UPDATE games SET visibility.*;", changelog)[0])
    assert code(table.get()) == "game_not_found"
    assert (table.view(key)["visibility"], keyless.view()["visibility"]) == ("private", "unlisted")


def test_revoking_a_keys_tokens_reaches_its_old_games(upgraded, key):
    url, table = upgraded.api.database_url, upgraded.tables["profile"]
    [(name,)] = sql(url, "SELECT owner FROM games WHERE id = :id", id=table.id)
    ok(table.get(1))
    assert mia_api(url, "keys", "update", name, "--revoke-user-tokens").returncode == 0
    assert code(table.get(1)) == code(table.get("host")) == "invalid_token"
    ok(table.get(ok(table.post(key, "players/1/token"))["token"]))


@pytest.mark.parametrize("dump", dumps.since("1.2.0", before="2.0.0"), ids=dumps.name)
def test_a_key_that_was_revoked_before_the_upgrade_gets_no_grace(dump, new_database, api_on):
    then = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))["key"]
    dumps.load(url := new_database(dump.stem, empty=True), dump.read_text(encoding="utf-8"))
    sql(url, "UPDATE api_keys SET revoked_at = created_at")
    assert mia_api(url, "migrate").returncode == 0
    new = tokens.make_key()
    api = api_on(url, api_key=f"{new},{then['key']}", api_key_name=then["name"])
    assert listed(api, new)
    assert code(api.get("/v1/games", then["key"])) == "invalid_token"
