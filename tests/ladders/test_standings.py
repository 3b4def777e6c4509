"""Reading and deleting ladders."""

import random

import pytest

from mia_api.ladders import standings, store
from tests.ladders.club import Club
from tests.support.api import code, ok

pytestmark = pytest.mark.databases("sqlite", "postgres")


def all_pages(club, **params):
    page = club.page(**params)
    more = page["next_cursor"] and all_pages(club, **params | {"cursor": page["next_cursor"]})
    return page["entries"] + (more or [])


def test_pages_hold_everyone_once_and_equal_ratings_share_a_rank_across_them(api, club):
    draw = random.Random(1)
    ratings = {f"u{n}": draw.choice((-3, 0, 1480, 1500, 1500, 1501, 2100)) for n in range(50)}
    club.give_ratings(**ratings)
    club.give_ratings("other", u1=3000)
    Club(api).give_ratings(u1=3000)

    entries = all_pages(club, limit=7)

    assert sorted(each["external_id"] for each in entries) == sorted(ratings)
    assert [each["rating"] for each in entries] == sorted(ratings.values(), reverse=True)
    for entry in entries:
        assert entry["rank"] == 1 + sum(other > entry["rating"] for other in ratings.values())
    assert club.page(limit=1, external_id=entries[-1]["external_id"])["you"] == entries[-1]
    assert len(club.page()["entries"]) == 20
    assert club.page(limit=50)["next_cursor"] is None


def test_a_user_sees_their_own_entry_and_nobodys_id(api, club):
    club.put("secret-ann", name="Ann", public_id="p1")
    club.put("secret-bob", name="Bob")
    club.played("secret-ann", "secret-bob")
    phone = club.sign_in("secret-bob")
    response = api.get("/v1/ladders/main", phone, limit=1)
    page = ok(response)
    assert "secret" not in response.text.lower()
    assert (page["entries"][0]["name"], page["entries"][0]["public_id"]) == ("Ann", "p1")
    assert (page["you"]["name"], page["you"]["rank"]) == ("Bob", 2)
    assert club.page(token=phone, cursor=page["next_cursor"])["entries"] == [page["you"]]
    assert code(api.get("/v1/ladders/main", phone, external_id="secret-ann")) == "forbidden"


def test_what_is_unknown_is_empty(club):
    club.played("ann", "bob")
    assert club.page("other") == {"entries": [], "you": None, "next_cursor": None}
    assert club.page()["you"] is club.page(external_id="cy")["you"] is None
    assert club.page(token=club.sign_in("cy"))["you"] is None


def test_a_rating_is_provisional_until_ten_games_are_played(club):
    club.give_ratings(games=8, ann=1500)
    seen = []
    for _ in range(2):
        club.played("ann", "bob")
        seen.append(club.entries()["ann"]["provisional"])
    assert seen == [True, False]


def test_the_record_has_the_ladders_last_played_in_and_the_export_has_all(api, club, monkeypatch):
    monkeypatch.setattr(standings, "MOST_IN_RECORD", 3)
    monkeypatch.setattr(standings, "RANKS_PER_READ", 2)
    for name in "bcad":
        club.played("ann", "bob", ladder=name)
    club.give_ratings("a", cy=2000)
    rating = club.entries("a")["ann"]["rating"]

    ladders = ok(api.get("/v1/user", club.sign_in("ann")))["ladders"]

    own = {"rating": rating, "provisional": True, "games": 1, "wins": 1}
    ranks = {"d": 1, "a": 2, "c": 1, "b": 1}
    everything = [own | {"ladder": name, "rank": rank} for name, rank in ranks.items()]
    assert ladders == club.put("ann")["ladders"] == everything[:3]
    assert ok(club.about("ann", "GET", "/export"))["ladders"] == everything
    assert ok(club.about("di", "GET"))["ladders"] == []


def test_deleting_an_entry_lets_those_below_move_up(api, club):
    other = Club(api)
    for each, ladder in ((club, "main"), (club, "w01"), (other, "main")):
        each.give_ratings(ladder, ann=1700, bob=1600, cy=1600, di=1500)
    before = club.entries()
    for user in ("bob", "bob", "nobody"):
        ok(club.delete(external_id=user))
    assert {user: it["rank"] for user, it in club.entries().items()} == {"ann": 1, "cy": 2, "di": 3}
    assert club.entries("w01") == other.entries() == before


def test_deleting_a_ladder_spares_its_games_and_all_other_ladders(api, club, monkeypatch):
    monkeypatch.setattr(standings, "ENTRIES_PER_COMMIT", 2)
    other = Club(api)
    other.played("ann", "bob")
    club.played("ann", "bob", ladder="w01")
    finished, playing = club.played(*"abcde"), club.rated("a", "b")
    shown = finished.view()

    for _ in range(2):
        ok(club.delete())

    assert club.entries() == {}
    assert finished.view() == shown
    assert other.games() == club.games("w01") == {"ann": 1, "bob": 1}
    ok(playing.remove(2, 2))
    assert club.entries()["a"]["rating"] == other.entries()["ann"]["rating"]


def test_a_deletion_that_breaks_off_finishes_by_itself(api, club, monkeypatch):
    club.played("ann", "bob")
    with monkeypatch.context() as patch:
        patch.setattr(store, "delete_from_ladder", lambda *_: 1 / 0)
        assert code(club.delete()) == "internal_error"
    club.sign_in("main")  # A user who has the ladder's name has no part in that job.
    assert club.games() == {"ann": 1, "bob": 1}
    api.advance(minutes=1)
    assert club.entries() == {}


@pytest.mark.parametrize(
    ("method", "path", "field"),
    [
        ("GET", "main?limit=101", "limit"),
        ("GET", "main?cursor=1500", "cursor"),
        ("GET", f"main?cursor={'9' * 30}_e_{'0' * 24}", "cursor"),
        ("GET", "a%20b", "name"),
        ("GET", "a%00", "name"),
        ("DELETE", "main%0A", "name"),
        ("DELETE", "x" * 41, "name"),
        # Each of these could otherwise be taken for the whole ladder.
        ("DELETE", "main?external_id=", "external_id"),
        ("DELETE", "main?external_id", "external_id"),
        ("DELETE", "main?externalId=ann", "externalId"),
        ("DELETE", "main?external_id=a+b", "external_id"),
    ],
)
def test_bad_input_names_its_cause_and_deletes_nothing(api, club, method, path, field):
    club.played("ann", "bob")
    problem = api.request(method, f"/v1/ladders/{path}", token=club.key).json()
    assert (problem["code"], problem["errors"][0]["parameter"]) == ("validation_failed", field)
    assert len(club.entries()) == 2


def test_a_user_who_is_named_in_the_body_does_not_cost_the_ladder(api, club):
    club.played("ann", "bob")
    response = api.request("DELETE", "/v1/ladders/main", {"external_id": "ann"}, token=club.key)
    assert code(response) == "validation_failed"
    assert len(club.entries()) == 2
