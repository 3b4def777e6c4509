"""A player can read the rolls that they have seen."""

import pytest

from mia_api.games.store import tombstones
from tests.support.api import Table, code, ok
from tests.support.database import sql, stored_rolls

pytestmark = pytest.mark.databases("sqlite", "postgres")

ANN = {"name": "Ann"}


def test_each_seat_gets_its_own_rolls_in_the_lobby_in_play_and_afterwards(api):
    table = api.create(rolls=[53, 64, 11], start=False, settings={"lives": 1})
    empty = {"rolls": [], "has_more": False, "complete": True}
    assert ok(table.get(1, "players/1/rolls")) == empty
    ok(table.post("host", "start"))
    seq = ok(table.post(1, "roll"))["version"]
    first = {"seq": seq, "seat": 1, "roll": {"dice": [5, 3], "value": 53}}
    assert ok(table.get(1, "players/1/rolls")) == empty | {"rolls": [first]}
    ok(table.post(1, "claim", value=31))
    table.claims(2, 32)
    table.claims(1, 41)
    assert ok(table.post(2, "challenge"))["status"] == "finished"
    assert (table.own_rolls(1), table.own_rolls(2)) == ([53, 11], [64])
    assert code(table.get(1, "rolls")) == "not_open_dice"


def test_pages_count_only_the_seats_own_rolls(api):
    table = api.create(rolls=[53, 64, 11, 65, 22])
    for seat, value in zip((1, 2, 1, 2, 1), (31, 32, 41, 42, 43), strict=True):
        table.claims(seat, value)
    first = ok(table.get(1, "players/1/rolls", limit=2))
    last = ok(table.get(1, "players/1/rolls", limit=1, after=first["rolls"][-1]["seq"]))
    assert [
        ([each["roll"]["value"] for each in page["rolls"]], page["has_more"])
        for page in (first, last)
    ] == [([53, 11], True), ([22], False)]


@pytest.mark.parametrize("open_dice", [False, True])
def test_a_blind_reroll_is_not_listed_even_once_it_is_lifted(api, open_dice):
    table = api.create(open_dice=open_dice, settings={"blind_reroll": True, "lives": 1})
    seen = ok(table.post(1, "roll"))["you"]["roll"]["value"]
    ok(table.post(1, "reroll"))
    ok(table.post(1, "claim", value=53))
    assert ok(table.post(2, "challenge"))["status"] == "finished"
    assert table.own_rolls(1) == [seen]
    assert stored_rolls(table) == [(1, seen)]


def test_the_clocks_roll_is_kept_though_bots_roll_on_in_the_same_change(api):
    players = [ANN, *[{"bot": "normal"}] * 3]
    table = api.create(players, rolls=[53, 64, 65, 66], settings={"turn_seconds": 60})
    api.advance(seconds=60)
    assert table.types().count("rolled") > 1
    assert table.own_rolls(1) == [53]
    assert stored_rolls(table) == [(1, 53)]


def test_a_bots_rolls_before_a_persons_do_not_take_their_place(api):
    table = api.create([{"bot": "normal"}, ANN], rolls=[31, 64])
    ok(table.post(2, "roll"))
    assert stored_rolls(table) == [(2, 64)]


def test_a_shown_roll_is_listed_like_any_other(api):
    table = api.create(3, rolls=[32, 31], settings={"toast_roll": 32, "reverse_roll": 31})
    table.shows(1)
    table.shows(1)
    assert table.own_rolls(1) == [32, 31]


def test_a_refused_or_repeated_roll_adds_nothing(api):
    table = api.create(rolls=[53, 64])
    for _ in range(2):
        ok(table.post(1, "roll", key="k"))
    assert table.post(1, "roll").is_error
    assert table.own_rolls(1) == [53]


@pytest.mark.parametrize("seat", [0, 2, 3, 4])
def test_another_persons_a_bots_and_an_empty_seat_are_forbidden(api, seat):
    table = api.create([ANN, {"name": "Bob"}, {"bot": "easy"}])
    problem = table.get(1, f"players/{seat}/rolls").json()
    assert problem["detail"] == "This needs that seat's token, and you sent the token of seat 1."


def test_the_response_is_neither_cached_nor_compressed(api):
    headers = {"Accept-Encoding": "gzip, br"}
    response = api.create().request(1, "GET", "players/1/rolls", headers=headers)
    assert (response.status_code, response.headers["Cache-Control"]) == (200, "no-store")
    assert not {"content-encoding", "etag"} & response.headers.keys()


def test_the_rolls_go_to_the_new_token_and_stay_after_leaving_but_not_after_a_ban(api):
    table = api.create(3, rolls=[53])
    ok(table.post(1, "roll"))
    old, table.tokens[1] = table.tokens[1], ok(table.post(1, "players/1/token"))["token"]
    assert code(table.get(old, "players/1/rolls")) == "invalid_token"
    ok(table.remove(1, 1))
    assert table.own_rolls(1) == [53]
    ok(table.remove("host", 1, ban=True))
    assert code(table.get(1, "players/1/rolls")) == "banned"


def test_a_rematch_has_rolls_of_its_own(api):
    table = api.create([ANN, {"bot": "easy"}], settings={"lives": 1})
    table.play_out()
    before = table.own_rolls(1)
    rematch = Table.of_seat(api, ok(table.post(1, "rematch")))
    assert ok(rematch.get(1, "players/1/rolls")) == {
        "rolls": [],
        "has_more": False,
        "complete": True,
    }
    assert table.own_rolls(1) == before != []


@pytest.mark.parametrize("is_small", [True, False])
@pytest.mark.parametrize("by", ["host", "retention"])
def test_they_go_with_their_game(own_api, monkeypatch, is_small, by):
    monkeypatch.setattr(tombstones, "is_small", lambda *_: is_small)
    api = own_api(retention_days=1)
    table = api.create(rolls=[53])
    ok(table.post(1, "roll"))
    assert stored_rolls(table) == [(1, 53)]
    if by == "host":
        ok(table.request("host", "DELETE"))
    else:
        api.advance(days=2)
        api.tick("jobs")
    assert sql(api.database_url, "SELECT roll FROM events") == []
