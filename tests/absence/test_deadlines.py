"""What an absence, an extension and a reminder do to a turn's time."""

from functools import partial

import pytest

from mia_api.games import effects
from mia_api.games.store import game_rows
from tests.absence.attendance import NOTICED
from tests.support.api import code, ok
from tests.support.backend import Backend, everything_in_feed, listed


def deadline(table):
    return table.view("host")["round"]["deadline"]


@pytest.mark.parametrize(("turn_seconds", "cut_short"), [(0, 26), (100, 26), (15, 15)])
def test_an_absence_cuts_a_turn_short_and_coming_back_restores_it(workers, turn_seconds, cut_short):
    table = workers.first.create(settings={"away_seconds": 20, "turn_seconds": turn_seconds})
    own, earlier = table.view(1)["round"]["deadline"], workers.from_now(cut_short)
    workers.let_pass(NOTICED + 2)
    assert deadline(table) == earlier
    assert table.view(1)["round"]["deadline"] == own
    assert (own is None) == (turn_seconds == 0)


def test_a_turn_that_begins_while_away_has_the_whole_of_away_seconds(workers, open_stream):
    table = workers.first.create(settings={"away_seconds": 20})
    open_stream(table, 1)
    workers.let_pass(100, step=10)
    assert deadline(table) is None
    assert table.claims(1, 53)["round"]["deadline"] == workers.from_now(20)
    workers.let_pass(19.5)
    assert "timed_out" not in table.types()
    workers.let_pass(0.5)
    assert table.view()["last_result"]["by_clock"] is True


def test_who_comes_back_too_late_has_timed_out_though_no_loop_has_run(workers):
    table = workers.first.create(settings={"away_seconds": 20})
    version = table.view(1)["version"]
    workers.let_pass(NOTICED)
    workers.clock.jump(seconds=20)
    refused = table.post(1, "roll", expected_version=version)
    assert (code(refused), refused.json()["params"]["timed_out"]) == ("stale_version", True)
    assert table.types(version) == ["player_away", "timed_out", "rolled", "claimed", "player_back"]


@pytest.mark.parametrize("max_timeouts", [1, 5])
def test_a_game_that_everyone_has_deserted_ends_after_max_timeouts(api, max_timeouts):
    table = api.create(settings={"away_seconds": 10, "max_timeouts": max_timeouts, "lives": 20})
    api.advance(minutes=10)
    [out] = (each for each in table.view()["players"] if each["out_reason"])
    assert (out["out_reason"], out["timeouts"]) == ("timed_out", max_timeouts)


def test_a_preset_leaves_how_the_table_is_run_alone(api):
    settings = {"away_seconds": 9, "max_timeouts": 1, "remind_seconds": 9, "reactions": True}
    table = api.create(start=False, settings=settings)
    assert (
        ok(table.request("host", "PATCH", "settings", {"preset": "meyer"})).items()
        >= settings.items()
    )


def test_the_host_extends_the_current_turn_and_no_other(workers):
    table = workers.first.create(settings={"turn_seconds": 60})
    before = table.view()
    workers.clock.jump(seconds=50)
    for _ in range(2):
        game = ok(table.post("host", "extend", key="once", seconds=600))
    assert (game["round"]["deadline"], game["updated_at"]) == (
        workers.from_now(610),
        before["updated_at"],
    )
    assert [e["data"] for e in table.events()[before["version"] :]] == [{"seat": 1, "seconds": 600}]
    workers.let_pass(600, step=600)
    rolled = ok(table.post(1, "roll", expected_version=before["version"]))
    assert rolled["round"]["deadline"] == workers.from_now(10)
    assert ok(table.post(1, "claim", value=53))["round"]["deadline"] == workers.from_now(60)


def test_an_extension_that_comes_too_late_can_be_kept_from_the_next_player(api, clock):
    table = api.create(settings={"turn_seconds": 60})
    extend = partial(
        table.post, "host", "extend", seconds=1, expected_version=table.view()["version"]
    )
    for _ in range(2):
        ok(extend())
    clock.jump(seconds=62)
    assert code(extend()) == "stale_version"


def test_a_player_who_is_away_gains_an_extension_by_coming_back(workers):
    table = workers.first.create(settings={"turn_seconds": 60, "away_seconds": 20})
    table.view(1)
    workers.let_pass(NOTICED)
    assert ok(table.post("host", "extend", seconds=600))["round"]["deadline"] == workers.from_now(
        20
    )
    assert table.view(1)["round"]["deadline"] == workers.from_now(660 - NOTICED)


def test_an_extension_needs_a_running_clock_and_has_a_limit(api, monkeypatch):
    clocked = {"settings": {"turn_seconds": 60}}
    ended = api.create(**clocked)
    ok(ended.remove(1, 1))
    for table in (api.create(), api.create(start=False, **clocked), ended):
        assert code(table.post("host", "extend", seconds=1)) == "wrong_status"
    table = api.create(**clocked)
    for seconds in (0, 604_801, "60", None):
        assert table.post("host", "extend", seconds=seconds).json()["params"]["field"] == "seconds"
    monkeypatch.setattr(effects, "MOST_EVENTS", 1)
    ok(table.post("host", "extend", seconds=604_800))
    assert table.post("host", "extend", seconds=1).json()["params"] == {
        "limit": 1,
        "limited": "extensions",
    }


REMINDED = {"turn_seconds": 60, "remind_seconds": 20}


def reminders(backend, token=None):
    feed = everything_in_feed(backend.api, token or backend.key)
    return [item for item in feed if item["type"] == "turn_expiring"]


@pytest.mark.databases("sqlite", "postgres")
def test_a_turn_gets_one_reminder_and_another_after_an_extension(workers):
    backend = Backend(workers.first)
    table = backend.create("ann", "bob", settings=REMINDED | {"reactions": True})
    before = table.view()
    workers.let_pass(39, step=39)
    assert reminders(backend) == []
    workers.let_pass(1)
    [item] = reminders(backend, backend.sign_in("ann"))
    assert (item["seat"], item["external_id"], item["version"]) == (1, "ann", before["version"])
    assert (item["timestamp"], table.view()) == (workers.from_now(0), before)

    ok(table.post(1, "roll"))
    ok(table.post(2, "reactions", reaction="hurry"))
    workers.let_pass(5)
    ok(table.post("host", "extend", seconds=100))
    workers.let_pass(94, step=47)
    assert len(reminders(backend)) == 1
    workers.let_pass(1)
    ok(table.post(1, "claim", value=53))
    workers.let_pass(40, step=20)
    assert [item["seat"] for item in reminders(backend)] == [1, 1, 2]


def test_a_turn_that_is_shorter_or_over_or_unclocked_gets_no_reminder(workers):
    backend = Backend(workers.first)
    backend.create("ann", "bob", settings=REMINDED | {"turn_seconds": 19})
    backend.create("ann", "bob", settings=REMINDED | {"turn_seconds": 0})
    backend.finished("ann", "bob", settings=REMINDED)
    played = backend.create("ann", "bob", settings=REMINDED)
    workers.let_pass(30, step=1)
    played.claims(1, 53)
    workers.let_pass(30, step=1)
    workers.clock.jump(hours=1)  # An outage has outlasted the turn.
    workers.tick()
    assert reminders(backend) == []


@pytest.mark.databases("sqlite", "postgres")
@pytest.mark.parametrize("rival", ["another worker", "a reaction"])
def test_a_reminder_is_sent_once_whatever_it_races_with(workers, monkeypatch, rival):
    backend, clear = Backend(workers.first), game_rows.clear_reminder
    table = backend.create("ann", "bob", settings=REMINDED | {"reactions": True})

    def lose_the_race(room):
        monkeypatch.undo()
        if rival == "a reaction":
            ok(table.post(2, "reactions", reaction="hurry"))
        else:
            workers.second.tick("reminders")
        return clear(room)

    monkeypatch.setattr(game_rows, "clear_reminder", lose_the_race)
    workers.let_pass(50, step=5)
    assert len(reminders(backend)) == 1


def test_a_reminder_is_a_webhook_for_a_key_that_asks(api, receiver):
    Backend(api, receiver.url, events="turn_expiring").create("ann", "bob", settings=REMINDED)
    api.advance(seconds=110)
    sent = [(each["type"], each["data"]["external_id"]) for each in receiver.accepted()]
    assert sent == [("turn_expiring", "ann"), ("turn_expiring", "bob")]


@pytest.mark.databases("sqlite", "postgres")
def test_a_users_games_are_listed_by_their_nearest_deadline(workers):
    api, backend = workers.first, Backend(workers.first)
    ids = {
        name: backend.create("ann", "bob", settings={"turn_seconds": seconds}).id
        for name, seconds in {"a": 0, "b": 600, "c": 60, "d": 0, "e": 600, "f": 90}.items()
    }
    backend.create("ann", start=False, lobby_seconds=5)
    backend.finished("ann", "bob")
    backend.create("cy", "bob", settings={"turn_seconds": 5})
    expected = [ids["c"], ids["f"], *sorted([ids["b"], ids["e"]]), *sorted([ids["a"], ids["d"]])]
    ann, bob = map(backend.sign_in, ("ann", "bob"))
    assert listed(api, ann, order="deadline", limit=1) == expected
    assert listed(api, backend.key, external_id="ann", order="deadline") == expected
    assert listed(api, bob, order="deadline", to_act=True) == []
    assert listed(api, ann, order="deadline", status="lobby") == []

    cursor = ok(api.get("/v1/games", ann, order="deadline", limit=1))["next_cursor"]
    assert api.get("/v1/games", ann, cursor=cursor).json()["params"]["field"] == "cursor"
    assert api.get("/v1/games", backend.key, order="deadline").json()["params"]["field"] == "order"
