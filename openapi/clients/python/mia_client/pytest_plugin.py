"""The fixture `mia_server`, which pytest finds by itself."""

from collections.abc import Iterator, Mapping

import pytest

from mia_client.testing import Server, ServerProcess, run_server

_SHARED = pytest.StashKey[ServerProcess]()


@pytest.fixture
def mia_server_env() -> Mapping[str, str]:
    """The `MIA_…` variables of `mia_server`. Override or parametrize it to set some."""
    return {}


@pytest.fixture
def mia_server(
    request: pytest.FixtureRequest, mia_server_env: Mapping[str, str]
) -> Iterator[Server]:
    """A mia-api that is as good as new, with an API key, and a clock and dice that can be set."""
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
