"""Erasing, merging and renaming users who are in ladders."""

from collections import Counter
from contextlib import nullcontext

import pytest

from mia_api.ladders import results, store
from mia_api.users import merging
from tests.ladders.club import Club, of_players
from tests.support.api import code, ok
from tests.support.database import everything_in

pytestmark = pytest.mark.databases("sqlite", "postgres")


def test_erasure_leaves_no_entry_and_no_rating_and_takes_nothing_from_others(api, club):
    other = Club(api)
    other.played("leaver", "bob")
    club.played("leaver", "bob", ladder="w01")
    table = club.played("bob", "leaver")
    bob = club.entries()["bob"]

    ok(club.about("leaver", "DELETE"))

    assert club.entries() == {"bob": bob}
    assert club.entries("w01")["bob"]["rank"] == 1
    assert of_players(table.view(), "rating") == [1500, None]
    assert of_players(table.view(), "rating_change") == [bob["rating"] - 1500, None]
    assert other.games() == {"leaver": 1, "bob": 1}
    ok(other.about("leaver", "DELETE"))
    assert "leaver" not in everything_in(api.database_url).lower()


def test_a_stored_response_loses_the_erased_users_rating(club):
    table = club.rated("ann", "bob")
    ok(table.post(1, "roll", key="k"))
    ok(club.about("bob", "DELETE"))
    assert of_players(ok(table.post(1, "roll", key="k")), "rating") == [1500, None]


def test_a_game_that_an_erasure_ends_counts_only_for_the_others(club):
    table = club.rated("ann", "bob", "cy")
    ok(table.remove(3, 3))
    club.rated("di", "bob")
    ok(club.about("bob", "DELETE"))
    assert list(club.entries()) == ["ann", "cy"]


def test_a_game_that_ends_during_an_erasure_leaves_no_entry(api, club, monkeypatch):
    table = club.rated("ann", "bob")
    with monkeypatch.context() as patch:
        patch.setattr("mia_api.users.erasure.take_out", lambda *_: 1 / 0)
        assert code(club.about("bob", "DELETE")) == "internal_error"
    ok(table.remove(1, 1))
    api.advance(minutes=1)
    assert list(club.entries()) == ["ann"]


def test_a_merge_keeps_the_entry_with_more_games_in_each_ladder(api, club, monkeypatch):
    monkeypatch.setattr(merging, "ROWS_PER_COMMIT", 1)
    games = {"more": (9, 2), "fewer": (2, 9), "same": (5, 5), "guests": (1, 0), "anns": (0, 1)}
    for ladder, (guests, anns) in games.items():
        club.give_ratings(ladder, bob=1500)
        club.give_ratings(ladder, guests, **{"guest": 1600} if guests else {})
        club.give_ratings(ladder, anns, **{"ann": 1400} if anns else {})
    (other := Club(api)).give_ratings("more", guest=1, ann=2)

    ok(club.merge("guest", into="ann"))

    ladders = ok(club.about("ann", "GET"))["ladders"]
    assert {it["ladder"]: (it["rating"], it["games"], it["rank"]) for it in ladders} == {
        "more": (1600, 9, 1),
        "fewer": (1400, 9, 2),
        "same": (1400, 5, 2),
        "guests": (1600, 1, 1),
        "anns": (1400, 1, 2),
    }
    assert all(club.entries(ladder).keys() == {"ann", "bob"} for ladder in games)
    assert list(other.entries("more")) == ["ann", "guest"]


def test_a_guest_who_signs_in_while_waiting_keeps_their_rating(club):
    club.give_ratings(guest=1800, bob=1800)
    table = club.queue("guest")
    ok(club.merge("guest", into="ann"))
    assert club.queue("bob").id == table.id
    assert of_players(table.view("host"), "rating") == [1800, 1800]


@pytest.mark.parametrize("player", ["guest", "ann"])
@pytest.mark.parametrize("guests_games", [0, 5])
@pytest.mark.parametrize(("module", "step"), [(store, "merge_some"), (merging, "_hand_over")])
def test_a_game_that_ends_during_a_merge_counts_for_the_entry_that_is_kept(
    api, club, monkeypatch, player, guests_games, module, step
):
    club.give_ratings(games=guests_games, **{"guest": 1600} if guests_games else {})
    club.finished("guest", "cy")
    table = club.rated(player, "bob")
    with monkeypatch.context() as patch:
        patch.setattr(module, step, lambda *_: 1 / 0)
        assert code(club.merge("guest", into="ann")) == "internal_error"
    ok(table.remove(2, 2))
    api.advance(minutes=1)
    assert club.games() == {"ann": guests_games + 1, "bob": 1}


def test_nobody_is_rated_against_themselves_during_a_merge(api, club, monkeypatch):
    table = club.rated("ann", "guest")
    with monkeypatch.context() as patch:
        patch.setattr(store, "merge_some", lambda *_: 1 / 0)
        assert code(club.merge("guest", into="ann")) == "internal_error"
    ok(table.remove(2, 2))
    api.advance(minutes=1)
    assert club.entries() == {}


def test_a_new_name_replaces_the_old_one_for_good(api, club):
    (other := Club(api)).played("rude", "bob")
    ok(club.played("rude", "bob").request("host", "DELETE"))
    club.put("rude", name="Player 7", public_id="p7")
    shown = [(it["name"], it["public_id"]) for it in club.entries().values()]
    assert shown == [("Player 7", "p7"), ("BOB", None)]
    club.put("rude", clear=["name"])
    assert club.entries()["rude"]["name"] == "Player 7"
    assert other.entries()["rude"]["name"] == "RUDE"


@pytest.mark.parametrize(
    ("rival", "expected"),
    [
        (lambda club: club.played("ann", "cy"), {"ann": 22, "bob": 1, "cy": 1}),
        (lambda club: club.played("bob", "cy"), {"ann": 21, "bob": 2, "cy": 1}),
        (lambda club: ok(club.delete()), {"ann": 1, "bob": 1}),
        (lambda club: ok(club.delete(external_id="ann")), {"ann": 1, "bob": 1}),
        (lambda club: ok(club.merge("ann", into="cy")), {"cy": 21, "bob": 1}),
        (lambda club: ok(club.merge("veteran", into="bob")), {"ann": 21, "bob": 21}),
    ],
    ids=["game", "first game", "deletion", "entry's deletion", "merge away", "merge into"],
)
def test_a_result_that_is_overtaken_is_worked_out_again(club, monkeypatch, rival, expected):
    club.give_ratings(ann=1600, veteran=1700)
    table, record = club.rated("ann", "bob"), results.record

    def lose_the_race(*args):
        monkeypatch.undo()
        changes = record(*args)
        rival(club)
        return changes

    monkeypatch.setattr(results, "record", lose_the_race)
    ok(table.remove(2, 2))
    assert {user: n for user, n in club.games().items() if user != "veteran"} == expected


def test_games_that_have_lost_a_race_for_one_user_queue_for_one_lock(api, club, monkeypatch):
    record, locks = results.record, []
    monkeypatch.setattr(api.service.locks, "get", lambda name: nullcontext(locks.append(name)))

    def lose_the_race(*args):
        monkeypatch.setattr(results, "record", record)
        changes = record(*args)
        club.played("ann", "di")
        return changes

    for opponent in ("bob", "cy"):
        table = club.rated("ann", opponent)
        monkeypatch.setattr(results, "record", lose_the_race)
        ok(table.remove(2, 2))
    assert sorted(Counter(locks).values()) == [1, 1, 1, 1, 2]  # two games, two opponents and Ann
