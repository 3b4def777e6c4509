"""How many clients a server holds, and what it tells the next."""

import resource
import subprocess

import psutil
import pytest

from tests.faults.clients import Listener, assert_unavailable
from tests.support.api import Api, ok
from tests.support.commands import COMMAND, environment
from tests.support.waiting import eventually

pytestmark = pytest.mark.databases("sqlite")


def test_a_waiter_too_many_gets_a_503_while_moves_still_work(serve):
    api = Api(serve(workers=1, MIA_MAX_WAITERS="2").url)
    table, other = api.create(settings={"lives": 1}), api.create()
    listeners = [Listener(table, seat) for seat in (1, 2)]

    assert_unavailable(other.get(2, "stream"))
    assert_unavailable(other.get(2, wait=60))
    assert_unavailable(other.get(2, "events", after=100, wait=60))
    ok(other.get(1, wait=60))  # has nothing to wait for

    table.play_out()
    for listener in listeners:
        assert listener.to_the_end() == table.events()
    eventually(lambda: api.http.head(f"{other.path}/stream").is_success)


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="needs Linux")
def test_serve_raises_its_open_file_limit(database_url):
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with_few = ["sh", "-c", 'ulimit -Sn 512 && exec "$@"', "sh", *COMMAND, "serve", "--port", "0"]
    with subprocess.Popen(
        with_few, env=environment(database_url), stdout=subprocess.PIPE
    ) as server:
        try:
            assert any(b"Serving" in line for line in server.stdout)
            worker, *_ = eventually(psutil.Process(server.pid).children)
            assert worker.rlimit(psutil.RLIMIT_NOFILE) == (hard, hard)
        finally:
            server.terminate()
