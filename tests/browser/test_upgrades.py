"""A browser never mixes the files of two builds."""

import random
import shutil
import threading
from contextlib import closing, suppress
from functools import cache
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]
PLAY, LIBRARY = "mia_api/web/static/play", "openapi/clients/js/src"
MODULES = [
    path.relative_to(ROOT) for each in (PLAY, LIBRARY) for path in (ROOT / each).glob("*.js")
]


class Build:
    """A copy of the checkout, whose modules each say that they have run."""

    def __init__(self, folder, name):
        self.folder = folder
        for part in ("mia_api", "migrations", LIBRARY):
            shutil.copytree(ROOT / part, folder / part)
        self.mark(name)

    def mark(self, name, modules=MODULES):
        for module in modules:
            source = (ROOT / module).read_text("utf-8")
            marked = f"{source}\n(globalThis.marks ??= []).push({name!r});\n"
            (self.folder / module).write_text(marked, "utf-8")


@pytest.fixture
def start_build(browser, serve, new_folder):
    def start(name, workers=1):
        build = Build(Path(new_folder()), name)
        from_the_copy = {"PYTHONPATH": str(build.folder), "PYTHONSAFEPATH": "1"}
        build.server = serve(workers=workers, fresh=True, **from_the_copy)
        return build

    return start


@pytest.fixture
def proxy(stack):
    """Starts one that asks `choose` for the port of each request, and gives its own port."""

    def start(choose):
        class Handler(BaseHTTPRequestHandler):
            def forward(self):
                with closing(HTTPConnection("127.0.0.1", choose(self.path))) as upstream:
                    upstream.request(self.command, self.path, headers=dict(self.headers))
                    response = upstream.getresponse()
                    with suppress(ConnectionError):  # A reload hangs up on what is under way.
                        self.send_response_only(response.status)
                        for name, value in response.getheaders():
                            if name != "Connection":
                                self.send_header(name, value)
                        self.end_headers()
                        self.wfile.write(response.read())

            do_GET = do_HEAD = forward  # noqa: N815

        listener = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        listener.socket.listen(64)
        threading.Thread(target=listener.serve_forever, args=[0.02], daemon=True).start()
        stack.callback(listener.shutdown)
        return listener.server_address[1]

    return start


def builds_in(tab):
    """The marks in the page, once all its modules have run."""

    def all_marks():
        with suppress(Error):  # The page may be loading itself again.
            marks = tab.page.evaluate("globalThis.marks ?? []")
            return len(marks) == len(MODULES) and set(marks)

    return eventually(all_marks)


def test_a_second_visit_asks_for_no_file(tab, server):
    def files_sent():
        return sum("static" in (line.get("route") or "") for line in server.log())

    def has_all_modules():
        urls = tab.page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
        return sum(url.endswith(".js") for url in urls) >= len(MODULES)

    tab.open()
    eventually(has_all_modules)  # Some are loaded after the page.
    tab.page.wait_for_load_state("networkidle")
    assert (first := files_sent()) > len(MODULES)
    tab.open("/healthz").open().page.wait_for_load_state("networkidle")
    expect(tab["[value=classic]"]).to_be_checked()
    assert files_sent() == first


def test_a_developer_sees_each_edit_after_a_reload(start_build, new_tab):
    build = start_build("old", workers=2)
    tab = new_tab(port=build.server.port).open()
    assert builds_in(tab) == {"old"}
    for folder, file in ((PLAY, "hand.js"), (LIBRARY, "backoff.js")):
        build.mark(file, [Path(folder, file)])
        tab.page.reload()
        assert file in builds_in(tab)


def test_an_open_tab_plays_on_after_an_upgrade_and_is_all_new_after_a_reload(start_build, new_tab):
    build = start_build("old")
    created = build.server.api.post("/v1/games", {"players": [{"name": "Bob"}]}).json()
    tab = new_tab(port=build.server.port).open(f"/play#join={created['game']['join_code']}")
    assert builds_in(tab) == {"old"}
    expect(tab["#join"]).to_be_visible()
    tab.page.wait_for_load_state("networkidle")
    build.server.stop()
    build.mark("new")
    build.server.start()

    tab["#join input"].fill("Ann")
    tab["#join button"].click()
    tab.shows("#me", "Ann")
    build.server.api.post(f"{tab.game_path}/start", token=created["host_token"])
    expect(tab["#scene .cup"]).not_to_have_js_property("naturalWidth", 0)
    assert builds_in(tab) == {"old"}
    tab.page.reload()
    assert builds_in(tab) == {"new"}


def test_two_builds_behind_one_proxy_give_a_page_of_one(start_build, proxy, new_tab):
    ports = [start_build(name).server.port for name in ("old", "new")]

    @cache
    def order_ports(path):
        """Each path alternates. Left to chance, one file could be missed any number of times."""
        if path == "/play":  # A HEAD comes before each reload.
            return cycle(sorted(ports * 2))
        return cycle(random.Random(Path(path).name).sample(ports, 2))

    tab = new_tab(port=proxy(lambda path: next(order_ports(path))))
    tab.expect_failed_requests()
    tab.page.goto(f"{tab.wire.url}/play", wait_until="commit")
    assert builds_in(tab) in ({"old"}, {"new"})
    assert len(tab.addresses) > 1


@pytest.mark.parametrize(
    ("page", "file", "shown"),
    [
        ("/play", "transport.js", "[value=classic]"),
        ("/play", "en.json", "[value=classic]"),
        ("/play", "replay.js", "[value=classic]"),
        ("/play", "felt.css", "[value=classic]"),
        ("/docs", "start.js", ".auth-wrapper"),
    ],
)
def test_a_page_loads_itself_again_for_a_missing_file(tab, page, file, shown):
    tab.expect_failed_requests()
    tab.page.route(f"**/{file}", lambda route: route.fulfill(status=404, json={}), times=1)
    with tab.page.expect_response(lambda answer: answer.url.endswith(file) and answer.ok):
        tab.page.goto(tab.wire.url + page, wait_until="commit")
    expect(tab[shown]).to_be_attached()
    assert len(tab.addresses) == 2


def test_a_page_stops_loading_itself_when_a_file_never_comes(tab):
    tab.expect_failed_requests()
    tab.page.route("**/main.js", lambda route: route.abort())
    # Pauses pass at once, and the page notes that one has begun.
    tab.page.add_init_script("window.setTimeout = (next) => { window.paused = true; next(); }")
    tab.open("/healthz").page.evaluate("sessionStorage['mia:tries'] = 38")
    tab.page.goto(f"{tab.wire.url}/play", wait_until="commit")
    eventually(lambda: tab.page.wait_for_timeout(20) or len(tab.addresses) >= 4)
    tab.page.wait_for_load_state("networkidle")
    assert (len(tab.addresses), tab.page.evaluate("window.paused")) == (4, None)
