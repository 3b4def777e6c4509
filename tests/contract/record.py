"""Records the contract's examples from real games. `make openapi` runs it."""

import json
import logging
import re
import tempfile
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from unittest.mock import patch

import httpx

import mia_api.web
from mia_api.auth.rate_limits import WRONG_CODES
from mia_api.auth.store.api_keys import ITEM_TYPES
from mia_api.clock import MovableClock
from mia_api.core.store import replies
from mia_api.games.actions import matching
from mia_api.games.effects import MOST_EVENTS
from mia_api.games.room import OpenDice
from mia_api.games.store import next_rolls
from mia_api.notifications.feed import FeedCursor
from mia_api.web.parser import MOST_BYTES
from tests.support.api import bearer, ok
from tests.support.backend import Backend, invitee, person
from tests.support.contract import operation_for
from tests.support.database import migrated, sql
from tests.support.in_process import InProcess

PATH = Path(mia_api.web.__file__).with_name("examples.json")
LONG_AGO = datetime(2026, 1, 1, tzinfo=UTC)


class Recorder:
    """Keeps the first success of each operation, use of each parameter and problem of each code."""

    def __init__(self):
        self.examples = {"parameters": {}, "problems": {}}

    def note(self, response):
        if response.is_error:
            self.examples["problems"].setdefault(response.json()["code"], response.json())
            return
        request = response.request
        operation = operation_for(request.method, request.url.path)
        self._note_parameters(operation, request)
        example = {"body": json.loads(request.content)} if request.content else {}
        if response.content:
            is_json = response.headers["Content-Type"].startswith("application/json")
            example["answer"] = response.json() if is_json else response.text
        if example:
            self.examples.setdefault(operation["operationId"], example)

    def _note_parameters(self, operation, request):
        for parameter in operation.get("parameters", ()):
            name = parameter.get("name", "")
            if text := request.url.params.get(name) or request.headers.get(name):
                is_text = parameter["schema"].get("type", "string") == "string"
                noted = self.examples["parameters"].setdefault(operation["operationId"], {})
                noted.setdefault(name, text if is_text else json.loads(text))

    @contextmanager
    def api(self, database_url, **config):
        with closing(InProcess(database_url, check=self.note, **config)) as api:
            # Nothing real gives internal_error.
            api.app.add_url_rule("/fault", view_func=lambda: 1 / 0)
            yield api


def record(database_url):
    """The text of examples.json, from an empty database."""
    recorder = Recorder()
    with recorder.api(database_url) as api:
        api.get("/readyz")
        migrated(database_url)
        _play(api)
        _play_with_open_dice(api)
        _show_mia(api)
        _review(api)
        _come_and_go(api)
        _read_a_feed(api, recorder)
        recorder.examples["webhooks"] = _run_a_backend(api, database_url)
        _follow_a_user(api)
        _climb_a_ladder(api)
        _blunder_in_play(api)
        _blunder_in_the_lobby(api)
        _blunder_in_form(api)
    with tempfile.TemporaryDirectory() as folder:
        clock = MovableClock.create(Path(folder, "clock"))
        with recorder.api(database_url, test_routes=True, clock=clock) as api:
            _steer(api)
    return _steady(json.dumps(recorder.examples, indent=1, ensure_ascii=False)) + "\n"


def _play(api):
    # /docs sends the example bodies as they are, so they must suit a reader's own game:
    # the first is a game to play at once, and no move names an expected_version.
    api.create([{"name": "Ann"}, {"bot": "normal"}], settings={"preset": "quick"})

    api.create(1, start=False, visibility="public")
    table = api.create(1, rolls=[53, 42, 21, 64], start=False, visibility="public")
    ok(api.get("/v1/games", status="lobby"))
    ok(table.request("host", "PATCH", "settings", {"preset": "maexchen", "lives": 2}))
    ok(api.get(f"/v1/join/{table.view()['join_code']}"))
    joined = ok(api.post("/v1/join", {"code": table.view()["join_code"], "name": "Bob"}))
    table.tokens[2] = joined["token"]
    ok(table.post("host", "players", bot="hard"))
    ok(table.remove("host", 3))
    ok(table.get(None, "settings"))
    ok(table.post("host", "start"))

    ok(table.request(1, "POST", "roll", {}))
    version = ok(table.request(1, "POST", "reroll", {}))["version"]
    ok(table.post(1, "claim", value=53))
    ok(table.get(2, after=version, wait=30))
    ok(table.post(2, "pass", value=61))
    ok(table.request(1, "POST", "challenge", {}))
    ok(table.get(None, "events", after=version - 2, limit=50, wait=30))
    table.claims(2, 21)
    ok(table.request(1, "POST", "concede", {}))
    ok(table.post("host", "timeout"))
    table.tokens[2] = ok(table.post(2, "players/2/token"))["token"]
    ok(table.post(2, "challenge"))
    ok(table.get(None, "stats"))
    ok(table.get(2, "players/2/rolls", after=0, limit=50))
    ok(table.post(1, "rematch"))

    after = table.view()["version"] - 2
    table.get(None, "stream", after=after)
    table.request(None, "GET", "stream", headers={"Last-Event-ID": str(after)})
    ok(api.post("/v1/quick-play", {"name": "Ann", "seats": 4, "bots_after_seconds": 20}))
    ok(api.get("/v1/ranking", little_mia=False, reversed_pairs=False))
    position = {"lives": 6, "others_lives": [5, 4], "to_beat": 65, "claim": 21}
    ok(api.post("/v1/analysis", {"settings": {"preset": "classic"}} | position))
    for path in ("/v1/presets", "/problems", "/problems/not_your_turn", "/healthz", "/readyz"):
        ok(api.get(path))


def _review(api):
    table = api.create(rolls=[65, 11, 42], settings={"lives": 1})
    table.claims(1, 65)
    table.claims(2, 11)
    table.claims(1, 22)
    ok(table.post(2, "challenge"))
    ok(table.get(1, "players/1/review"))


def _show_mia(api):
    table = api.create(rolls=[21], settings={"show_mia": "next_player"})
    ok(table.post(1, "roll"))
    ok(table.request(1, "POST", "show", {}))


def _play_with_open_dice(api):
    with patch.object(OpenDice, "new", lambda: OpenDice("0123456789abcdef" * 4)):
        table = api.create(start=False, open_dice=True, settings={"lives": 1})
    api.post("/v1/join", {"code": table.view(1)["join_code"], "name": "Cy"})
    ok(table.post("host", "start"))
    table.play_out()
    ok(table.get(None, "rolls", after=0, limit=50))
    api.create().get(None, "rolls")


def _come_and_go(api):
    backend = Backend(api)
    guests = map(invitee, ("u2", "u3"))
    settings = {"turn_seconds": 60, "away_seconds": 15, "reactions": True}
    table = backend.create("u1", *guests, start=False, settings=settings, rematch=False)
    ok(table.post(2, "accept"))
    ok(table.remove(3, 3, if_status="lobby", ban=False))
    ok(table.remove("host", 3, ban=True))
    table.post("host", "players", **person("u3"))
    table.tokens[4] = ok(table.post(backend.key, "players", **invitee("u4")))["token"]
    ok(table.post("host", "start"))
    table.post(4, "accept")
    ok(table.post(2, "reactions", reaction="good_luck"))
    ok(table.post("host", "extend", seconds=600))
    table.post(1, "rematch")
    api.create().post(1, "reactions", reaction="hello")


def _run_a_backend(api, database_url):
    """Returns the webhooks that it caused."""
    backend = Backend(api, "http://127.0.0.1/never-sent", events=",".join(ITEM_TYPES))
    table = backend.create("u1", "u2", rolls=[31], metadata={"room": "42"}, settings={"lives": 1})
    start = ok(api.get("/v1/feed", backend.key, after="now", limit=2, wait=0))["cursor"]
    for _ in range(2):
        ok(table.post("host", "timeout"))
    ok(table.remove(2, 2))
    ok(table.post(1, "rematch"))
    ok(backend.create("u1", start=False).request("host", "DELETE"))
    settings = {"turn_seconds": 60, "remind_seconds": 60}
    asked = backend.create("u1", invitee("u2"), start=False, settings=settings)
    ok(asked.post(2, "accept"))
    ok(asked.post("host", "start"))
    api.tick("reminders")
    page = ok(api.get("/v1/games", backend.key, external_id="u1", limit=1))
    ok(api.get("/v1/games", backend.key, external_id="u1", limit=1, cursor=page["next_cursor"]))

    filters = {"game_id": table.id, "status": "pending", "limit": 1}
    page = ok(api.get("/v1/webhooks", backend.key, **filters))
    ok(api.get("/v1/webhooks", backend.key, cursor=page["next_cursor"]))
    resend = partial(
        api.post, f"/v1/webhooks/{page['webhooks'][0]['id']}/resend", token=backend.key
    )
    ok(resend())
    backend.update(no_webhook=True)
    resend()
    api.get("/v1/feed", backend.key, after=str(FeedCursor.parse(start)._replace(at=LONG_AGO)))

    rows = sql(database_url, "SELECT game_id, body FROM webhooks ORDER BY created_at DESC, body")
    bodies = [replies.restore_metadata(api.service.database, *row) for row in rows]
    return dict(sorted({(each := json.loads(body))["type"]: each for body in bodies}.items()))


def _read_a_feed(api, recorder):
    backend = Backend(api)
    backend.create("u1", "u2")
    cursor = ok(api.get("/v1/feed", backend.key, limit=2))["cursor"]
    headers = bearer(backend.key) | {"Last-Event-ID": cursor}
    with api.http.stream("GET", "/v1/feed/stream?after=now", headers=headers) as response:
        start = next(response.iter_raw())  # it never ends
    recorder.note(
        httpx.Response(200, headers=response.headers, content=start, request=response.request)
    )


def _follow_a_user(api):
    backend = Backend(api)
    limits = {"may": ["join", "rematch"], "expires_in_seconds": 2_592_000}
    device = ok(backend.about("u1", "POST", "/tokens", body=limits))
    ok(backend.about("u1", "GET", "/tokens"))
    backend.put("u1", name="Ann", public_id="ann", avoid=["u3"])
    backend.try_to_create("u1", invitee("u3"), start=False)
    ok(backend.merge("the-guests-id", into="u1"))
    lobby = backend.create("u2", start=False, joinable=True)
    ok(api.get(f"/v1/join/{lobby.view(1)['join_code']}", backend.key, external_id="u1"))
    for _ in range(2):
        backend.finished("u1", "u2", ladder="main")
    filters = {"statuses": "lobby,playing", "to_act": True, "has_room": False, "order": "updated"}
    ok(api.get("/v1/games", device["token"], **filters))
    ok(api.get("/v1/games", backend.key, finished_after="2026-01-31T19:30:00.000Z"))
    ok(backend.about("u1", "GET"))
    page = ok(backend.about("u1", "GET", "/export", params={"limit": 1}))
    ok(backend.about("u1", "GET", "/export", params={"cursor": page["next_cursor"]}))
    for route in (f"/tokens/{device['id']}", "/tokens", ""):
        ok(backend.about("u1", "DELETE", route))


def _climb_a_ladder(api):
    backend = Backend(api)
    backend.finished("u1", "u2", ladder="main")
    page = ok(api.get("/v1/ladders/main", backend.key, limit=1, external_id="u2"))
    ok(api.get("/v1/ladders/main", backend.key, cursor=page["next_cursor"]))

    backend.put("u1", avoid=["u2"])
    for user in ("u1", "u2"):
        rated = person(user) | {"ladder": "2027-w01"}
        taken = ok(api.post("/v1/quick-play", rated, token=backend.key))
    backend.put("u1", avoid=[])
    matching.match(api.service, taken["game"]["id"])
    api.get(f"/v1/games/{taken['game']['id']}", taken["token"])
    ok(api.request("DELETE", "/v1/ladders/main", token=backend.key, params={"external_id": "u2"}))


def _blunder_in_play(api):
    table = api.create()
    table.post(None, "roll")
    table.post("mia_p_wrong", "roll")
    table.post("host", "roll")
    table.post(2, "roll")
    table.post(1, "roll", expected_version=1)
    table.post(1, "challenge")
    table.post("host", "start")
    table.post("host", "timeout")
    table.remove("host", 7)
    table.claims(1, 53)
    ok(table.post(2, "roll", key="move-1"))
    table.post(2, "claim", key="move-1", value=54)
    table.post(2, "claim", value=42)
    table.post(2, "claim", value=35)


def _blunder_in_the_lobby(api):
    table = api.create([{"name": "Ann", "external_id": "u1"}], start=False)
    table.post("host", "start")
    table.post("host", "players", name="Ann", external_id="u1")
    ok(table.post("host", "players", name="Bob"))
    for change in range(MOST_EVENTS + 1):
        table.request("host", "PATCH", "settings", {"max_players": 2, "lives": 1 + change % 2})
    table.post("host", "players", name="Cy")
    for _ in range(WRONG_CODES.amount + 1):
        api.post("/v1/join", {"code": "K7QM-2XPD", "name": "Bob"})


def _blunder_in_form(api):
    api.get("/v1/games/g_unknown")
    api.get("/v1/game")
    api.get("/fault")
    api.get("/v1/test/clock")
    api.post("/v1/analysis", {"settings": {"blind_pass": "same_or_higher"}})
    api.post("/v1/games", content="{players: []}")
    api.post("/v1/games", content=" " * (MOST_BYTES + 1))


def _steer(api):
    next_rolls.create_table(api.service.database)
    ok(api.get("/v1/test/clock"))
    ok(api.post("/v1/test/clock", {"advance_seconds": 3600}))
    ok(api.request("PUT", "/v1/test/dice", {"rolls": [53, 21]}))


def _steady(text):
    """With fixed ids, tokens, codes and times, which are all that differs between recordings."""
    for pattern, fixed in {
        r'"\d{20}(g|msg)_': r'"20260131193000000000\1_',
        r"f_[0-9a-f]{17}": "f_0123abcd0697e5838",
        r"(f_[0-9a-f]+_)[0-9a-f]{8}": r"\g<1>89abcdef",
        r"msg_[0-9a-f]{32}": "msg_" + "0123456789abcdef" * 2,
        r"(ut|_e)_[0-9a-f]{24}": r"\1_" + "0123456789ab" * 2,
        r'(_truth": )[\d.]+': r"\g<1>2.4",
        r'(_bluff": )[\d.]+': r"\g<1>5.1",
        r"again in \d+ s": "again in 60 s",
        r'"retry_after": [56]\d': '"retry_after": 60',
        r"(?<!ms)g_[0-9a-f]{32}": "g_" + "0123456789abcdef" * 2,
        r"(mia_[phu]_)[0-9a-f]{40}": r"\g<1>" + "0123456789" * 4,
        r'"[0-9A-Z]{4}-[0-9A-Z]{4}"': '"K7QM-2XPD"',
        r"\d{4}-\d\d-\d\dT[\d:.]{12}Z": "2026-01-31T19:30:00.000Z",
    }.items():
        text = re.sub(pattern, fixed, text)
    return text


if __name__ == "__main__":
    logging.disable()  # or the faults that it causes on purpose would be reported
    with tempfile.TemporaryDirectory() as folder:
        PATH.write_text(record(f"sqlite:///{folder}/mia.db"), encoding="utf-8")
