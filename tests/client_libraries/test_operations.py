"""Every operation of the contract is reached, and what is generated from it is up to date."""

import re
import shutil
from itertools import islice
from pathlib import Path

import pytest
from mia_client import AsyncClient, AsyncGameClient, Client, GameClient

from tests.generated_clients.tools import ROOT, npm_install, run
from tests.support.contract import operation_for, operations

LIBRARIES = ROOT / "openapi/clients"


@pytest.fixture
def server(serve_for_tests, receiver):
    return serve_for_tests("--key", "app", "--webhook", receiver.url, workers=1)


def play(mia):
    settings = {"reactions": True, "turn_seconds": 60, "blind_reroll": True, "blind_pass": "higher"}
    settings |= {"toast_roll": 32}
    made = mia.create_game(players=[{"name": "Ann"}], test={"rolls": [32, 53]})
    id, code = made["game"]["id"], made["game"]["join_code"]
    host, ann = mia.game(id, made["host_token"]), mia.game(id, made["player_tokens"][0]["token"])
    assert host.change_settings(**settings) == host.get_settings()
    assert mia.preview_invitation(code)["players"] == [{"name": "Ann", "bot": None}]
    bob = mia.game(id, mia.join_game(code, name="Bob")["token"])
    host.remove_player(host.add_player(bot="easy")["seat"], if_status="lobby")
    host.start()
    host.extend_turn(60)
    bob.react("hello")
    ann.roll()
    assert ann.show()["last_result"]["shown_seat"] == 1
    updates = bob.updates()
    next(updates)
    assert next(ann.turns())["you"]["actions"] == ["roll"]
    assert ann.roll()["you"]["roll"]["value"] == 53
    assert next(updates).events[0]["type"] == "rolled"
    updates.close()
    ann.reroll()
    ann.claim(54)
    bob.pass_cup(61)
    ann.roll()
    ann.claim(21)
    assert bob.concede()["last_result"]["loser_seat"] == 2
    host.force_timeout()
    ann.challenge()
    assert ann.get_stats()["players"][0]["challenges"] == 1
    own = ann.list_own_rolls(1, limit=2)
    assert [each["roll"]["value"] for each in own][:2] == [32, 53]
    assert (own.first_page()["has_more"], own.first_page()["complete"]) == (True, True)
    assert ann.rotate_token(1)["seat"] == 1
    host.delete()


def run_a_backend(app):
    assert app.set_profile(external_id="ann", name="Ann")["name"] == "Ann"
    players = [{"external_id": "ann", "invited": True}, {"name": "G", "external_id": "guest"}]
    made = app.create_game(players=players, open_dice=True)
    device = app.create_user_token(external_id="ann", may=["rematch"])
    host, ann = app.game(made["game"]["id"]), app.game(made["game"]["id"], device["token"])
    ann.accept_invitation()
    host.start()
    ann.roll(entropy="c0ffee")
    host.remove_player(2)
    assert len(list(ann.list_rolls())) == 1
    assert ann.get_review(1)["result"] == 1
    assert list(ann.list_events())[-1]["type"] == "game_finished"
    assert ann.rematch()["game"]["rematch_of"] == host.id
    assert list(islice(app.feed(), 2)) == app.read_feed(limit=2)["items"]
    app.resend_webhook(next(iter(app.list_webhooks()))["id"])
    assert app.merge_users("guest", external_id="bob") == 1
    assert app.get_user(external_id="ann")["wins"] == 1
    assert len(list(app.export_user(external_id="ann"))) == len(list(app.list_games())) == 2
    assert app.list_user_tokens(external_id="ann")["tokens"][0]["may"] == ["rematch"]
    assert app.revoke_user_token(device["id"], external_id="ann") is None
    assert app.revoke_all_tokens(external_id="nobody") == 0
    assert app.erase_user(external_id="ann") == 2


def keep_a_ladder(app):
    players = [{"name": name, "external_id": name} for name in ("di", "eve")]
    game = app.game(app.create_game(players=players, ladder="main", start=True)["game"]["id"])
    game.remove_player(1)
    assert [entry["name"] for entry in app.get_ladder("main", limit=1)] == ["eve", "di"]
    assert app.get_ladder("main", external_id="di", limit=1).first_page()["you"]["rank"] == 2
    app.delete_ladder("main", external_id="di")
    assert [entry["name"] for entry in app.get_ladder("main")] == ["eve"]
    app.delete_ladder("main")
    assert list(app.get_ladder("main")) == []


def look_around(mia):
    assert mia.quick_play(name="Cy")["seat"] == 1
    assert mia.get_ranking(little_mia=True)["values"] != mia.get_ranking(little_mia=False)["values"]
    assert mia.list_presets()["presets"]
    assert mia.analyse_position(roll=53, others_lives=[6, 2])["basis"] == "estimated"
    assert mia.get_problem_type("banned") in mia.list_problem_types()["problems"]
    assert mia.check_health() == mia.check_readiness()
    assert mia.get_clock()["now"] < mia.advance_clock(1)["now"]
    assert mia.set_dice([21]) is None


@pytest.mark.parametrize("language", ["python", "asyncio", "js"])
def test_every_operation_is_reached(connect, server, network):
    play(connect())
    run_a_backend(connect(server.printed("Key")))
    keep_a_ladder(connect(server.printed("Key")))
    look_around(connect())
    lines = [each.line.partition("?")[0].split() for each in network.requests]
    reached = {operation_for(*line)["operationId"] for line in lines}
    assert reached == {operation["operationId"] for *_, operation in operations()}
    assert all("idempotency-key" in each.headers for each in network.sent("POST"))


def test_the_manual_names_every_method():
    manual = (ROOT / "docs/clients.md").read_text(encoding="utf-8")
    methods = [name for each in (Client, GameClient) for name in dir(each) if name[0] != "_"]
    assert {*dir(AsyncClient), *dir(AsyncGameClient)} >= {*methods}
    assert [name for name in methods if not re.search(rf"[`.]{name}[`(]", manual)] == []


def read_files(folder):
    files = [*folder.glob("js/*/*.*s"), *folder.glob("python/mia_client/**/*.py")]
    return {file.relative_to(folder): file.read_text("utf-8") for file in files}


def test_what_is_committed_is_what_the_contract_gives(tmp_path):
    """Generating also checks the JavaScript in TypeScript's strict mode."""
    copy = tmp_path / "openapi/clients"
    shutil.copytree(LIBRARIES, copy, ignore=shutil.ignore_patterns("node_modules", "*.d.ts"))
    for name, text in read_files(copy).items():
        if re.match(r"(#|//) Generated", text):
            (copy / name).unlink()
    for name in ("openapi/openapi.json", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path / name)
    (copy / "package.json").unlink()
    npm_install(copy, LIBRARIES / "package.json")
    run(copy, "python", "-m", "generate")
    generated, committed = read_files(copy), read_files(LIBRARIES)
    assert Path("js/types/contract.d.ts") in committed
    names = generated.keys() | committed.keys()
    assert [each for each in names if generated.get(each) != committed.get(each)] == [], (
        "make openapi"
    )
