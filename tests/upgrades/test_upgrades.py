"""Every release takes over the databases of those before it, with their games in mid-play."""

import json
import re
from datetime import datetime, timedelta

import msgspec
import pytest
from standardwebhooks import Webhook

from mia_api.auth import keys
from mia_api.games.room import OpenDice, StoredRoom
from tests.support.api import code, ok
from tests.support.backend import everything_in_feed
from tests.support.contract import check_schema
from tests.support.database import opened, sql
from tests.upgrades import dumps, games


def as_known_to(old, new):
    """`new` without the fields that were added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: as_known_to(old[name], new[name]) for name in new if name in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_known_to, old, new))
    return new


def test_every_view_and_log_is_as_it_was(upgraded):
    for name, then in upgraded.then["games"].items():
        now = games.look_at(upgraded.tables[name])
        views, log = now["views"], now["log"]
        assert as_known_to(then["views"], views) == then["views"], name
        assert as_known_to(then["log"], log[: len(then["log"])]) == then["log"], name


def test_old_logs_show_newer_settings_at_their_defaults(upgraded):
    assert upgraded.tables["blind"].events()[0]["data"]["settings"]["next_opener"] == "loser"


@pytest.mark.parametrize("dump", dumps.since("1.0.0", before="1.2.0"), ids=dumps.name)
def test_old_results_do_not_say_whether_the_clock_challenged(upgraded):
    table = upgraded.tables["finished"]
    logged = [each["data"]["result"] for each in table.events() if each["type"] == "round_ended"]
    assert {each["by_clock"] for each in [*logged, table.view("host")["last_result"]]} == {None}


def test_old_results_list_their_loser_and_old_games_have_no_party_rules(upgraded):
    table = upgraded.tables["finished"]
    logged = [each["data"]["result"] for each in table.events() if each["type"] == "round_ended"]
    for result in [*logged, table.view("host")["last_result"]]:
        assert (result["loser_seats"], result["shown_seat"]) == ([result["loser_seat"]], None)
    replayed = ok(upgraded.api.post(**upgraded.then["retries"]["roll"]["request"]))
    for game in (replayed, upgraded.tables["hidden roll"].view(1)):
        assert (game["direction"], game["round"]["claim_has_dice"]) == (1, True)
        assert (game["settings"]["show_mia"], game["you"]["actions"]) == ("off", ["claim"])


def test_an_old_turn_can_be_extended(upgraded):
    table = upgraded.tables["clock"]
    before = datetime.fromisoformat(table.view("host")["round"]["deadline"])
    after = datetime.fromisoformat(ok(table.post("host", "extend", seconds=9))["round"]["deadline"])
    assert after - before == timedelta(seconds=9)


def test_a_lobby_is_listed_and_joined_by_its_code(upgraded):
    table = upgraded.tables["lobby"]
    assert [game["id"] for game in ok(upgraded.api.get("/v1/games"))["games"]] == [table.id]
    join_code = upgraded.then["games"]["lobby"]["views"]["host"]["join_code"]
    joined = ok(upgraded.api.post("/v1/join", {"code": join_code, "name": "Bob"}))
    table.tokens[2] = joined["token"]
    ok(table.post("host", "start"))
    assert table.play_out()["winner_seats"]


def test_a_hidden_roll_is_replayed_to_a_retry_and_lifted_by_a_challenge(upgraded):
    table, retry = upgraded.tables["hidden roll"], upgraded.then["retries"]["roll"]
    again = upgraded.api.post(**retry["request"])
    assert again.headers["Idempotent-Replayed"] == "true"
    assert as_known_to(retry["answer"], ok(again)) == retry["answer"]

    ok(table.post(1, "claim", value=53))
    lifted = ok(table.post(2, "challenge"))["last_result"]["roll"]
    assert lifted["dice"] == retry["answer"]["you"]["roll"]["dice"]
    assert table.play_out()["winner_seats"]


def test_dice_that_nobody_has_seen_are_still_in_the_cup(upgraded):
    table = upgraded.tables["blind"]
    result = ok(table.post(3, "challenge"))["last_result"]
    assert (result["roll"]["value"], result["claim"]["kind"]) == (65, "pass")
    assert table.play_out()["winner_seats"]


def test_a_script_goes_on_from_where_it_was_and_then_from_its_seed(upgraded):
    def next_rolls(table):
        return [table.claims(*turn)["you"]["roll"] for turn in [(2, 32), (1, 41), (2, 42)]]

    twin = upgraded.api.create(test={"rolls": [53, 66], "seed": 7})
    twin.claims(1, 31)
    assert next_rolls(upgraded.tables["script"]) == next_rolls(twin)


@pytest.mark.parametrize("name", ["bots", "clock", "private"])
def test_a_game_is_played_to_its_end(upgraded, name):
    table = upgraded.tables[name]
    game = table.play_out()
    assert game["winner_seats"]
    assert [event["seq"] for event in table.events()] == list(range(1, game["version"] + 1))


def test_a_turn_that_ran_out_during_the_upgrade_times_out_once_after_the_grace(upgraded):
    table = upgraded.tables["overdue"]
    known = len(upgraded.then["games"]["overdue"]["log"])
    assert table.types(after=known) == []
    upgraded.api.clock.jump(seconds=10)
    assert table.types(after=known) == ["timed_out", "rolled", "claimed"]
    upgraded.api.clock.jump(seconds=5)
    assert table.play_out()["winner_seats"]


def test_a_rematch_starts_when_the_other_player_returns(upgraded):
    finished, rematch = upgraded.tables["finished"], upgraded.tables["rematch"]
    assert code(finished.post(1, "rematch")) == "already_seated"
    seated = ok(finished.post(2, "rematch"))
    assert (seated["game"]["id"], seated["game"]["status"]) == (rematch.id, "playing")
    rematch.tokens[2] = seated["token"]
    assert rematch.play_out()["winner_seats"]


def test_a_key_finds_its_game_and_gets_old_and_new_webhooks(upgraded, receiver):
    table, key = upgraded.tables["key"], upgraded.then["key"]
    with opened(upgraded.api.database_url) as database:  # The command would go by real time.
        keys.update(database, upgraded.api.clock.now(), key["name"], webhook_url=receiver.url)
    found = ok(upgraded.api.get("/v1/games", key["key"], external_id="user-2"))
    assert [game["id"] for game in found["games"]] == [table.id]

    def delivered():
        upgraded.api.advance(seconds=0)
        verify = Webhook(key["webhook_secret"]).verify
        return {d.headers["webhook-id"]: verify(d.body, d.headers) for d in receiver.deliveries}

    pending = upgraded.then["webhooks"]
    assert as_known_to(pending, delivered()) == pending
    for body in delivered().values():
        check_schema("Webhook", body)
    table.play_out()
    assert any(each["type"] == "game_finished" for each in delivered().values())


def test_a_revoked_token_only_fetches_the_one_that_replaced_it(upgraded):
    table, retry = upgraded.tables["rotated"], upgraded.then["retries"]["rotation"]
    assert code(table.get(retry["request"]["token"])) == "invalid_token"
    assert ok(upgraded.api.post(**retry["request"]))["token"] == table.tokens[1]
    assert table.play_out()["winner_seats"]


def test_old_games_have_their_results_and_statistics(upgraded):
    finished = upgraded.tables["finished"].view("host")
    log = upgraded.tables["finished"].events()
    [logged] = (each["data"] for each in log if each["type"] == "game_finished")
    assert finished["finish_reason"] == logged["finish_reason"] == "last_player_in"
    assert {(p["place"], p["out_reason"]) for p in finished["players"]} == {
        (1, None),
        (2, "no_lives"),
    }
    assert upgraded.tables["private"].view("host")["players"][2]["out_reason"] == "left"
    ann, bob = ok(upgraded.tables["finished"].get(None, "stats"))["players"]
    assert (ann["claims_lifted"], bob["challenges"]) == (1, 1)


def test_an_old_external_id_is_a_user(upgraded):
    table, key = upgraded.tables["key"], upgraded.then["key"]["key"]
    device = ok(upgraded.api.post("/v1/user/tokens?external_id=user-2", token=key))
    assert ok(upgraded.api.get("/v1/games", device["token"]))["games"] == [table.view(2)]


def test_old_games_have_the_times_that_their_logs_tell(upgraded):
    for name, table in upgraded.tables.items():
        seen = games.look_at(table)
        at = {event["type"]: event["at"] for event in seen["log"]}
        game = seen["views"][str(next(iter(table.tokens)))]
        times = [game["started_at"], game["finished_at"]]
        assert times == [at.get("game_started"), at.get("game_finished")], name


def test_an_old_user_can_be_renamed_and_merged(upgraded):
    api, table, key = upgraded.api, upgraded.tables["key"], upgraded.then["key"]["key"]
    old_tokens = ok(api.get("/v1/user/tokens", key, external_id="user-1"))["tokens"]
    assert len(old_tokens) == ("user" in table.tokens)
    for each in old_tokens:
        assert (len(each["may"]), each["expires_at"]) == (3, None)
        assert (each["created_at"] is None) == (upgraded.release < (1, 2, 0))

    profile = {"name": "Robert", "public_id": "r"}
    ok(api.request("PUT", "/v1/user?external_id=user-2", profile, token=key))
    ok(api.post("/v1/user/merge?external_id=heir", {"from": "user-1"}, token=key))
    ann, bob = table.view("host")["players"]
    assert (ann["external_id"], bob["name"], bob["public_id"]) == ("heir", "Robert", "r")
    assert table.events()[2]["data"]["name"] == "Robert"
    assert "user-1" not in dumps.dump(api.database_url)


def test_what_came_with_1_1_0_goes_on(upgraded):
    api, then = upgraded.api, upgraded.then
    feed = everything_in_feed(api, then["key"]["key"])
    old_ids = [item["id"] for item in then.get("feed", ())]
    assert [item["id"] for item in feed[: len(old_ids)]] == old_ids
    if quick := upgraded.tables.get("quick"):
        joined = ok(api.post("/v1/quick-play", {"name": "Bob", "bots_after_seconds": 600}))
        assert (joined["game"]["id"], joined["game"]["status"]) == (quick.id, "playing")
        ok(quick.remove(1, 1))
        assert quick.view(1)["players"][0]["out_reason"] == "no_show"
    if table := upgraded.tables.get("open dice"):
        dice = OpenDice(table.play_out()["open_dice"]["seed"], 0, "c0ffee")
        rolls = [each["roll"]["value"] for each in ok(table.get(None, "rolls"))["rolls"]]
        assert (
            dice.commitment == then["games"]["open dice"]["views"]["1"]["open_dice"]["commitment"]
        )
        assert rolls[:2] == [OpenDice(dice.seed, n, dice.entropy).next_roll.value for n in (0, 1)]


@pytest.mark.parametrize("dump", dumps.since("1.1.0", before="2.0.0"), ids=dumps.name)
def test_hard_bots_remember_what_they_made_of_each_player(upgraded, dump):
    [before] = re.findall(r'"reads":(\[\[.*?\d\]\])', dump.read_text(encoding="utf-8"))
    query = "SELECT room FROM games WHERE id = :id"
    [(text,)] = sql(upgraded.api.database_url, query, id=upgraded.tables["bots"].id)
    reads = msgspec.json.decode(text, type=StoredRoom).reads
    after = [[seat, *read] for seat, read in reads.items()]
    assert json.loads(json.dumps(after)) == json.loads(before)


def test_every_field_that_the_migration_writes_is_read(upgraded):
    """A field that was renamed in the code would be lost, and silently if it has a default."""

    def check(stored, read):
        if isinstance(stored, dict):
            for name, value in stored.items():
                check(value, read[int(name)] if name.isdigit() else get(read, name))
        elif isinstance(stored, list):
            assert len(stored) <= len(read)
            for pair in zip(
                stored, sorted(read) if isinstance(read, frozenset) else read, strict=False
            ):
                check(*pair)
        else:
            assert stored == msgspec.to_builtins(read)

    def get(read, name):
        return (
            3 if name == "format" else read[name] if isinstance(read, dict) else getattr(read, name)
        )

    rows = sql(upgraded.api.database_url, "SELECT room FROM games")
    for (text,) in rows:
        check(json.loads(text), msgspec.json.decode(text, type=StoredRoom))
    assert rows
