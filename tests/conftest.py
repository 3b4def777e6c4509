"""A test that uses `api`, `live`, `database_url` or `serve` runs on both databases."""

import os
import re
import sys
from contextlib import ExitStack, closing
from functools import cache

import pytest

pytest.register_assert_rewrite("tests.support")

from mia_api import create_app  # noqa: E402
from mia_api.config import Config  # noqa: E402
from tests.support import postgres  # noqa: E402
from tests.support.api import Api  # noqa: E402
from tests.support.database import leave_no_work, migrated  # noqa: E402
from tests.support.receiver import Receiver  # noqa: E402
from tests.support.server import Server  # noqa: E402
from tests.support.skipping import skip_outside_ci  # noqa: E402


@pytest.fixture(scope="session", autouse=True)
def only_seeds_choose_cases():
    """Hypothesis also draws on the constants of whatever source is loaded, and has no switch."""
    with pytest.MonkeyPatch.context() as patch:
        if providers := sys.modules.get("hypothesis.internal.conjecture.providers"):
            patch.setattr(providers, "_get_local_constants", providers.Constants)
        yield


@pytest.fixture(autouse=True)
def no_game_breaks(request, caplog):
    """The service carries on when a bot or a deadline fails, so no answer would show it."""
    yield
    if not request.node.get_closest_marker("breaks_games"):
        lines = [record.getMessage() for record in caplog.get_records("call")]
        assert [each for each in lines if re.search("(bot|deadline)_failed", each)] == []


@pytest.fixture(params=["sqlite", "postgres"])
def dialect(request):
    return request.param


@pytest.fixture(scope="session")
def until_the_end():
    with ExitStack() as stack:
        yield stack


@pytest.fixture(scope="session")
def new_database(tmp_path_factory, until_the_end):
    """Makes an empty database of a dialect, and gives its URL."""

    @cache
    def server():
        if url := os.environ.get("MIA_TEST_POSTGRES_URL"):
            return until_the_end.enter_context(closing(postgres.Postgres(url)))
        if not postgres.binaries():
            skip_outside_ci("no Postgres: install it, or set MIA_TEST_POSTGRES_URL")
        return until_the_end.enter_context(closing(postgres.ThrowAwayPostgres()))

    def make(dialect):
        if dialect == "postgres":
            return server().new_database()
        return f"sqlite:///{tmp_path_factory.mktemp('sqlite')}/mia.db"

    return make


@pytest.fixture
def database_url(new_database, dialect):
    """An empty database of this test's own."""
    return new_database(dialect)


def in_process(stack, database_url, **config):
    app = create_app(Config(migrated(database_url), **config))
    service = app.extensions["mia_api"]
    stack.callback(service.database.engine.dispose)
    stack.callback(service.stop)
    api = Api(app=app)
    api.database_url, api.service = database_url, service
    return api


@pytest.fixture(scope="session")
def shared_apis(new_database, until_the_end):
    return cache(lambda dialect: in_process(until_the_end, new_database(dialect), rate_limit=False))


@pytest.fixture
def api(shared_apis, dialect):
    """The application in this process, shared between tests."""
    api = shared_apis(dialect)
    yield api
    leave_no_work(api.database_url)


@pytest.fixture
def own_api(database_url):
    """Makes an application in this process, with this test's database and these settings."""
    with ExitStack() as stack:
        yield lambda **config: in_process(stack, database_url, **config)


@pytest.fixture
def quiet_api(own_api):
    """An application of this test's own that does no background work: no clocks, no webhooks."""
    api = own_api(metrics=True)
    api.service.loops.stop()
    return api


@pytest.fixture(scope="session")
def running_servers(new_database, until_the_end):
    @cache
    def start(dialect):
        server = Server(new_database(dialect), MIA_RATE_LIMIT="off")
        return until_the_end.enter_context(closing(server))

    return start


@pytest.fixture
def shared_servers(running_servers):
    """Gives a dialect's real server with two workers, shared between tests."""
    with ExitStack() as stack:

        def borrow(dialect):
            server = running_servers(dialect)
            stack.callback(leave_no_work, server.database_url)
            return server

        yield borrow


@pytest.fixture
def live(shared_servers, dialect):
    """A client of the shared server."""
    server = shared_servers(dialect)
    api = Api(server.url)
    api.server, api.database_url = server, server.database_url
    return api


@pytest.fixture
def serve(database_url):
    """Starts real servers on this test's database. Takes `workers` and environment variables."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(closing(Server(database_url, **options)))


@pytest.fixture
def receiver():
    with closing(Receiver()) as receiver:
        yield receiver
