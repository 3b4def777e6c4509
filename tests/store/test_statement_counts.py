"""A request must not send a statement for each user, game or roll that it is about."""

from functools import partial

import pytest

from mia_api.db import sqlite
from tests.store import statements
from tests.support.api import ok
from tests.support.backend import Backend
from tests.support.database import sql
from tests.support.waiting import metric

pytestmark = pytest.mark.databases("sqlite", "postgres")


@pytest.fixture
def backend(api, monkeypatch):
    monkeypatch.setattr(sqlite, "PRUNE_EVERY", 1)
    return Backend(api)


def test_a_game_for_twenty_users_takes_no_more_than_one_for_two(api, backend):
    users = [f"user-{number}" for number in range(20)]
    backend.put("user-7", name="Seven", public_id="p7")
    few, many = (
        statements.count(api, partial(backend.create, *some)) for some in (users[:2], users)
    )
    assert few == many
    players = backend.create(*users).view()["players"]
    assert [(each["name"], each["public_id"]) for each in players[6:9]] == [
        ("USER-6", None),
        ("Seven", "p7"),
        ("USER-8", None),
    ]


@pytest.mark.parametrize(
    ("method", "route", "body"),
    [
        ("PUT", "", {"name": "New"}),
        ("DELETE", "", None),
        ("DELETE", "/tokens", None),
        ("GET", "/export", None),
    ],
    ids=["rename", "erase", "revoke", "export"],
)
def test_six_finished_games_take_no_more_than_one(api, backend, method, route, body):
    def count(user, games):
        for _ in range(games):
            backend.finished(user, "bob")
        return statements.count(api, lambda: ok(backend.about(user, method, route, body=body)))

    assert count("ann", 1) == count("cy", 6)


def test_a_users_own_export_reads_the_rolls_of_six_games_at_once(api, backend):
    def count(user, games):
        for _ in range(games):
            ok(backend.create(user, "bob").post(1, "roll"))
        token = backend.sign_in(user)
        return statements.count(api, lambda: ok(api.get("/v1/user/export", token)))

    assert count("ann", 1) == count("cy", 6)


def test_a_roll_is_stored_with_no_more_statements_than_a_claim(api, backend, dialect):
    table = api.create(rolls=[53])
    roll = statements.count(api, lambda: ok(table.post(1, "roll")))
    claim = statements.count(api, lambda: ok(table.post(1, "claim", value=53)))
    # After the read, SQLite begins, updates, inserts, notifies and prunes.
    assert roll == claim == {"sqlite": 6, "postgres": 2}[dialect]
    assert not metric(api, 'mia_commit_fallbacks_total{reason="error"}')
    assert table.own_rolls(1) == [53]


@pytest.mark.parametrize("guests_games", [0, 1])
def test_a_merge_does_not_go_through_the_targets_own_games(api, backend, guests_games, monkeypatch):
    def count(target, games):
        for user in [target] * games + ["guest"] * guests_games:
            backend.finished(user, "bob")
        return statements.count(api, lambda: ok(backend.merge("guest", into=target)))

    monkeypatch.setattr("mia_api.users.merging.SEATS_PER_COMMIT", 2)
    assert count("ann", 0) == count("cy", 6)
    assert sql(api.database_url, "SELECT * FROM seats WHERE has_old_copies") == []
