"""Which table rated quick play gives a caller, and which waiting tables it puts together."""

import pytest

from mia_api.core import jobs
from mia_api.games.actions import matching
from mia_api.games.store import tombstones
from tests.ladders.club import Club, of_players
from tests.support.api import code, ok
from tests.support.database import sql
from tests.test_controls.test_clock import advance

pytestmark = pytest.mark.databases("sqlite", "postgres")

PATIENT = {"bots_after_seconds": 3600}


def queue_all(hall, ratings, **body):
    hall.give_ratings(**ratings)
    return [hall.queue(user, **body) for user in ratings]


def test_a_table_takes_those_who_are_within_100_of_everyone_seated(hall):
    ratings = {"ann": 1500, "far": 1601, "bob": 1450, "cy": 1551, "di": 1400, "eve": 1399}
    tables = queue_all(hall, ratings, seats=4)
    assert hall.tables() == [["ann", "bob", "di"], ["far", "cy"], ["eve"]]
    game = tables[0].view("own")
    assert (game["ladder"], game["users_only"]) == ("main", True)
    assert of_players(game, "rating") == [1500, 1450, 1400]


@pytest.mark.parametrize(
    ("terms", "seconds", "is_taken"),
    [
        ({}, 4.9, False),
        ({}, 5, True),
        ({"rating_range": 145}, 0, True),
        ({"rating_range": 0, "range_per_second": 145}, 1, True),
        ({"rating_range": 144, "range_per_second": 0}, 29, False),
    ],
)
def test_a_tables_range_grows_with_each_second(hall, terms, seconds, is_taken):
    hall.give_ratings(bob=1645)
    ann = hall.queue("ann", **terms)
    hall.at(seconds)
    assert (hall.queue("bob", **terms).id == ann.id) is is_taken


def test_a_caller_gets_the_nearest_table_where_they_are_welcome(hall):
    ratings = {"old": 1400, "foe": 1700, "banning": 1500, "near": 1550, "far": 1600}
    terms = {"seats": 3, "rating_range": 0, "range_per_second": 10_000}
    tables = dict(zip(ratings, queue_all(hall, ratings, **terms), strict=True))
    ok(tables["banning"].remove("host", hall.queue("ann", **terms).seat, ban=True))
    hall.give_ratings(bob=1690)
    hall.put("foe", avoid=["bob"])
    hall.at(2)
    assert hall.queue("ann", **terms).id == tables["near"].id
    assert hall.queue("bob", **terms).id == tables["far"].id


def test_only_those_who_ask_for_the_same_meet(api, hall):
    others = [{"ladder": "w01"}, {"ladder": None}, {"rating_range": 200}, {"labels": {"a": "b"}}]
    for number, body in enumerate([{}, *others]):
        hall.queue(f"u{number}", **body)
    Club(api).queue("stranger")
    assert hall.match_at(20) == [[f"u{number}"] for number in range(5)]
    hall.queue("ann", rating_range=100, range_per_second=10)
    assert hall.tables()[0] == ["u0", "ann"]


def test_one_who_waits_gets_no_second_seat_whatever_their_rating_and_range_are_by_then(hall):
    table = hall.queue("ann")
    hall.give_ratings(ann=2000)
    refused = hall.ask("ann", rating_range=400)
    assert (code(refused), refused.json()["params"]["game_id"]) == ("already_seated", table.id)


def test_a_table_that_finds_nobody_gets_bots(api, hall):
    queue_all(hall, {"ann": 1500, "bob": 1900})
    api.advance(seconds=31)
    assert hall.tables() == [["ann", "bot"], ["bob", "bot"]]
    assert sql(api.database_url, "SELECT * FROM rated_tables") == []


def test_two_tables_are_put_together_when_the_older_ones_range_covers_both(hall):
    hall.give_ratings(bob=1800)
    hall.queue("ann")
    hall.at(5)
    hall.queue("bob")
    for seconds in (5, 12, 19.999):
        assert hall.match_at(seconds) == [["ann"], ["bob"]]
    assert hall.match_at(20) == [["ann", "bob"]]


def test_the_range_must_cover_the_two_who_are_furthest_apart(hall):
    queue_all(hall, {"a": 1500, "b": 1450, "c": 1650, "d": 1700}, seats=4)
    assert hall.match_at(14.9) == [["a", "b"], ["c", "d"]]
    assert hall.match_at(15) == [["a", "b", "c", "d"]]


def test_a_table_that_somebody_leaves_looks_again_at_once(hall):
    _, b, _ = queue_all(hall, {"a": 1500, "b": 1450, "c": 1600}, seats=3, range_per_second=0)
    assert hall.match_at(1) == [["a", "b"], ["c"]]
    ok(b.remove("own", 2))
    assert hall.match_at(1) == [["a", "c"]]


def test_of_the_tables_that_suit_it_a_table_gets_the_nearest(api, hall):
    table, *_ = queue_all(hall, {"a": 1500, "far": 1800, "near": 1350})
    hall.at(25)
    matching.match(api.service, table.id)
    assert hall.tables() == [["a", "near"], ["far"]]


def test_tables_that_do_not_fit_one_stay_apart_and_take_a_third(hall):
    queue_all(hall, {"a": 1500, "b": 1500, "c": 1650, "d": 1650, "e": 1850}, seats=3)
    assert hall.match_at(9) == [["a", "b"], ["c", "d"], ["e"]]
    assert hall.match_at(11) == [["a", "b"], ["c", "d", "e"]]


@pytest.mark.parametrize(("one", "other"), [("ann", "bob"), ("bob", "ann")])
def test_those_who_avoid_each_other_stay_apart_until_they_no_longer_do(api, hall, one, other):
    hall.put(one, avoid=[other])
    Club(api).put(other, avoid=[one])
    queue_all(hall, {"ann": 1500, "bob": 1700}, **PATIENT)
    api.advance(minutes=10)
    assert hall.tables() == [["ann"], ["bob"]]
    hall.put(one, avoid=[])
    api.advance(minutes=10)
    assert hall.tables() == [["ann", "bob"]]


@pytest.mark.parametrize("banning", [0, 1])
def test_nobody_is_moved_to_those_who_have_banned_them(hall, banning):
    tables = queue_all(hall, {"a": 1500, "b": 1700}, seats=4)
    hall.give_ratings(cy=(1500, 1700)[banning])
    ok(tables[banning].remove("host", hall.queue("cy", seats=4).seat, ban=True))
    ok(tables[1 - banning].post("host", "players", name="Cy", external_id="cy"))
    assert len(hall.match_at(29)) == 2


def test_a_user_whom_a_merge_has_left_at_two_tables_is_not_seated_twice(hall):
    queue_all(hall, {"ann": 1500, "guest": 1700})
    ok(hall.merge("guest", into="ann"))
    assert hall.match_at(29) == [["ann"], ["ann"]]


def test_a_table_whose_user_has_a_job_keeps_no_others_apart(hall, monkeypatch):
    queue_all(hall, {"ann": 1500, "bob": 1610, "cy": 1720})
    monkeypatch.setattr(jobs, "run", lambda *_: None)
    hall.put("bob", name="Bobby")
    assert hall.match_at(13) == [["ann", "cy"], ["bob"]]


@pytest.mark.breaks_games
def test_a_table_that_cannot_be_read_is_put_off_and_holds_up_no_others(api, hall, caplog):
    broken, *_ = queue_all(hall, {"ann": 1000, "bob": 1500, "cy": 1700})
    sql(api.database_url, "UPDATE games SET room = 'x' WHERE id = :id", id=broken.id)
    api.advance(seconds=20)
    assert caplog.text.count("matching_failed") == 1
    assert sql(api.database_url, "SELECT game_id FROM rated_tables") == [(broken.id,)]


def test_a_table_whose_time_is_up_takes_no_other(api, hall):
    hall.give_ratings(bob=1700)
    ann = hall.queue("ann")
    hall.at(9)
    bob = hall.queue("bob")
    hall.at(31)
    for table in (ann, bob):
        matching.match(api.service, table.id)
    api.tick("clocks")
    assert hall.tables() == [["ann", "bot"], ["bob"]]


def test_nobody_is_moved_in_the_grace_after_an_outage(api, hall):
    queue_all(hall, {"ann": 1500, "bob": 1700})
    hall.at(11)
    api.service.outages.end(api.clock.now())
    assert len(hall.match_at(20.9)) == 2
    assert len(hall.match_at(21.1)) == 1


@pytest.mark.parametrize("is_small", [True, False])
def test_a_deleted_table_is_found_by_nobody(api, hall, monkeypatch, is_small):
    monkeypatch.setattr(tombstones, "is_small", lambda *_: is_small)
    monkeypatch.setattr(jobs, "run", lambda *_: None)  # A large one is then not purged yet.
    ann, _ = queue_all(hall, {"ann": 1500, "bob": 1700})
    hall.match_at(1)
    ok(ann.request("host", "DELETE"))
    hall.queue("cy")
    assert hall.match_at(9) == [["bob"], ["cy"]]
    assert len(sql(api.database_url, "SELECT * FROM rated_tables")) == 2


@pytest.mark.databases("sqlite")
def test_a_test_servers_clock_drives_the_widening(serve_for_tests, dialect):
    club = Club(api := serve_for_tests().api)
    queue_all(club, {"ann": 1500, "bob": 2600}, range_per_second=1, **PATIENT)
    advance(api, 700)
    assert club.tables() == [["ann"], ["bob"]]
    advance(api, 301)
    assert club.tables() == [["ann", "bob"]]
