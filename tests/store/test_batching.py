"""Moves that share a trip to the database must each fare as they would alone."""

import threading
import time
from functools import partial
from itertools import chain
from types import SimpleNamespace

import gevent
import gevent.event
import gevent.socket
import pytest

from mia_api.db import batching
from mia_api.db.semaphore import FairSemaphore, Locks
from mia_api.errors import Unavailable
from tests.faults.clients import TIMEOUT, in_background
from tests.store import statements
from tests.support.api import code, ok
from tests.support.database import new_key, opened, sql
from tests.support.waiting import all_at_once, eventually, metric

pytestmark = pytest.mark.databases("sqlite", "postgres")


@pytest.fixture
def as_one_group(api, monkeypatch):
    """Runs the calls so that their first read is shared, and then their write."""

    def run(*calls):
        trips = iter(range(2))

        def wait_for_the_others(batch):
            if next(trips, None) is not None:
                eventually(lambda: len(batch.items) == len(calls))

        with monkeypatch.context() as patch:
            patch.setattr("mia_api.db.batching._Batch.fill", wait_for_the_others)
            return all_at_once(*calls)

    return run


def test_each_move_of_a_group_gets_its_own_game_reply_and_webhooks(api, as_one_group, receiver):
    hooked, unhooked = (new_key(api.database_url, url)["key"] for url in (receiver.url, None))
    tables = [api.create(api_key=key) for key in (hooked, unhooked, None)]
    for table in tables:
        ok(table.post(1, "roll"))
    sql(api.database_url, "DELETE FROM webhooks")
    claims = [
        partial(t.post, 1, "claim", "k", value=v) for t, v in zip(tables, (41, 42, 43), strict=True)
    ]

    answers = as_one_group(*claims)
    assert [ok(answer) for answer in answers] == [table.view(1) for table in tables]
    assert [table.events()[-1]["data"]["value"] for table in tables] == [41, 42, 43]
    assert [claim().content for claim in claims] == [answer.content for answer in answers]
    assert sql(api.database_url, "SELECT game_id FROM webhooks") == [(tables[0].id,)]


def test_a_conflict_in_a_group_costs_only_the_move_that_lost(api, as_one_group):
    contested, reused, other = (api.create() for _ in range(3))
    ok(reused.post(1, "roll", key="k"))
    first, second, again, bystander = as_one_group(
        partial(contested.post, 1, "roll"),
        partial(contested.post, 1, "roll"),
        partial(reused.post, 1, "claim", key="k", value=53),
        partial(other.post, 1, "roll"),
    )
    assert sorted([first.status_code, second.status_code]) == [200, 409]
    assert code(again) == "idempotency_key_reused"
    assert ok(bystander) == other.view(1)
    assert [table.types(after=5) for table in (contested, reused, other)] == [["rolled"]] * 3


def test_those_who_lost_a_race_for_a_game_do_not_race_each_other_again(api, as_one_group):
    table = api.create(0, start=False, settings={"max_players": 20})
    answers = as_one_group(*[partial(table.post, "host", "players", name="Ann")] * 20)
    assert sorted(ok(each)["seat"] for each in answers) == list(range(1, 21))
    assert metric(api, 'mia_commit_fallbacks_total{reason="race"}') <= 20


@pytest.mark.databases("sqlite")
def test_those_beside_a_lost_race_still_share_their_commit(api, as_one_group, monkeypatch):
    contested, *others = (api.create() for _ in range(4))
    database, trips = api.service.database, []
    commit = database.commit
    monkeypatch.setattr(database, "commit", lambda *some: (trips.append(len(some)), commit(*some)))
    answers = as_one_group(*(partial(t.post, 1, "roll") for t in (contested, contested, *others)))
    assert sorted(each.status_code for each in answers) == [200] * 4 + [409]
    assert trips == [5, 1]


@pytest.mark.databases("postgres")
def test_a_locked_game_holds_up_no_other_in_its_group(api, as_one_group):
    locked, other = api.create(), api.create()
    written = statements.watch(api.database_url, "games", "events")
    with opened(api.database_url) as database, database.transaction() as connection:
        connection.exec_driver_sql("SELECT FROM games WHERE id = %s FOR UPDATE", (locked.id,))
        rolls = (partial(t.post, 1, "roll") for t in (locked, other))
        answers = in_background(partial(as_one_group, *rolls))
        eventually(written)
        assert list(written().values()) == [{"games", "events"}]  # so it was saved with its group
        versions = sql(api.database_url, "SELECT version FROM games ORDER BY created_at")
        assert versions == [(5,), (6,)]
    assert [ok(each)["version"] for each in answers.result(TIMEOUT)] == [6, 6]


def test_the_semaphore_lets_nobody_overtake():
    semaphore, order = FairSemaphore(1, timeout=20, why_busy="busy"), []

    def enter(name):
        with semaphore:
            order.append(name)

    with semaphore:
        for place in range(3):
            threading.Thread(target=enter, args=[place]).start()
            eventually(lambda place=place: semaphore.waiting > place)
    enter("newcomer")
    assert order == [0, 1, 2, "newcomer"]


def test_giving_up_at_the_semaphore_takes_no_place_with_it():
    semaphore = FairSemaphore(1, timeout=0.01, why_busy="busy")
    for _ in range(2):
        semaphore.__enter__()
        with pytest.raises(Unavailable):
            semaphore.__enter__()
        semaphore.__exit__()


def test_one_who_gets_no_turn_at_a_game_is_told_so():
    locks = Locks(timeout=0.01)
    with locks.get("one game"), locks.get("another"), pytest.raises(Unavailable) as refused:
        locks.get("one game").__enter__()
    assert "waiting for the same game" in refused.value.detail


def test_a_leader_is_not_stranded_when_the_next_one_stops_waiting_for_it(monkeypatch):
    """gevent forgets whoever waits on a set event, if its only earlier waiter times out."""
    with_gevent = SimpleNamespace(Event=gevent.event.Event, Lock=threading.Lock)
    monkeypatch.setattr(batching, "threading", with_gevent)
    monkeypatch.setattr(batching, "yield_to_all", gevent.sleep)
    batcher = batching.Batcher(overtake_after=0.02)

    def slow_trip(items):
        for _ in range(5):
            gevent.sleep(0)  # the next leader begins to wait
        time.sleep(0.04)
        for _ in range(200):  # enough that gevent looks at its timers in between
            gevent.spawn_raw(list)
        return items

    first = gevent.spawn(batcher.run, "kind", 1, slow_trip)
    gevent.sleep(0)
    gevent.sleep(0)
    second = gevent.spawn(batcher.run, "kind", 2, list)
    assert [each.get(timeout=10) for each in (first, second)] == [1, 2]


@pytest.fixture
def under_gevent(monkeypatch):
    with_gevent = SimpleNamespace(Event=gevent.event.Event, Lock=threading.Lock)
    monkeypatch.setattr(batching, "threading", with_gevent)
    monkeypatch.setattr(batching.monkey, "is_module_patched", lambda _: True)


@pytest.mark.usefixtures("under_gevent")
def test_requests_that_keep_arriving_share_a_trip(monkeypatch):
    monkeypatch.setattr(batching, "LONGEST_FILLING_SECONDS", 60)
    batcher, sockets = batching.Batcher(0), [gevent.socket.socketpair() for _ in range(4)]

    def request(place):
        if place:
            sockets[place - 1][1].recv(1)
        sockets[place][0].send(b"x")  # the next one's request
        return batcher.run("kind", place, lambda items: [len(items)] * len(items))

    requests = [gevent.spawn(request, place) for place in reversed(range(4))]
    assert [each.get(timeout=10) for each in requests] == [4] * 4
    for end in chain(*sockets):
        end.close()


@pytest.mark.usefixtures("under_gevent")
def test_a_batch_waits_one_turn_for_a_client_that_keeps_the_process_busy(monkeypatch):
    monkeypatch.setattr(batching, "LONGEST_FILLING_SECONDS", 60)
    (here, there), turns = gevent.socket.socketpair(), []

    def always_busy():
        while True:
            turns.append(gevent.socket.wait_write(here.fileno()))

    with here, there:
        busy = gevent.spawn(always_busy)
        try:
            lone = gevent.spawn(batching.Batcher(0).run, "kind", 1, lambda _: [len(turns)])
            assert lone.get(timeout=10) <= 2
        finally:
            busy.kill()
