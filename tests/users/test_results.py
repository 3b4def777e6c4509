"""What a backend needs to keep leagues: labels, and games by their time of finishing."""

from datetime import datetime, timedelta, timezone

import pytest

from tests.support.api import code, ok
from tests.support.backend import Backend, listed

GOLD = {"league": "gold", "season": "7"}


def sit(api, token=None, **wish):
    return ok(api.post("/v1/quick-play", {"name": "Ann"} | wish, token=token))["game"]


def test_every_watcher_sees_labels_and_a_rematch_keeps_them(api, backend):
    table = backend.finished("ann", "bob", labels=GOLD)
    assert table.view()["labels"] == ok(table.post(1, "rematch"))["game"]["labels"] == GOLD
    assert api.create().view()["labels"] == {}


def test_quick_play_matches_only_equal_labels(api):
    pools = [{}, GOLD, GOLD | {"season": "8"}, {"league": "gold"}]
    tables = [sit(api, labels=labels) for labels in pools]
    assert [game["labels"] for game in tables] == pools
    assert sit(api, labels=dict(reversed(GOLD.items())))["id"] == tables[1]["id"]
    assert sit(api)["id"] == tables[0]["id"]


@pytest.mark.parametrize("path", ["/v1/games", "/v1/quick-play"])
@pytest.mark.parametrize(
    "labels", [{str(n): "" for n in range(11)}, {"n" * 41: ""}, {"n": "v" * 101}, {"n": 1}, "gold"]
)
def test_bad_labels_are_refused_by_name(api, path, labels):
    assert api.post(path, {"labels": labels}).json()["params"]["field"].startswith("labels")


def test_a_quick_table_has_the_metadata_of_the_key_that_opened_it(api, backend):
    first, second = (sit(api, backend.key, metadata={"by": by}) for by in ("first", "second"))
    assert (second["id"], second["metadata"]) == (first["id"], None)
    assert ok(api.get(f"/v1/games/{first['id']}", backend.key))["metadata"] == {"by": "first"}
    for token, problem in [(None, "missing_token"), (backend.sign_in("ann"), "forbidden")]:
        body = {"name": "Ann", "metadata": {"by": "a phone"}}
        assert code(api.post("/v1/quick-play", body, token=token)) == problem


def test_a_game_shows_the_times_of_its_start_and_its_end_for_good(backend, clock):
    def times():
        game = table.view()
        return [game["started_at"], game["finished_at"]]

    table = backend.create("ann", "bob", start=False)
    seen = [times()]
    for change in (
        lambda: table.post("host", "start"),
        lambda: table.post(1, "roll"),
        lambda: table.remove(2, 2),
        lambda: backend.about("ann", "DELETE", "/tokens"),
    ):
        clock.jump(minutes=1)
        ok(change())
        seen.append(times())
    at = {event["type"]: event["at"] for event in table.events()}
    start, end = at["game_started"], at["game_finished"]
    assert seen == [[None, None], [start, None], [start, None], [start, end], [start, end]]


@pytest.fixture
def by_finish(api, backend, clock):
    """Ann's games, the last to finish first. They were made in another order."""
    tables = [backend.create("ann", "bob") for _ in range(6)]
    finished = [tables[n] for n in (3, 0, 4, 2, 1)]
    for table in reversed(finished):
        clock.jump(seconds=1)
        ok(table.remove(2, 2))
    ok(backend.about("bob", "DELETE", "/tokens"))
    Backend(api).finished("ann", "bob")
    return [table.view() for table in finished]


@pytest.mark.databases("sqlite", "postgres")
@pytest.mark.parametrize("caller", ["key", "external_id", "user"])
def test_finished_games_are_listed_from_the_last_back_to_a_time(api, backend, by_finish, caller):
    token = backend.sign_in("ann") if caller == "user" else backend.key
    query = {"limit": 2} | ({"external_id": "ann"} if caller == "external_id" else {})
    ids = [game["id"] for game in by_finish]
    assert listed(api, token, order="finished", **query) == ids
    for place, game in enumerate(by_finish):
        assert listed(api, token, finished_after=game["finished_at"], **query) == ids[:place]
    assert listed(api, token, order="finished", status="playing", **query) == []


def test_a_time_is_read_as_libraries_write_it(api, backend, by_finish):
    at = datetime.fromisoformat(by_finish[2]["finished_at"])
    in_berlin = at.astimezone(timezone(timedelta(hours=1)))
    for text, count in [
        (in_berlin.isoformat(), 2),
        (in_berlin.isoformat().replace("+", " "), 2),
        (str(at), 2),
        (f"{at:%Y-%m-%dt%H:%M:%S.%f}000z", 2),
        ("0001-01-01T00:00:00+14:00", 5),
        ("9999-12-31T23:59:59.999999-14:00", 0),
    ]:
        assert len(listed(api, backend.key, finished_after=text)) == count, text


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ({"finished_after": "2026-01-31T19:30:00"}, "finished_after"),
        ({"finished_after": "2026-01-31 19:30"}, "finished_after"),
        ({"finished_after": "1769887800"}, "finished_after"),
        ({"finished_after": "2026-01-31T19:30:00Z", "order": "created"}, "finished_after"),
        ({"order": "finished", "cursor": f"20260131193000000000g_{'0' * 32}"}, "cursor"),
    ],
)
def test_a_bad_listing_is_refused_by_name(api, backend, query, field):
    assert api.get("/v1/games", backend.key, **query).json()["params"]["field"] == field


@pytest.mark.parametrize("query", [{"order": "finished"}, {"finished_after": "2026-01-31T19:30Z"}])
def test_the_public_listing_has_no_such_order(api, query):
    assert [api.get("/v1/games", **query).json()["params"]["field"]] == list(query)
