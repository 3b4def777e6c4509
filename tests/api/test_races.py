from collections import Counter
from functools import partial

import pytest

from tests.support.waiting import all_at_once

pytestmark = pytest.mark.databases("sqlite", "postgres")


def outcomes(responses):
    return Counter(r.json()["code"] if r.is_error else "ok" for r in responses)


def test_simultaneous_joins_fill_each_seat_once(live):
    table = live.create(0, start=False, settings={"max_players": 12})
    code = table.view("host")["join_code"]
    responses = all_at_once(
        *(partial(live.post, "/v1/join", {"code": code, "name": f"P{n}"}) for n in range(20))
    )
    assert outcomes(responses) == {"ok": 12, "game_full": 8}
    for n, response in enumerate(responses):
        if response.is_success:
            game = table.view(response.json()["token"])
            assert game["players"][game["you"]["seat"] - 1]["name"] == f"P{n}"
    assert table.types() == ["game_created", *["player_joined"] * 12]


def test_of_simultaneous_rolls_one_counts_and_its_dice_are_the_ones_in_the_cup(live):
    for _ in range(5):
        table = live.create()
        responses = all_at_once(*[partial(table.post, 1, "roll")] * 8)
        assert outcomes(responses) == {"ok": 1, "action_not_allowed": 7}
        assert [r.json() for r in responses if r.is_success] == [table.view(1)]


def test_a_player_cannot_both_believe_and_challenge(live):
    for _ in range(5):
        table = live.create(rolls=[31])
        version = table.claims(1, 66)["version"]
        responses = all_at_once(partial(table.post, 2, "roll"), partial(table.post, 2, "challenge"))
        assert outcomes(responses)["ok"] == 1
        assert table.types(version) in (["rolled"], ["round_ended", "round_started"])


def test_whoever_joins_as_the_game_starts_is_either_in_it_or_told_so(live):
    for _ in range(5):
        table = live.create(start=False)
        join = partial(live.post, "/v1/join", {"code": table.view(1)["join_code"], "name": "Cy"})
        started, *joins = all_at_once(partial(table.post, "host", "start"), join, join, join)
        assert outcomes(joins).keys() <= {"ok", "join_code_not_found"}
        assert len(started.json()["players"]) == 2 + outcomes(joins)["ok"]
