"""The fixture `mia_server`, which pytest finds by itself."""

from collections.abc import Iterator, Mapping

import pytest

from mia_client.testing import Server, ServerProcess, run_server

_SHARED = pytest.StashKey[ServerProcess]()


@pytest.fixture
def mia_server_env() -> Mapping[str, str]:
    """The `MIA_…` variables of `mia_server`. Override or parametrize this fixture to set some.

    The server ignores the `MIA_…` variables of your shell. If you set `MIA_API_KEY` here,
    `mia_server.key` is that key.
    """
    return {}


@pytest.fixture
def mia_server(
    request: pytest.FixtureRequest, mia_server_env: Mapping[str, str]
) -> Iterator[Server]:
    """A clean mia-api server with a `url`, an API `key`, and a clock and dice that you can set.

    pytest starts one server, or one for each worker of pytest-xdist, and resets it after each test.
    It stops when pytest ends, even if pytest is killed.

    The first test waits about a second for the server to start. So does a test that uses `capfd`,
    or whose `mia_server_env` differs from that of the test before it. To pass flags, or to keep
    games from one test to the next, use `mia_client.testing.run_server`.
    """
    if {"capfd", "capfdbinary"} & {*request.fixturenames}:
        # A shared server would go on logging to this test's file, which nobody reads again.
        with run_server(env=mia_server_env) as server:
            yield server
        return
    pytestconfig = request.config
    process = pytestconfig.stash.get(_SHARED, None)
    if not (process and process.can_be_reused(mia_server_env)):
        if process:
            process.close()
        process = pytestconfig.stash[_SHARED] = ServerProcess(env=mia_server_env)
        pytestconfig.add_cleanup(process.close)
    yield process.server
    process.reset()
