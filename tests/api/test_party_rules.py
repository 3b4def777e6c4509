"""Showing Mia, the toast and the reverse, as a client meets them."""

import pytest

from mia_api.games.bot_turns import MOST_SHOWS
from mia_api.rules.settings import Settings
from tests.arena.runs import most_moves
from tests.support.api import code, ok
from tests.support.backend import Backend, everything_in_feed

PARTY = {"show_mia": "all_others", "toast_roll": 32, "reverse_roll": 31}
OFF = {"show_mia": "off", "toast_roll": 0, "reverse_roll": 0}
MIA = {"dice": [2, 1], "value": 21}


def patch(table, **changes):
    return table.request("host", "PATCH", "settings", changes)


def pointers(response):
    assert code(response) == "validation_failed"
    return [each["pointer"] for each in response.json()["errors"]]


@pytest.mark.databases("sqlite", "postgres")
def test_a_shown_mia_is_logged_with_its_result(api):
    table = api.create(3, rolls=[42, 21], settings=PARTY)
    version = table.claims(1, 53)["version"]
    assert ok(table.post(2, "roll"))["you"]["actions"] == ["claim", "show"]
    game = ok(table.post(2, "show", expected_version=version + 1))
    assert game["last_result"] == {
        "round_number": 1,
        "kind": "show",
        "claim": {"seat": 1, "value": 53, "kind": "roll"},
        "challenger_seat": None,
        "roll": MIA,
        "loser_seat": None,
        "penalty": 1,
        "by_clock": False,
        "loser_seats": [1, 3],
        "shown_seat": 2,
    }
    assert table.view(2) == game
    assert [event["data"] for event in table.events()[version + 1 :]] == [
        {"seat": 2, "roll": MIA},
        {"result": game["last_result"]},
        {"round_number": 2, "seat": 3},
    ]


def test_a_reverse_begins_a_turn_with_a_clock_and_an_item_of_its_own(api):
    backend = Backend(api)
    table = backend.create("a", "b", "c", rolls=[42, 31], settings=PARTY | {"turn_seconds": 60})
    before = table.claims(1, 53)
    assert (before["direction"], before["round"]["claim_has_dice"]) == (1, True)
    api.advance(seconds=50)
    table.shows(2)
    api.advance(seconds=50)
    game = table.view(1)
    assert (game["direction"], game["round"]["claim_has_dice"]) == (-1, False)
    assert game["you"] == {"seat": 1, "roll": None, "actions": ["roll"], "claims": []}
    assert table.post(1, "challenge").json()["params"]["reason"] == "dice_gone"
    turns = [e["seat"] for e in everything_in_feed(api, backend.key) if e["type"] == "turn_started"]
    assert turns == [1, 2, 1]


def test_a_move_that_ones_own_reverse_made_stale_is_not_blamed_on_a_later_timeout(api):
    table = api.create(rolls=[31, 42], settings=PARTY)
    version = ok(table.post(1, "roll"))["version"]
    ok(table.post(1, "show"))
    table.claims(2, 53)
    ok(table.post("host", "timeout"))
    assert table.post(1, "show", expected_version=version).json()["params"]["timed_out"] is False


def test_a_users_own_export_lists_show_and_the_keys_does_not(api):
    backend = Backend(api)
    ok(backend.create("ann", "bob", rolls=[21], settings=PARTY).post(1, "roll"))
    [own] = ok(api.get("/v1/user/export", backend.sign_in("ann")))["games"]
    [keys] = ok(backend.about("ann", "GET", "/export"))["games"]
    assert own["game"]["you"]["actions"] == ["claim", "show"]
    assert keys["game"]["you"] == own["game"]["you"] | {"roll": None, "actions": ["claim"]}


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"show_mia": True}, "show_mia"),
        ({"show_mia": "everyone"}, "show_mia"),
        ({"toast_roll": 21}, "toast_roll"),
        ({"toast_roll": 12}, "toast_roll"),
        ({"toast_roll": "32"}, "toast_roll"),
        ({"toast_roll": False}, "toast_roll"),
        ({"reverse_roll": 21}, "reverse_roll"),
        ({"reverse_roll": 13}, "reverse_roll"),
        ({"reverse_roll": -31}, "reverse_roll"),
        ({"toast_roll": 31, "reverse_roll": 31}, "reverse_roll"),
    ],
)
def test_a_bad_value_is_refused_by_name_wherever_settings_are_taken(api, settings, field):
    for path, more in (("games", {}), ("quick-play", {"name": "Ann"}), ("analysis", {})):
        refused = api.post(f"/v1/{path}", {"settings": settings} | more)
        assert pointers(refused) == [f"#/settings/{field}"]
        assert "21" not in (refused.json()["params"]["choices"] or ())
    table = api.create(start=False)
    assert pointers(patch(table, lives=3, **settings)) == [f"#/{field}"]
    assert table.view("host") == table.created["game"]


def test_a_change_cannot_make_the_two_rolls_the_same_but_can_swap_them(api):
    table = api.create(start=False, settings=PARTY)
    assert pointers(patch(table, toast_roll=31)) == ["#/toast_roll"]
    assert pointers(patch(table, reverse_roll=32)) == ["#/reverse_roll"]
    assert table.view("host") == table.created["game"]
    assert ok(patch(table, toast_roll=31, reverse_roll=32))["toast_roll"] == 31
    assert ok(patch(table, toast_roll=0, reverse_roll=0))["toast_roll"] == 0


def test_they_are_off_by_default_and_a_preset_resets_them(api):
    assert api.create().view()["settings"].items() >= OFF.items()
    table = api.create(start=False, settings=PARTY)
    changed = ok(patch(table, preset="party", toast_roll=31))
    assert changed.items() >= (OFF | {"toast_roll": 31}).items()


def test_a_rematch_keeps_the_rules_and_starts_in_the_first_direction(api):
    table = api.create(rolls=[31, 21], settings=PARTY | {"lives": 1})
    table.shows(1)
    assert table.shows(2)["direction"] == -1
    game = ok(table.post(1, "rematch"))["game"]
    assert (game["direction"], game["settings"]["reverse_roll"]) == (1, 31)


@pytest.mark.parametrize(("name", "value"), [*PARTY.items(), ("show_mia", "next_player")])
def test_analysis_advises_showing_in_place_of_a_lie(api, name, value):
    roll = 21 if name == "show_mia" else value
    position = {"settings": {name: value}, "others_lives": [6, 6], "to_beat": 66, "roll": roll}
    answer = ok(api.post("/v1/analysis", position))
    [show] = [it for it in answer["moves"] + answer["other_moves"] if it["action"] == "show"]
    assert (answer["basis"], show["win_chance"]) == ("estimated", answer["win_chance"])


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("rolls", [[32], [31], [42, 31], [42, 31, 42, 32]], ids=str)
def test_no_dice_keep_the_cup_among_the_bots(api, level, rolls):
    players = [{"name": "Ann"}, *[{"bot": level}] * 19]
    table = api.create(players, rolls=[42, 42, *rolls * (900 // len(rolls))], settings=PARTY)
    version = table.view()["version"]
    assert table.claims(1, 31)["round"]["turn_seat"] == 1
    types = table.types(after=version)
    assert 0 < types.count("shown") <= MOST_SHOWS
    assert len(types) <= most_moves(Settings(**PARTY))
