"""A ban keeps one user from one table."""

from tests.support.api import Table, ok
from tests.support.backend import person


def sit(backend, user):
    taken = backend.api.post("/v1/quick-play", person(user) | {"seats": 3}, token=backend.key)
    return Table.of_seat(backend.api, ok(taken))


def test_a_user_who_is_banned_from_another_game_gets_the_waiting_table(backend):
    ok(backend.create("cy", "bob", start=False).remove("host", 2, ban=True))
    assert sit(backend, "ann").id == sit(backend, "bob").id


def test_a_table_that_has_banned_one_user_takes_the_next(backend):
    table = sit(backend, "ann")
    sit(backend, "bob")
    ok(table.remove(backend.key, 2, ban=True))
    assert sit(backend, "cy").id == table.id
