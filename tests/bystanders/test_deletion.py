"""Deleting a game touches no other game, and tells only its own users."""

import pytest

from mia_api.games.store import tombstones
from tests.bystanders.told import deliveries, feed_of
from tests.support.api import ok


@pytest.mark.parametrize("is_small", [True, False])
def test_another_game_keeps_its_items_webhooks_answers_and_rolls(backend, monkeypatch, is_small):
    monkeypatch.setattr(tombstones, "is_small", lambda *_: is_small)
    kept = backend.create("ann", "bob")
    rolled = ok(kept.post(1, "roll", key="k"))
    items, webhooks = feed_of(backend), deliveries(backend)
    ok(backend.create("ann", "bob").request("host", "DELETE"))
    assert feed_of(backend)[:-1] == items
    assert deliveries(backend, game_id=kept.id) == webhooks
    assert ok(kept.post(1, "roll", key="k")) == rolled
    assert kept.own_rolls(1) == [rolled["you"]["roll"]["value"]]


def test_a_user_who_left_another_lobby_is_not_told(backend):
    ok(backend.create("ann", "bob", start=False).remove(1, 1))
    ok(backend.create("bob", "cy").request("host", "DELETE"))
    assert feed_of(backend, backend.sign_in("ann"))[-1]["type"] == "player_left"


def test_a_user_whose_id_a_removed_bot_had_is_not_told(backend):
    table = backend.create({"bot": "easy", "external_id": "ann"}, "bob", start=False)
    ok(table.remove("host", 1))
    ok(table.request("host", "DELETE"))
    assert feed_of(backend, backend.sign_in("ann")) == []
