"""A merge changes the guest and the target, and nobody else."""

import pytest

from tests.bystanders.told import feed_of, ids_by_seat, sent
from tests.support.api import code, ok
from tests.support.backend import person


def of_players(game, field):
    return [player[field] for player in game["players"]]


@pytest.fixture
def table(backend):
    for user in ("guest", "ann", "bob"):
        backend.put(user, public_id=f"face of {user}")
    return backend.create("guest", "bob")


def test_an_opponent_keeps_their_public_id_in_a_stored_answer(backend, table):
    ok(table.post(1, "roll"))
    ok(table.post(1, "claim", value=53))
    ok(table.post(2, "roll", key="k"))
    ok(backend.merge("guest", into="ann"))
    again = ok(table.post(2, "roll", key="k"))
    assert of_players(again, "public_id") == ["face of ann", "face of bob"]


def test_an_opponent_keeps_both_their_ids_in_a_stored_webhook(api, backend, table, receiver):
    ok(backend.merge("guest", into="ann"))
    joins = sent(api, receiver, "player_joined")
    assert ids_by_seat(joins) == {(1, "ann"), (2, "bob")}
    assert of_players(joins[0]["game"], "external_id") == ["ann", "bob"]
    assert of_players(joins[0]["game"], "public_id") == ["face of ann", "face of bob"]


def test_the_feeds_go_on_naming_an_opponent_and_another_keys_guest(backend, other, table):
    other.create("guest", "bob")
    theirs = feed_of(other)
    ok(backend.merge("guest", into="ann"))
    assert ids_by_seat(feed_of(backend)) == {(1, "ann"), (2, "bob")}
    assert feed_of(other) == theirs


def test_a_bot_keeps_the_guests_id_in_a_stored_answer(backend):
    table = backend.create("ann", {"bot": "easy", "external_id": "guest"}, start=False)
    first = ok(table.post("host", "start", key="k"))
    ok(backend.merge("guest", into="ann"))
    assert ok(table.post("host", "start", key="k")) == first


@pytest.mark.databases("sqlite", "postgres")
def test_a_bot_keeps_the_guests_id_in_the_feed_and_in_a_webhook(api, backend, receiver):
    backend.create("ann", {"bot": "easy", "external_id": "guest"}, start=False)
    ok(backend.merge("guest", into="ann"))
    for told in (feed_of(backend), sent(api, receiver, "player_joined")):
        assert ids_by_seat(told) == {(1, "ann"), (2, "guest")}


def test_another_keys_guest_keeps_their_profile_and_their_list(backend, other):
    before = other.put("guest", name="Gus", public_id="g", avoid=["bob"])
    ok(backend.merge("guest", into="ann"))
    assert ok(other.about("guest", "GET")) == before
    assert ok(backend.about("ann", "GET"))["avoid"] == []


def test_only_the_guests_bans_become_anns(backend):
    guests, bobs = (backend.create("cy", user, start=False) for user in ("guest", "bob"))
    for table in (guests, bobs):
        ok(table.remove("host", 2, ban=True))
    ok(backend.merge("guest", into="ann"))
    assert code(bobs.post("host", "players", **person("bob"))) == "banned"
    ok(bobs.post("host", "players", **person("ann")))
