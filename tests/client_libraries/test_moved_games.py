"""A player's client goes on when rated quick play moves them to another table."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, repeat
from uuid import uuid4

import pytest
from mia_client import Problem

from tests.client_libraries.network import answer
from tests.ladders.club import Club
from tests.support.api import code, ok
from tests.support.waiting import eventually

SETTINGS = {"turn_seconds": 604_800, "reactions": True, "first_player": "first_seat"}


class Hall(Club):
    """Each user waits at a table of their own, by avoiding those who came earlier."""

    def __init__(self, api):
        super().__init__(api)
        self.waiting, self._seconds = {}, 1000

    def open(self, *users, seats=4):
        for user in users:
            self.put(user, avoid=list(self.waiting))
            self.waiting[user] = self.queue(
                user, seats=seats, settings=SETTINGS, bots_after_seconds=604_800
            )
        return [self.waiting[user] for user in users]

    def move(self, user, avoid=()):
        """A table looks for another again before its age has doubled."""
        self.put(user, avoid=avoid)
        self._seconds *= 2
        ok(self.api.post("/v1/test/clock", {"advance_seconds": self._seconds}))
        eventually(lambda: self.waiting[user].get("host").status_code == 410)


@pytest.fixture
def server(serve_for_tests):
    return serve_for_tests(workers=1)


@pytest.fixture
def hall(api):
    return Hall(api)


def seen_by(table, other):
    """The table, as the player who has come from the other one sees it."""
    return table.view(other.token("own"))


def users(table):
    return [player["external_id"] for player in table.view("host")["players"]]


def answer_moved(id):
    params = {"game_id": id, "seat": 1}
    problem = {"type": "/problems/game_moved", "code": "game_moved", "params": params}
    return answer(410, json.dumps(problem), "application/problem+json")


def stir(table, times):
    """Raise the game's version."""
    for _ in range(times):
        table.tokens["own"] = ok(table.post("host", "players/1/token", key=str(uuid4())))["token"]


@pytest.mark.parametrize("stirred", ["ann", "bob"])
def test_updates_go_on_through_two_moves_with_each_log_whole(hall, sit, network, stirred):
    ann, bob, cy = hall.open("ann", "bob", "cy")
    stir(hall.waiting[stirred], 4)
    game = sit(cy, "own")
    updates = game.updates()
    assert next(updates).game == cy.view("own")

    with ThreadPoolExecutor() as pool:
        for table, user, avoid in ((bob, "cy", ["ann"]), (ann, "bob", [])):
            update = pool.submit(next, updates)
            eventually(lambda: network.held("after="))
            hall.put("cy", avoid=avoid)
            hall.move(user, avoid)
            assert update.result() == (table.events(), seen_by(table, cy), False)
            assert (game.id, game.state) == (table.id, seen_by(table, cy))
    assert game.state["you"]["seat"] == 3
    game.react("hello")
    assert next(updates).events == ann.events()[-1:]


def test_one_that_has_missed_two_moves_arrives_with_a_user_token(hall, connect):
    ann, _, cy = hall.open("ann", "bob", "cy")
    hall.move("cy", avoid=["ann"])
    hall.put("cy", avoid=[])
    hall.move("bob")
    game = connect(hall.sign_in("cy")).game(cy.id)
    assert game.get() == game.state == seen_by(ann, cy)
    assert game.id == ann.id


def test_a_long_poll_ends_with_the_new_game_and_the_next_one_waits(hall, sit, network):
    ann, bob = hall.open("ann", "bob")
    stir(bob, 1)
    game = sit(bob, "own")
    version = game.get()["version"]
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(game.get, after=version, wait=60)
        eventually(lambda: network.held(f"{bob.id}?after={version}"))
        hall.move("bob")
        assert poll.result() == seen_by(ann, bob)
        assert poll.result()["version"] == version, "the old cursor would have waited"
        assert "?after=0&wait=60" in network.requests[-1].line

        poll = pool.submit(game.get, after=version, wait=60)
        eventually(lambda: network.held(f"{ann.id}?after={version}"))
        ok(ann.post("own", "reactions", reaction="hello"))
        assert poll.result()["version"] == version + 1


def test_no_cursor_of_the_old_game_is_used_after_another_call_has_followed(hall, sit, network):
    ann, bob = hall.open("ann", "bob")
    stir(bob, 4)
    game = sit(bob, "own")
    updates = game.updates()
    version = next(updates).game["version"]
    hall.move("bob")
    game.react("hello")
    assert game.id == ann.id
    assert next(updates) == (ann.events(), seen_by(ann, bob), False)

    assert game.get(after=version, wait=60) == game.state == seen_by(ann, bob)
    assert "?after=0&wait=60" in network.requests[-1].line
    assert list(game.list_events(after=version, limit=2)) == ann.events()
    assert list(game.list_events(after=2)) == ann.events()[2:]


def test_events_go_on_with_the_new_games_first(hall, sit):
    ann, bob = hall.open("ann", "bob", seats=2)
    game, before = sit(bob, "own"), bob.events()
    events = game.events()
    assert list(islice(events, len(before))) == before
    hall.move("bob")
    ok(ann.remove("own", 1))
    assert list(events) == ann.events()
    assert (game.id, game.state) == (ann.id, None)
    assert list(sit(bob, "own").events(after=len(before))) == ann.events()


def test_a_move_between_reading_the_game_and_its_log_loses_nothing(hall, sit, network):
    ann, bob = hall.open("ann", "bob")
    network.spoil("/events", [lambda exchange: (hall.move("bob"), exchange.carry())])
    assert next(sit(bob, "own").events()) == ann.events()[0]


def test_turns_come_in_the_new_game(hall, sit, network):
    ann, bob = hall.open("ann", "bob", seats=2)
    stir(bob, 12)
    game = sit(bob, "own")
    turns = game.turns()
    with ThreadPoolExecutor() as pool:
        turn = pool.submit(next, turns)
        eventually(lambda: network.held("after="))
        hall.move("bob")
        ann.claims("own", 21)
        assert turn.result() == seen_by(ann, bob)
    assert game.concede()["last_result"]["loser_seat"] == 2
    assert network.sent("/concede")[0].body == {"expected_version": turn.result()["version"]}


def test_a_move_follows_but_not_with_a_version_of_the_old_game(hall, sit):
    ann, bob = hall.open("ann", "bob", seats=2)
    hall.move("bob")
    version = ann.claims("own", 53)["version"]
    game = sit(bob, "own")
    for _ in range(2):
        with pytest.raises(Problem, match="stale_version"):
            game.roll(expected_version=version)
    assert game.get()["version"] == version
    assert game.roll(expected_version=version)["you"]["roll"]
    assert sit(bob, "own").claim(21)["round"]["claim"]["seat"] == 2


def test_a_player_who_thinks_is_heard_from_at_the_new_table(hall, connect, network):
    """The move is feigned, because a jump of the clock would make the players away."""
    old, new = (hall.create("ann", "bob", settings={"away_seconds": 600}) for _ in range(2))
    updates = connect(hall.sign_in("ann")).game(old.id).updates()
    next(updates)
    network.spoil(old.id, repeat(answer_moved(new.id)))
    eventually(lambda: len(network.sent(new.id)) > 3)


@pytest.mark.parametrize("reads", ["never", "before", "before and after"])
def test_a_player_leaves_by_the_seat_that_they_were_given(hall, sit, reads):
    ann, bob = hall.open("ann", "bob")
    game = sit(bob, "own")
    if "before" in reads:
        game.get()
    hall.move("bob")
    if "after" in reads:
        game.get()
    assert (users(ann), bob.seat) == (["ann", "bob"], 1)
    game.remove_player(bob.seat, if_status="lobby")
    assert users(ann) == ["ann"]


def test_a_seat_that_was_not_theirs_is_not_sent_on(hall, sit, network):
    ann, bob = hall.open("ann", "bob")
    (game := sit(bob, "own")).get()
    hall.move("bob")
    with pytest.raises(Problem, match="game_moved"):
        game.remove_player(2)
    assert network.sent(ann.id) == []
    game.get()
    with pytest.raises(Problem, match="forbidden"):
        game.remove_player(3)
    assert users(ann) == ["ann", "bob"]


def test_a_token_is_rotated_for_the_new_seat(hall, sit):
    ann, bob = hall.open("ann", "bob")
    hall.move("bob")
    new = sit(bob, "own").rotate_token(1)
    assert new["seat"] == ann.view(new["token"])["you"]["seat"] == 2
    assert code(ann.get(bob.token("own"))) == "game_not_found"
    assert ann.view("own")["you"]["seat"] == 1


def test_a_second_process_repeats_a_request_that_has_followed(hall, sit):
    ann, bob = hall.open("ann", "bob")
    hall.move("bob")
    key = str(uuid4())
    first, second = (sit(bob, "own").react("hello", idempotency_key=key) for _ in range(2))
    assert first == second == seen_by(ann, bob)


def test_a_keys_client_does_not_follow(hall, sit, network):
    ann, bob = hall.open("ann", "bob")
    game = sit(bob, "host")
    updates = game.updates()
    next(updates)
    hall.move("bob")
    for call in (game.get, game.delete, lambda: game.remove_player(1), lambda: next(updates)):
        with pytest.raises(Problem, match="game_moved") as refusal:
            call()
        assert refusal.value.params == {"game_id": ann.id, "seat": None}
    assert (game.id, network.sent(ann.id), users(ann)) == (bob.id, [], ["ann", "bob"])


def test_a_service_that_only_ever_points_onwards_is_given_up_on(connect, network):
    network.spoil("", repeat(answer_moved("g_1")))
    with pytest.raises(Problem, match="game_moved"):
        next(connect().game("g_0").updates())
    assert len(network.requests) == 11
