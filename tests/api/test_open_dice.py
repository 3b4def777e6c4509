import json
import re
import subprocess
import sys
from collections import Counter
from itertools import count
from pathlib import Path

import pytest
from scipy.stats import chisquare

from mia_api.games.room import OpenDice
from mia_api.rules.values import VALUES, Roll, ways
from tests.support.api import code, ok
from tests.support.backend import Backend, everything_in_feed
from tests.support.database import sql
from tests.support.routes import GAME_ROUTES
from tests.support.waiting import eventually

DOCS = Path(__file__).parents[2] / "docs"
SEED = "0123456789abcdef" * 4


def roll(number, entropy=""):
    return OpenDice(SEED, number - 1, entropy).next_roll


def test_the_derivation_gives_the_manuals_vectors():
    manual = (DOCS / "open-dice.md").read_text(encoding="utf-8")
    vectors = re.findall(r"\| `(\d+):(\w*)` \|.*\| (\d) and (\d) \|", manual)
    assert len(vectors) == 6
    assert SEED in manual
    assert OpenDice(SEED).commitment in manual
    for number, entropy, one, other in vectors:
        assert roll(int(number), entropy).value == Roll.of(int(one), int(other)).value


def test_all_36_throws_are_equally_likely(monkeypatch):
    values = Counter(Roll.of_throw(way).value for way in range(36))
    assert values == {value: ways(value) for value in VALUES}
    monkeypatch.setattr(Roll, "of_throw", lambda way: way)
    throws = Counter(roll(number) for number in range(1, 36_001))
    assert sorted(throws) == list(range(36))
    assert chisquare(list(throws.values())).pvalue > 0.01


def played(api):
    """With entropy, a reroll, a bot and the clock."""
    players = [{"name": "Ann"}, {"name": "Bob"}, {"bot": "normal"}]
    settings = {"lives": 2, "blind_reroll": True, "turn_seconds": 600}
    table = api.create(players, open_dice=True, settings=settings)
    api.clock.jump(seconds=600)
    ok(table.post(2, "roll", entropy="C0ffee"))
    api.clock.jump(seconds=5)
    assert code(table.post(1, "roll", entropy="bad")) == "not_your_turn"
    ok(table.post(2, "reroll"))
    table.play_out()
    return table


def check(table, *options):
    command = [
        sys.executable,
        "-I",
        DOCS / "examples/check_dice.py",
        table.api.server.url + table.path,
    ]
    return subprocess.run([*command, *options], capture_output=True, text=True, check=False)


def test_the_checker_passes_a_fair_game_and_shows_each_round(live):
    table = played(live)
    done = check(table, "--commitment", table.created["game"]["open_dice"]["commitment"])
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.count("Round ") == table.view()["last_result"]["round_number"]
    rolling = [event for event in table.events() if "rolled" in event["type"]]
    assert [event["data"]["entropy"] for event in rolling[:3]] == [None, "C0ffee", None]
    page = ok(table.get(None, "rolls", after=rolling[0]["seq"], limit=1))
    assert ([each["seq"] for each in page["rolls"]], page["has_more"]) == (
        [rolling[1]["seq"]],
        True,
    )
    for other in ("0" * 64, ""):
        assert "not the promised one" in check(table, "--commitment", other).stderr


def test_the_checker_knows_shown_dice_and_checks_a_reverse_though_it_ends_no_round(live):
    players = [{"name": name} for name in ("Ann", "Bob", "Cy")]
    settings = {"lives": 1, "show_mia": "all_others", "toast_roll": 32, "reverse_roll": 31}
    table = live.create(players, open_dice=True, settings=settings)
    [(state,)] = sql(live.database_url, "SELECT room FROM games WHERE id = :id", id=table.id)
    seed = json.loads(state)["open_dice"]["seed"]
    for taken, (seat, value) in enumerate([(1, 31), (3, 32), (3, 21)]):
        tried = (OpenDice(seed, taken, str(entropy)) for entropy in count())
        entropy = next(each.entropy for each in tried if each.next_roll == Roll(value))
        ok(table.post(seat, "roll", entropy=entropy))
        ok(table.post(seat, "show"))
    done = check(table)
    assert (done.returncode, done.stderr) == (0, "")
    for line in (
        "31, and play turned",
        "show: nobody lost anything",
        "show: Ann lost 1, Bob lost 1",
    ):
        assert line in done.stdout

    forge = "UPDATE events SET data = replace(data, '31', '41') WHERE game_id = :id AND type = :it"
    sql(live.database_url, forge, id=table.id, it="shown")
    assert "41 was lifted, but the seed gives 31" in check(table).stderr


def test_the_checker_fails_on_entropy_that_no_person_sent(live):
    table = played(live)
    by_the_clock = next(each["seq"] for each in table.events() if each["type"] == "rolled")
    forged = json.dumps({"seat": 1, "entropy": "ab"})
    change = "UPDATE events SET data = :data WHERE game_id = :id AND seq = :seq"
    sql(live.database_url, change, data=forged, id=table.id, seq=by_the_clock)
    assert "the server added entropy for Ann" in check(table).stderr


@pytest.mark.parametrize("changed", ["roll", "lifted", "seed", "entropy"])
def test_the_checker_fails_on_a_changed(live, changed):
    table = played(live)
    seed = table.view()["open_dice"]["seed"]
    statement = {
        "roll": "rolls SET value = CASE value WHEN 21 THEN 31 ELSE 21 END WHERE game_id",
        "lifted": """events SET data = replace(data, '],"value":', '],"value":1') WHERE game_id""",
        "seed": f"games SET room = replace(room, '{seed}', '{SEED}') WHERE id",
        "entropy": "events SET data = replace(data, 'C0ffee', 'c0ffee') WHERE game_id",
    }[changed]
    sql(live.database_url, f"UPDATE {statement.replace(':', chr(92) + ':')} = :id", id=table.id)
    done = check(table, "--commitment", table.created["game"]["open_dice"]["commitment"])
    assert (done.returncode, done.stderr[:8]) == (1, "NOT FAIR")


def test_the_seed_reaches_nobody_until_the_game_is_over(live, receiver):
    backend = Backend(live, receiver.url)
    key, user = backend.key, backend.sign_in("ann")
    table = backend.create("ann", "bob", open_dice=True, visibility="public")
    told = [table.created, table.post(1, "roll", key="k").text, table.post(1, "roll", key="k").text]
    for who in (None, 1, 2, "host", key, user):
        reads = (route for method, route, _ in GAME_ROUTES if method == "GET" and route != "stream")
        told += [table.get(who, route).text for route in reads]
        told.append(table.post(who, "claim", value=1).text)
        assert code(table.get(who, "rolls")) == "wrong_status"
        with table.stream(who, after=0) as stream:
            told.append(next(data for kind, data in stream if kind == "game"))
    for token in (key, user):
        told += [live.get("/v1/games", token).text, everything_in_feed(live, token)]
    told += [live.get("/v1/user/export", user).text, backend.about("ann", "GET", "/export").text]
    told += [
        live.get("/v1/games").text,
        eventually(lambda: receiver.accepted()[1:] and receiver.accepted()),
    ]

    ok(table.remove(2, 2))
    dice = table.view()["open_dice"]
    assert OpenDice(dice["seed"]).commitment == dice["commitment"]
    assert dice["commitment"] in json.dumps(told)
    assert dice["seed"] not in json.dumps(told) + live.server.output()
    assert ok(table.post(1, "rematch"))["game"]["open_dice"]["commitment"] != dice["commitment"]


def test_nobody_joins_open_dice_unasked(api):
    lobby = api.create(1, start=False, open_dice=True)
    join = {"code": lobby.view(1)["join_code"], "name": "Bob"}
    assert ok(api.get(f"/v1/join/{join['code']}"))["open_dice"] is True
    assert code(api.post("/v1/join", join)) == "open_dice_required"
    assert ok(api.post("/v1/join", join | {"open_dice": True}))["seat"] == 2


def test_quick_play_seats_only_those_together_who_agree_on_open_dice(api):
    asked = ({"name": "Ann", "open_dice": each} for each in (True, False, True))
    one, plain, other = (ok(api.post("/v1/quick-play", body))["game"] for body in asked)
    assert (one["id"], one["open_dice"]["seed"], plain["open_dice"]) == (other["id"], None, None)


def test_other_games_take_no_entropy_and_never_list_their_rolls(api):
    table = api.create(settings={"lives": 1})
    assert code(table.post(1, "roll", entropy="ab")) == "not_open_dice"
    table.play_out()
    assert code(table.get("host", "rolls")) == "not_open_dice"


@pytest.mark.parametrize("entropy", ["", "xyz", "a" * 65, "a b", "ab\n", "٣", 12])
def test_bad_entropy_is_refused_by_name(api, entropy):
    table = api.create(open_dice=True)
    assert table.post(1, "roll", entropy=entropy).json()["params"]["field"] == "entropy"
    assert table.view()["version"] == table.created["game"]["version"]


def test_open_dice_go_with_neither_a_script_nor_a_challenge(api):
    assert (
        api.post("/v1/games", {"open_dice": True, "test": {}}).json()["params"]["field"]
        == "open_dice"
    )
    table = api.create(open_dice=True)
    table.claims(1, 53)
    assert table.post(2, "challenge", entropy="ab").json()["params"]["field"] == "entropy"


def test_the_dice_follow_from_the_entropy_of_a_roll_and_of_a_reroll(api, monkeypatch):
    monkeypatch.setattr(OpenDice, "new", lambda: OpenDice(SEED))
    table = api.create(open_dice=True, settings={"lives": 1, "blind_reroll": True})
    ok(table.post(1, "roll", entropy="aa"))
    ok(table.post(1, "reroll", entropy="cc"))
    table.play_out()
    rolled = [each["roll"]["value"] for each in ok(table.get(None, "rolls"))["rolls"]]
    assert rolled == [roll(1, "aa").value, roll(2, "cc").value]
    assert roll(1, "aa") != roll(1)
    assert roll(2, "cc") not in (roll(2, "aa"), roll(2))
