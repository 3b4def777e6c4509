"""A real server, behind a network that a test can spoil, for each library in turn."""

from contextlib import closing
from functools import cache
from pathlib import Path

import pytest

from tests.client_libraries.drivers import Asyncio, JavaScript, Python
from tests.client_libraries.network import Network
from tests.generated_clients.tools import npm_install, require
from tests.support.backend import Backend
from tests.support.in_process import limits


@pytest.fixture(scope="session")
def get_polyfills(tmp_path_factory):
    @cache
    def get():
        folder = tmp_path_factory.mktemp("polyfills")
        npm_install(folder, Path(__file__).with_name("package.json"))
        return folder

    return get


@pytest.fixture(
    params=["python", "asyncio", "js", pytest.param("js-no-streams", marks=pytest.mark.extra)]
)
def language(request):
    return request.param


@pytest.fixture
def library(language, monkeypatch, stack, get_polyfills):
    if driver := {"python": Python, "asyncio": Asyncio}.get(language):
        return stack.enter_context(driver(monkeypatch))
    require("node")
    if language == "js":
        return stack.enter_context(JavaScript())
    return stack.enter_context(JavaScript("no streams", folder=get_polyfills()))


@pytest.fixture
def server(serve_on, new_database):
    quick = limits(heartbeat=0.1, double_check=0.1)
    return serve_on(new_database("sqlite"), workers=1, time_limits=quick, MIA_RATE_LIMIT="off")


@pytest.fixture
def api(server):
    return server.api


@pytest.fixture
def backend(api):
    return Backend(api)


@pytest.fixture
def network(server, stack):
    return stack.enter_context(closing(Network(server.port)))


@pytest.fixture
def connect(library, network):
    return lambda token=None, **options: library.connect(network.url, token, **options)


@pytest.fixture
def sit(connect):
    """Gives the library's client for a seat at a Table."""
    return lambda table, who, **options: connect(table.token(who), **options).game(table.id)
