from pathlib import Path

from tests.generated_clients.tools import require, run


def test_what_only_javascript_has(server, backend, monkeypatch):
    require("node")
    monkeypatch.setenv("MIA_URL", server.url)
    monkeypatch.setenv("MIA_KEY", backend.key)
    run(Path(__file__).parent, "node", "javascript.test.mjs")
