"""Twins: two games that differ only in rolls that nobody lifts must look the same, to the byte."""

import re
import uuid

from tests.support.api import Api, ok
from tests.support.database import new_key
from tests.support.routes import GAME_ROUTES
from tests.support.waiting import eventually

# Every way in which dice leave the table unlifted. Only seat 1 ever sees the twins differ.
STEPS = [
    *[(1, "roll"), (1, "claim", 53), (2, "pass", 54), (3, "roll"), (3, "claim", 61)],  # believed
    *[(4, "challenge"), (4, "roll"), (4, "claim", 31)],  # an ordinary round, lifted
    *[(1, "roll"), (1, "reroll"), (1, "claim", 21), (2, "concede")],  # rerolled, then conceded
    *[(2, "roll"), (2, "claim", 31), (3, "pass", 32), (4, "pass", 41)],
    *[(1, "roll"), ("host", "timeout"), (2, "leave")],  # claimed by the clock, then void
    *[(3, "roll"), (3, "claim", 31), (4, "leave"), (3, "leave")],
]


def rolls(a, b, c, d):
    return [a, 62, 43, b, c, 43, d, 43]


TWINS = (rolls(21, 66, 21, 55), rolls(32, 41, 31, 31))

# What differs between any two games.
_VARYING = re.compile(r"g_[0-9a-f]{32}|mia_[ph]_\w+|\d{4}-\d\d-\d\dT[\d:.]+Z|\d{20}")


def steady(text):
    return _VARYING.sub("*", text)


def seen(response):
    headers = {k: v for k, v in response.headers.items() if k not in ("date", "x-request-id")}
    return steady(f"{response.status_code} {headers} {response.text}")


def step(table, who, action, value=None):
    """Take the step, and then repeat it for the stored answer."""
    if action == "leave":
        return [table.remove(who, who)]
    body, key = {"value": value} if value else {}, str(uuid.uuid4())
    return [table.post(who, action, key, **body) for _ in range(2)]


def pry(table, who):
    """Every read, and every write in a form that is refused."""
    for method, route, body in GAME_ROUTES:
        if method == "GET" and route != "stream":
            yield table.request(who, method, route)
        elif route in ("roll", "reroll", "claim", "pass", "challenge", "concede"):
            yield table.request(who, method, route, (body or {}) | {"expected_version": 1})
            if route not in (table.view(who)["you"] or {"actions": []})["actions"]:
                yield table.request(who, method, route, body)
        elif route in ("start", "settings", "players", "rematch"):
            yield table.request(who, method, route, body)


def transcript(api, rolls):
    key = new_key(api.database_url)["key"]
    settings = {"blind_pass": "higher", "blind_reroll": True}
    table = api.create(4, rolls=rolls, settings=settings, api_key=key, visibility="public")
    of_others, of_owner = [], []
    for who, *move in STEPS:
        responses = step(table, who, *move)
        ok(responses[0])
        (of_owner if who == 1 else of_others).extend(responses)
        of_others += [api.get("/v1/games", key), api.get("/v1/games", limit=1)]
        for other in (None, 2, 3, 4, "host", key):
            of_others += pry(table, other)
    of_others += [table.get(other, "stream", after=0) for other in (None, 2, "host", key)]
    return list(map(seen, of_others)), list(map(seen, of_owner))


def test_twins_differ_for_the_owner_of_the_dice_and_for_nobody_else(own_api):
    api = own_api()
    api.create(visibility="public")  # so that the first twin's listing has a next page too
    (others_a, owner_a), (others_b, owner_b) = (transcript(api, rolls) for rolls in TWINS)
    assert owner_a != owner_b
    for one, other in zip(others_a, others_b, strict=True):
        assert one == other


def up_to_the_game(stream):
    for kind, data in stream:
        yield data
        if kind == "game":
            return


def overheard(server, receiver, rolls):
    """What streams, long polls, webhooks and the log tell of a game as it is played."""
    api, key = Api(server.url), new_key(server.database_url, receiver.url)["key"]
    settings = {"blind_pass": "higher", "blind_reroll": True}
    table = api.create(4, rolls=rolls, settings=settings, api_key=key)
    heard = []
    for who, *move in STEPS:
        version = table.view()["version"]
        with table.stream(2) as player, table.stream(key) as backend, table.stream() as spectator:
            streams = (player, backend, spectator)
            heard += [next(stream) for stream in streams]
            ok(step(table, who, *move)[0])
            for stream in streams:
                heard += up_to_the_game(stream)
        heard.append(table.get(3, after=version, wait=5).text)

    def webhooks():
        sent = [body for body in receiver.accepted() if body["data"]["game"]["id"] == table.id]
        turns = sum(type in ("round_started", "claimed", "passed") for type in table.types())
        return len(sent) == turns + 2 and sorted(steady(str(body)) for body in sent)

    hooks = eventually(webhooks)
    varying = ("time", "ms", "request_id")
    lines = [line for line in server.log() if line.get("game_id") == table.id]
    log = {steady(str({k: v for k, v in line.items() if k not in varying})) for line in lines}
    return steady(str(heard)), hooks, log


def test_twins_are_alike_in_streams_long_polls_webhooks_and_the_log(live, receiver):
    one, other = (overheard(live.server, receiver, rolls) for rolls in TWINS)
    assert all(one)
    assert one == other
