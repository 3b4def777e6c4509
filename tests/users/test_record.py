from functools import partial

import pytest

from mia_api.users import record
from tests.support.api import ok
from tests.support.backend import Backend
from tests.support.database import sql
from tests.support.waiting import all_at_once

pytestmark = pytest.mark.databases("sqlite", "postgres")


def test_a_record_sums_the_finished_real_games_that_are_still_stored(api, backend):
    played = [backend.create("ann", "bob", settings={"lives": 2}) for _ in range(3)]
    for table in (*played, backend.create("ann", "bob", test={})):
        table.play_out()
    backend.create("ann", "bob").claims(1, 53)
    ok(played.pop().request("host", "DELETE"))
    ok(played[0].remove(1, 1))  # after the end, which must not count it again

    record = ok(backend.about("ann", "GET"))
    assert record | {"avoid": None} == ok(api.get("/v1/user", backend.sign_in("ann")))
    assert record["games"] == 2
    assert record["wins"] == sum(1 in table.view()["winner_seats"] for table in played)
    of_games = [ok(table.get(None, "stats"))["players"][0] for table in played]
    for name, total in record["stats"].items():
        assert "seconds" in name or total == sum(each[name] for each in of_games)

    for table in played:
        ok(table.request("host", "DELETE"))
    assert ok(backend.about("ann", "GET")) == ok(backend.about("unknown", "GET")) | {
        "external_id": "ann"
    }
    assert not sql(
        api.database_url, "SELECT * FROM user_totals WHERE owner = :key", key=backend.name
    )


def test_games_that_end_at_once_are_each_counted(live):
    backend = Backend(live)
    tables = [backend.create(*users) for users in [("ann", "bob"), ("bob", "ann")] * 6]
    for response in all_at_once(*(partial(table.remove, 2, 2) for table in tables)):
        ok(response)
    record = ok(backend.about("ann", "GET"))
    assert (record["games"], record["wins"]) == (12, 6)


def test_an_export_has_every_game_that_they_sat_in_as_they_may_see_it(api, backend):
    finished, playing = backend.finished("bob", "ann"), backend.create("ann", "bob", rolls=[53])
    left = backend.create("bob", "ann", start=False, metadata={"a": "b"})
    ok(left.remove(2, 2))
    ok(left.post("host", "players", name="Again", external_id="ann"))
    ok(left.remove("host", 3))
    ok(playing.post(1, "roll"))

    token, games, query = backend.sign_in("ann"), [], {"limit": 1}
    while query.get("cursor", True):
        page = ok(api.get("/v1/user/export", token, **query))
        games, query["cursor"] = games + page["games"], page["next_cursor"]

    assert [each["events"] for each in games] == [
        left.events()[2:],
        playing.events(),
        finished.events(),
    ]
    assert (games[0]["game"], games[1]["game"]["you"]["roll"]["value"]) == (None, 53)
    assert [player["external_id"] for player in games[2]["game"]["players"]] == [None, "ann"]
    games[1]["game"]["you"]["roll"] = None
    for_the_key = [each | {"rolls": None, "rolls_complete": None} for each in games]
    assert ok(backend.about("ann", "GET", "/export"))["games"] == for_the_key


@pytest.mark.parametrize("events_per_read", [1, 4, 7])
def test_an_export_has_each_long_log_whole(api, backend, events_per_read, monkeypatch):
    monkeypatch.setattr(record, "EVENTS_PER_READ", events_per_read)
    tables = [backend.finished("ann", "bob"), backend.create("bob", "ann", start=False)]
    backend.create("bob", "cy")
    games = ok(backend.about("ann", "GET", "/export"))["games"]
    assert [each["events"] for each in games] == [table.events() for table in tables[::-1]]
