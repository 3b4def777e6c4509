"""Both pages behind a real nginx that serves them at /mia/, and nothing of ours at /."""

import re
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.test_library import FOLLOW
from tests.browser.test_reference import authorize, execute
from tests.generated_clients.tools import ROOT
from tests.support.programs import nginx

pytestmark = pytest.mark.extra

UNDER_MIA = [
    ("location = /metrics", "location = /mia/metrics"),
    ("location / {", "location /mia/ {"),
    ("proxy_pass http://mia;", "proxy_pass http://mia/;"),
    ("~^/v1/games/", "~^/mia/v1/games/"),
]
WITH_PREFIX = ("proxy_http_version", "proxy_set_header X-Forwarded-Prefix /mia; proxy_http_version")
ALSO_AT_ROOT = ("location /mia/ {", "location / { proxy_pass http://mia; } location /mia/ {")


def test_the_manual_has_the_lines_that_are_tested():
    manual = (ROOT / "docs/deploying.md").read_text("utf-8").partition("### Under a sub-path")[2]
    for before, after in UNDER_MIA:
        assert re.search(rf"^\| `{re.escape(before)}.* \| `{re.escape(after)}", manual, re.M)
    assert WITH_PREFIX[1].removesuffix(" proxy_http_version") in manual


@pytest.fixture
def proxied_tab(server, stack, new_tab):
    """The pages need no X-Forwarded-Prefix, so this nginx sends none."""
    port = urlsplit(stack.enter_context(nginx(server, edits=UNDER_MIA))).port
    tabs = []
    yield lambda: tabs.append(new_tab(port=port)) or tabs[-1]
    for tab in tabs:
        assert [each.url for each in tab.requests if "/mia/" not in each.url] == []


@pytest.mark.parametrize("page", ["/mia/play", "/mia/play/"])
def test_friends_play_by_an_invitation_link(proxied_tab, set_dice, page):
    ann, bob = proxied_tab().open(page), proxied_tab()
    expect(ann["[value=classic]"]).to_be_checked()
    ann.choose("By invitation")
    ann["#create"].get_by_label("Your name").fill("Ann")
    ann.press("Invite players")
    link = ann.copied_by("Copy invite link")
    assert link.startswith(f"{ann.wire.url}/mia/play#join=")
    bob.open(link.removeprefix(ann.wire.url))["#join input"].fill("Bob")
    bob["#join button"].click()
    ann.shows("#roster", "Bob")
    ann.add_guest("Cy")
    ann.shows(".guests code", f"{ann.wire.url}/mia{ann.game_path}")

    set_dice(53)
    ann.press("Start the game", "Roll")
    ann.page.reload()
    ann.press("Claim 53")
    bob.shows("#log", "Ann claims 53")
    ann.shows("#requests", f"curl -X POST '{ann.wire.url}/mia{ann.game_path}/claim'")
    ann[".quiet[data-text='page.reference']"].click()
    expect(ann["#operations-Basics-roll"]).to_be_visible()


@pytest.mark.parametrize("page", ["/mia/", "/mia/docs/"])
def test_the_reference_sends_its_requests_and_leads_to_the_table(proxied_tab, page):
    tab = proxied_tab().open(page)
    created = execute(tab, "Create a game")
    authorize(tab, created["player_tokens"][0]["token"])
    assert execute(tab, "Roll", created["game"]["id"])["you"]["actions"] == ["claim"]
    link = tab.page.get_by_role("link", name="play in the browser", exact=True)
    expect(link).to_have_attribute("href", f"{tab.wire.url}/mia/play")
    tab.follow("Play in the browser")
    expect(tab["#create"]).to_be_visible()


def test_the_table_loads_itself_again_for_a_missing_file(proxied_tab):
    tab = proxied_tab()
    tab.expect_failed_requests()
    tab.page.route("**/transport.js", lambda route: route.fulfill(status=404), times=1)
    tab.page.goto(f"{tab.wire.url}/mia/play", wait_until="commit")
    expect(tab["[value=classic]"]).to_be_checked()
    assert len(tab.addresses) == 2


def test_a_page_imports_the_library_and_plays(proxied_tab, api):
    table, tab = api.create(), proxied_tab().open("/mia/play")
    heard = tab.page.evaluate(FOLLOW, [f"{tab.wire.url}/mia", table.id, table.token(1)])
    assert heard == table.types(4)


def test_services_on_one_host_do_not_get_each_others_tokens(server, stack, new_tab, api):
    url = stack.enter_context(nginx(server, edits=[*UNDER_MIA, ALSO_AT_ROOT]))
    tab, table = new_tab(port=urlsplit(url).port), api.create(start=False)
    tab.join(table.created["game"]["join_code"], "Cy")
    authorize(tab.open("/docs"), table.token(1))
    assert execute(tab.open("/mia/docs"), "Read the game", table.id)["you"] is None
    tab.open(f"/mia/play#game={table.id}").shows("main", "Cy")
    under_mia = [each for each in tab.requests if "/mia/v1/" in each.url]
    assert [each.url for each in under_mia if "authorization" in each.headers] == []


def test_redirects_locations_and_problem_types_lead_back_through_the_proxy(serve_for_tests):
    server = serve_for_tests(workers=1, MIA_METRICS="true")
    with (
        nginx(server, edits=[*UNDER_MIA, WITH_PREFIX]) as url,
        httpx.Client(base_url=url, follow_redirects=True, trust_env=False) as http,
    ):
        assert [http.get(path).url.path for path in ("/mia", "/mia/")] == ["/mia/docs"] * 2
        created = http.post("/mia/v1/games")
        assert http.get(created.headers["Location"]).json()["id"] == created.json()["game"]["id"]
        problem = http.get("/mia/v1/games/g_none").json()
        assert http.get(problem["type"]).json()["code"] == "game_not_found"
        assert http.get("/mia/metrics").status_code == 404
