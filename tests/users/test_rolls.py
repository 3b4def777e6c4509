"""A user's rolls are in their own export, follow a merge, and go with an erasure."""

import json

import pytest

from mia_api.games.store import own_rolls
from tests.support.api import code, ok
from tests.support.database import sql, stored_rolls

pytestmark = pytest.mark.databases("sqlite", "postgres")


def play(backend, *users):
    """Seat 1 rolls 53 and then 11, and seat 2 rolls 64 in between."""
    table = backend.create(*users, rolls=[53, 64, 11])
    for seat, value in ((1, 31), (2, 32), (1, 41)):
        table.claims(seat, value)
    return table


def exported(api, token, **query):
    """The values in each game, newest first, and whether they are complete."""
    return [
        (each["rolls"] and [it["roll"]["value"] for it in each["rolls"]], each["rolls_complete"])
        for each in ok(api.get("/v1/user/export", token, **query))["games"]
    ]


def test_an_export_has_them_for_the_user_and_not_for_the_key(api, backend):
    first = play(backend, "ann", "bob")
    play(backend, "bob", "ann")
    ok(first.remove(2, 2))
    ok(backend.create("ann", "bob", start=False).remove(1, 1))
    ann = backend.sign_in("ann")
    assert exported(api, ann) == [([], True), ([64], True), ([53, 11], True)]
    assert exported(api, backend.key, external_id="ann") == [(None, None)] * 3
    oldest = ok(api.get("/v1/user/export", ann))["games"][-1]
    assert oldest["rolls"] == ok(first.get(ann, "players/1/rolls"))["rolls"]


def test_an_export_has_no_roll_that_is_newer_than_its_log(api, backend, monkeypatch):
    table, read_many = backend.create("ann", "bob"), own_rolls.read_many

    def after_a_roll(*args):
        ok(table.post(1, "roll"))
        return read_many(*args)

    monkeypatch.setattr(own_rolls, "read_many", after_a_roll)
    assert exported(api, backend.sign_in("ann")) == [([], True)]


def test_a_banned_user_still_exports_them(api, backend):
    table = backend.create("ann", "bob", "cy", rolls=[53])
    table.claims(1, 31)
    ok(table.remove("host", 1, ban=True))
    assert exported(api, backend.sign_in("ann")) == [([53], True)]


def test_a_merge_hands_them_over_but_erases_those_of_a_second_seat(api, backend):
    alone, together = play(backend, "guest", "bob"), play(backend, "guest", "ann")
    ok(backend.merge("guest", into="ann"))
    assert alone.own_rolls(1, backend.sign_in("ann")) == [53, 11]
    assert stored_rolls(together) == [(2, 64)]


@pytest.mark.parametrize("rows_per_commit", [1, 3, 250])
def test_an_erasure_takes_them_from_every_game(api, backend, monkeypatch, rows_per_commit):
    monkeypatch.setattr(own_rolls, "ROWS_PER_COMMIT", rows_per_commit)
    tables = [play(backend, "ann", "bob") for _ in range(3)]
    ok(tables[0].remove(2, 2))
    ok(tables[1].remove("host", 1, ban=True))
    ok(backend.about("ann", "DELETE"))
    assert list(map(stored_rolls, tables)) == [[(2, 64)]] * 3


def test_a_game_goes_on_without_the_erased_rolls_and_says_that_they_are_missing(api, backend):
    table = backend.create("ann", "bob", "cy", rolls=[53, 64])
    ok(table.post(1, "roll", key="k"))
    ok(backend.about("ann", "DELETE"))
    [(reply,)] = sql(api.database_url, "SELECT body FROM replies")
    assert json.loads(reply)["you"]["roll"] is None
    table.claims(2, 31)
    assert stored_rolls(table) == [(2, 64)]
    new_token = ok(table.post(backend.key, "players/1/token"))["token"]
    page = ok(table.get(new_token, "players/1/rolls"))
    assert (page["rolls"], page["complete"]) == ([], False)


def test_an_erasure_that_breaks_off_takes_them_when_it_is_repeated(api, backend, monkeypatch):
    table = play(backend, "ann", "bob")
    with monkeypatch.context() as patch:
        patch.setattr(own_rolls, "erase", lambda *_: 1 / 0)
        assert code(backend.about("ann", "DELETE")) == "internal_error"
    ok(backend.about("ann", "DELETE"))
    assert stored_rolls(table) == [(2, 64)]


def test_open_dice_can_still_be_checked_after_an_erasure(api, backend):
    table = backend.create("ann", "bob", open_dice=True, settings={"lives": 1})
    table.play_out()
    public = ok(table.get(None, "rolls"))
    ok(backend.about("ann", "DELETE"))
    assert ok(table.get(None, "rolls")) == public
    assert (len(public["rolls"]), stored_rolls(table)) == (1, [])
