"""The Python library's test server."""

import os
import signal
import subprocess
import sys

import httpx
import psutil
import pytest
from mia_client.testing import run_server
from standardwebhooks import Webhook

from tests.generated_clients.tools import ROOT, run
from tests.support.api import Api
from tests.support.server import is_alive
from tests.support.waiting import eventually

A_MESS_AND_THE_TEST_AFTER_IT = """
import threading, time, uuid
from contextlib import suppress
from datetime import UTC, datetime

import httpx, psutil, pytest
from mia_client import Client

NEW_GAME = {"json": {"players": [{"name": "Ann"}, {"name": "Bob"}], "start": True}}
NEW_GAME["headers"] = {"Idempotency-Key": str(uuid.uuid4())}
servers, streams = [], []


def find_server():
    [it] = (each for each in psutil.Process().children() if "serve" in each.cmdline())
    return it


def meddle(url, has_begun):
    with httpx.Client() as http:
        while True:
            time.sleep(0.01)
            with suppress(httpx.TransportError):
                http.post(f"{url}/v1/test/clock", json={"advance_seconds": 3600})
                has_begun.set()


@pytest.mark.xfail(raises=ZeroDivisionError, strict=True)
def test_a_mess(mia_server):
    servers.append(find_server())
    app = Client(mia_server.url, mia_server.key)
    new = app.create_game(players=[{"name": "Ann", "external_id": "ann"}])
    httpx.post(f"{mia_server.url}/v1/games", **NEW_GAME).raise_for_status()
    http = httpx.Client(headers={"Authorization": f"Bearer {mia_server.key}"})
    request = http.build_request("GET", f"{mia_server.url}/v1/games/{new['game']['id']}/stream")
    streams.append(http.send(request, stream=True).raise_for_status())
    has_begun = threading.Event()
    threading.Thread(target=meddle, args=(mia_server.url, has_begun), daemon=True).start()
    has_begun.wait()
    1 / 0


def test_the_same_process_is_clean(mia_server):
    assert servers == [find_server()]
    with pytest.raises(httpx.RemoteProtocolError):
        streams[0].read()
    with Client(mia_server.url, mia_server.key) as app:
        assert list(app.list_games()) == []
        repeat = httpx.post(f"{mia_server.url}/v1/games", **NEW_GAME).raise_for_status()
        assert "Idempotent-Replayed" not in repeat.headers
        assert datetime.fromisoformat(app.advance_clock(0)["now"]) < datetime.now(UTC)


@pytest.mark.parametrize("mia_server_env", [{"MIA_REQUIRE_KEY": "true"}])
def test_a_variable_has_effect(mia_server):
    assert httpx.post(f"{mia_server.url}/v1/games", **NEW_GAME).status_code == 401


def test_and_only_for_its_test_and_then_the_server_ends(mia_server):
    assert httpx.post(f"{mia_server.url}/v1/games", **NEW_GAME).status_code == 201
    (server := find_server()).terminate()
    while server.status() != psutil.STATUS_ZOMBIE:
        time.sleep(0.01)


def test_the_next_test_has_a_server_all_the_same(mia_server):
    assert httpx.get(f"{mia_server.url}/readyz").is_success
"""

TESTS_THAT_ARE_ALONE = """
import pytest
from mia_client import Client


@pytest.mark.parametrize("number", range(2))
def test_it(mia_server, number):
    with Client(mia_server.url, mia_server.key) as app:
        app.create_game(players=[{"name": "Ann"}])
        assert len(list(app.list_games())) == 1
"""

A_TEST_WITH_CAPFD_AND_ONE_WITHOUT = """
import httpx


def test_with(capfd, mia_server):
    httpx.get(f"{mia_server.url}/healthz")


def test_without(mia_server):
    httpx.get(f"{mia_server.url}/readyz")
"""

A_TEST_THAT_WAITS = """
import pathlib, time
import httpx


def test_it(mia_server):
    httpx.get(f"{mia_server.url}/readyz")
    pathlib.Path("waiting").touch()
    time.sleep(100)
"""

# It offers no reset, so a wait for one would never end.
AN_OLDER_RELEASE = f"""#!{sys.executable}
import os, signal
signal.signal(signal.SIGUSR2, signal.SIG_IGN)
print(f"Key: {{os.getpid()}}\\nServing: nowhere", flush=True)
signal.pause()
"""


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    """The folder in which servers make their own."""
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


def test_pytest_finds_the_fixture_by_itself(tmp_path):
    (tmp_path / "test_it.py").write_bytes((ROOT / "docs/examples/test_timeout.py").read_bytes())
    assert "1 passed" in run(tmp_path, "pytest")


def test_each_test_starts_clean_whatever_the_one_before_did(tmp_path, temporary):
    (tmp_path / "test_it.py").write_text(A_MESS_AND_THE_TEST_AFTER_IT)
    assert "4 passed, 1 xfailed" in run(tmp_path, "pytest")
    assert list(temporary.glob("mia-*")) == []


def test_a_worker_of_xdist_has_a_server_and_stops_it(tmp_path, temporary):
    (tmp_path / "test_it.py").write_text(TESTS_THAT_ARE_ALONE)
    assert "2 passed" in run(tmp_path, "pytest", "-n", "1")
    assert list(temporary.glob("mia-*")) == []


def test_the_servers_log_is_still_shown_after_a_test_that_uses_capfd(tmp_path):
    (tmp_path / "test_it.py").write_text(A_TEST_WITH_CAPFD_AND_ONE_WITHOUT)
    assert '"route":"/readyz"' in run(tmp_path, "pytest", "-rP")


def test_a_server_that_cannot_be_reset_is_started_for_each_test(tmp_path):
    (program := tmp_path / "mia-api").write_text(AN_OLDER_RELEASE)
    program.chmod(0o700)
    (tmp_path / "test_it.py").write_text(
        f"import shutil; shutil.which = lambda *_, **__: {str(program)!r}\n"
        "keys = []\n"
        "def test_one(mia_server): keys.append(mia_server.key)\n"
        "def test_two(mia_server): assert keys != [mia_server.key]\n"
    )
    assert "2 passed" in run(tmp_path, "pytest")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_leaves_no_process_and_no_folder(tmp_path, temporary, stop):
    (tmp_path / "test_it.py").write_text(A_TEST_THAT_WAITS)
    command = [sys.executable, "-m", "pytest"]
    with subprocess.Popen(command, cwd=tmp_path, start_new_session=True) as process:
        try:
            eventually((tmp_path / "waiting").exists)
            started = psutil.Process(process.pid).children(recursive=True)
            assert list(temporary.glob("mia-*")) != []
        finally:
            os.killpg(process.pid, stop)
    eventually(lambda: not any(map(is_alive, started)))
    assert list(temporary.glob("mia-*")) == []


def test_a_server_takes_flags_shows_no_secret_and_is_stopped(receiver):
    with run_server("--webhook", receiver.url, "--events", "game_started") as server:
        api = Api(server.url)
        api.create(api_key=server.key)
        api.post("/v1/test/clock", {"advance_seconds": 0})
        [sent] = receiver.deliveries
        assert Webhook(server.webhook_secret).verify(sent.body, sent.headers)
        assert repr(server) == f"Server(url='{server.url}')"
    with pytest.raises(httpx.ConnectError):
        api.get("/healthz")


def test_a_server_needs_no_pytest_and_ignores_the_settings_of_another(tmp_path, monkeypatch):
    monkeypatch.setenv("MIA_REQUIRE_KEY", "true")
    monkeypatch.setenv("MIA_WORKERS", "none")
    program = """
import sys
sys.modules["pytest"] = None
from mia_client import Client
from mia_client.testing import run_server

with run_server() as server, Client(server.url) as anybody:
    print(anybody.create_game()["game"]["status"])
"""
    assert run(tmp_path, "python", "-c", program) == "lobby\n"


def test_a_suite_can_choose_its_key():
    key = "mia_k_0123456789abcdef0123456789abcdef"
    with run_server(env={"MIA_API_KEY": key}) as server:
        assert server.key == key
        assert Api(server.url).get("/v1/feed", key).is_success


def test_a_server_that_cannot_start_is_an_error(capfd):
    with pytest.raises(RuntimeError, match="did not start"), run_server("--workers", "0"):
        pass
    assert "--workers" in capfd.readouterr().err
