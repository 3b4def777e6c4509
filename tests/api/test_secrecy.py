"""Twins: two games that differ only in rolls that nobody lifts must look the same, to the byte."""

from contextlib import ExitStack
from functools import partial
from itertools import cycle, pairwise, product
from typing import get_args

import pytest

from mia_api.rules.events import Aside
from tests.api import twins
from tests.api.twins import OWNER, seen, steady
from tests.support.api import ok
from tests.support.backend import Backend, everything_in_feed
from tests.support.routes import GAME_ROUTES
from tests.support.waiting import eventually

SEEDS = {"sqlite": 1, "postgres": 6}
ROUND_SHOWN = ("shown", "round_ended")  # Any other show is a reverse, which begins a turn.


@pytest.fixture
def plan(api, dialect):
    plan = twins.plan(api, SEEDS[dialect])
    assert plan.ways_unlifted == {"rolled", "rerolled", "concede", "void"}, "choose another seed"
    return plan


def pry(table, who):
    """Every read, and every move that is refused."""
    offered = (table.view(who)["you"] or {}).get("actions", ())
    for method, route, body in GAME_ROUTES:
        if method == "GET" and route != "stream":
            yield table.request(who, method, route)
        elif route in offered:
            yield table.request(who, method, route, (body or {}) | {"expected_version": 1})
        elif route in twins.ACTIONS:
            yield table.request(who, method, route, body)


def transcript(api, steps, rolls):
    backend = Backend(api)
    key, user = backend.key, backend.sign_in("user-2")
    table = twins.new_table(api, rolls, away_seconds=3600, api_key=key, visibility="public")
    others = [None, user, 3, 4, "host", key]
    export_owner = partial(backend.about, f"user-{OWNER}", "GET", "/export")
    across_games = cycle(
        [
            partial(api.get, "/v1/games", limit=1),
            *(partial(api.get, "/v1/games", token) for token in (key, user)),
            *(partial(api.get, "/v1/feed", token, limit=500) for token in (key, user)),
            partial(api.get, "/v1/user/export", user),
            export_owner,
        ]
    )
    of_others, of_owner = [], []
    for number, (step, other) in enumerate(zip(steps, cycle(others))):
        if number % 10 == 9:
            api.advance(seconds=200)  # Everyone goes away, and a reminder falls due.
            backend.put(f"user-{OWNER}", name=f"Name {number}")
        (of_owner if step.who == OWNER else of_others).extend(twins.take(table, step))
        of_others += [*pry(table, other), next(across_games)()]
        if (step.who, step.route) == (OWNER, "roll"):
            of_others.append(export_owner())
    of_others.append(table.remove("host", OWNER, ban=True))
    of_others += [table.get(other, "stream", after=0) for other in others]
    assert set(table.types()) >= {kind.type for kind in get_args(Aside)}
    assert "turn_expiring" in str(everything_in_feed(api, key))
    return list(map(seen, of_others)), list(map(seen, of_owner))


def test_twins_differ_for_the_owner_of_the_dice_and_for_nobody_else(own_api, plan):
    api = own_api()
    api.create(visibility="public")  # so that the first twin's listing has a next page too
    (others_a, owner_a), (others_b, owner_b) = (
        transcript(api, plan.steps, rolls) for rolls in plan.scripts
    )
    assert owner_a != owner_b
    for one, other in zip(others_a, others_b, strict=True):
        assert one == other


def told_to_each_seat(api, steps, rolls):
    """What a seat's own routes say in the middle of the game, and once it has finished."""
    table = twins.new_table(api, rolls)
    told = {seat: [] for seat in twins.SEATS}
    for part in (steps[: len(steps) // 2], steps[len(steps) // 2 :]):
        for step in part:
            twins.take(table, step)
        for seat, route in product(twins.SEATS, twins.OWN_ROUTES):
            told[seat].append(table.get(seat, f"players/{seat}/{route}"))
    assert all(ok(last) for each in told.values() for last in each[-len(twins.OWN_ROUTES) :])
    return {seat: list(map(seen, each)) for seat, each in told.items()}


def test_a_seats_own_routes_depend_on_no_roll_that_it_has_not_seen(api, plan):
    assert plan.blind_twin != plan.scripts[0], "choose another seed"
    first, twin, blind_twin = (
        told_to_each_seat(api, plan.steps, rolls) for rolls in (*plan.scripts, plan.blind_twin)
    )
    assert blind_twin == first
    assert twin.pop(OWNER) != first.pop(OWNER)
    assert twin == first


def up_to(version, stream):
    for kind, data in stream:
        yield data
        if kind == "game" and data["version"] == version:
            return


def overheard(api, receiver, steps, rolls):
    """What streams, long polls, webhooks and the log tell of a game as it is played."""
    backend = Backend(api, receiver.url)
    key, user, server = backend.key, backend.sign_in("user-4"), api.server
    table = twins.new_table(api, rolls, api_key=key, visibility="unlisted")
    version = table.view()["version"]
    with ExitStack() as stack:
        streams = [stack.enter_context(table.stream(who)) for who in (2, user, key, None)]
        heard = [next(stream) for stream in streams]
        for step in steps:
            twins.take(table, step)
            if (now := table.view()["version"]) > version:
                heard.append(table.get(3, after=version, wait=5).text)
                heard += [data for stream in streams for data in up_to(now, stream)]
            version = now

    def webhooks():
        sent = [body for body in receiver.accepted() if body["data"]["game"]["id"] == table.id]
        types = [
            type for type, following in pairwise(table.types()) if (type, following) != ROUND_SHOWN
        ]
        turns = sum(type in ("round_started", "claimed", "passed", "shown") for type in types)
        return len(sent) == turns + 2 and sorted(steady(str(body)) for body in sent)

    hooks = eventually(webhooks)
    varying = ("time", "ms", "request_id", "key")

    def all_logged():
        lines = [line for line in server.log() if line.get("game_id") == table.id]
        return sum("attempt" in line for line in lines) == len(hooks) and lines

    lines = eventually(all_logged)
    log = {steady(str({k: v for k, v in line.items() if k not in varying})) for line in lines}
    return steady(str(heard)), hooks, log


def test_twins_are_alike_in_streams_long_polls_webhooks_and_the_log(live, receiver, plan):
    one, other = (overheard(live, receiver, plan.steps, rolls) for rolls in plan.scripts)
    assert all(one)
    assert one == other
