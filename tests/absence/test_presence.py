"""Who is there, as two workers see it."""

from contextlib import suppress
from random import Random

import pytest
from msgspec import ValidationError
from sqlalchemy import event

from mia_api.games import effects
from mia_api.games.store import tombstones
from mia_api.realtime.store import presence_rows
from tests.absence.attendance import AWAY, NOTICED, away, comings_and_goings
from tests.support.api import Table, code, ok
from tests.support.backend import Backend, everything_in_feed, invitee
from tests.support.database import everything_in, sql

on_both = pytest.mark.databases("sqlite", "postgres")


@on_both
@pytest.mark.parametrize("start", [True, False])
def test_a_player_is_away_after_five_quiet_seconds_and_back_with_their_next_request(workers, start):
    table = workers.first.create(settings=AWAY, start=start)
    table.view(1)
    workers.let_pass(NOTICED - 0.5)
    assert away(table) == [False, False]
    workers.let_pass(0.5)
    assert away(table) == [True, False]
    assert away(workers.on_second(table), 1) == [False, False]
    assert comings_and_goings(table) == [("away", 1), ("back", 1)]


def test_a_seat_that_somebody_else_takes_has_30_seconds_and_ones_own_5(workers):
    api, backend = workers.first, Backend(workers.first)
    table = backend.create("ann", start=False, joinable=True, settings=AWAY)
    join = {"code": table.view("host")["join_code"], "name": "A"}
    ok(table.post("host", "players", name="Added"))
    ok(api.post("/v1/join", join | {"external_id": "by-key"}, token=backend.key))
    ok(api.post("/v1/join", join))
    ok(api.post("/v1/join", join, token=backend.sign_in("bob")))
    workers.let_pass(30.5)
    assert away(table) == [False, False, False, True, True]
    workers.let_pass(0.5)
    assert away(table) == [True] * 5


def test_every_request_to_the_game_counts_though_it_is_refused_or_to_another_worker(workers):
    table = workers.first.create(settings=AWAY)
    there = workers.on_second(table)
    for request in (
        lambda: table.get(2, "events"),
        lambda: there.post(2, "roll"),
        lambda: table.post(2, "start"),
        lambda: there.get(2, "stats"),
        lambda: table.get(2, "settings"),
    ):
        request()
        workers.let_pass(5)
    assert comings_and_goings(table) == []


def test_the_feed_listings_a_key_and_other_games_do_not_count(workers):
    api, backend = workers.first, Backend(workers.first)
    table, other = (backend.create("ann", "bob", settings=AWAY) for _ in range(2))
    ann = backend.sign_in("ann")
    table.view(ann)
    for _ in range(3):
        ok(api.get("/v1/feed", ann))
        ok(api.get("/v1/games", ann))
        table.view(backend.key)
        other.view(ann)
        workers.let_pass(2)
    assert (away(table)[0], away(other)[0]) == (True, False)


@on_both
def test_either_of_two_devices_keeps_a_player_there(workers, open_stream):
    backend = Backend(workers.first)
    table = backend.create("ann", {"bot": "easy"}, settings=AWAY)
    phone, laptop = open_stream(table, 1), open_stream(table, backend.sign_in("ann"))
    tablet = open_stream(workers.on_second(table), 1)
    for device in (phone, laptop, tablet):
        workers.let_pass(40, step=10)
        assert comings_and_goings(table) == []
        device.close()
    workers.let_pass(NOTICED)
    assert comings_and_goings(table) == [("away", 1)]


def test_a_connection_that_flaps_within_five_seconds_logs_nothing(workers, open_stream):
    table = workers.first.create([{"name": "Ann"}, {"bot": "easy"}], settings=AWAY)
    for side in [table, workers.on_second(table)] * 3:
        with open_stream(side, 1):
            workers.let_pass(1)
        workers.let_pass(5)
    assert comings_and_goings(table) == []


def test_after_its_limit_of_absences_a_seat_counts_as_there(workers, monkeypatch):
    table = workers.first.create([{"name": "Ann"}, {"bot": "easy"}], settings=AWAY)
    monkeypatch.setattr(effects, "MOST_EVENTS", 3)
    for _ in range(5):
        table.view(1)
        workers.let_pass(NOTICED)
    assert comings_and_goings(table) == [("away", 1), ("back", 1)] * 3
    assert (away(table), table.view()["round"]["deadline"]) == ([False, None], None)


@on_both
def test_a_stream_that_opens_just_as_the_verdict_is_made_prevents_it(
    workers, open_stream, monkeypatch
):
    table = workers.first.create([{"name": "Ann"}, {"bot": "easy"}], settings=AWAY)
    to_settle = presence_rows.to_settle

    def read_and_lose_the_race(*args):
        monkeypatch.undo()
        rows = to_settle(*args)
        open_stream(workers.on_second(table), 1)
        workers.second.tick("presence")
        return rows

    monkeypatch.setattr(presence_rows, "to_settle", read_and_lose_the_race)
    workers.let_pass(60, step=10)
    assert presence_rows.to_settle is to_settle
    assert comings_and_goings(table) == []


@on_both
def test_a_sign_that_is_written_just_after_the_verdict_brings_the_player_back(workers, open_stream):
    table = workers.first.create([{"name": "Ann"}, {"bot": "easy"}], settings=AWAY)
    workers.clock.jump(seconds=40)
    open_stream(workers.on_second(table), 1)
    workers.first.tick("absences")
    assert away(table) == [True, None]
    workers.let_pass(1)
    assert away(table) == [False, None]
    workers.let_pass(20, step=10)
    assert comings_and_goings(table) == [("away", 1), ("back", 1)]


def test_only_people_who_are_in_a_game_that_tracks_it_are_ever_there_or_away(workers):
    backend = Backend(workers.first)
    assert away(backend.create("ann", "bob")) == [None, None]
    players = ["ann", "bob", "cy", {"bot": "easy"}, invitee("di")]
    table = backend.create(*players, start=False, settings=AWAY)
    workers.let_pass(40, step=10)
    assert away(table) == [True, True, True, None, None]
    assert ok(table.post(5, "accept"))["players"][4]["away"] is False
    ok(table.post("host", "start"))
    ok(table.remove("host", 3))
    workers.let_pass(NOTICED)
    assert away(table, 3) == [True, True, None, None, True]
    for seat in (2, 4, 5):
        ok(table.remove("host", seat))
    assert away(table, 1) == [None] * 5
    assert table.types()[-1] == "game_finished"


def test_the_setting_can_be_turned_on_and_off_in_the_lobby(workers, open_stream):
    table = workers.first.create(start=False)
    stream = open_stream(table, 1)
    for _ in range(2):
        ok(table.request("host", "PATCH", "settings", AWAY))
        assert away(table) == [False, False]
        next(stream.messages)
        workers.let_pass(40, step=10)
        assert away(table) == [False, True]
        ok(table.request("host", "PATCH", "settings", {"away_seconds": 0}))
        assert away(table) == [None, None]
        while next(stream.messages)[0] != "game":
            pass


def test_going_away_is_no_change_to_the_game_and_no_feed_item(workers):
    backend = Backend(workers.first)
    table = backend.create("ann", "bob", settings=AWAY)
    before, feed = table.view(), everything_in_feed(workers.first, backend.key)
    workers.let_pass(40, step=10)
    after = table.view(1)
    assert (after["version"], after["updated_at"]) == (before["version"] + 3, before["updated_at"])
    assert everything_in_feed(workers.first, backend.key) == feed
    ok(table.post(1, "roll", expected_version=before["version"]))
    assert (
        code(table.post(1, "claim", value=53, expected_version=after["version"])) == "stale_version"
    )


@on_both
@pytest.mark.parametrize("is_small", [True, False])
def test_a_deleted_game_leaves_nothing(workers, open_stream, monkeypatch, is_small):
    monkeypatch.setattr(tombstones, "is_small", lambda *_: is_small)
    table = workers.first.create(settings=AWAY)
    with open_stream(table, 1):
        workers.let_pass(1)
        table.view(2)
        ok(table.request("host", "DELETE"))
    workers.tick()
    assert table.id not in everything_in(workers.first.database_url)


def test_a_game_that_cannot_be_read_delays_no_other(workers):
    table, broken = (workers.first.create(settings=AWAY) for _ in range(2))
    broken.view(1)
    workers.let_pass(1)
    table.view(1)
    sql(
        workers.first.database_url,
        "UPDATE games SET room = '{\"format\": 2}' WHERE id = :id",
        id=broken.id,
    )
    for _ in range(NOTICED + 1):
        with suppress(ValidationError):
            workers.tick()
        workers.clock.jump(seconds=1)
    assert away(table) == [True, False]


def writes_of(api):
    """A list that grows with each statement of this worker's that is no read."""
    found = []

    @event.listens_for(api.service.database.engine, "before_cursor_execute")
    def note(_connection, _cursor, statement, *_):
        if statement.split()[0] in ("INSERT", "UPDATE", "DELETE"):
            found.append(statement)

    return found


@on_both
def test_many_requests_and_streams_share_a_few_writes_and_other_games_need_none(
    workers, open_stream
):
    api = workers.first
    plain, *tracked = [api.create(), *(api.create(settings=AWAY) for _ in range(10))]
    writes = writes_of(api)
    open_stream(plain, 1)
    plain.view(2)
    workers.let_pass(1)
    assert writes == []
    for table in tracked:
        open_stream(table, 1)
        table.view(2)
    assert writes == []
    api.tick("presence")
    assert len(writes) == 3  # the lease, the holds and the signs
    workers.let_pass(2)
    assert len(writes) == 3


@pytest.mark.parametrize("seed", range(3))
def test_whatever_players_do_they_are_away_exactly_when_they_have_been_quiet(
    workers, open_stream, seed
):
    random = Random(seed)
    table = workers.first.create(3, settings={"away_seconds": 3600, "reactions": True})
    sides = [table, Table(workers.second, table.created)]
    streams, quiet_for = [], dict.fromkeys((1, 2, 3), -25)
    for _ in range(80):
        seat, side, chance = random.randint(1, 3), random.choice(sides), random.random()
        if chance < 0.15:
            streams.append((seat, open_stream(side, seat)))
        elif chance < 0.5 and streams:
            seat, stream = streams.pop(random.randrange(len(streams)))
            stream.close()
        else:
            side.post(seat, "reactions", reaction="wow") if chance < 0.7 else side.view(seat)
        workers.let_pass(seconds := random.choice([0, 1, 2, 4]), step=1)
        quiet_for = {each: was + seconds for each, was in (quiet_for | {seat: 0}).items()}
        quiet_for |= {holder: 0 for holder, _ in streams}
        assert away(table) == [each >= NOTICED for each in quiet_for.values()]
    assert len(comings_and_goings(table)) > 10
