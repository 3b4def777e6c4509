"""Long work is done in short steps, the urgent part first."""

import pytest
from sqlalchemy import event

from mia_api.core import jobs
from mia_api.games.store import tombstones
from tests.support.api import code, ok
from tests.support.backend import Backend, everything_in_feed, listed
from tests.support.database import sql

pytestmark = pytest.mark.databases("sqlite", "postgres")


@pytest.fixture
def large_game(api, monkeypatch):
    monkeypatch.setattr(tombstones, "ROWS_PER_COMMIT", 4)
    backend = Backend(api, "http://127.0.0.1:1/never-sent")
    table = backend.create("ann", "bob", settings={"lives": 2}, metadata={"a": "b"})
    ok(table.post(1, "roll", key="stored"))
    table.play_out()
    return backend, table


def assert_only_its_deletion_is_left(backend):
    url = backend.api.database_url
    for table in ("games", "game_metadata", "events", "replies", "seats", "webhooks", "jobs"):
        assert sql(url, f"SELECT * FROM {table}") == [], table
    assert [each["type"] for each in everything_in_feed(backend.api, backend.key)] == [
        "game_deleted"
    ]


def test_a_large_game_is_deleted_a_few_rows_at_a_time(api, large_game):
    backend, table = large_game
    events, erased = table.view()["version"], []

    @event.listens_for(api.service.database.engine, "after_cursor_execute")
    def note(_connection, cursor, statement, *_):
        if statement.startswith("DELETE FROM events"):
            erased.append(cursor.rowcount)

    ok(table.request(backend.key, "DELETE"))
    assert (max(erased), sum(erased)) == (4, events)
    assert_only_its_deletion_is_left(backend)


@pytest.mark.parametrize(
    ("table", "columns", "values"),
    [
        ("replies", "fingerprint, salt, token_kinds, body, created_at", "'', '', '', '{}', 0"),
        ("webhooks", "owner, body, created_at, attempts, status", "'', '{}', 0, 0, 'abandoned'"),
        ("feed", "owner, reader, type, at, version", "'', '', 'turn_expiring', 0, 1"),
    ],
)
def test_a_short_game_with_many_other_rows_is_deleted_in_steps_too(api, table, columns, values):
    backend, changed = Backend(api), []
    game, bystander = backend.create("ann", "bob"), backend.create("ann", "bob")
    numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 600)"
    rows = f"SELECT 'id' || i, :game, {values} FROM n"
    insert = f"INSERT INTO {table} (id, game_id, {columns}) {numbers} {rows}"
    sql(api.database_url, insert, game=game.id)

    @event.listens_for(api.service.database.engine, "after_cursor_execute")
    def note(_connection, cursor, statement, *_):
        if statement.startswith((f"DELETE FROM {table}", f"UPDATE {table}")):
            changed.append(cursor.rowcount)

    ok(game.request("host", "DELETE"))
    assert (max(changed, default=0), sum(changed) >= 600) == (tombstones.ROWS_PER_COMMIT, True)
    ok(bystander.post(1, "roll"))


def test_a_deletion_that_was_cut_short_hides_the_game_and_is_finished_later(
    api, clock, large_game, monkeypatch
):
    backend, table = large_game
    with monkeypatch.context() as crashed:
        crashed.setattr(jobs, "run", lambda *_: None)
        ok(table.request(backend.key, "DELETE"))
    assert sql(api.database_url, "SELECT * FROM events")
    assert {code(table.get(1, route)) for route in ("", "events", "stats")} == {"game_not_found"}
    assert listed(api, backend.key) == []
    assert ok(backend.about("ann", "GET"))["games"] == 0

    clock.jump(seconds=30)
    api.tick("jobs")
    assert_only_its_deletion_is_left(backend)
