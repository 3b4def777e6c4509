"""The programs in docs/examples, where a guide does not already run them."""

import os
import subprocess
import sys
from functools import partial

import httpx

from mia_api.auth.store.api_keys import ITEM_TYPES
from tests.docs.sessions import ROOT
from tests.generated_clients.tools import require, run
from tests.support.api import Api, ok
from tests.support.backend import Backend
from tests.support.database import new_key
from tests.support.waiting import eventually, free_port

EXAMPLES = ROOT / "docs/examples"


def test_the_curl_suite_passes():
    require("bash", "curl", "jq")
    assert run(EXAMPLES, "bash", "curl_suite.sh").endswith("ok: The retry is delivered\n")


def test_a_failed_test_fails_the_job_and_shows_the_servers_log():
    require("curl")
    path = f"{sys.prefix}/bin{os.pathsep}{os.environ['PATH']}"

    def run_job(status):
        test = f"curl -s $API/v1/games/g_missing -o /dev/null; exit {status}"
        command = ["sh", EXAMPLES / "with_test_server.sh", "sh", "-c", test]
        done = subprocess.run(command, env={"PATH": path}, capture_output=True, text=True)
        return done.returncode, '"status":404' in done.stderr

    assert (run_job(3), run_job(0)) == ((3, True), (0, False))


def test_two_client_loops_finish_a_game_through_a_crash_of_the_server(serve):
    server = serve()
    table = Api(server.url).create(settings={"scoring": "points", "rounds": 60})
    command = [sys.executable, EXAMPLES / "client_loop.py", server.url + table.path]
    loops = [subprocess.Popen([*command, table.token(s)], stdout=subprocess.PIPE) for s in (1, 2)]
    try:
        ok(table.get(None, after=20, wait=60))
        server.kill()
        server.start()
        printed = {loop.communicate()[0].decode() for loop in loops}
    finally:
        for loop in loops:
            loop.kill()
    assert printed == {f"winners: {table.view()['winner_seats']}\n"}


def test_one_process_plays_many_tables_from_one_feed_through_a_crash_of_the_server(live):
    backend = Backend(live)
    new_game = partial(backend.create, "ann", "bob", settings={"lives": 1})
    tables = [new_game() for _ in range(5)]
    command = [sys.executable, EXAMPLES / "many_tables.py", live.server.url]
    players = [
        subprocess.Popen([*command, backend.sign_in(user)], stdout=subprocess.PIPE, text=True)
        for user in ("ann", "bob")
    ]
    try:
        eventually(lambda: ok(backend.about("ann", "GET"))["games"] == 5)
        live.server.kill()
        live.server.start()
        tables += [new_game() for _ in range(5)]
        eventually(lambda: ok(backend.about("ann", "GET"))["games"] == 10, 60)
        assert players[1].stdout.readline().split()[0] in [table.id for table in tables]
    finally:
        for player in players:
            player.kill()


def test_one_event_loop_plays_all_of_a_users_games(live):
    backend = Backend(live)
    tables = [backend.create("ann", {"bot": "easy"}, settings={"lives": 2}) for _ in range(3)]
    command = [sys.executable, EXAMPLES / "async_player.py", live.server.url]
    subprocess.run([*command, backend.sign_in("ann")], check=True)
    assert [table.view(1)["status"] for table in tables] == ["finished"] * 3


def test_the_webhook_receiver_pushes_to_the_right_user_and_refuses_a_forgery(live, tmp_path):
    port, pushes = free_port(), tmp_path / "pushes"
    url = f"http://127.0.0.1:{port}/mia"
    key = new_key(live.database_url, url, events=",".join(ITEM_TYPES))
    command = [sys.executable, "-m", "flask", "--app", "webhook_receiver", "run", "-p", str(port)]
    env = os.environ | {"WEBHOOK_SECRET": key["webhook_secret"]}

    def all_are_delivered():
        return not ok(live.get("/v1/webhooks", key["key"], status="pending"))["webhooks"]

    with pushes.open("w") as output:
        receiver = subprocess.Popen(command, cwd=EXAMPLES, env=env, stdout=output)
    try:
        players = [{"bot": "easy"}, {"name": "Ann", "external_id": "user-17"}]
        table = live.create(players, api_key=key["key"])
        eventually(lambda: "to user-17: Your turn" in pushes.read_text())
        ok(table.remove(2, 2))
        eventually(lambda: "to user-17: The game is over" in pushes.read_text())

        lobby = live.create(
            [{"name": "Bob", "external_id": "bob"}], api_key=key["key"], start=False
        )
        eventually(all_are_delivered)
        ok(lobby.request("host", "DELETE"))
        eventually(all_are_delivered)
        assert pushes.read_text().count("Your turn") == 1
        assert httpx.post(url, content=b"{}").status_code == 401
    finally:
        receiver.kill()
        receiver.wait()
