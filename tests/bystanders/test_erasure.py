"""An erasure takes one user of one key, and leaves what is known of everyone else."""

import pytest

from tests.bystanders.told import feed_of, ids_by_seat, sent
from tests.support.api import code, ok
from tests.support.backend import listed, person
from tests.support.database import stored_rolls


def test_the_webhooks_about_an_opponent_go_on_naming_them(api, backend, receiver):
    backend.create("ann", "bob", start=False)
    ok(backend.about("ann", "DELETE"))
    assert ids_by_seat(sent(api, receiver, "player_joined")) == {(1, None), (2, "bob")}


def test_the_feed_goes_on_naming_an_opponent_and_that_seat_of_another_game(backend):
    backend.create("ann", "bob")
    backend.create("cy", "bob")
    ok(backend.about("ann", "DELETE"))
    assert ids_by_seat(feed_of(backend)) == {(1, None), (1, "cy"), (2, "bob")}


def test_another_user_and_another_keys_namesake_keep_their_feeds(backend, other):
    backend.create("bob", "cy")
    other.create("ann", "bob")
    tokens = [backend.sign_in("bob"), other.sign_in("ann")]
    before = [feed_of(backend, token) for token in tokens]
    ok(backend.about("ann", "DELETE"))
    assert all(before)
    assert [feed_of(backend, token) for token in tokens] == before


def test_a_bot_that_took_their_id_after_them_stays_in_a_stored_answer(backend):
    table = backend.create("ann", "bob", start=False)
    ok(table.remove(1, 1))
    bot = {"bot": "easy", "external_id": "ann"}
    first = ok(table.post("host", "players", key="k", **bot))
    ok(backend.about("ann", "DELETE"))
    assert ok(table.post("host", "players", key="k", **bot)) == first


@pytest.mark.databases("sqlite", "postgres")
def test_another_user_of_that_game_and_another_keys_namesake_stay_banned(backend, other):
    ours, theirs = (each.create("ann", "bob", "cy", start=False) for each in (backend, other))
    for table, seat in ((ours, 1), (ours, 2), (theirs, 1)):
        ok(table.remove("host", seat, ban=True))
    ok(backend.about("ann", "DELETE"))
    assert code(ours.post("host", "players", **person("bob"))) == "banned"
    assert code(theirs.post("host", "players", **person("ann"))) == "banned"


def test_an_opponent_still_finds_the_game_that_they_shared(api, backend):
    table = backend.finished("ann", "bob")
    ok(backend.about("ann", "DELETE"))
    assert listed(api, backend.key, external_id="bob") == [table.id]


@pytest.mark.databases("sqlite", "postgres")
def test_everyone_else_keeps_their_rolls_whichever_seat_they_have(backend, other):
    tables = [
        each.create(*users, rolls=[53, 64])
        for each, users in (
            (backend, ("ann", "bob")),
            (backend, ("bob", "ann")),
            (backend, ("cy", "bob")),
            (other, ("ann", "bob")),
        )
    ]
    for table in tables:
        table.claims(1, 31)
        table.claims(2, 32)
    ok(backend.about("ann", "DELETE"))
    both = [(1, 53), (2, 64)]
    assert list(map(stored_rolls, tables)) == [[(2, 64)], [(1, 53)], both, both]
    assert ok(tables[0].get(2, "players/2/rolls"))["complete"]
