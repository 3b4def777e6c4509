"""A guest who signs in to an account keeps their games."""

from functools import partial

import pytest

from mia_api.auth.store.api_keys import ITEM_TYPES
from mia_api.core import jobs
from mia_api.games import effects
from mia_api.games.store import queries, tombstones
from mia_api.users import merging, store
from tests.faults.clients import TIMEOUT, in_background
from tests.support.api import code, ok
from tests.support.backend import Backend, everything_in_feed, listed, person
from tests.support.database import everything_in, sql
from tests.support.waiting import all_at_once
from tests.upgrades import dumps

pytestmark = pytest.mark.databases("sqlite", "postgres")

GUEST = {"name": "Guest", "external_id": "guest-7"}


@pytest.fixture
def backend(api):
    return Backend(api, "http://127.0.0.1:1/never-sent", events=",".join(ITEM_TYPES))


def is_left_nowhere(api):
    return "guest-7" not in dumps.dump(api.database_url)


def first_player(table):
    player = table.view("host")["players"][0]
    return player["name"], player["external_id"], player["public_id"]


def avoided_by(backend, user):
    return ok(backend.about(user, "GET"))["avoid"]


def test_ann_gets_the_guests_seats_and_record_and_the_guest_is_gone(api, backend, monkeypatch):
    monkeypatch.setattr(merging, "SEATS_PER_COMMIT", 2)
    backend.put("guest-7", public_id="avatar of guest-7")
    (won := backend.create(GUEST, "bob", settings={"lives": 1})).play_out()
    playing, lobby, left = (backend.create(GUEST, "bob", start=s) for s in (True, False, False))
    ok(left.remove(1, 1))
    rolled = ok(playing.post(1, "roll", key="k"))
    ok(lobby.post("host", "players", key="k", bot="easy"))
    ok(backend.create(GUEST, "bob").request("host", "DELETE"))
    own = backend.finished("ann", "bob")
    guest, ann = backend.sign_in("guest-7"), backend.sign_in("ann")
    guests, bobs = (ok(backend.about(user, "GET")) for user in ("guest-7", "bob"))
    bobs_games = listed(api, backend.key, external_id="bob", order="updated")

    found = [backend.merge("guest-7", into="ann").headers["Mia-Games-Found"] for _ in range(2)]

    assert found == ["4", "0"]
    record = ok(backend.about("ann", "GET"))
    assert (record["games"], record["wins"]) == (2, 1 + guests["wins"])
    assert record["stats"] == guests["stats"]
    assert listed(api, ann) == [own.id, lobby.id, playing.id, won.id]
    assert listed(api, ann, order="finished") == [own.id, won.id]
    assert len(ok(api.get("/v1/user/export", ann))["games"]) == 5
    for table in (won, playing, lobby):
        assert first_player(table) == ("Guest", "ann", None)
        assert code(table.get(1)) == code(table.get(guest)) == "invalid_token"
        assert table.types().count("player_renamed") == 1
    assert ok(backend.about("bob", "GET")) == bobs
    assert listed(api, backend.key, external_id="bob", order="updated") == bobs_games
    assert is_left_nowhere(api)
    items = everything_in_feed(api, backend.key)
    assert {i["external_id"] for i in items if (i["game_id"], i["seat"]) == (left.id, 1)} == {"ann"}

    assert playing.view(ann)["you"] == rolled["you"]
    ok(playing.post(ann, "claim", value=53, expected_version=rolled["version"]))
    ok(backend.about("ann", "DELETE"))
    assert "Guest" not in everything_in(api.database_url)


def test_the_seats_get_anns_profile(backend):
    backend.put("guest-7", name="Rude", public_id="g")
    backend.put("ann", name="Ann", public_id="a")
    table = backend.create(GUEST, "bob")
    ok(backend.merge("guest-7", into="ann"))
    assert (first_player(table), table.events()[1]["data"]["name"]) == (("Ann", "ann", "a"), "Ann")
    assert ok(backend.about("guest-7", "GET"))["name"] is None


def test_where_both_have_a_seat_the_guests_is_erased(api, backend):
    finished, playing = backend.finished(GUEST, "ann"), backend.create(GUEST, "ann", "bob")
    she_left = backend.create(GUEST, "ann", start=False)
    ok(she_left.remove(2, 2))
    ok(backend.merge("guest-7", into="ann"))
    assert first_player(finished) == first_player(playing) == ("Anonymous", None, None)
    assert playing.view()["players"][0]["out_reason"] == "removed"
    assert first_player(she_left) == ("Guest", "ann", None)
    record = ok(backend.about("ann", "GET"))
    assert (record["games"], record["wins"]) == (1, 0)
    assert is_left_nowhere(api)


def test_ann_takes_over_the_guests_list_and_place_in_others_but_never_avoids_herself(api, backend):
    lists = {
        "guest-7": ["ann", "bob", "cy"],
        "ann": ["di", "guest-7", "cy"],
        "bob": ["guest-7", "eve"],
        "cy": ["ann", "guest-7"],
    }
    for user, avoided in lists.items():
        backend.put(user, avoid=avoided)
    ok(backend.merge("guest-7", into="ann"))
    assert {user: sorted(avoided_by(backend, user)) for user in lists} == {
        "guest-7": [],
        "ann": ["bob", "cy", "di"],
        "bob": ["ann", "eve"],
        "cy": ["ann"],
    }
    assert is_left_nowhere(api)


def test_ann_gets_the_guests_bans(api, backend):
    tables = [backend.create(GUEST, "ann", start=False) for _ in range(2)]
    for table, bans_ann_too in zip(tables, (False, True), strict=True):
        ok(table.remove("host", 1, ban=True))
        ok(table.remove("host", 2, ban=bans_ann_too))
    ok(backend.merge("guest-7", into="ann"))
    assert [code(each.post("host", "players", **person("ann"))) for each in tables] == [
        "banned"
    ] * 2
    assert is_left_nowhere(api)


def test_another_keys_guest_is_not_touched(api, backend):
    other = Backend(api)
    table, token = other.create(GUEST, "bob"), other.sign_in("guest-7")
    ok((banned := other.create(GUEST, start=False)).remove("host", 1, ban=True))
    other.put("bob", avoid=["guest-7"])
    ok(backend.merge("guest-7", into="ann"))
    assert (table.view(token)["you"]["seat"], avoided_by(other, "bob")) == (1, ["guest-7"])
    assert code(banned.post("host", "players", **GUEST)) == "banned"


def test_a_run_that_is_overtaken_does_not_take_anns_new_seat_for_a_second_one(backend, monkeypatch):
    table, by_ids = backend.create(GUEST, "bob"), queries.by_ids

    def overtaken(database, ids):
        if ids:
            monkeypatch.undo()
            ok(in_background(lambda: backend.merge("guest-7", into="ann")).result(TIMEOUT))
        return by_ids(database, ids)

    monkeypatch.setattr(queries, "by_ids", overtaken)
    ok(backend.merge("guest-7", into="ann"))
    assert first_player(table) == ("Guest", "ann", None)


def test_a_retry_does_not_merge_a_new_guest_of_the_same_id(api, backend):
    backend.create(GUEST, "bob")
    ok(backend.merge("guest-7", into="ann", key="k"))
    table = backend.create(GUEST, "bob")
    again = backend.merge("guest-7", into="ann", key="k")
    assert (again.headers["Idempotent-Replayed"], again.headers["Mia-Games-Found"]) == ("true", "1")
    assert first_player(table)[1] == "guest-7"


@pytest.mark.parametrize("when", ["before the merge", "once it is Ann's"])
def test_a_large_game_that_is_being_deleted_keeps_no_id(api, backend, when, monkeypatch):
    def delete_without_purging():
        with monkeypatch.context() as crashed:
            crashed.setattr(jobs, "run", lambda *_: None)
            ok(table.request("host", "DELETE"))

    def after_the_deletion(*args):
        delete_without_purging()
        return find_seats(*args)

    monkeypatch.setattr(tombstones, "ROWS_PER_COMMIT", 1)
    table, find_seats = backend.create(GUEST, "bob"), store.seats_with_old_copies
    if when == "before the merge":
        delete_without_purging()
    else:
        monkeypatch.setattr(store, "seats_with_old_copies", after_the_deletion)
    ok(backend.merge("guest-7", into="ann"))
    assert is_left_nowhere(api)


@pytest.mark.parametrize("racer", ["move", "join", "rematch", "ban"])
def test_a_request_that_was_under_way_does_not_write_the_id_back(api, backend, racer, monkeypatch):
    playing, finished = backend.create("bob", GUEST, "cy"), backend.finished(GUEST, "bob")
    lobby = backend.create("bob", start=False, joinable=True)
    join = {"code": lobby.view(1)["join_code"], "name": "Guest"}
    request, status = {
        "move": (partial(playing.post, 1, "roll", key="k"), 200),
        "join": (partial(api.post, "/v1/join", join, token=backend.sign_in("guest-7")), 401),
        "rematch": (partial(finished.post, 1, "rematch"), 401),
        "ban": (partial(playing.remove, "host", 2, ban=True), 204),
    }[racer]
    save = effects.save

    def after_the_merge(*args):
        monkeypatch.undo()
        ok(backend.merge("guest-7", into="ann"))
        return save(*args)

    monkeypatch.setattr(effects, "save", after_the_merge)
    assert request().status_code == status
    assert is_left_nowhere(api)


@pytest.mark.parametrize(
    "rival",
    ["itself", "the reverse", "another target", "a renaming", "erasing Ann", "erasing them"],
)
def test_a_merge_and_its_rival_happen_one_after_the_other_and_fail_no_move(live, rival):
    backend = Backend(live)
    settings = {"scoring": "points", "rounds": 200}
    playing = [backend.create(GUEST, "bob", "cy", settings=settings) for _ in range(3)]
    for table in playing:
        ok(table.remove(1, 1))
    tables = [*playing, *(backend.finished(GUEST, "bob") for _ in range(25))]
    merge = partial(backend.merge, "guest-7", into="ann")
    request, outcomes = {
        "itself": (merge, [("Guest", "ann")]),
        "the reverse": (
            partial(backend.merge, "ann", into="guest-7"),
            [("Guest", "ann"), ("Guest", "guest-7")],
        ),
        "another target": (
            partial(backend.merge, "guest-7", into="di"),
            [("Guest", "ann"), ("Guest", "di")],
        ),
        "a renaming": (partial(backend.about, "ann", "PUT", body={"name": "A"}), [("A", "ann")]),
        "erasing Ann": (
            partial(backend.about, "ann", "DELETE"),
            [("Guest", "ann"), ("Anonymous", None)],
        ),
        "erasing them": (
            partial(backend.about, "guest-7", "DELETE"),
            [("Guest", "ann"), ("Anonymous", None)],
        ),
    }[rival]

    def play(table):
        for _ in range(6):
            table.step()

    all_at_once(lambda: ok(merge()), lambda: ok(request()), *(partial(play, t) for t in playing))
    [(name, user)] = {first_player(table)[:2] for table in tables}
    assert (name, user) in outcomes
    totals = sql(live.database_url, "SELECT external_id, games FROM user_totals")
    assert dict(totals) == {"bob": 25} | ({user: 25} if user else {})
    assert is_left_nowhere(live) == (user != "guest-7")


@pytest.mark.parametrize(
    ("user", "body", "field"),
    [
        ("ann", {}, "from"),
        ("ann", {"from": "ann"}, "from"),
        ("ann", {"from": 7}, "from"),
        ("ann", {"from": "null"}, "from"),
        ("ann", {"from": "guest-7", "guest_id": "x"}, "guest_id"),
        ("undefined", {"from": "guest-7"}, "external_id"),
        ("ann\n", {"from": "guest-7"}, "external_id"),
    ],
)
@pytest.mark.databases("sqlite")
def test_a_bad_merge_is_refused_by_name_and_changes_nothing(api, backend, user, body, field):
    backend.create(GUEST, "ann")
    before = everything_in(api.database_url)
    answer = backend.about(user, "POST", "/merge", body=body)
    assert (code(answer), answer.json()["params"]["field"]) == ("validation_failed", field)
    assert everything_in(api.database_url) == before


def test_two_lists_that_are_too_long_together_are_refused(api, backend):
    users = [f"user-{n}" for n in range(1001)]
    backend.put("guest-7", avoid=users[:600])
    backend.put("ann", avoid=users[400:])
    before = everything_in(api.database_url)
    answer = backend.merge("guest-7", into="ann")
    assert answer.json()["params"] == {"limit": 1000, "limited": "avoided_users"}
    assert everything_in(api.database_url) == before
    backend.put("ann", avoid=[*users[400:-1], "guest-7"])
    ok(backend.merge("guest-7", into="ann"))
    assert avoided_by(backend, "ann") == users[:-1]
