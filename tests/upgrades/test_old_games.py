"""An older release's game gets from its log exactly what a new one keeps as it goes."""

import json

import pytest
from sqlalchemy.exc import IntegrityError

from mia_api.games.store import encoding
from tests.api import twins
from tests.support.api import ok
from tests.support.backend import Backend
from tests.support.commands import mia_api
from tests.support.database import sql

pytestmark = pytest.mark.databases("sqlite", "postgres")

ADDED = (
    "finish_reason",
    "start_when_full",
    "counting",
    "reads",
    "quick_play",
    "out_reason",
    "place",
    "rotations",
    "counts",
    "first_lives",
    "open_dice",
)


def in_format_1(state):
    old = json.loads(state, object_hook=lambda each: {k: each[k] for k in each if k not in ADDED})
    return json.dumps(old | {"format": 1}, separators=(",", ":"))


def as_1_0_0_left_them(url):
    for table in ("seats", "user_totals"):
        sql(url, f"DELETE FROM {table}")
    blank = "UPDATE games SET format = 1, turn_seat = NULL, open_until = NULL, state = :state"
    for id, state in sql(url, "SELECT id, state FROM games"):
        sql(url, f"{blank} WHERE id = :id", id=id, state=in_format_1(state))


def stored(url):
    queries = ("games ORDER BY id", "seats ORDER BY game_id, seat", "user_totals ORDER BY 1, 2")
    games, *others = (sql(url, f"SELECT * FROM {each}") for each in queries)
    # A default may be written out or left out, so states are compared as they are read.
    return [row._asdict() | {"state": encoding.parse(row.state)} for row in games], others


@pytest.fixture
def tables(api):
    backend = Backend(api)
    settings = {"lives": 1, "equal_claims": True}
    tables = [
        backend.create("ann", "bob", "cy", {"bot": "easy"}, settings=settings),
        backend.create("ann", "bob", test={}),
        backend.create("ann", "bob"),
        backend.create("ann", start=False, joinable=True),
    ]
    ok(tables[0].remove("host", 2))
    tables[0].play_out()
    ok(tables[0].remove(1, 1))
    ok(tables[1].post(1, "roll"))  # or it would be aborted, which 1.0.0 did to no game
    while ok(tables[1].post("host", "timeout"))["status"] == "playing":
        pass
    tables[2].claims(1, 53)
    twins.plan(api, seed=1)  # every kind of move
    return tables


@pytest.mark.parametrize("by", ["migrate", "a worker's loop", "being read"])
def test_an_upgraded_game_is_stored_as_a_new_one_would_be(api, tables, by):
    url = api.database_url
    before = stored(url)
    as_1_0_0_left_them(url)
    assert stored(url) != before
    if by == "migrate":
        assert "Upgrading 6 games" in mia_api(url, "migrate").stderr
    elif by == "being read":
        for (id,) in sql(url, "SELECT id FROM games"):
            ok(api.get(f"/v1/games/{id}"))
    else:
        api.tick("clearing")
    assert stored(url) == before


@pytest.mark.parametrize("is_of_1_0_0", [False, True])
@pytest.mark.parametrize("by", ["migrate", "a worker's loop"])
def test_a_game_gets_the_times_that_a_new_one_would_have(api, tables, by, is_of_1_0_0):
    url = api.database_url
    before = stored(url)
    sql(url, "UPDATE games SET started_at = NULL, finished_at = NULL")
    sql(url, "UPDATE seats SET finished_at = NULL")
    if is_of_1_0_0:
        as_1_0_0_left_them(url)
    if by == "migrate":
        assert "when 4 games started and finished" in mia_api(url, "migrate").stderr
    else:
        api.tick("clearing")
    assert stored(url) == before


def test_a_1_0_0_server_cannot_write_over_an_upgraded_game(api):
    api.create()
    [(state,)] = sql(api.database_url, "SELECT state FROM games")
    with pytest.raises(IntegrityError):
        sql(api.database_url, "UPDATE games SET state = :state", state=in_format_1(state))
