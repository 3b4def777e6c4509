"""What the README and docs/ show is run, or compared with the service."""

import json
import os
import re
import shutil
import subprocess
import sys
from datetime import timedelta
from functools import partial
from pathlib import Path

import httpx
import pytest

from mia_api.auth.store.api_keys import ITEM_TYPES
from mia_api.clock import REAL_TIME
from mia_api.config import variables as known_variables
from tests.generated_clients.tools import require, run
from tests.ladders.club import Club
from tests.support.api import Api, ok
from tests.support.backend import Backend
from tests.support.database import new_key
from tests.support.skipping import skip_outside_ci
from tests.support.waiting import eventually, free_port

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "docs/examples"
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]

# zsh is macOS's shell. Only when it is interactive does it take # for an ordinary character.
SHELLS = {
    "bash": ["bash", "-euo", "pipefail"],
    "zsh": ["zsh", "-fie", "+o", "prompt_sp", "+o", "prompt_cr"],
}


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def run_shell_blocks(name, server, shell="bash", **variables):
    """Paste a page's `bash` blocks into one shell, and return the JSON values that they print."""
    if not all(map(shutil.which, (shell, "curl", "jq"))):
        skip_outside_ci(f"the manual's shell sessions need {shell}, curl and jq")
    script = "".join(re.findall(r"```bash\n(.*?)```", page(name), re.DOTALL))
    script = script.replace("localhost:8000", f"127.0.0.1:{server.port}")
    done = subprocess.run(
        SHELLS[shell],
        input=script,
        env=os.environ | {"PS1": "", "PS2": ""} | variables,
        capture_output=True,
        text=True,
        start_new_session=True,  # or an interactive shell would take over the terminal
    )
    assert (done.returncode, done.stderr) == (0, "")
    found = re.findall(r"^[{[].*?^[]}]", done.stdout, re.M | re.DOTALL)
    return list(map(json.loads, found))


@pytest.mark.parametrize("shell", SHELLS)
def test_the_readme_plays_a_round_and_then_a_whole_game(live, shell):
    roll, claim, result, end = run_shell_blocks("README.md", live.server, shell)
    assert (claim["value"], result["roll"]) == (53, roll)
    assert end["status"] == "finished"


def test_the_readmes_python_plays_a_whole_game(live):
    [program] = re.findall(r"```python\n(.*?)```", page("README.md"), re.DOTALL)
    program = program.replace("http://localhost:8000", live.server.url)
    assert run(ROOT, "python", "-c", program) in ("[1]\n", "[2]\n")


@pytest.mark.parametrize("shell", SHELLS)
@pytest.mark.parametrize("name", ["docs/review.md", "docs/strategy.md"])
def test_the_review_and_the_advice_are_those_that_the_page_shows(live, name, shell):
    [shown] = re.findall(r"```json\n(.*?)```", page(name), re.DOTALL)
    assert run_shell_blocks(name, live.server, shell) == [json.loads(shown)]


def test_no_shell_block_has_a_comment_which_zsh_would_run():
    for path in PAGES:
        for block in re.findall(r"```(?:ba)?sh\n(.*?)```", page(path), re.DOTALL):
            assert not re.search(r"(^|\s)#", block), path.name


@pytest.mark.parametrize("shell", SHELLS)
def test_the_backend_session_goes_from_sign_in_to_erasure_and_through_the_recipes(live, shell):
    backend = Backend(live)
    assert run_shell_blocks("docs/backends.md", live.server, shell, KEY=backend.key) == [
        {"players": [{"name": "Ann", "bot": None}], "free_seats": 1},
        {"status": "playing"},
        [["roll"]],
        [
            {"name": "Ann", "place": 1, "out_reason": None},
            {"name": "Bob", "place": 2, "out_reason": "no_lives"},
        ],
        {"games": 1, "wins": 1},
        {"code": "invalid_token"},
        {"games": 1, "next_cursor": None},
        ["Anonymous", "Bob"],
        [{"name": "Cy", "public_id": "p-31"}],
        {"name": "Di", "avoid": ["cy"]},
        ["Di"],
    ]


@pytest.mark.parametrize("shell", SHELLS)
def test_the_ladder_session_prints_what_the_page_shows_and_ends_an_old_season(live, shell):
    club = Club(live)
    old_season = f"{REAL_TIME.now() - timedelta(weeks=52):%G-w%V}"
    club.played("cy", "di", ladder=old_season)
    shown = re.findall(r"```json\n(.*?)```", page("docs/ladders.md"), re.DOTALL)
    printed = run_shell_blocks("docs/ladders.md", live.server, shell, KEY=club.key)
    assert printed == list(map(json.loads, shown))
    assert club.entries(old_season) == {}


@pytest.mark.parametrize("name", ["curl_suite.sh", "with_test_server.sh"])
def test_no_example_of_testing_sleeps(name):
    assert not re.search(r"\bsleep[ (]", page(f"docs/examples/{name}"))


def test_the_curl_suite_passes():
    require("bash", "curl", "jq")
    assert run(EXAMPLES, "bash", "curl_suite.sh").endswith("ok: The retry is delivered\n")


@pytest.mark.parametrize("shell", SHELLS)
def test_the_testing_session_sets_the_dice_and_runs_a_turn_out(serve_for_tests, shell):
    assert run_shell_blocks("docs/testing.md", serve_for_tests(), shell) == [
        {"timeouts": [1, 1], "lifted": 53}
    ]


@pytest.mark.parametrize("shell", SHELLS)
def test_the_absence_session_plays_a_turn_for_a_player_who_has_gone(serve_for_tests, shell):
    assert run_shell_blocks("docs/absence.md", serve_for_tests(), shell) == [
        ["player_away", "timed_out", "rolled", "claimed", "player_back"]
    ]


def test_the_rules_make_a_lobby_with_party_rules(live):
    [lobby] = run_shell_blocks("docs/rules.md", live.server)
    assert ok(live.get(f"/v1/join/{lobby['join_code']}"))["settings"]["reverse_roll"] == 31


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


@pytest.mark.parametrize(
    ("name", "example"),
    [
        ("streams.md", "client_loop.py"),
        ("arena.md", "my_bot.py"),
        ("testing.md", "with_test_server.sh"),
        ("feed.md", "webhook_receiver.py"),
        ("clients.md", "player.py"),
        ("clients.md", "player.mjs"),
        ("clients.md", "async_player.py"),
        ("testing.md", "test_timeout.py"),
    ],
)
def test_a_quoted_example_is_the_one_that_is_run(name, example):
    assert page(f"docs/examples/{example}").partition("\n\n")[2] in page(f"docs/{name}")


def test_the_ranking_table_is_the_services(api):
    rows = re.findall(r"^\| (\d\d) \| (\w+) \| (\d) \| (\d+) \|$", page("docs/rules.md"), re.M)
    assert [(int(v), kind.lower(), int(ways), int(more)) for v, kind, ways, more in rows] == [
        (each["value"], each["kind"], each["ways"], each["ways_at_least"])
        for each in reversed(ok(api.get("/v1/ranking"))["values"])
    ]


def test_every_variable_is_documented():
    for variable in known_variables():
        assert f"| `{variable}`" in page("docs/running.md")


def test_every_link_leads_somewhere():
    for path in [*PAGES, ROOT / "CHANGELOG.md"]:
        for file, anchor in re.findall(r"]\((?!https?:)([^)#]*)#?([^)]*)\)", page(path)):
            target = path.parent / file if file else path
            assert target.exists(), (path.name, file)
            if anchor:
                headings = re.findall(r"^#+ (.*)", page(target), re.M)
                anchors = [each.lower().replace(" ", "-").replace("'", "") for each in headings]
                assert anchor in anchors, (path.name, file)
