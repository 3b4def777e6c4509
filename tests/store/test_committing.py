"""What a move's commit must do, on whichever path it is saved."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from sqlalchemy import text

from mia_api.auth import keys
from mia_api.db import tables
from mia_api.db.writes import Commit, Delete, Guard, Update
from mia_api.errors import Conflict
from mia_api.rules import moves
from tests.store import statements
from tests.support.api import Table, code, ok
from tests.support.database import new_key, opened, sql
from tests.support.in_process import limits
from tests.support.waiting import held

pytestmark = pytest.mark.databases("sqlite", "postgres")


@pytest.mark.databases("postgres")
def test_on_postgres_one_statement_saves_a_move_with_all_that_goes_with_it(api, receiver):
    table = api.create(api_key=new_key(api.database_url, receiver.url)["key"])
    ok(table.post(1, "roll"))
    all_of = {"games", "events", "replies", "webhooks", "feed"}
    written = statements.watch(api.database_url, *all_of)
    ok(table.post(1, "claim", key="k", value=53))
    assert list(written().values()) == [all_of]


def test_a_revoked_key_is_queued_no_webhook(api, clock, receiver):
    key = new_key(api.database_url, receiver.url)
    playing, lobby = (api.create(api_key=key["key"], start=start) for start in (True, False))
    with opened(api.database_url) as database:
        keys.revoke(database, clock.now(), key["name"])
    playing.claims(1, 53)
    ok(playing.remove(2, 2))
    ok(lobby.post("host", "start"))
    assert sql(api.database_url, "SELECT * FROM webhooks WHERE status = 'pending'") == []


def test_a_commit_is_on_disk_before_it_is_answered(api, dialect):
    asking, durable = {
        "sqlite": ("PRAGMA synchronous", 2),  # FULL
        "postgres": ("SHOW synchronous_commit", "on"),
    }[dialect]
    with api.service.database.transaction() as connection:
        assert connection.execute(text(asking)).scalar() == durable


def test_every_kind_of_change_wakes_another_server_without_its_slow_poll(own_api):
    here, there = own_api(), own_api(metrics=True, time_limits=limits(double_check=3600)).listen()
    table = here.create(start=False)
    changes = [
        *[partial(table.post, "host", "players", name="Cy")] * 2,  # listening begins with the first
        partial(table.post, "host", "start"),
        partial(table.post, 1, "roll"),
        partial(table.request, "host", "DELETE"),
    ]
    with ThreadPoolExecutor() as pool:
        for change in changes:
            waiting = partial(
                Table(there, table.created).get, after=table.view()["version"], wait=60
            )
            [poll] = held(there, pool.submit(waiting))
            ok(change())
            assert poll.result(20).text == table.get().text


def test_a_move_that_loses_the_race_to_the_clock_is_not_made_in_the_next_turn(api, monkeypatch):
    table = api.create(rolls=[66])
    table.claims(1, 31)
    apply = moves.apply

    def just_too_late(*args):
        monkeypatch.undo()
        ok(table.post("host", "timeout"))  # Bob doubts, loses, and is to open the next round
        return apply(*args)

    monkeypatch.setattr(moves, "apply", just_too_late)
    assert code(table.post(2, "roll")) == "stale_version"
    assert table.view(2)["you"]["actions"] == ["roll"]


@pytest.mark.parametrize("stale", ["update", "guard"])
def test_one_stale_write_among_many_like_it_spoils_the_commit(api, stale):
    database, guards = api.service.database, tables.guards
    ids = ["a", "b", "c"]
    database.commit(Commit([Guard(id, 0, 1) for id in ids], {}))

    def raise_all(*seen):
        writes = [
            Guard(id, version, 2)
            if stale == "guard"
            else Update(guards, {"id": id, "version": version}, {"version": 2})
            for id, version in zip(ids, seen, strict=True)
        ]
        database.commit(Commit(writes, {}))

    with pytest.raises(Conflict):
        raise_all(1, 0, 1)
    assert sql(api.database_url, "SELECT version FROM guards") == [(1,)] * 3
    raise_all(1, 1, 1)
    assert sql(api.database_url, "SELECT version FROM guards") == [(2,)] * 3


def test_a_tables_writes_keep_their_order_though_some_are_alike(api):
    def move(old, new):
        return Update(tables.guards, {"id": old}, {"id": new})

    writes = [
        Guard("a", 0, 1),
        Guard("b", 0, 2),
        move("a", "c"),
        Delete(tables.guards, {"id": "c"}),
    ]
    api.service.database.commit(Commit([*writes, move("b", "c")], {}))
    assert sql(api.database_url, "SELECT id, version FROM guards") == [("c", 2)]
