import time
from datetime import UTC, datetime, timedelta
from functools import partial

from tests.support.api import Api, code, ok
from tests.support.database import sql
from tests.support.waiting import all_at_once, eventually

CLOCK = {"turn_seconds": 86_400}


def run_down(api, table, at=1):
    """Move the deadline, which spares the test the wait."""
    sql(api.database_url, "UPDATE games SET deadline = :at WHERE id = :id", at=at, id=table.id)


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


def test_clocks_run_an_abandoned_game_to_its_end_with_no_request_coming_in(live):
    tables = [
        live.create(rolls=[31] * 3, settings={"turn_seconds": 1, "lives": 1}) for _ in range(10)
    ]
    eventually(lambda: all(timeouts(live.database_url, table) == 2 for table in tables))
    for table in tables:
        assert table.types(after=5) == [
            *["timed_out", "rolled", "claimed"],
            *["timed_out", "round_ended", "player_eliminated", "game_finished"],
        ]


def test_an_outage_costs_one_turn_and_the_clock_needs_no_request_to_resume(serve):
    server = serve()
    table = Api(server.url).create(settings=CLOCK)
    server.kill()
    run_down(server, table)
    server.start(wait_for=None)
    eventually(lambda: timeouts(server.database_url, table))
    assert table.types().count("timed_out") == 1
    assert datetime.fromisoformat(table.view()["round"]["deadline"]) > datetime.now(UTC)


def test_a_late_move_is_stale_and_the_timeout_stands(quiet_api):
    table = quiet_api.create(rolls=[66], settings=CLOCK)
    table.claims(1, 31)
    run_down(quiet_api, table)
    assert code(table.post(2, "roll")) == "stale_version"  # though they now open the next round
    assert timeouts(quiet_api.database_url, table) == 1
    ok(table.post(2, "roll"))


def test_any_request_applies_a_due_timeout_and_the_next_player_may_move_at_once(quiet_api):
    table = quiet_api.create(settings=CLOCK)
    run_down(quiet_api, table)
    assert ok(table.post(2, "roll"))["round"]["claim"]["value"] == 31
    run_down(quiet_api, table)
    assert table.view()["round"]["claim"]["value"] == 32


def test_a_move_against_its_own_deadline_either_counts_or_is_timed_out(live):
    for lead in range(0, 40_000, 2000):
        table = live.create(settings=CLOCK)
        ok(table.post(1, "roll"))
        run_down(live, table, at=time.time_ns() // 1000 + lead)
        claim, *_ = all_at_once(partial(table.post, 1, "claim", value=66), table.view, table.view)
        assert claim.is_success or code(claim) in ("stale_version", "not_your_turn")
        expected = (["claimed"], 66) if claim.is_success else (["timed_out", "claimed"], 31)
        assert (table.types(after=6), table.view()["round"]["claim"]["value"]) == expected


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
