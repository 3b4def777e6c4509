from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import code, ok
from tests.support.waiting import held


@pytest.fixture
def later():
    with ThreadPoolExecutor(16) as pool:
        yield pool.submit


@pytest.fixture
def live(serve):
    return serve(MIA_METRICS="true").api


def test_long_polls_on_every_worker_are_answered_by_the_next_move(live, later):
    table = live.create()
    games = [later(table.get, 2, after=5, wait=60) for _ in range(6)]
    logs = [later(table.get, None, "events", after=5, wait=60) for _ in range(6)]
    held(live, *games, *logs)
    ok(table.post(1, "roll"))
    assert [ok(poll.result(20)) for poll in games] == [table.view(2)] * 6
    assert [ok(poll.result(20))["events"] for poll in logs] == [table.events()[5:]] * 6


def test_a_poll_that_is_behind_is_answered_at_once_and_one_that_runs_out_as_usual(api, later):
    table = api.create()
    log = later(table.get, 1, "events", after=5, wait=1)
    assert ok(table.get(1, after=4, wait=60)) == ok(table.get(1, after=5, wait=1)) == table.view(1)
    assert ok(log.result()) == {"events": [], "has_more": False}


def test_a_player_can_wait_for_their_turn_or_the_end(live, later):
    table = live.create(3)
    second, third = (later(table.get, seat, wait=60) for seat in (2, 3))
    ok(table.post(1, "roll"))
    held(live, second, third)
    ok(table.post(1, "claim", value=53))
    assert ok(second.result(20))["you"]["actions"] == ["roll", "challenge"]
    ok(table.remove(3, 3))
    held(live, third)
    ok(table.remove(1, 1))
    assert ok(third.result(20))["status"] == "finished"


def test_waiting_for_a_turn_needs_a_player(api):
    table = api.create()
    assert code(table.get(None, wait=5)) == "missing_token"
    assert code(table.get("host", wait=5)) == "forbidden"


def test_a_finished_game_can_be_waited_on_for_its_rematch(live, later):
    table = live.create(settings={"lives": 1})
    [poll] = held(live, later(table.get, 2, after=table.play_out()["version"], wait=60))
    rematch = ok(table.post(1, "rematch"))["game"]
    assert ok(poll.result(20))["rematch_id"] == rematch["id"]


def test_a_revoked_token_or_a_deleted_game_ends_a_poll_with_nothing_more(live, later):
    table = live.create()
    revoked = held(live, *(later(table.get, 1, after=5, wait=60) for _ in range(4)))
    ok(table.post(1, "players/1/token"))
    assert {code(poll.result(20)) for poll in revoked} == {"invalid_token"}

    orphaned = held(live, *(later(table.get, 2, after=6, wait=60) for _ in range(4)))
    ok(table.request("host", "DELETE"))
    assert {code(poll.result(20)) for poll in orphaned} == {"game_not_found"}
