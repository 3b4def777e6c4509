"""The Python library's test server."""

import httpx
import pytest
from mia_client.testing import run_server
from standardwebhooks import Webhook

from tests.generated_clients.tools import ROOT, run
from tests.support.api import Api


def test_pytest_finds_the_fixture_by_itself(tmp_path):
    (tmp_path / "test_it.py").write_bytes((ROOT / "docs/examples/test_timeout.py").read_bytes())
    assert "1 passed" in run(tmp_path, "pytest")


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


def test_a_server_that_cannot_start_is_an_error(capfd):
    with pytest.raises(RuntimeError, match="did not start"), run_server("--workers", "0"):
        pass
    assert "--workers" in capfd.readouterr().err
