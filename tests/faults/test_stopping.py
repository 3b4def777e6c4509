"""SIGTERM, as every deployment sends it, and Ctrl-C."""

import os
import signal
from contextlib import ExitStack

import pytest

from tests.faults.clients import TIMEOUT, Listener, faults_in, in_background
from tests.faults.wire import answer, head, send
from tests.support.api import Api, ok
from tests.support.in_process import limits
from tests.support.waiting import eventually, metric


def test_sigterm_ends_streams_and_answers_long_polls(serve, tmp_path):
    server = serve(MIA_METRICS="true", TMPDIR=str(tmp_path))
    api = Api(server.url)
    table = api.create()
    log, view = table.events(), table.view(2)
    listeners = [Listener(table) for _ in range(4)]
    long_polls = [in_background(lambda: table.get(2, wait=60)) for _ in range(4)]
    eventually(lambda: metric(api, "mia_waiters") == 8)

    assert server.stop() == 0
    assert [listener.to_the_end() for listener in listeners] == [log] * 4
    assert [ok(poll.result(TIMEOUT)) for poll in long_polls] == [view] * 4
    assert faults_in(server) == []
    assert list(tmp_path.glob("mia-metrics-*")) == []


@pytest.mark.databases("sqlite")
def test_sigterm_does_not_wait_for_idle_stalled_or_deaf_clients(serve):
    server = serve(workers=1, time_limits=limits(stop=1, request_body=600, send=600))
    table = Api(server.url).create([{"name": "🎲" * 40}] * 20, start=False)
    with ExitStack() as clients:
        idle, deaf, *_ = (
            clients.enter_context(send(server, data))
            for data in (
                head("GET /healthz"),
                head(f"GET {table.path}/stream"),
                head("GET /healthz")[:-4],
                head("POST /v1/games", "Content-Length: 1000"),
            )
        )
        assert answer(idle).status == answer(deaf).status == 200
        for change in range(100):
            ok(table.request("host", "PATCH", "settings", {"lives": 1 + change % 2}))

        assert server.stop() == 0
    # gunicorn kills the worker that they hold, and says so if it is still there to see it die.
    assert [each for each in faults_in(server) if "was sent SIGKILL" not in str(each)] == []


@pytest.mark.databases("sqlite")
def test_a_server_that_is_stopping_refuses_connections_and_does_not_drop_them(serve):
    server = serve(workers=1)
    listener = Listener(Api(server.url).create())
    with send(server, head("POST /v1/games", "Content-Length: 1000")):  # which delays the exit
        server.process.terminate()
        listener.to_the_end()
        with pytest.raises(ConnectionRefusedError):
            send(server, head("GET /healthz"))


@pytest.mark.databases("sqlite")
def test_ctrl_c_prints_no_traceback(serve):
    server = serve(workers=1)
    os.killpg(server.process.pid, signal.SIGINT)
    assert server.process.wait() == 0
    assert faults_in(server) == []
