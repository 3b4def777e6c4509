"""Each test has a database and a clock of its own.

One that needs a database runs on SQLite, and in `make test-all` on Postgres too. Where the
difference can matter, it has the mark `databases`, and runs on those in `make test`.
"""

import faulthandler
import gc
import os
import pkgutil
import re
import shutil
import sys
import tempfile
from contextlib import ExitStack, closing
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

pytest.register_assert_rewrite("tests.support")

import mia_api  # noqa: E402
from tests.support import postgres  # noqa: E402
from tests.support.clock import RunningClock  # noqa: E402
from tests.support.database import migrated  # noqa: E402
from tests.support.folders import FOR_DATABASES  # noqa: E402
from tests.support.in_process import InProcess, limits  # noqa: E402
from tests.support.quick_start import compile_url_builders_late  # noqa: E402
from tests.support.receiver import Receiver  # noqa: E402
from tests.support.server import Server  # noqa: E402
from tests.support.skipping import skip_outside_ci  # noqa: E402


def pytest_collection_finish():
    compile_url_builders_late()
    # Each collection would otherwise walk all that has been imported and collected.
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_generate_tests(metafunc):
    if "dialect" in metafunc.fixturenames:
        mark = metafunc.definition.get_closest_marker("databases")
        usual = ["sqlite", pytest.param("postgres", marks=pytest.mark.extra)]
        metafunc.parametrize("dialect", mark.args if mark else usual)


@pytest.fixture(scope="session", autouse=True)
def whole_package_is_loaded():
    """Hypothesis draws on the constants of all loaded source, which must not vary by order."""
    if "hypothesis" in sys.modules:
        for module in pkgutil.walk_packages(mia_api.__path__, "mia_api."):
            if not module.name.endswith("__main__"):
                import_module(module.name)


@pytest.fixture(autouse=True)
def no_game_breaks(request, caplog):
    """The service carries on when a bot, a deadline or matching fails, so no answer shows it."""
    yield
    if not request.node.get_closest_marker("breaks_games"):
        lines = [record.getMessage() for record in caplog.get_records("call")]
        assert [each for each in lines if re.search("(bot|deadline|matching)_failed", each)] == []


@pytest.fixture(autouse=True)
def own_time_limit_holds(request):
    """pytest would end the process of a test that has asked for longer than the others get."""
    if request.node.get_closest_marker("timeout"):
        faulthandler.cancel_dump_traceback_later()


@pytest.fixture
def stack():
    """For what must be closed when the test ends."""
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def new_folder(stack):
    def make():
        # A listener's thread that is just ending may still touch its database.
        folder = tempfile.TemporaryDirectory(
            prefix="mia-test-", dir=FOR_DATABASES, ignore_cleanup_errors=True
        )
        return Path(stack.enter_context(folder))

    return make


@pytest.fixture
def clock(new_folder):
    """All of a test's applications and servers share it."""
    return RunningClock.create(new_folder() / "clock")


@pytest.fixture(scope="session")
def get_postgres():
    """Gives the Postgres server, which is started for the first test that needs it."""

    @cache
    def get():
        if url := os.environ.get("MIA_TEST_POSTGRES_URL"):
            return stack.enter_context(closing(postgres.Postgres(url)))
        if not postgres.binaries():
            skip_outside_ci("no Postgres: install it, or set MIA_TEST_POSTGRES_URL")
        return stack.enter_context(closing(postgres.ThrowAwayPostgres()))

    with ExitStack() as stack:
        yield get


@pytest.fixture(scope="session")
def new_template(get_postgres, tmp_path_factory):
    """Makes an empty database of a dialect that lasts for all tests, and gives its URL."""

    def make(dialect):
        if dialect == "postgres":
            return get_postgres().new_database()
        return f"sqlite:///{tmp_path_factory.mktemp('template')}/mia.db"

    return make


@pytest.fixture(scope="session")
def get_template(new_template):
    """Gives the URL of a dialect's migrated database, for copying."""
    return cache(lambda dialect: migrated(new_template(dialect)))


@pytest.fixture
def new_database(get_postgres, get_template, new_folder, stack):
    """Makes a database of a dialect, migrated unless it is to be `empty`, and gives its URL."""

    def make(dialect, *, empty=False, copy_of=None):
        template = None if empty else copy_of or get_template(dialect)
        if dialect == "postgres":
            url = get_postgres().new_database(copy_of=template)
            stack.callback(get_postgres().drop, url)
            return url
        file = new_folder() / "mia.db"
        if template:
            shutil.copy(template.removeprefix("sqlite:///"), file)
        return f"sqlite:///{file}"

    return make


@pytest.fixture
def database_url(new_database, dialect):
    return new_database(dialect)


@pytest.fixture
def empty_database_url(new_database, dialect):
    return new_database(dialect, empty=True)


@pytest.fixture
def api_on(clock, stack):
    """Makes an application in this process, on a database and with fields of Config."""
    return lambda url, **config: stack.enter_context(
        closing(InProcess(url, **{"clock": clock} | config))
    )


@pytest.fixture
def own_api(api_on, database_url):
    """Makes one on this test's database."""
    return lambda **config: api_on(database_url, **config)


@pytest.fixture
def api(own_api):
    return own_api(rate_limit=False, metrics=True)


@pytest.fixture
def serve_on(clock, stack):
    """Starts a real server on a database. It takes `time_limits`, and all that `Server` does."""

    def start(url, *flags, time_limits=None, **options):
        if not options.get("fresh"):
            options["config"] = {"clock": clock, "time_limits": time_limits or limits()}
        return stack.enter_context(closing(Server(url, *flags, **options)))

    return start


@pytest.fixture
def serve(serve_on, database_url):
    """Starts one on this test's database."""
    return lambda *flags, **options: serve_on(database_url, *flags, **options)


@pytest.fixture
def serve_for_tests(stack):
    """Starts a test server as a user would, with its own database and clock, and more flags."""

    def start(*flags, **options):
        config = {"time_limits": limits(webhook=60)}
        server = Server("", "--temporary", "--test-routes", *flags, config=config, **options)
        stack.enter_context(closing(server))
        server.api.database_url = server.printed("Database")
        return server

    return start


@pytest.fixture
def live(serve):
    """A client of a real server with two workers."""
    return serve(MIA_RATE_LIMIT="off").api


@pytest.fixture
def receiver():
    with closing(Receiver()) as receiver:
        yield receiver
