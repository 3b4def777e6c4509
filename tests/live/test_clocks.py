from datetime import datetime, timedelta
from functools import partial

import pytest

from mia_api.games import access, deadlines
from tests.support.api import Api, code, ok
from tests.support.clock import StoppedClock
from tests.support.database import everything_in, sql
from tests.support.waiting import all_at_once, eventually

CLOCK = {"turn_seconds": 86_400}


def timeouts(database_url, table):
    query = "SELECT count(*) FROM events WHERE game_id = :id AND type = 'timed_out'"
    return sql(database_url, query, id=table.id)[0][0]


def time_left(game):
    return datetime.fromisoformat(game["round"]["deadline"]) - datetime.fromisoformat(
        game["updated_at"]
    )


def test_the_clock_covers_a_whole_turn_and_starts_again_with_the_next(api):
    table = api.create(3, settings=CLOCK)
    deadline = table.view()["round"]["deadline"]
    ok(table.post(1, "roll"))
    ok(table.remove(3, 3))
    assert table.view()["round"]["deadline"] == deadline
    assert time_left(ok(table.post(1, "claim", value=53))) == timedelta(days=1)
    assert api.create().view()["round"]["deadline"] is None


@pytest.mark.databases("sqlite", "postgres")
def test_clocks_run_an_abandoned_game_to_its_end_with_no_request_coming_in(live, clock):
    tables = [live.create(rolls=[31] * 3, settings=CLOCK | {"lives": 1}) for _ in range(10)]
    for turns in (1, 2):
        clock.jump(days=1)
        eventually(lambda turns=turns: all(timeouts(live.database_url, t) == turns for t in tables))
    for table in tables:
        assert table.types(after=5) == [
            *["timed_out", "rolled", "claimed"],
            *["timed_out", "round_ended", "player_eliminated", "game_finished"],
        ]


def test_an_outage_costs_one_turn_and_the_clock_needs_no_request_to_resume(serve, clock):
    server = serve()
    table = Api(server.url).create(settings=CLOCK)
    server.kill()
    clock.jump(days=30)
    server.start(wait_for=None)
    eventually(lambda: clock.jump(seconds=1) or timeouts(server.database_url, table))
    assert table.types().count("timed_out") == 1
    assert datetime.fromisoformat(table.view()["round"]["deadline"]) > clock.now()


def test_under_another_wsgi_server_the_loops_start_with_the_first_request(own_api, clock):
    api = own_api(runs_loops=True)
    table = api.create(settings=CLOCK)
    clock.jump(days=1)
    eventually(lambda: timeouts(api.database_url, table))


def test_a_late_move_is_stale_and_the_timeout_stands(api, clock):
    table = api.create(rolls=[66], settings=CLOCK)
    table.claims(1, 31)
    clock.jump(days=1)
    assert code(table.post(2, "roll")) == "stale_version"  # though they now open the next round
    assert timeouts(api.database_url, table) == 1
    ok(table.post(2, "roll", expected_version=table.view()["version"]))
    ok(table.post(2, "claim", value=53))


@pytest.mark.parametrize(("seconds", "lives"), [(0, 5), (4.9, 5), (5, 3)])
def test_a_challenge_just_after_the_timeout_does_not_lift_the_next_rounds_mia(
    own_api, seconds, lives
):
    api = own_api(clock=(clock := StoppedClock()))
    table = api.create(rolls=[66, 21], settings=CLOCK | {"next_opener": "winner"})
    table.claims(1, 53)
    clock.jump(days=1)
    api.tick("clocks")
    table.claims(1, 21)
    clock.jump(seconds=seconds)
    response = table.post(2, "challenge")
    assert table.view()["players"][1]["lives"] == lives
    if seconds < 5:
        assert (code(response), response.json()["params"]["timed_out"]) == ("stale_version", True)


def test_the_next_players_timeout_does_not_end_that_guard(own_api):
    api = own_api(clock=(clock := StoppedClock()))
    table = api.create(rolls=[31], settings={"turn_seconds": 2})
    for _ in range(2):
        clock.jump(seconds=2)
        api.tick("clocks")
    assert code(table.post(1, "roll")) == code(table.post(2, "roll")) == "stale_version"


def test_a_forced_timeout_makes_no_move_stale(api):
    table = api.create(rolls=[66], settings=CLOCK)
    table.claims(1, 53)
    ok(table.post("host", "timeout"))
    ok(table.post(2, "roll"))


def test_any_request_applies_a_due_timeout_and_the_next_player_may_move_at_once(api, clock):
    table = api.create(settings=CLOCK)
    clock.jump(days=1)
    assert ok(table.post(2, "roll"))["round"]["claim"]["value"] == 31
    clock.jump(days=1)
    assert table.view()["round"]["claim"]["value"] == 32


@pytest.mark.databases("sqlite", "postgres")
def test_a_move_against_its_own_deadline_either_counts_or_is_timed_out(live, clock):
    for lead in range(0, 40, 2):
        table = live.create(settings=CLOCK)
        deadline = datetime.fromisoformat(ok(table.post(1, "roll"))["round"]["deadline"])
        clock.set(deadline - timedelta(milliseconds=lead))
        claim, *_ = all_at_once(partial(table.post, 1, "claim", value=66), table.view, table.view)
        assert claim.is_success or code(claim) in ("stale_version", "not_your_turn")
        expected = (["claimed"], 66) if claim.is_success else (["timed_out", "claimed"], 31)
        assert (table.types(after=6), table.view()["round"]["claim"]["value"]) == expected
        ok(table.request("host", "DELETE"))


def test_a_test_games_host_can_run_the_clock_out_until_a_player_is_removed(api):
    table = api.create(rolls=[31] * 9)
    while (game := ok(table.post("host", "timeout")))["status"] == "playing":
        pass
    assert [player["status"] for player in game["players"]] == ["left", "active"]
    assert table.events()[-3]["data"] == {"seat": 1, "reason": "timed_out"}
    assert code(table.post("host", "timeout")) == "wrong_status"
    assert code(api.create(settings=CLOCK).post("host", "timeout")) == "not_a_test_game"


def test_a_stale_move_is_told_whether_the_clock_has_played_its_turn(api):
    def timed_out(seat, version):
        problem = table.post(seat, "claim", value=66, expected_version=version).json()
        assert problem["code"] == "stale_version"
        return problem["params"]["timed_out"]

    table = api.create(rolls=[31] * 9)
    first_turn = ok(table.post(1, "roll"))["version"]
    second_turn = ok(table.post("host", "timeout"))["version"]
    assert (timed_out(1, first_turn), timed_out(2, first_turn)) == (True, False)
    assert not timed_out(1, second_turn + 100)

    table.claims(2, 53)
    assert not timed_out(1, second_turn)
    for _ in range(3):
        ok(table.post("host", "timeout"))
    assert all(player["timeouts"] for player in table.view()["players"])
    assert (timed_out(1, first_turn), timed_out(2, second_turn)) == (True, False)


def test_a_turn_that_its_player_ended_with_a_challenge_did_not_time_out(api):
    table = api.create(rolls=[66, 31])
    version = table.claims(1, 53)["version"]
    ok(table.post(2, "challenge"))
    assert ok(table.post("host", "timeout"))["players"][1]["timeouts"] == 1
    assert (
        table.post(2, "challenge", expected_version=version).json()["params"]["timed_out"] is False
    )


def test_loading_a_game_changes_nothing_though_its_deadline_has_passed(api, clock):
    table = api.create(settings=CLOCK)
    clock.jump(days=1)
    stored = everything_in(api.database_url)
    room = access.load(api.service.database, table.id)
    assert everything_in(api.database_url) == stored
    assert deadlines.apply_due(api.service, room).game.version > room.game.version
