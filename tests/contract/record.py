"""Records the contract's examples from real games. `make openapi` runs it."""

import json
import logging
import re
import tempfile
from pathlib import Path

import mia_api.web
from mia_api import create_app
from mia_api.config import Config
from tests.support.api import Api, ok
from tests.support.contract import operation_for
from tests.support.database import migrated, new_key, sql

PATH = Path(mia_api.web.__file__).with_name("examples.json")


def record(database_url):
    examples = {"problems": {}}

    def note(response):
        """The first exchange of each operation is its example, and so for each problem."""
        request = response.request
        if response.is_error:
            examples["problems"].setdefault(response.json()["code"], response.json())
        elif response.content:
            is_json = response.headers["Content-Type"] == "application/json"
            example = {"body": json.loads(request.content)} if request.content else {}
            example["answer"] = response.json() if is_json else response.text
            id = operation_for(request.method, request.url.path)["operationId"]
            examples.setdefault(id, example)

    app = create_app(Config(migrated(database_url)))
    app.extensions["mia_api"].loops.stop()  # so that the webhooks stay in the outbox
    api = Api(app=app, check=note)
    _play(api)
    _blunder(api)
    examples["webhooks"] = _webhooks(api, database_url)
    app.extensions["mia_api"].database.engine.dispose()
    return _steady(json.dumps(examples, indent=1, ensure_ascii=False)) + "\n"


def _play(api):
    api.create([{"name": "Ann"}, {"bot": "normal"}], settings={"preset": "quick"})

    table = api.create(1, rolls=[53, 42, 21, 64], start=False, visibility="public")
    ok(api.get("/v1/games"))
    ok(table.request("host", "PATCH", "settings", {"preset": "maexchen", "lives": 2}))
    joined = ok(api.post("/v1/join", {"code": table.view()["join_code"], "name": "Bob"}))
    table.tokens[2] = joined["token"]
    ok(table.post("host", "players", bot="hard"))
    ok(table.remove("host", 3))
    ok(table.get(None, "settings"))
    version = ok(table.post("host", "start"))["version"]

    ok(table.post(1, "roll", expected_version=version))
    ok(table.post(1, "reroll", expected_version=version + 1))
    ok(table.post(1, "claim", value=53))
    ok(table.get(2))
    ok(table.post(2, "pass", value=61))
    version = ok(table.post(1, "challenge", expected_version=version + 4))["version"]
    ok(table.get(None, "events", after=version - 6))
    version = table.claims(2, 21)["version"]
    ok(table.post(1, "concede", expected_version=version))
    ok(table.post("host", "timeout"))
    table.tokens[2] = ok(table.post(2, "players/2/token"))["token"]
    ok(table.post(2, "challenge"))
    ok(table.post(1, "rematch"))

    table.get(None, "stream", after=table.view()["version"] - 2)
    for path in ("/v1/ranking", "/v1/presets", "/problems", "/problems/not_your_turn"):
        ok(api.get(path))
    ok(api.get("/healthz"))
    ok(api.get("/readyz"))


def _blunder(api):
    table = api.create(rolls=[53])
    table.post(2, "roll")
    table.post("host", "start")
    table.post("host", "roll")
    table.get("mia_p_wrong")
    api.get("/v1/games/g_unknown")
    api.post("/v1/join", {"code": "K7QM-2XPD", "name": "Bob"})


def _webhooks(api, database_url):
    key = new_key(database_url, "http://127.0.0.1/never-sent")["key"]
    players = [{"name": "Ann", "external_id": "u1"}, {"name": "Bob", "external_id": "u2"}]
    table = api.create(players, rolls=[], api_key=key, metadata={"room": "42"})
    ok(table.remove(2, 2))
    bodies = [json.loads(row.body) for row in sql(database_url, "SELECT body FROM webhooks")]
    return {body["type"]: body for body in sorted(bodies, key=lambda body: body["type"])}


def _steady(text):
    """With fixed ids, tokens, codes and times, which are all that differs between recordings."""
    for pattern, fixed in {
        r"\bg_[0-9a-f]{32}": "g_" + "0123456789abcdef" * 2,
        r"(mia_[ph]_)[0-9a-f]{40}": r"\g<1>" + "0123456789" * 4,
        r'"[0-9A-Z]{4}-[0-9A-Z]{4}"': '"K7QM-2XPD"',
        r"\d{4}-\d\d-\d\dT[\d:.]{12}Z": "2026-01-31T19:30:00.000Z",
    }.items():
        text = re.sub(pattern, fixed, text)
    return text


if __name__ == "__main__":
    logging.basicConfig(level=logging.WARNING)
    with tempfile.TemporaryDirectory() as folder:
        PATH.write_text(record(f"sqlite:///{folder}/mia.db"), encoding="utf-8")
