"""What the README and docs/ show is run, or compared with the service."""

import json
import os
import re
import sys

import pytest

from mia_api.config import variables as known_variables
from tests.docs.sessions import ROOT, SHELLS, check_output, page, parse_values, paste
from tests.generated_clients.tools import run
from tests.support.api import ok
from tests.support.backend import Backend

PAGES = ["README.md", *sorted(f"docs/{path.name}" for path in ROOT.glob("docs/*.md"))]
GUIDES = ["docs/write-a-client.md", "docs/build-a-backend.md", "docs/test-with-curl.md"]
WITH_SESSIONS = [name for name in PAGES[1:] if name not in GUIDES and "```bash" in page(name)]


def find_blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


@pytest.mark.parametrize("shell", SHELLS)
def test_the_readme_plays_a_round(live, shell, tmp_path):
    [printed] = paste("README.md", shell, tmp_path, live.server.port)
    roll, claim, result = parse_values(printed)
    assert (claim["value"], result["roll"]) == (53, roll)


@pytest.mark.parametrize("shell", SHELLS)
@pytest.mark.parametrize("name", GUIDES)
def test_a_guide_prints_what_it_shows(live, name, shell, tmp_path):
    path = f"{sys.prefix}/bin{os.pathsep}{os.environ['PATH']}"
    variables = {"MIA_DATABASE_URL": live.database_url, "PATH": path}
    check_output(name, paste(name, shell, tmp_path, live.server.port, **variables))


@pytest.mark.parametrize("shell", SHELLS)
@pytest.mark.parametrize("name", WITH_SESSIONS)
def test_a_reference_page_prints_what_it_shows(live, name, shell, tmp_path):
    check_output(name, paste(name, shell, tmp_path, live.server.port, KEY=Backend(live).key))


def test_the_librarys_first_program_plays_a_whole_game(live):
    program = find_blocks("docs/clients.md", "python")[0]
    program = program.replace("http://localhost:8000", live.server.url)
    assert run(ROOT, "python", "-c", program) in ("[1]\n", "[2]\n")


def test_the_game_that_is_shown_is_a_whole_one(api):
    table = api.create(rolls=[65, 42])
    table.claims(1, 65)
    game = ok(table.post(2, "roll"))
    times = dict.fromkeys(("created_at", "updated_at", "started_at"), "…")
    [shown] = find_blocks("docs/concepts.md", "json")
    assert json.loads(shown) == game | times | {"id": "g_…", "is_test": False}


def test_the_error_that_is_shown_is_the_services(api):
    table = api.create()
    table.claims(1, 61)
    ok(table.post(2, "roll"))
    [shown] = find_blocks("docs/api.md", "json")
    assert json.loads(shown) == table.post(2, "claim", value=53).json()


def test_the_ranking_is_the_services(api):
    [shown] = find_blocks("docs/rules.md", "text")
    assert shown.split() == [str(each["value"]) for each in ok(api.get("/v1/ranking"))["values"]]


@pytest.mark.parametrize(
    ("name", "example"),
    [
        ("write-a-client.md", "client_loop.py"),
        ("build-a-backend.md", "webhook_receiver.py"),
        ("test-with-curl.md", "scripted_game.sh"),
        ("test-with-curl.md", "timeout.sh"),
        ("test-servers.md", "test_timeout.py"),
    ],
)
def test_a_quoted_example_is_the_one_that_is_run(name, example):
    assert page(f"docs/examples/{example}").partition("\n\n")[2] in page(f"docs/{name}")


def test_every_variable_is_documented():
    names = " ".join(re.findall(r"^\| (.*?) \|", page("docs/running.md"), re.M))
    assert [name for name in known_variables() if f"`{name}`" not in names] == []


def test_no_shell_block_has_a_comment_which_zsh_would_run():
    for name in PAGES:
        for block in find_blocks(name, "(?:ba)?sh"):
            assert not re.search(r"(^|\s)#", block), name


def test_every_link_leads_somewhere():
    for name in [*PAGES, "CHANGELOG.md", "openapi/README.md"]:
        path = ROOT / name
        for file, anchor in re.findall(r"]\((?!https?:)([^)#]*)#?([^)]*)\)", page(name)):
            target = path.parent / file if file else path
            assert target.exists(), (name, file)
            if anchor:
                headings = re.findall(r"^#+ (.*)", page(target), re.M)
                anchors = [re.sub("['.]", "", each).lower().replace(" ", "-") for each in headings]
                assert anchor in anchors, (name, file)


def test_the_readme_links_to_every_page():
    assert [name for name in PAGES[1:] if f"]({name})" not in page("README.md")] == []
