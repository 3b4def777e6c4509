"""A stranger who keeps joining cannot close a lobby."""

import uuid

import pytest

from mia_api.games import join_limits
from tests.api.test_leaving import rematch_of
from tests.backends.test_daily_limit import connect_from
from tests.store.test_nothing_forgotten import restore
from tests.support.api import code, ok
from tests.support.backend import Backend, listed
from tests.support.clock import StoppedClock
from tests.support.database import everything_in

STRANGER = "203.0.113.7"


def join(table, token=None, address=STRANGER, api=None, key=None, **body):
    body = {"code": table.view("host")["join_code"], "name": "A"} | body
    options = {"token": token, "key": key, "headers": {"X-Forwarded-For": address}}
    return (api or table.api).post("/v1/join", body, **options)


def come_and_go(table, *args, **options):
    seat = ok(join(table, *args, **options))
    ok(table.remove(seat["token"], seat["seat"]))


def with_joins(table, count):
    restore(table.api, table, lambda state: state | {"tally": {"player_joined": count}})


@pytest.fixture
def two_an_hour(monkeypatch):
    monkeypatch.setattr(join_limits, "JOINS_PER_WINDOW", 2)


@pytest.mark.databases("sqlite", "postgres")
def test_an_address_joins_one_lobby_60_times_in_any_hour_on_all_servers_together(own_api):
    clock = StoppedClock()
    apis = [own_api(clock=clock) for _ in range(2)]
    table, other = (apis[0].create(1, start=False) for _ in range(2))
    for number in range(60):
        come_and_go(table, api=apis[number % 2])
        clock.jump(seconds=10)
    before, refused = everything_in(apis[0].database_url), join(table)
    assert refused.json()["params"] == {"retry_after": 3000, "limited": "joins"}
    assert (refused.status_code, everything_in(apis[0].database_url)) == (429, before)
    assert STRANGER not in before

    ok(join(table, address="203.0.113.8"))
    ok(join(other))
    clock.jump(seconds=3000)
    assert [join(table).status_code for _ in range(2)] == [201, 429]


@pytest.mark.usefixtures("two_an_hour")
def test_a_user_is_counted_from_any_address_and_the_host_and_the_key_are_not(own_api):
    backend = Backend(own_api())
    table, troll = backend.create("ann", start=False, joinable=True), backend.sign_in("troll")
    come_and_go(table, troll, address="203.0.113.1")
    come_and_go(table, backend.key, external_id="troll")
    assert code(join(table, troll)) == "rate_limited"
    assert code(join(table, backend.key, external_id="troll")) == "rate_limited"
    for token in (None, backend.sign_in("bob"), *[backend.key, table.token("host")] * 3):
        come_and_go(table, token)


@pytest.mark.usefixtures("two_an_hour")
def test_a_retry_and_a_rejected_join_do_not_count(own_api):
    table, key = own_api().create(1, start=False, settings={"max_players": 2}), str(uuid.uuid4())
    seats = [ok(join(table, key=key))["seat"] for _ in range(3)]
    assert (seats, code(join(table))) == ([2, 2, 2], "game_full")
    ok(table.remove("host", 2))
    come_and_go(table)
    assert (ok(join(table, key=key))["seat"], code(join(table))) == (2, "rate_limited")


@pytest.mark.usefixtures("two_an_hour")
def test_a_server_without_rate_limits_does_not_count(api):
    table = api.create(1, start=False)
    for _ in range(3):
        come_and_go(table)


def test_a_game_that_has_started_keeps_nothing_of_who_joined(own_api):
    table = own_api().create(1, start=False)
    ok(join(table))
    assert "recent_joins" in everything_in(table.api.database_url)
    ok(table.post("host", "start"))
    assert "recent_joins" not in everything_in(table.api.database_url)


def test_the_thousandth_join_closes_a_lobby_to_all_but_its_host_and_its_key(api):
    backend = Backend(api)
    table = backend.create("ann", start=False, joinable=True, visibility="public")
    with_joins(table, 998)
    come_and_go(table)
    assert listed(api, None, has_room=True) == [table.id]
    come_and_go(table)
    assert listed(api, None, has_room=True) == []
    for token in (None, backend.sign_in("bob")):
        assert join(table, token).json()["params"] == {"limit": 1000, "limited": "joins"}
    ok(table.post("host", "players", bot="easy"))
    ok(table.post(backend.key, "players", name="Cy"))
    ok(join(table, backend.key, external_id="bob"))

    with_joins(table, 10_000)
    assert table.post("host", "players", bot="easy").json()["params"]["limit"] == 10_000
    ok(table.post("host", "start"))


def test_one_who_keeps_leaving_a_rematch_keeps_nobody_else_out_of_it(api):
    table = api.create(3, settings={"lives": 1})
    table.play_out()
    ok(table.post(1, "rematch"))
    ok(rematch_of(table).remove("host", 1))
    with_joins(rematch_of(table), 1000)
    assert code(table.post(1, "rematch")) == "limit_reached"
    assert [ok(table.post(seat, "rematch"))["seat"] for seat in (2, 3)] == [2, 3]


@pytest.mark.usefixtures("two_an_hour")
def test_the_clients_of_a_platforms_proxy_are_counted_apart(own_api):
    table = connect_from("10.0.0.5", own_api()).create(1, start=False)
    assert [join(table).status_code for _ in range(3)] == [201, 201, 429]
    ok(join(table, address="203.0.113.8"))
