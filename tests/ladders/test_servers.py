"""Crowds on two real servers, and kill -9."""

import random
from collections import Counter
from contextlib import suppress
from datetime import timedelta
from functools import partial
from itertools import combinations
from uuid import uuid4

import httpx
import pytest

from mia_api.db.tables import microseconds
from tests.faults.clients import TIMEOUT, faults_in, in_background
from tests.ladders.club import Club, assert_counts_are_right, of_players
from tests.support.api import Table, code, ok
from tests.support.database import sql
from tests.support.waiting import all_at_once, eventually

pytestmark = pytest.mark.databases("sqlite", "postgres")


@pytest.fixture
def servers(serve, database_url):
    both = [serve(workers=1, MIA_RATE_LIMIT="off") for _ in range(2)]
    yield both
    assert [fault for server in both for fault in faults_in(server)] == []
    assert_counts_are_right(database_url)


def one_move_from_the_end(club, *users):
    table = club.rated(*users, settings={"lives": 1})
    table.claims(1, 31)
    return table


def until_answered(send):
    """Repeat a request after a 503, as a client would. A crowded machine can cause one."""
    return eventually(lambda: (response := send()).status_code != 503 and [response])[0]


def assert_each_game_counts_once(club, tables):
    games, changes = Counter(), Counter()
    for table in tables:
        for player in table.view("host")["players"]:
            games[player["external_id"]] += 1
            changes[player["external_id"]] += player["rating_change"]
    assert club.games() == games
    assert {user: it["rating"] - 1500 for user, it in club.entries().items()} == changes


def test_twelve_games_of_one_user_that_end_together_each_count_once(servers):
    club = Club(servers[0].api)
    # The users sit in both orders, in which their locks could otherwise deadlock.
    pairs = [("ann", f"u{n % 4}")[:: 1 if n % 3 else -1] for n in range(12)]
    tables = [one_move_from_the_end(club, *pair) for pair in pairs]

    def end(table, server):
        send = partial(Table(server.api, table.created).post, 2, "challenge", key="last")
        return ok(until_answered(send))

    ends = all_at_once(*(partial(end, table, server) for table in tables for server in servers))

    assert ends[::2] == ends[1::2]
    assert club.games()["ann"] == 12
    assert_each_game_counts_once(club, tables)


def test_each_game_counts_once_through_kills_and_retries(serve):
    server = serve(MIA_RATE_LIMIT="off")
    club = Club(server.api)
    tables = [one_move_from_the_end(club, "ann", f"u{n % 5}") for n in range(36)]
    ended = set()

    def end(table):
        ok(until_answered(partial(table.post, 2, "challenge", key="last")))
        ended.add(table)

    def end_until_cut_off(some):
        with suppress(httpx.TransportError):
            for table in some:
                end(table)

    for first in (0, 12, 24):
        ending = [
            in_background(partial(end_until_cut_off, tables[n : first + 12 : 4]))
            for n in range(first, first + 4)
        ]
        eventually(lambda first=first: ended.intersection(tables[first:]))
        server.kill()
        for each in ending:
            each.result(TIMEOUT)
        server.start()
    for table in tables:
        end(table)

    assert_each_game_counts_once(club, tables)
    assert_counts_are_right(server.database_url)
    assert faults_in(server) == []


class Caller:
    """Asks for a table through one server, and follows it through the other."""

    def __init__(self, club, user, apis, terms):
        self.user, self.id, self.has_left, self.moves = user, None, False, 0
        self._ask, self._api = partial(club.ask, user, str(uuid4()), apis[0], **terms), apis[1]

    def sit_down(self):
        taken = ok(until_answered(self._ask))
        self.id, self.seat, self._token = taken["game"]["id"], taken["seat"], taken["token"]
        ok(self.request())

    def request(self, method="GET", route=""):
        while True:
            path = f"/v1/games/{self.id}{route.format(seat=self.seat)}"
            response = until_answered(partial(self._api.request, method, path, token=self._token))
            if response.status_code != 410:
                return response
            self.id, self.seat = (response.json()["params"][it] for it in ("game_id", "seat"))
            self.moves += 1

    def leave(self):
        response = self.request("DELETE", "/players/{seat}?if_status=lobby")
        self.has_left = response.is_success
        assert self.has_left or code(response) == "wrong_status"


STILL_DUE = """
    SELECT 1 FROM rated_tables WHERE match_at <= :now
    UNION SELECT 1 FROM presence WHERE due_at < CAST(:now AS bigint) - 1000000
"""


def let_pass(seconds, clock, database_url, present):
    """The clock stands still between steps, so a slow machine makes nobody seem to have gone."""
    until = clock.now() + timedelta(seconds=seconds)

    def all_are_noted():
        waiting = [it for it in present if ok(it.request())["status"] == "lobby"]
        due = dict(sql(database_url, "SELECT id, due_at FROM presence"))
        return all(due.get(f"{it.id}/{it.seat}", 0) > microseconds(until) for it in waiting)

    eventually(all_are_noted)
    clock.set(until, stop_for=timedelta(hours=1))


@pytest.mark.parametrize("seats", [2, 3])
def test_forty_callers_are_each_seated_once_at_a_full_table_with_nobody_whom_they_avoid(
    servers, clock, database_url, seats
):
    club, draw, apis = Club(servers[0].api), random.Random(seats), [it.api for it in servers]
    ratings = {f"u{number}": 1000 + 25 * number for number in range(40)}
    club.give_ratings(**ratings)
    foes = {frozenset((f"u{n}", f"u{n + 1}")) for n in draw.sample(range(39), 10)}
    for one, other in map(sorted, foes):
        club.put(one, avoid_add=[other])
    terms = {"seats": seats, "rating_range": 10, "range_per_second": 5, "bots_after_seconds": 3600}
    terms["settings"] = {"away_seconds": 3600, "turn_seconds": 3600}
    callers = [Caller(club, user, draw.sample(apis, 2), terms) for user in ratings]
    draw.shuffle(callers)
    leaving, going = callers[:8], callers[8:16]
    present = set()
    let_pass(11, clock, database_url, present)  # The grace after the start is then over.

    # Each step makes tables due, which the servers move while these requests arrive.
    for step in range(9):
        new, late = (callers[first::4] if 0 <= first < 4 else [] for first in (step, step - 1))
        calls = [it.sit_down for it in new] + [it.leave for it in late if it in leaving]
        if calls:
            all_at_once(*calls)
        present = {it for it in (*present, *new) if it not in going and not it.has_left}
        let_pass(4, clock, database_url, present)
    eventually(lambda: not sql(database_url, STILL_DUE, now=microseconds(clock.now())))

    games = ok(club.api.get("/v1/games", club.key, limit=100))["games"]
    seated = [(user, game["id"]) for game in games for user in of_players(game, "external_id")]
    assert len(dict(seated)) == len(seated)
    for caller in callers:
        response = caller.request()
        if caller.has_left or (caller in going and response.is_error):
            is_forgotten = caller.has_left or caller.id not in [game["id"] for game in games]
            assert code(response) == ("game_not_found" if is_forgotten else "removed")
            assert caller.user not in dict(seated)
        else:
            assert ok(response)["id"] == dict(seated)[caller.user]
    for game in games:
        users = of_players(game, "external_id")
        assert (game["status"] == "playing") == (len(users) == seats)
        assert foes.isdisjoint(map(frozenset, combinations(users, 2)))
    assert any(caller.moves for caller in callers)
