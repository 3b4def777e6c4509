import uuid
from collections import Counter
from datetime import datetime, timedelta
from functools import partial

import pytest
from limits import RateLimitItemPerMinute

from mia_api.auth import rate_limits
from mia_api.games import effects, join_limits
from tests.support.api import Api, code, ok
from tests.support.backend import Backend
from tests.support.database import sql
from tests.support.waiting import all_at_once, eventually
from tests.upgrades.games import table_of


def ask(api, token=None, key=None, **body):
    return api.post("/v1/quick-play", {"name": "Ann"} | body, token=token, key=key)


def sit(api, token=None, **body):
    seated = ok(ask(api, token, **body))
    table = table_of(api, seated["game"]["id"], {"me": seated["token"]})
    table.game, table.seat = seated["game"], seated["seat"]
    return table


def waits(game):
    return datetime.fromisoformat(game["starts_at"]) - datetime.fromisoformat(game["created_at"])


def test_two_strangers_get_a_private_game_with_a_clock_that_starts_when_it_is_full(api):
    first = sit(api)
    assert waits(first.game) == timedelta(seconds=30)
    second = sit(api, settings={"preset": "classic", "turn_seconds": 60})  # the same, resolved
    game = second.game
    assert (second.id, second.seat, game["status"], game["starts_at"]) == (
        first.id,
        2,
        "playing",
        None,
    )
    assert (game["visibility"], first.game["join_code"]) == ("private", None)
    assert game["settings"] == game["settings"] | {
        "turn_seconds": 60,
        "first_player": "random",
        "max_players": 2,
    }
    assert code(first.get()) == "game_not_found"
    # The game has no host token, and an empty one must not pass for it.
    for header, error in (("Bearer", "invalid_token"), ("Bearer mia_h_", "game_not_found")):
        assert code(first.request(None, "DELETE", headers={"Authorization": header})) == error
    assert sit(api).id != first.id


def test_only_those_who_ask_for_the_same_meet(api):
    wishes = [
        {},
        {"seats": 3},
        {"settings": {"lives": 1}},
        {"bot": "hard"},
        {"bots_after_seconds": 9},
    ]
    tables = [sit(api, **wish) for wish in wishes] + [sit(api, Backend(api).key) for _ in range(2)]
    assert len({table.id for table in tables}) == 7


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"settings": {"max_players": 4}}, "settings.max_players"),
        ({"settings": {"turn_seconds": 0}}, "settings.turn_seconds"),
        ({"seats": 1}, "seats"),
        ({"bots_after_seconds": 0}, "bots_after_seconds"),
    ],
)
@pytest.mark.databases("sqlite")
def test_a_wish_that_cannot_be_met_is_refused_by_name(api, body, field):
    assert ask(api, **body).json()["params"]["field"] == field


def test_a_second_press_takes_no_second_seat(api):
    key, backend = str(uuid.uuid4()), Backend(api)
    assert ok(ask(api, key=key, seats=3)) == ok(ask(api, key=key, seats=3))
    assert sit(api, seats=3).seat == 2

    ann = backend.sign_in("ann")
    table = sit(api, ann)
    assert table.token("me") == ann
    for again in (ask(api, ann), ask(api, backend.key, external_id="ann")):
        assert (code(again), again.json()["params"]["game_id"]) == ("already_seated", table.id)
    assert code(ask(api, external_id="ann")) == "missing_token"
    assert code(table.request(backend.key, "PATCH", "settings", {"lives": 1})) == "forbidden"
    assert ok(table.post(backend.key, "players", bot="easy"))["game"]["status"] == "playing"


def test_bots_take_the_free_seats_when_the_time_is_up(api, clock):
    table = sit(api, seats=4, bot="easy", settings={"lives": 1})
    other = sit(api, seats=4, bot="easy", settings={"lives": 1})
    assert other.game["starts_at"] == table.game["starts_at"]
    clock.jump(seconds=30)
    assert sit(api, seats=4, bot="easy", settings={"lives": 1}).id != table.id
    assert [player["bot"] for player in table.view("me")["players"]] == [None, None, "easy", "easy"]


def test_a_rematch_waits_only_until_its_own_starts_at(api, clock):
    table, other = (sit(api, settings={"lives": 1}) for _ in range(2))
    ok(other.remove("me", 2))
    rematch = ok(table.post("me", "rematch"))
    assert waits(rematch["game"]) == timedelta(seconds=30)
    assert sit(api, settings={"lives": 1}).seat == 1  # no stranger is seated at it
    clock.jump(seconds=30)
    game = ok(api.get(f"/v1/games/{rematch['game']['id']}", rematch["token"]))
    assert [player["bot"] for player in game["players"]] == [None, "normal"]


def test_a_table_that_everyone_has_left_takes_nobody_and_goes_a_day_later(api, clock):
    backend = Backend(api)
    table = sit(api, backend.key)
    ok(table.remove("me", 1))
    assert table.view(backend.key)["starts_at"] is None
    assert sit(api, backend.key).id != table.id
    clock.jump(hours=23, minutes=58)
    ok(table.get(backend.key))
    clock.jump(minutes=2)
    assert code(table.get(backend.key)) == "game_not_found"


def test_the_need_for_a_key_and_the_limit_on_new_games_apply(own_api, monkeypatch):
    monkeypatch.setattr(rate_limits, "NEW_GAMES", RateLimitItemPerMinute(1))
    backend = Backend(api := own_api(require_key=True))
    assert code(ask(api)) == "missing_token"
    callers = [*map(backend.sign_in, ("ann", "ann", "bob")), backend.key, backend.key]
    assert [ask(api, token).status_code for token in callers] == [201, 429, 201, 201, 201]
    api = own_api()
    assert [ask(api).status_code for _ in range(2)] == [201, 429]


@pytest.mark.databases("sqlite", "postgres")
def test_on_two_servers_tables_fill_one_at_a_time_and_bots_sit_down_once(
    serve, database_url, clock
):
    servers = all_at_once(partial(serve, workers=1), partial(serve, workers=1))
    apis = [Api(server.url) for server in servers]
    tables = all_at_once(*(partial(sit, apis[n % 2], seats=4) for n in range(20)))
    assert list(Counter(table.id for table in tables).values()) == [4] * 5
    assert {table.view("me")["status"] for table in tables} == {"playing"}

    for lives in range(1, 9):  # leaving races with starting
        first = sit(apis[0], settings={"lives": lives})
        left, second = all_at_once(
            partial(first.remove, "me", 1), partial(sit, apis[1], settings={"lives": lives})
        )
        game = second.view("me")
        assert left.status_code == 204
        assert (game["status"], game["finish_reason"]) == (
            ("finished", "aborted") if second.id == first.id else ("lobby", None)
        )

    def logged(table):
        return [
            row[0]
            for row in sql(database_url, "SELECT type FROM events WHERE game_id = :id", id=table.id)
        ]

    soon, later = (sit(apis[0], seats=3, bots_after_seconds=seconds) for seconds in (60, 600))
    clock.jump(seconds=60)
    eventually(lambda: "game_started" in logged(soon))
    for server in servers:
        server.kill()
    clock.jump(seconds=600)
    all_at_once(*(partial(server.start, wait_for=None) for server in servers))
    eventually(lambda: clock.jump(seconds=1) or "game_started" in logged(later))
    for table in (soon, later):
        assert (logged(table).count("player_joined"), logged(table).count("game_started")) == (3, 1)


def test_one_who_keeps_cancelling_cannot_close_the_queue(api, clock, monkeypatch):
    for module in (effects, join_limits):
        monkeypatch.setattr(module, "MOST_JOINS", 8)
    patient = sit(api, seats=4)
    for _ in range(10):
        restless = sit(api, seats=4)
        ok(restless.remove("me", restless.seat))
    clock.jump(seconds=30)
    assert patient.view("me")["status"] != "lobby"
