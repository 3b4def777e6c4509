"""Nobody is matched with a player who has closed the app."""

import pytest

from mia_api.games.store import queues
from tests.absence.attendance import AWAY, NOTICED, away
from tests.support.api import Table, code, ok
from tests.support.backend import Backend


def wait_for_strangers(api, token=None, **wish):
    wish = {"name": "Ann", "settings": AWAY} | wish
    return Table.of_seat(api, ok(api.post("/v1/quick-play", wish, token=token)))


def test_whoever_goes_away_loses_the_seat_and_the_others_keep_theirs(workers, open_stream):
    gone, patient = (wait_for_strangers(workers.first, seats=3) for _ in range(2))
    stream = open_stream(patient, 2)
    workers.let_pass(NOTICED)
    assert next(stream.messages)[1]["data"] == {"seat": 1, "reason": "away"}
    assert [player["seat"] for player in patient.view(2)["players"]] == [2]
    assert (code(gone.get(1)), gone.get(1).json()["params"]) == ("removed", {"reason": "away"})
    ok(gone.remove(1, 1, if_status="lobby"))


@pytest.mark.databases("sqlite", "postgres")
@pytest.mark.parametrize(("seconds", "is_matched"), [(NOTICED - 0.5, True), (NOTICED, False)])
def test_no_stranger_is_matched_with_them(workers, seconds, is_matched):
    first = wait_for_strangers(workers.first)
    workers.let_pass(seconds)
    assert (wait_for_strangers(workers.second).id == first.id) is is_matched


@pytest.mark.databases("sqlite", "postgres")
def test_going_away_while_being_matched_has_one_outcome(workers, monkeypatch):
    first, find_oldest = wait_for_strangers(workers.first, settings=AWAY), queues.find_oldest

    def read_and_lose_the_race(*args):
        monkeypatch.undo()
        room = find_oldest(*args)
        workers.let_pass(NOTICED)
        return room

    monkeypatch.setattr(queues, "find_oldest", read_and_lose_the_race)
    second = wait_for_strangers(workers.second)
    assert (second.view(1)["status"], code(first.get(1))) == ("lobby", "removed")


@pytest.mark.parametrize("is_by_key", [True, False])
def test_no_bot_game_is_started_or_lost_for_one_who_has_gone(workers, is_by_key):
    backend = Backend(workers.first)
    token = backend.key if is_by_key else backend.sign_in("ann")
    table = wait_for_strangers(workers.first, token, external_id="ann")
    workers.let_pass(40, step=1)
    game = table.view(backend.key)
    assert (game["status"], game["players"]) == ("lobby", [])
    assert ok(backend.about("ann", "GET"))["games"] == 0


def test_the_bots_wait_a_moment_for_a_sign_that_another_worker_has_yet_to_write(workers):
    table = wait_for_strangers(workers.first, bots_after_seconds=5)
    workers.let_pass(4.5)
    table.view(1)
    workers.clock.jump(seconds=0.5)
    for loop in ("absences", "clocks"):
        workers.second.tick(loop)
    workers.let_pass(1)
    assert table.view(1)["status"] == "playing"


def test_one_who_stays_gets_the_bots(workers, open_stream):
    open_stream(table := wait_for_strangers(workers.first), 1)
    workers.let_pass(30, step=10)
    assert table.view(1)["status"] == "playing"


def test_in_the_lobby_of_its_rematch_a_player_keeps_the_seat(workers):
    ann, bob = (wait_for_strangers(workers.first, settings=AWAY | {"lives": 1}) for _ in range(2))
    ann.tokens |= {2: bob.token(2), "host": ann.token(1)}
    ann.play_out()
    rematch = Table.of_seat(workers.first, ok(ann.post(1, "rematch")))
    workers.let_pass(NOTICED)
    assert [each["away"] for each in ok(ann.post(2, "rematch"))["game"]["players"]] == [True, False]
    assert away(rematch, 1) == [False, False]


def test_a_late_cancel_forfeits_nothing(api):
    ann, _ = (wait_for_strangers(api) for _ in range(2))
    before = ann.view(1)
    refused = ann.remove(1, 1, if_status="lobby")
    assert refused.json()["params"] == {"status": "playing", "needed_status": "lobby"}
    assert (code(refused), ann.view(1)) == ("wrong_status", before)
