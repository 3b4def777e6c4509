"""A spectator's page with the browser's own EventSource."""

from contextlib import closing
from pathlib import Path

import pytest

from tests.support.api import Api, ok

pytestmark = pytest.mark.extra

NOBODY = (Path(__file__).parents[2] / "docs/examples/spectator.js").read_text()

LISTEN = """url => {
  window.heard = [];
  window.source = new EventSource(url);
  source.addEventListener("event", (message) => heard.push(JSON.parse(message.data).seq));
  source.addEventListener("game", (message) => window.version = JSON.parse(message.data).version);
}"""


@pytest.fixture
def server(browser, serve_on, new_database):
    """Its games outlast a restart."""
    return serve_on(new_database("sqlite"), workers=1)


@pytest.fixture
def page(browser, server):
    with closing(browser.new_page()) as page:
        page.goto(f"{server.url}/healthz")
        yield page


def test_it_resumes_and_stops_by_itself_without_ever_being_given_a_cursor(page, server):
    table = Api(server.url).create()
    page.evaluate(LISTEN, f"{table.path}/stream")
    page.wait_for_function("window.version === 5")

    page.context.set_offline(True)
    server.kill()
    server.start()
    ok(table.remove(2, 2))
    page.context.set_offline(False)

    page.wait_for_function("source.readyState === EventSource.CLOSED")
    assert page.evaluate("heard") == [event["seq"] for event in table.events()[5:]]


def test_a_502_ends_it_for_good_and_the_example_starts_again(page, server):
    table = Api(server.url).create()
    page.route("**/stream*", lambda route: route.fulfill(status=502), times=2)
    page.evaluate(LISTEN, f"{table.path}/stream")
    page.wait_for_function("source.readyState === EventSource.CLOSED")

    page.add_script_tag(content=NOBODY.replace("export ", ""))
    page.evaluate("url => watch(url, (game) => window.shown = game.status)", table.path)
    page.wait_for_function("window.shown === 'playing'")
    ok(table.remove(2, 2))
    page.wait_for_function("window.shown === 'finished'")
