"""Real Chromium against a real server. Every tab is held to good conduct when its test ends."""

from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.api import ok
from tests.support.skipping import skip_outside_ci

pytest.register_assert_rewrite("tests.browser.tab")

from tests.browser.tab import Tab  # noqa: E402
from tests.browser.wire import Wire  # noqa: E402

TIMEOUT_MS = 60_000  # only stops a hang


# For a module only: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="module")
def browser():
    if not (path := chromium.executable()):
        skip_outside_ci(chromium.MISSING)
    expect.set_options(timeout=TIMEOUT_MS)
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=path, args=chromium.QUIET)) as browser,
    ):
        yield browser


@pytest.fixture
def server(browser, serve_for_tests):
    return serve_for_tests(workers=1, MIA_RATE_LIMIT="off")


@pytest.fixture
def api(server):
    return server.api


@pytest.fixture
def set_dice(api):
    """Sets the next rolls, for games that the page itself makes."""
    return lambda *rolls: ok(api.request("PUT", "/v1/test/dice", {"rolls": rolls}))


@pytest.fixture
def advance(api):
    return lambda seconds: ok(api.post("/v1/test/clock", {"advance_seconds": seconds}))


@pytest.fixture
def new_tab(browser, server):
    """Opens a tab in a browser of its own, or in the same browser as the tab it is `beside`."""
    tabs = []
    with ExitStack() as stack:

        def open_tab(beside=None, width=1100, height=800, port=None, **options):
            if beside:
                context, wire = beside.page.context, beside.wire
            else:
                wire = stack.enter_context(closing(Wire(port or server.port)))
                context = browser.new_context(
                    viewport={"width": width, "height": height},
                    permissions=["clipboard-read", "clipboard-write"],
                    **{"reduced_motion": "reduce", "locale": "en-GB"} | options,
                )
                context.set_default_timeout(TIMEOUT_MS)
                stack.callback(context.close)
            tabs.append(Tab(context, wire))
            return tabs[-1]

        yield open_tab
        for tab in tabs:
            tab.check_conduct()


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture
def seat(api):
    """Starts a scripted game. The tabs join it after the `others` and before the `later`."""

    def start(tabs, others=(), rolls=(), later=(), **settings):
        table = api.create(list(others), rolls=list(rolls), start=False, settings=settings)
        for name, tab in tabs.items():
            tab.join(table.created["game"]["join_code"], name)
        for player in later:
            added = ok(table.post("host", "players", **player))
            table.tokens[added["seat"]] = added["token"]
        ok(table.post("host", "start"))
        for tab in tabs.values():
            expect(tab["#log .round_started"].first).to_be_attached()
        return table

    return start
