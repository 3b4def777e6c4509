"""Following the cursor gives every item once, however the commits fall."""

from contextlib import suppress
from functools import partial

import httpx
import pytest

from tests.faults.clients import TIMEOUT, faults_in, in_background
from tests.support.api import Api, Table, ok
from tests.support.backend import Backend, everything_in_feed
from tests.support.database import opened, sql
from tests.support.waiting import all_at_once, eventually

pytestmark = pytest.mark.databases("sqlite", "postgres")

LONG = {"scoring": "points", "rounds": 200}


class Follower:
    def __init__(self, api, token):
        self.items, self._query = [], {}
        self._read = partial(api.get, "/v1/feed", token, limit=7)

    def read(self, wait=0):
        page = ok(self._read(wait=wait, **self._query))
        self.items += page["items"]
        self._query = {"after": page["cursor"]}
        return page["items"]

    def catch_up(self):
        while self.read():
            pass
        return self.items


def turns_in_log(table):
    return sum(type in ("round_started", "claimed") for type in table.types())


def test_no_gap_and_no_repeat_with_two_servers_committing_at_once_and_one_killed(serve):
    doomed, survivor = servers = all_at_once(partial(serve, workers=1), partial(serve, workers=1))
    api = survivor.api
    backend = Backend(api)
    tables = [backend.create("ann", f"user-{n}", settings=LONG) for n in range(6)]
    tokens = (backend.key, backend.sign_in("ann"))
    followers = [Follower(api, token) for token in tokens]

    def play(table, server):
        there = Table(Api(server.url), table.created)
        with suppress(httpx.TransportError):
            for step in range(30):
                there.step()
                if step % 10 == 0:  # which is saved the long way
                    backend.create("ann", start=False)

    playing = [
        in_background(partial(play, table, servers[n % 2])) for n, table in enumerate(tables)
    ]
    while not all(each.done() for each in playing):
        for follower in followers:
            follower.read()
        if len(followers[0].items) > 70:
            doomed.kill()
    for each in playing:
        each.result()

    for follower, token in zip(followers, tokens, strict=True):
        assert follower.catch_up() == everything_in_feed(api, token, limit=500)
        for table in tables:
            turns = [
                i["version"]
                for i in follower.items
                if (i["game_id"], i["type"]) == (table.id, "turn_started")
            ]
            assert turns == sorted(set(turns))
            assert len(turns) == turns_in_log(table)
    assert doomed.process.poll() is not None
    assert faults_in(survivor) == []


# Holds a commit open, after its items have been numbered, for as long as we hold lock 1.
_HOLD = [
    "CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS "
    "'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END'",
    "CREATE CONSTRAINT TRIGGER hold AFTER INSERT ON feed INITIALLY DEFERRED FOR EACH ROW "
    "WHEN (NEW.external_id = 'slow') EXECUTE FUNCTION hold()",
]


@pytest.mark.databases("postgres")
@pytest.mark.parametrize("slow_one", ["a move", "a new game"])
def test_a_commit_that_is_held_open_is_not_overtaken(api, slow_one):
    url, backend = api.database_url, Backend(api)
    slow, quick = backend.create("ann", "slow"), backend.create("ann", "bob")
    follower = Follower(api, backend.key)
    follower.catch_up()
    for statement in _HOLD:
        sql(url, statement)

    def waiting():
        ours = "FROM pg_stat_activity WHERE datname = current_database()"
        return len(sql(url, f"SELECT {ours} AND wait_event = 'advisory'"))

    first = (
        partial(slow.claims, 1, 53)
        if slow_one == "a move"
        else partial(backend.create, "slow", "cy")
    )
    with opened(url) as database, database.transaction() as connection:
        connection.exec_driver_sql("SELECT pg_advisory_xact_lock(1)")
        commits = [in_background(first)]
        eventually(waiting)
        commits.append(in_background(partial(quick.claims, 1, 53)))
        eventually(lambda: commits[1].done() or waiting() == 2)
        follower.catch_up()
    for each in commits:
        each.result(TIMEOUT)
    assert follower.catch_up() == everything_in_feed(api, backend.key)


@pytest.mark.databases("postgres")
def test_somebody_elses_open_transaction_holds_up_no_feed(api):
    backend = Backend(api)
    locked, other = backend.create("ann", "bob"), backend.create("ann", "cy")
    follower = Follower(api, backend.key)
    follower.catch_up()
    with opened(api.database_url) as database, database.transaction() as connection:
        connection.exec_driver_sql("UPDATE games SET version = version WHERE id = %s", (locked.id,))
        other.claims(1, 53)
        assert [item["external_id"] for item in follower.read()] == ["cy"]
