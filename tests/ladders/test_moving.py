"""What a move between tables does for its players, and its races."""

import re
from functools import partial
from uuid import uuid4

import pytest

from mia_api.games import effects
from mia_api.games.actions import matching
from mia_api.games.store import queries, rated_tables, tombstones
from mia_api.users import erasure
from tests.faults.clients import TIMEOUT, Listener, in_background
from tests.ladders.club import Club, of_players
from tests.support.api import code, ok
from tests.support.backend import everything_in_feed
from tests.support.database import everything_in, sql
from tests.support.waiting import held

pytestmark = pytest.mark.databases("sqlite", "postgres")


@pytest.fixture
def wait(hall):
    """Seats Ann and Bob at two tables, which suit each other after 10 s."""

    def seat_both(**body):
        hall.give_ratings(ann=1500, bob=1700)
        return hall.queue("ann", **body), hall.queue("bob", key="bob's", **body)

    return seat_both


def moved_to(response):
    assert (response.status_code, code(response)) == (410, "game_moved")
    return tuple(response.json()["params"][name] for name in ("game_id", "seat"))


def test_a_moved_player_is_told_where_to_go_and_plays_there_with_their_token(hall, wait):
    hall.put("bob", public_id="p2")
    ann, bob = wait(settings={"first_player": "first_seat", "lives": 1})
    hall.match_at(10)

    for who in ("own", hall.sign_in("bob")):
        for method, route in (("GET", ""), ("GET", "stream"), ("DELETE", "players/1")):
            assert moved_to(bob.request(who, method, route)) == (ann.id, 2)
    assert moved_to(bob.request("host", "DELETE")) == (ann.id, None)

    ann.claims(1, 31)
    game = ok(ann.post(bob.token("own"), "challenge"))
    assert of_players(game, "rating") == [1500, 1700]
    assert of_players(game, "public_id") == [None, "p2"]
    assert hall.games() == {"ann": 21, "bob": 21}


def test_nobody_else_learns_of_the_move(api, hall, wait):
    ann, bob = wait()
    hall.match_at(10)
    other = Club(api)
    strangers = (
        None,
        ann.token("own"),
        "mia_p_guess",
        hall.sign_in("cy"),
        other.key,
        other.sign_in("bob"),
    )
    assert {code(bob.get(who)) for who in strangers} == {"game_not_found"}
    ok(hall.about("bob", "DELETE", "/tokens"))
    assert code(bob.get("own")) == "game_not_found"


def test_the_old_id_tells_of_the_move_for_a_day(api, hall, wait):
    ann, bob = wait()
    hall.match_at(10)
    hall.at(86_409)
    api.tick("clearing")
    assert moved_to(bob.get("own")) == (ann.id, 2)
    hall.at(86_410)
    assert code(bob.get("own")) == "game_not_found"
    api.tick("clearing")
    assert sql(api.database_url, "SELECT * FROM moved_seats") == []


def test_after_two_moves_the_first_id_names_the_last_table(hall):
    hall.give_ratings(ann=1300, bob=1600, cy=1710)
    ann, bob, cy = (hall.queue(user, seats=4, range_per_second=20) for user in ("ann", "bob", "cy"))
    assert hall.match_at(2) == [["ann"], ["bob", "cy"]]
    assert moved_to(cy.get("own")) == (bob.id, 2)
    assert hall.match_at(16) == [["ann", "bob", "cy"]]
    assert [moved_to(each.get("own")) for each in (bob, cy)] == [(ann.id, 2), (ann.id, 3)]

    ok(ann.remove(cy.token("own"), 3))
    assert moved_to(cy.remove("own", 1)) == (ann.id, 3)  # so that leaving twice stays harmless


@pytest.mark.parametrize("is_small", [True, False])
def test_a_repeat_of_the_request_for_a_table_gets_the_new_one(
    api, hall, wait, is_small, monkeypatch
):
    monkeypatch.setattr(tombstones, "is_small", lambda *_: is_small)
    ann, bob = wait()
    hall.match_at(10)
    api.tick("jobs")
    again = ok(hall.ask("bob", key="bob's"))
    assert (again["game"]["id"], again["seat"], again["token"]) == (ann.id, 2, bob.token("own"))
    assert hall.tables() == [["ann", "bob"]]

    ok(hall.about("bob", "DELETE"))
    assert not re.search("['\"]bob", everything_in(api.database_url), re.IGNORECASE)


def test_a_player_who_has_missed_their_new_token_still_gets_it(hall, wait):
    ann, bob = wait()
    rotate = partial(bob.post, "own", "players/1/token")
    token = ok(rotate(key := str(uuid4())))["token"]
    hall.match_at(10)
    assert ok(rotate(key)) == {"seat": 2, "token": token}
    assert code(rotate(str(uuid4()))) == code(bob.get("own")) == "game_not_found"
    assert moved_to(bob.get(token)) == (ann.id, 2)


def test_the_feed_tells_of_the_move(api, hall, wait):
    ann, bob = wait()
    hall.match_at(10)
    for token in (hall.key, hall.sign_in("bob")):
        told = [(it["game_id"], it["type"], it["reason"]) for it in everything_in_feed(api, token)]
        assert (ann.id, "game_started", None) in told
        assert [it for it in told if it[0] == bob.id] == [(bob.id, "game_deleted", "moved")]


def test_streams_and_long_polls_of_the_old_id_end(api, hall, wait):
    ann, bob = wait()
    api.listen()
    [poll] = held(api, in_background(lambda: bob.get("own", wait=60)))
    stream = Listener(bob, "own")
    hall.match_at(10)
    assert moved_to(poll.result(TIMEOUT)) == (ann.id, 2)
    assert stream.to_the_end()[-1]["type"] == "player_joined"


def test_both_have_waited_so_either_is_a_no_show_at_their_first_timeout(api, hall, wait):
    ann, _ = wait(settings={"first_player": "first_seat"})
    hall.match_at(10)
    ann.claims(1, 31)
    api.advance(seconds=61)
    assert of_players(ann.view("own"), "out_reason") == [None, "no_show"]
    assert hall.games() == {"ann": 20, "bob": 20}


def test_a_bot_that_the_key_has_added_moves_too(hall, wait):
    _, bob = wait(seats=3)
    ok(bob.post("host", "players", bot="easy"))
    assert hall.match_at(10) == [["ann", "bob", "bot"]]


def test_tokens_that_are_revoked_stay_so(hall, wait):
    ann, bob = wait()
    hall.update(revoke_user_tokens=True)
    assert hall.match_at(10) == [["ann", "bob"]]
    assert code(ann.get(bob.token("own"))) == "game_not_found"


def test_nobody_is_moved_or_joined_while_they_seem_to_have_gone(api, hall, wait):
    for table in (tables := wait(settings={"away_seconds": 15})):
        table.view("own")
    api.tick("presence")
    hall.at(9)
    tables[0].view("own")
    api.tick("presence")
    assert hall.match_at(10) == [["ann"], ["bob"]]
    api.tick("absences")
    assert hall.match_at(12) == [["ann"], []]


def test_a_move_gives_time_to_reconnect_but_no_new_time_to_arrive(api, hall):
    terms = {"seats": 4, "settings": {"away_seconds": 15}, "bots_after_seconds": 600}
    hall.give_ratings(gone=1700, yet_to_come=1700)
    ann, gone, _ = (hall.queue(user, **terms) for user in ("ann", "gone", "yet_to_come"))
    hall.at(7)
    gone.view("own")
    api.tick("presence")
    hall.match_at(10)

    def seated_at(seconds):
        hall.at(seconds)
        ann.view("own")
        for task in ("presence", "absences"):
            api.tick(task)
        return hall.tables()

    assert seated_at(15) == [["ann", "gone", "yet_to_come"]]
    assert seated_at(17) == seated_at(30) == [["ann", "yet_to_come"]]
    assert seated_at(32) == [["ann"]]


def test_the_bans_of_both_tables_hold_after_a_move(hall, wait):
    ann, bob = wait(seats=4)
    for table, user in ((ann, "both"), (bob, "both"), (bob, "cy")):
        seat = ok(table.post("host", "players", name="X", external_id=user))["seat"]
        ok(table.remove("host", seat, ban=True))
    hall.match_at(10)
    hall.give_ratings(cy=1600, di=1600)
    assert hall.queue("di", seats=4).id == ann.id != hall.queue("cy", seats=4).id


def test_a_user_who_is_being_erased_is_not_moved_out_of_the_erasures_way(
    api, hall, wait, monkeypatch
):
    wait()
    with monkeypatch.context() as patch:
        patch.setattr(erasure, "take_out", lambda *_: 1 / 0)
        assert code(hall.about("bob", "DELETE")) == "internal_error"
    assert hall.match_at(10) == [["ann"], ["bob"]]


@pytest.fixture
def overtake(monkeypatch):
    """Runs a rival once, just before the next call of a function: by default, a game's saving."""

    def arrange(rival, module=effects, name="save"):
        go_on = getattr(module, name)

        def lose_the_race(*args):
            monkeypatch.setattr(module, name, go_on)
            rival()
            return go_on(*args)

        monkeypatch.setattr(module, name, lose_the_race)

    return arrange


def go_away(hall, table):
    table.view("own")
    hall.api.tick("presence")
    hall.at(17)
    hall.api.tick("absences")


AWAY = {"settings": {"away_seconds": 15}}
RIVALS = {
    "the mover leaves": (lambda _, __, bob: ok(bob.remove("own", 1)), [["ann"], []]),
    "the other leaves": (lambda _, ann, __: ok(ann.remove("own", 1)), [[], ["bob"]]),
    "the mover goes away": (lambda hall, _, bob: go_away(hall, bob), [["ann"], []]),
    "the other goes away": (lambda hall, ann, _: go_away(hall, ann), [[], ["bob"]]),
    "the mover avoids": (lambda hall, *_: hall.put("bob", avoid=["ann"]), [["ann"], ["bob"]]),
    "the other avoids": (lambda hall, *_: hall.put("ann", avoid=["bob"]), [["ann"], ["bob"]]),
    "one joins the mover": (
        lambda hall, *_: hall.queue("high", **AWAY),
        [["ann"], ["bob", "high"]],
    ),
    "one joins the other": (lambda hall, *_: hall.queue("low", **AWAY), [["ann", "low"], ["bob"]]),
    "the mover is erased": (lambda hall, *_: ok(hall.about("bob", "DELETE")), [["ann"], []]),
    "the key deletes the other": (lambda _, ann, __: ok(ann.request("host", "DELETE")), [["bob"]]),
    "another server moves them": (lambda hall, *_: hall.match_at(10), [["ann", "bob"]]),
}


@pytest.mark.parametrize("name", RIVALS)
@pytest.mark.parametrize("step", [(queries, "by_ids"), (effects, "save")], ids=["early", "late"])
def test_a_move_that_is_overtaken_changes_nothing(hall, wait, overtake, name, step):
    rival, expected = RIVALS[name]
    hall.give_ratings(low=1490, high=1710)
    ann, bob = wait(**AWAY)
    overtake(lambda: rival(hall, ann, bob), *step)
    assert hall.match_at(10) == expected


def test_a_move_that_the_bots_overtake_changes_nothing(api, hall, wait, overtake):
    wait()
    overtake(lambda: (hall.at(31), api.tick("clocks")))
    assert hall.match_at(10) == [["ann", "bot"], ["bob", "bot"]]


def test_one_whose_leaving_is_overtaken_by_a_move_is_told_where_they_sit(hall, wait, overtake):
    ann, bob = wait()
    overtake(lambda: hall.match_at(10))
    assert moved_to(bob.remove("own", 1, if_status="lobby")) == (ann.id, 2)


def test_a_caller_whose_table_moves_away_opens_another(hall, wait, overtake):
    wait()
    hall.give_ratings(cy=1700)
    overtake(lambda: hall.match_at(10))
    hall.queue("cy")
    assert hall.tables() == [["ann", "bob"], ["cy"]]


def test_a_caller_is_not_seated_beside_one_whom_they_avoid_and_who_has_just_moved_in(
    hall, wait, overtake
):
    wait(seats=3)
    hall.put("cy", avoid=["bob"])
    overtake(lambda: hall.match_at(10), queries, "by_id")
    hall.queue("cy", seats=3)
    assert hall.tables() == [["ann", "bob"], ["cy"]]


def test_a_table_that_changes_while_it_looks_for_another_stays_due(api, hall, overtake):
    hall.give_ratings(a=1500, b=1450, c=1600)
    terms = {"seats": 3, "range_per_second": 0}
    a, b, c = (hall.queue(user, **terms) for user in "abc")
    matching.match(api.service, c.id)
    overtake(lambda: ok(b.remove("own", 2)), rated_tables, "postpone")
    matching.match(api.service, a.id)
    assert hall.match_at(1) == [["a", "c"]]
