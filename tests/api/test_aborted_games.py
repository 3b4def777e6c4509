"""Nobody wins or loses a game that they did not play."""

import pytest

from tests.support.api import Table, code, ok
from tests.support.backend import Backend, everything_in_feed, listed
from tests.support.database import sql

CLOCK = {"turn_seconds": 60}


@pytest.fixture
def backend(api):
    return Backend(api)


def record(backend, user):
    found = ok(backend.about(user, "GET"))
    return found["games"], found["wins"]


def outcome(game):
    players = [(each["place"], each["out_reason"]) for each in game["players"]]
    return game["finish_reason"], game["winner_seats"], players


def quick_table(backend, *users, **wish):
    """They sit down in this order, and seat 1 opens."""
    wish["settings"] = {"first_player": "first_seat"} | wish.get("settings", {})
    bodies = (wish | {"name": user, "external_id": user} for user in users)
    seats = [ok(backend.api.post("/v1/quick-play", each, token=backend.key)) for each in bodies]
    return Table(backend.api, seats[-1] | {"player_tokens": seats, "host_token": backend.key})


@pytest.mark.databases("sqlite", "postgres")
def test_a_game_that_nobody_played_has_no_result_anywhere(api, receiver):
    backend = Backend(api, receiver.url, "game_finished")
    played = backend.finished("ann", "bob")
    table = backend.create("ann", "bob", rolls=None, settings=CLOCK)
    api.advance(hours=1)

    game = table.view(1)
    assert outcome(game) == ("aborted", [], [(None, "timed_out"), (None, None)])
    assert table.events()[-1]["data"] == {"winner_seats": [], "finish_reason": "aborted"}
    assert (record(backend, "ann"), record(backend, "bob")) == ((1, 1), (1, 0))
    assert [each["claims"] for each in ok(table.get(1, "stats"))["players"]] == [0, 0]
    assert listed(api, backend.sign_in("bob"), order="finished") == [table.id, played.id]
    assert everything_in_feed(api, backend.sign_in("bob"))[-1]["type"] == "game_finished"
    assert outcome(receiver.accepted()[-1]["data"]["game"]) == outcome(game)


@pytest.mark.parametrize("change", ["delete", "merge", "erase"])
def test_what_was_never_in_a_record_is_not_taken_out_of_it(api, backend, change):
    backend.finished("ann", "bob")
    aborted = backend.create("ann", "cy", settings=CLOCK)
    missed = quick_table(backend, "ann", "bob", "cy", seats=3)
    ok(missed.remove(1, 1))
    ok(missed.post(2, "roll"))
    ok(missed.remove(2, 2))
    api.advance(hours=1)
    if change == "delete":
        for table in (aborted, missed):
            ok(table.request("host", "DELETE"))
    else:
        ok(backend.merge("ann", into="di") if change == "merge" else backend.about("ann", "DELETE"))
    records = [record(backend, user) for user in ("ann", "di")]
    assert (
        records
        == {
            "delete": [(1, 1), (0, 0)],
            "merge": [(0, 0), (1, 1)],
            "erase": [(0, 0), (0, 0)],
        }[change]
    )
    assert sql(api.database_url, "SELECT * FROM user_totals WHERE games < 0") == []


def test_a_walkover_counts(api, backend):
    table = backend.create("ann", "bob", settings=CLOCK | {"max_timeouts": 1})
    table.claims(1, 53)
    api.advance(seconds=60)
    assert outcome(table.view(1)) == ("last_player_in", [1], [(1, None), (2, "timed_out")])
    assert (record(backend, "ann"), record(backend, "bob")) == ((1, 1), (1, 0))


def test_an_aborted_game_can_be_played_again_and_that_one_counts(api, backend):
    table = backend.create("ann", "bob", settings=CLOCK | {"lives": 1})
    api.advance(hours=1)
    seats = [ok(table.post(seat, "rematch")) for seat in (1, 2)]
    again = Table(api, table.created | {"game": seats[0]["game"], "player_tokens": seats})
    assert len(again.play_out()["winner_seats"]) == 1
    assert [record(backend, user)[0] for user in ("ann", "bob")] == [1, 1]


def test_one_who_closes_the_app_loses_no_game_against_a_bot(api, backend):
    table = quick_table(backend, "ann")
    api.advance(seconds=30 + 60)
    assert outcome(table.view(1)) == ("aborted", [], [(None, "no_show"), (None, None)])
    assert record(backend, "ann") == (0, 0)


@pytest.mark.databases("sqlite", "postgres")
def test_a_stranger_waits_one_turn_for_them_and_wins_nothing(api, backend):
    table = quick_table(backend, "gone", "bob")
    api.advance(seconds=60)
    assert outcome(table.view(2)) == ("aborted", [], [(None, "no_show"), (None, None)])
    assert table.events()[-3]["data"] == {"seat": 1, "reason": "timed_out"}
    assert record(backend, "gone") == record(backend, "bob") == (0, 0)


def test_whoever_filled_the_table_gets_the_usual_timeouts(api, backend):
    table, timeouts = quick_table(backend, "ann", "filler"), []
    while (game := table.view(1))["status"] == "playing":
        if game["you"]["actions"]:
            table.step()
        else:
            api.advance(seconds=60)
            timeouts.append(table.view(1)["players"][1]["timeouts"])
    assert timeouts == [1, 2, 3]
    assert outcome(game) == ("aborted", [], [(None, None), (None, "no_show")])


@pytest.mark.parametrize("by", [2, "host"])
def test_a_cancel_or_a_removal_just_after_the_table_fills_is_no_loss(backend, by):
    table = quick_table(backend, "ann", "bob")
    ok(table.remove(by, 2))
    assert outcome(table.view(2)) == ("aborted", [], [(None, None), (None, "no_show")])
    assert record(backend, "ann") == record(backend, "bob") == (0, 0)
    assert code(table.post(1, "roll")) == "wrong_status"


def test_a_no_show_at_a_larger_table_spoils_nobody_elses_result(api, backend):
    table = quick_table(backend, "gone", "bob", "cy", seats=3)
    api.advance(seconds=60)
    table.claims(2, 53)
    ok(table.post(3, "roll"))
    ok(table.remove(3, 3))
    assert outcome(table.view(2)) == (
        "last_player_in",
        [2],
        [(3, "no_show"), (1, None), (2, "left")],
    )
    assert [record(backend, user) for user in ("gone", "bob", "cy")] == [(0, 0), (1, 1), (1, 0)]


def test_the_rematch_of_a_quick_game_has_no_shows_too(api, backend):
    table = quick_table(backend, "ann", "bob", settings={"lives": 1})
    table.play_out()
    ok(table.post(1, "rematch"))
    again = Table.of_seat(api, ok(table.post(2, "rematch")))
    api.advance(seconds=60)
    assert outcome(again.view(2)) == ("aborted", [], [(None, "no_show"), (None, None)])
