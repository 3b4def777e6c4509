"""The JavaScript library in somebody else's page."""

from contextlib import closing

import pytest

pytestmark = pytest.mark.extra

FOLLOW = """async ([url, id, token]) => {
  const { Client } = await import(`${url}/mia-client/index.js`);
  const game = new Client(url, token).game(id);
  const types = [];
  for await (const { type } of game.events({ after: 4 })) {
    types.push(type);
    if (type === "round_started") await game.roll();
    if (type === "rolled") await game.removePlayer(1);
  }
  return types;
}"""


def test_a_page_of_another_origin_imports_it_from_the_server_and_plays(browser, server, api):
    table = api.create()
    with closing(browser.new_page()) as page:
        page.goto(f"http://localhost:{server.port}/healthz")
        with page.expect_response("**/stream?*") as stream:
            heard = page.evaluate(FOLLOW, [server.url, table.id, table.token(1)])
        assert (stream.value.status, heard) == (200, table.types(4))
