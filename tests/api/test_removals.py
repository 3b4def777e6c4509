"""What a player is told, and can still learn, once their seat is taken away or they are banned."""

import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from mia_api.core import jobs
from mia_api.games import departures
from mia_api.games.store import tombstones
from tests.api.test_leaving import join, rematch_of
from tests.support.api import code, ok
from tests.support.backend import Backend, everything_in_feed, invitee, listed
from tests.support.database import everything_in
from tests.support.routes import GAME_ROUTES
from tests.support.waiting import held

ANY_VISIBILITY = pytest.mark.parametrize("visibility", ["private", "public"])


@pytest.fixture
def backend(api):
    return Backend(api)


def codes_on_every_route(table, who, seat, but=()):
    before = everything_in(table.api.database_url)
    found = {
        code(table.request(who, method, route.replace("1", str(seat)), body))
        for method, route, body in GAME_ROUTES
        if (method, route) not in but
    }
    assert everything_in(table.api.database_url) == before
    return found


def why(response):
    assert (response.status_code, code(response)) == (403, "removed")
    return response.json()["params"]["reason"]


def heard(backend, token, table):
    items = everything_in_feed(backend.api, token)
    return [(item["type"], item["seat"]) for item in items if item["game_id"] == table.id]


@ANY_VISIBILITY
def test_a_removed_player_is_told_so_on_every_route_and_nobody_else_is(backend, visibility):
    table = backend.create("ann", "bob", "cy", "di", start=False, visibility=visibility)
    bob, cy, stranger = map(backend.sign_in, ("bob", "cy", "stranger"))
    namesake = Backend(backend.api).sign_in("bob")
    ok(table.remove("host", 2))
    ok(table.remove(3, 3))
    ok(table.post("host", "start"))
    for who in (2, bob):
        assert why(table.get(who)) == "removed"
        leaving = ("DELETE", "players/1")
        assert codes_on_every_route(table, who, 2, but=[leaving]) == {"removed"}
        ok(table.remove(who, 2))

    others = [table.get(who).status_code for who in (3, namesake, cy, stranger, None, 1)]
    assert others == {"private": [404] * 5 + [200], "public": [401] * 2 + [200] * 4}[visibility]


def test_one_who_had_not_accepted_is_told_that_unless_the_host_removed_them(backend):
    guests = map(invitee, ("late", "unwanted"))
    table = backend.create("ann", "bob", *guests, start=False, visibility="private")
    ok(table.remove("host", 4))
    ok(table.post("host", "start"))
    assert why(table.post(3, "accept")) == why(table.get(backend.sign_in("late"))) == "not_accepted"
    assert why(table.post(4, "accept")) == "removed"


def test_a_users_latest_seat_decides(backend):
    table = backend.create("ann", "bob", start=False, visibility="private", joinable=True)
    bob = backend.sign_in("bob")
    ok(table.remove("host", 2))
    ok(join(table, bob))
    assert table.view(bob)["you"]["seat"] == 3
    ok(table.remove(bob, 3))
    assert (code(table.get(bob)), why(table.get(2))) == ("game_not_found", "removed")


@pytest.mark.parametrize("before", [None, {}, {"ban": True}], ids=["seated", "removed", "banned"])
def test_an_erased_user_is_told_nothing(backend, before):
    table = backend.create("ann", "bob", "cy", start=False, visibility="private")
    ok(table.remove("host", 3))
    if before is not None:
        ok(table.remove("host", 2, **before))
    ok(backend.about("bob", "DELETE"))
    assert code(table.get(2)) == code(table.get(backend.sign_in("bob"))) == "game_not_found"
    assert why(table.get(3)) == "removed"
    ok(table.remove("host", 2))


def test_only_later_removals_make_a_lobby_forget_one(api, monkeypatch):
    monkeypatch.setattr(departures, "DEPARTURES_KEPT", 1)
    monkeypatch.setattr(departures, "REMOVALS_KEPT", 2)
    table = api.create(3, start=False)
    ok(table.remove("host", 1))
    ok(table.remove(2, 2))
    ok(table.remove("host", 2, ban=True))
    for _ in range(3):
        visitor = ok(join(table))
        ok(table.remove(visitor["token"], visitor["seat"]))
        ok(table.remove("host", ok(table.post("host", "players", bot="easy"))["seat"]))
    assert [code(table.get(seat)) for seat in (1, 2)] == ["removed", "banned"]
    ok(table.remove("host", 3))
    assert [code(table.get(seat)) for seat in (1, 2, 3)] == ["invalid_token", "banned", "removed"]


@ANY_VISIBILITY
@pytest.mark.parametrize("status", ["lobby", "playing", "finished"])
def test_a_ban_closes_every_route_to_that_player_alone(backend, visibility, status):
    users = ("ann", "troll", "cy")
    table = backend.create(*users, start=status != "lobby", visibility=visibility)
    other = backend.create(*users, visibility=visibility)
    ann, troll = map(backend.sign_in, ("ann", "troll"))
    if status == "finished":
        table.play_out()
    ok(table.remove("host", 2, ban=True))
    for who in (2, troll):
        assert codes_on_every_route(table, who, 2) == {"banned"}
    assert table.post(backend.key, "players/2/token").is_error

    ok(other.get(troll))
    assert table.view(ann) == table.view(1)
    for who in (backend.sign_in("stranger"), None):
        assert table.get(who).status_code == {"private": 404, "public": 200}[visibility]
    assert code(table.get(Backend(backend.api).sign_in("troll"))) != "banned"


def test_a_banned_user_cannot_watch_the_rematch_either(backend):
    table = backend.finished("ann", "troll", visibility="public")
    ok(table.remove("host", 2, ban=True))
    ok(table.post(1, "rematch"))
    assert code(rematch_of(table).get(backend.sign_in("troll"))) == "banned"
    assert rematch_of(table).view(backend.sign_in("stranger"))["users_only"]


@pytest.mark.parametrize("ban", [False, True])
def test_no_stored_response_is_replayed_to_them(backend, ban):
    table = backend.create("ann", "bob", start=False, settings={"reactions": True})
    ok(table.post(2, "reactions", key="k", reaction="wow"))
    ok(table.remove("host", 2, ban=ban))
    assert code(table.post(2, "reactions", key="k", reaction="wow")) == ("removed", "banned")[ban]


def test_nor_is_their_return_to_a_rematch(backend):
    table = backend.finished("ann", "troll")
    ok(table.post(2, "rematch", key="k"))
    ok(rematch_of(table).remove("host", 2, ban=True))
    assert code(table.post(2, "rematch", key="k")) == "banned"


def test_the_host_still_gets_the_response_that_seated_them(backend):
    table, troll = backend.create("ann", start=False), {"name": "T", "external_id": "troll"}
    first = ok(table.post("host", "players", key="k", **troll))
    ok(table.remove("host", 2, ban=True))
    assert ok(table.post("host", "players", key="k", **troll)) == first


def test_a_banned_user_cannot_come_back_without_their_token(api, backend):
    table = backend.create("ann", start=False, visibility="public", joinable=True)
    troll, key = backend.sign_in("troll"), str(uuid.uuid4())
    body = {"code": table.view()["join_code"], "name": "T"}
    ok(api.post("/v1/join", body, token=troll, key=key))
    ok(table.remove("host", 2, ban=True))
    assert code(join(table)) == "forbidden"
    assert code(api.post("/v1/join", body, token=troll, key=key)) == "banned"
    assert code(api.get(f"/v1/join/{table.view()['join_code']}", troll)) == "banned"
    ok(join(table, backend.sign_in("bob")))


def test_banning_somebody_who_is_no_user_shuts_no_guest_out(backend):
    table = backend.create("ann", {"name": "Troll"}, start=False, joinable=True)
    ok(table.remove("host", 2, ban=True))
    assert not ok(join(table))["game"]["users_only"]


@pytest.mark.databases("sqlite", "postgres")
def test_it_leaves_their_feed_and_listing_but_not_their_record_or_export(api, backend):
    other, table = (backend.create("ann", "troll", visibility="private") for _ in range(2))
    ann, troll = map(backend.sign_in, ("ann", "troll"))
    ok(table.remove("host", 2, ban=True))
    ok(table.post(1, "rematch"))
    assert heard(backend, troll, table)[-1] == ("player_left", 2)
    for token in (ann, backend.key):
        assert heard(backend, token, table)[-2:] == [
            ("game_finished", None),
            ("rematch_created", 1),
        ]

    for query in ({}, {"order": "updated"}, {"statuses": "playing,finished"}):
        assert listed(api, troll, **query) == [other.id]
        assert listed(api, backend.key, external_id="troll", **query) == [other.id]
        assert table.id in listed(api, ann, **query)
    assert listed(api, troll, order="finished") == []
    assert ok(api.get("/v1/user", troll))["games"] == 1
    exported = ok(api.get("/v1/user/export", troll))["games"]
    assert [each["game"]["id"] for each in exported] == [table.id, other.id]


def test_their_own_export_shows_nothing_of_the_play_until_it_is_over(api, backend):
    table = backend.create("ann", "troll", "cy", "di", visibility="private", settings={"lives": 1})
    troll, di = map(backend.sign_in, ("troll", "di"))

    def exported(token, **user):
        [entry] = ok(api.get("/v1/user/export", token, **user))["games"]
        return entry["game"]["round"], entry["events"]

    ok(table.remove("host", 2, ban=True))
    until_the_ban = table.events()
    ok(table.remove("host", 4))
    round = table.claims(1, 53)["round"]
    assert exported(troll) == (None, until_the_ban)
    assert exported(di) == exported(backend.key, external_id="troll") == (round, table.events())
    table.play_out()
    assert exported(troll) == (None, table.events())


@pytest.mark.parametrize("start", [False, True])
def test_they_are_not_told_of_its_deletion(backend, start):
    table = backend.create("ann", "troll", "cy", start=start)
    ok(table.remove("host", 2, ban=True))
    ok(table.remove("host", 3))
    ok(table.request("host", "DELETE"))
    told = [heard(backend, backend.sign_in(user), table) for user in ("ann", "troll", "cy")]
    assert told == [[("game_deleted", None)], [], [("game_deleted", None)]]


def test_erasing_them_finishes_the_purge_of_that_game(api, backend, monkeypatch):
    table = backend.create("ann", "troll")
    ok(table.remove("host", 2, ban=True))
    with monkeypatch.context() as broken_off:
        broken_off.setattr(tombstones, "is_small", lambda *_: False)
        broken_off.setattr(jobs, "run", lambda *_: None)
        ok(table.request("host", "DELETE"))
    ok(backend.about("troll", "DELETE"))
    assert "troll" not in everything_in(api.database_url).lower()


def test_a_user_who_takes_over_a_banned_guest_keeps_their_own_seat(api, backend):
    table = backend.create("ann", "guest", "cy", visibility="private")
    ok(table.remove("host", 2, ban=True))
    ok(backend.merge("guest", into="ann"))
    ann = backend.sign_in("ann")
    assert (table.view(ann)["you"]["seat"], listed(api, ann)) == (1, [table.id])


@pytest.mark.databases("sqlite", "postgres")
def test_their_open_stream_and_long_poll_get_nothing_more(serve):
    api = serve(workers=1, MIA_METRICS="on").api
    backend = Backend(api)
    table = backend.create("ann", "troll", "cy", visibility="private")
    troll, version = backend.sign_in("troll"), table.view(1)["version"]
    with ThreadPoolExecutor() as pool:
        [poll] = held(api, pool.submit(table.get, troll, "events", after=version, wait=60))
        with table.stream(troll) as messages:
            next(messages)
            ok(table.remove("host", 2, ban=True))
            assert list(messages) == []
        assert code(poll.result()) == "banned"
    assert code(table.get(troll, "stream")) == "banned"
