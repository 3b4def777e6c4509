"""Moves that share a trip to the database must each fare as they would alone."""

import threading
import time
from functools import partial
from types import SimpleNamespace

import gevent
import gevent.event
import gevent.socket
import pytest

from mia_api.db import batching
from mia_api.db.semaphore import FairSemaphore
from mia_api.errors import Unavailable
from tests.store import statements
from tests.support.api import code, ok
from tests.support.database import new_key, opened, sql
from tests.support.waiting import all_at_once, eventually


@pytest.fixture
def api(quiet_api):
    return quiet_api


@pytest.fixture
def as_one_group(api, monkeypatch):
    """Runs the calls so that their first read is shared, and then their write."""

    def run(*calls):
        batcher, rounds = api.service.database.batcher, iter(range(2))

        def wait_for_the_others(_seconds):
            if next(rounds, None) is not None:
                eventually(lambda: batcher.waiting == len(calls))

        with monkeypatch.context() as patch:
            patch.setattr(batching, "time", SimpleNamespace(sleep=wait_for_the_others))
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


@pytest.mark.parametrize("dialect", ["postgres"])
def test_a_locked_game_holds_up_no_other_in_its_group(api, as_one_group):
    locked, other = api.create(), api.create()
    written = statements.watch(api.database_url, "games", "events")
    with opened(api.database_url) as database, database.transaction() as connection:
        connection.exec_driver_sql("SELECT FROM games WHERE id = %s FOR UPDATE", (locked.id,))
        refused, moved = as_one_group(*(partial(t.post, 1, "roll") for t in (locked, other)))
    assert code(refused) == "unavailable"
    assert (locked.view()["version"], ok(moved)["version"]) == (5, 6)
    assert list(written().values()) == [{"games", "events"}]  # so it was saved with its group


def test_the_semaphore_lets_nobody_overtake():
    semaphore, order = FairSemaphore(1, patience=20, why_busy="busy"), []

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
    semaphore = FairSemaphore(1, patience=0.01, why_busy="busy")
    for _ in range(2):
        semaphore.__enter__()
        with pytest.raises(Unavailable):
            semaphore.__enter__()
        semaphore.__exit__()


def test_a_leader_is_not_stranded_when_the_next_one_stops_waiting_for_it(monkeypatch):
    """gevent forgets whoever waits on a set event, if its only earlier waiter times out."""
    with_gevent = SimpleNamespace(Event=gevent.event.Event, Lock=threading.Lock)
    monkeypatch.setattr(batching, "threading", with_gevent)
    monkeypatch.setattr(batching, "time", gevent)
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
    monkeypatch.setattr(batching, "monkey", SimpleNamespace(is_module_patched=lambda _: True))


@pytest.mark.usefixtures("under_gevent")
def test_requests_that_keep_the_process_busy_share_a_trip(monkeypatch):
    monkeypatch.setattr(batching, "LONGEST_WAIT_SECONDS", 60)
    batcher = batching.Batcher(overtake_after=0)

    def request(turns):
        for _ in range(turns):
            gevent.sleep(0)
        return batcher.run("kind", turns, lambda items: [len(items)] * len(items))

    requests = [gevent.spawn(request, turns) for turns in (0, 3, 6)]
    assert [each.get(timeout=10) for each in requests] == [3, 3, 3]


@pytest.mark.usefixtures("under_gevent")
def test_a_batch_leaves_though_the_process_is_never_idle():
    here, there = gevent.socket.socketpair()

    def always_busy():
        while True:
            gevent.socket.wait_write(here.fileno())

    with here, there:
        busy = gevent.spawn(always_busy)
        try:
            assert gevent.spawn(batching.Batcher(0).run, "kind", 1, list).get(timeout=10) == 1
        finally:
            busy.kill()
