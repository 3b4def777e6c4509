"""What the README and docs/ show is run, or compared with the service."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from mia_api.config import Config
from tests.support.api import Api, ok
from tests.support.database import new_key
from tests.support.skipping import skip_outside_ci
from tests.support.waiting import eventually, free_port

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "docs/examples"


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def run_shell_blocks(name, server, **variables):
    """Run a page's `bash` blocks in one shell, and return the JSON values that they print."""
    if not all(map(shutil.which, ("bash", "curl", "jq"))):
        skip_outside_ci("the manual's shell sessions need bash, curl and jq")
    script = "".join(re.findall(r"```bash\n(.*?)```", page(name), re.DOTALL))
    script = script.replace("localhost:8000", f"127.0.0.1:{server.port}")
    command, env = ["bash", "-euo", "pipefail", "-c", script], os.environ | variables
    printed = subprocess.check_output(command, env=env, text=True, timeout=120)
    return [json.loads(text) for text in re.findall(r"^[{[].*?^[]}]", printed, re.M | re.DOTALL)]


def test_the_readme_plays_a_round_and_then_a_whole_game(live):
    roll, claim, result, end = run_shell_blocks("README.md", live.server)
    assert (claim["value"], result["roll"]) == (53, roll)
    assert end["status"] == "finished"


def test_the_backend_session_replaces_a_token(live):
    key = new_key(live.database_url)["key"]
    (ann, _), replaced = run_shell_blocks("docs/backends.md", live.server, KEY=key)
    assert replaced["seat"] == ann["seat"]
    assert replaced["token"] != ann["token"]


def test_two_client_loops_finish_a_game_through_a_crash_of_the_server(serve):
    server = serve()
    table = Api(server.url).create(settings={"scoring": "points", "rounds": 60})
    command = [sys.executable, EXAMPLES / "client_loop.py", server.url + table.path]
    loops = [subprocess.Popen([*command, table.token(s)], stdout=subprocess.PIPE) for s in (1, 2)]
    try:
        ok(table.get(None, after=20, wait=60))
        server.kill()
        server.start()
        printed = {loop.communicate(timeout=90)[0].decode() for loop in loops}
    finally:
        for loop in loops:
            loop.kill()
    assert printed == {f"winners: {table.view()['winner_seats']}\n"}


def test_the_webhook_receiver_pushes_to_the_right_user_and_refuses_a_forgery(live, tmp_path):
    port, pushes = free_port(), tmp_path / "pushes"
    key = new_key(live.database_url, url := f"http://127.0.0.1:{port}/mia")
    command = [sys.executable, "-m", "flask", "--app", "webhook_receiver", "run", "-p", str(port)]
    env = os.environ | {"WEBHOOK_SECRET": key["webhook_secret"]}
    with pushes.open("w") as output:
        receiver = subprocess.Popen(command, cwd=EXAMPLES, env=env, stdout=output)
    try:
        players = [{"bot": "easy"}, {"name": "Ann", "external_id": "user-17"}]
        table = live.create(players, api_key=key["key"])
        eventually(lambda: "to user-17: Your turn" in pushes.read_text(), 60)
        ok(table.remove(2, 2))
        eventually(lambda: "to user-17: The game is over" in pushes.read_text())
        assert httpx.post(url, content=b"{}").status_code == 401
    finally:
        receiver.kill()
        receiver.wait()


@pytest.mark.parametrize(
    ("name", "example"), [("api.md", "client_loop.py"), ("backends.md", "webhook_receiver.py")]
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
    for field in Config.__match_args__:
        assert f"| `MIA_{field.upper()}`" in page("docs/running.md")


def test_every_link_leads_somewhere():
    for path in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for file, anchor in re.findall(r"]\((?!https?:)([^)#]*)#?([^)]*)\)", page(path)):
            target = path.parent / file if file else path
            assert target.exists(), (path.name, file)
            if anchor:
                headings = re.findall(r"^#+ (.*)", page(target), re.M)
                assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
