"""What strangers are offered to join and to watch."""

import pytest

from tests.support.api import Api, code, ok
from tests.support.backend import Backend, listed
from tests.support.server import Server

pytestmark = pytest.mark.databases("sqlite", "postgres")

LOBBY = {"start": False, "visibility": "public", "joinable": True}
ORDERS = [{}, {"order": "updated"}]


def test_a_lobby_that_has_not_changed_for_a_day_has_no_room_until_it_does(api, clock):
    backend = Backend(api)
    idle, busy = (backend.create("ann", settings={"reactions": True}, **LOBBY) for _ in range(2))

    def with_room():
        askers = [(None, {}), (None, ORDERS[1]), (backend.key, {}), (backend.sign_in("ann"), {})]
        [found] = {frozenset(listed(api, who, has_room=True, **query)) for who, query in askers}
        return found

    clock.jump(hours=23)
    ok(idle.post(1, "reactions", reaction="hurry"))
    ok(busy.post("host", "players", bot="easy"))
    assert with_room() == {idle.id, busy.id}
    clock.jump(hours=1)
    assert with_room() == {busy.id}
    assert listed(api, None, status="lobby") == [busy.id, idle.id]
    ok(api.post("/v1/join", {"code": idle.view()["join_code"], "name": "Bob"}))
    assert with_room() == {idle.id, busy.id}


def test_an_expired_lobby_has_no_room_before_a_loop_gets_to_it(api, clock):
    _, longer = (api.create(1, lobby_seconds=seconds, **LOBBY) for seconds in (60, 600))
    clock.jump(seconds=60)
    assert listed(api, None, has_room=True) == [longer.id]


def test_the_last_changed_comes_first_on_every_page(api):
    first, second, third = (api.create(visibility="public") for _ in range(3))
    old_lobby, new_lobby = (api.create(1, **LOBBY) for _ in range(2))
    unlisted, deleted = api.create(), api.create(visibility="public")
    ok(second.remove(2, 2))
    ok(old_lobby.post("host", "players", bot="easy"))
    for table in (first, unlisted):
        ok(table.post(1, "roll"))
    ok(deleted.request("host", "DELETE"))

    def by_change(**query):
        return listed(api, None, order="updated", limit=1, **query)

    assert by_change() == [each.id for each in (first, old_lobby, second, new_lobby, third)]
    assert by_change(status="playing") == [first.id, third.id]
    assert by_change(has_room=True) == [old_lobby.id, new_lobby.id]
    assert listed(api, None, has_room=True, limit=1) == [new_lobby.id, old_lobby.id]
    assert code(api.get("/v1/games", Backend(api).key, order="updated")) == "validation_failed"


@pytest.mark.parametrize("order", ORDERS)
def test_a_test_game_is_listed_only_to_its_key(api, order):
    backend = Backend(api)
    real = backend.create("ann", **LOBBY)
    scripted = backend.create("ann", rolls=[21], **LOBBY)
    assert listed(api, None, **order) == listed(api, None, status="lobby", **order) == [real.id]
    assert listed(api, backend.key) == [scripted.id, real.id]
    ok(scripted.get())


def test_a_temporary_server_lists_test_games(stack):
    server = Server("", "--temporary")
    stack.callback(server.close)
    api = Api(server.url)
    real, scripted = api.create(**LOBBY), api.create(rolls=[21], **LOBBY)
    api.create(rolls=[21])
    for order in ORDERS:
        assert listed(api, None, limit=1, **order) == [scripted.id, real.id]
