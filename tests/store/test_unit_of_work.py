"""The unit of work, with use cases that the service does not have."""

import uuid
from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from mia_api.auth import tokens
from mia_api.auth.callers import Owner
from mia_api.auth.store.api_keys import ApiKey
from mia_api.core.call import Call, IdempotencyKey
from mia_api.core.unit_of_work import write
from mia_api.db import tables
from mia_api.db.writes import Commit, Insert, Update
from mia_api.errors import Conflict
from mia_api.games import access, effects
from mia_api.games.store import queries
from mia_api.rules.events import TokenReplaced
from tests.support.api import code, ok
from tests.support.database import new_key, sql
from tests.support.waiting import metric

pytestmark = pytest.mark.databases("sqlite", "postgres")

LATER = datetime(2200, 1, 1, tzinfo=UTC)


def with_news(room, **changes):
    return replace(room, game=room.game.announce(TokenReplaced(1)), **changes)


@pytest.mark.parametrize("path", ["batch", "alone"])
def test_either_path_saves_whatever_changed_in_a_room_whatever_the_event(api, path, monkeypatch):
    database, name = api.service.database, new_key(api.database_url)["name"]
    if path == "alone":
        monkeypatch.setattr(database, "commit_batch", lambda commits: [False] * len(commits))

    @write
    def change(work, game_id, changes):
        saved.append(effects.save(work, with_news(access.load(work.database, game_id), **changes)))
        return {}

    saved, table = [], api.create(start=False)
    for changes in [
        {"join_code": "NEWC0DE5"},
        {"join_code": None},
        {"visibility": "private"},
        {"owner": Owner(name, ())},
        {"created_at": LATER},
        {"rematch_id": 'é"\\', "returned": (2,), "host_hash": "h"},
    ]:
        change(Call(api.service), table.id, changes)
        expected = replace(saved[-1], game=replace(saved[-1].game, news=()), as_loaded=None)
        assert replace(queries.by_id(database, table.id), as_loaded=None) == expected
    fallbacks = metric(api, 'mia_commit_fallbacks_total{reason="race"}')
    assert fallbacks == {"batch": 0, "alone": len(saved)}[path]


@pytest.mark.parametrize("with_a_game", [False, True])
def test_rows_that_are_no_game_are_committed_once_with_their_reply(api, with_a_game):
    table = api.create()

    @write
    def add_key(work):
        token = work.token_factory.make(tokens.KEY)
        key = ApiKey(str(uuid.uuid4()), tokens.digest(token), None, "", work.now)
        work.writes.append(Insert(tables.api_keys, key._asdict()))
        if with_a_game:
            effects.save(work, with_news(access.load(work.database, table.id)))
        return {"token": token}

    first, again = (
        add_key(Call(api.service, idempotency_key=IdempotencyKey("k", "request"))) for _ in range(2)
    )
    assert (first.body, first.replayed, again.replayed) == (again.body, False, True)
    assert len(sql(api.database_url, "SELECT * FROM api_keys")) == 1
    assert table.types().count("token_replaced") == with_a_game
    ok(api.get("/v1/games", first.body["token"]))


def test_a_commit_whose_update_finds_no_row_saves_nothing(api):
    key = ApiKey("app", "hash", None, "", LATER)
    stale = Update(tables.games, {"id": api.create().id, "version": 1}, {})
    with pytest.raises(Conflict):
        api.service.database.commit(Commit([Insert(tables.api_keys, key._asdict()), stale], {}))
    assert sql(api.database_url, "SELECT * FROM api_keys") == []


def refuse_rolls(url, dialect):
    if dialect == "postgres":
        sql(url, "ALTER TABLE events ADD CHECK (type <> 'rolled')")
    else:
        trigger = "CREATE TRIGGER no BEFORE INSERT ON events WHEN NEW.type = 'rolled'"
        sql(url, f"{trigger} BEGIN SELECT RAISE(ABORT, 'CHECK constraint failed'); END")


def repeat_a_seq(url, _dialect):
    into = "INSERT INTO events (game_id, seq, type, at, data)"
    sql(url, f"{into} SELECT id, version + 1, 'rolled', 0, '{{}}' FROM games")


@pytest.mark.parametrize("spoil", [refuse_rolls, repeat_a_seq])
def test_a_broken_constraint_is_a_bug_that_is_told_and_not_a_race(api, dialect, spoil, caplog):
    table = api.create()
    spoil(api.database_url, dialect)
    assert code(table.post(1, "roll")) == "internal_error"
    assert metric(api, 'mia_commit_fallbacks_total{reason="error"}') == 1  # so it was tried once
    assert "batch_failed" in caplog.text


def test_a_broken_batch_is_logged_and_its_moves_are_saved_alone(api, monkeypatch, caplog):
    monkeypatch.setattr(api.service.database, "commit_batch", lambda _: {}["the dice"])
    assert ok(api.create().post(1, "roll"))["round"]["rolled"]
    assert "batch_failed" in caplog.text
    assert "the dice" not in caplog.text
