"""Users who avoid each other are kept apart by quick play and by invitations."""

from collections import defaultdict
from functools import partial

import pytest

from mia_api.games import effects
from tests.support.api import Api, Table, code, ok
from tests.support.backend import Backend, invitee, person
from tests.support.database import everything_in
from tests.support.waiting import all_at_once

pytestmark = pytest.mark.databases("sqlite", "postgres")


def ask(backend, user, api=None, **wish):
    return (api or backend.api).post("/v1/quick-play", person(user) | wish, token=backend.key)


def sit(backend, user, **wish):
    return ok(ask(backend, user, **wish))["game"]["id"]


@pytest.mark.parametrize(("first", "second"), [("ann", "bob"), ("bob", "ann")])
def test_they_wait_at_different_tables_and_the_oldest_fills_first(backend, first, second):
    backend.put("ann", avoid=["bob"])
    tables = [sit(backend, user) for user in (first, second)]
    assert tables[0] != tables[1]
    assert [sit(backend, user) for user in ("cy", "di")] == tables


def test_everyone_at_the_table_counts_until_they_leave(api, backend):
    backend.put("cy", avoid=["bob"])
    backend.put("di", avoid=["bob", "cy"])
    table = sit(backend, "ann", seats=4)
    bob = Table.of_seat(api, ok(ask(backend, "bob", seats=4)))
    assert sit(backend, "cy", seats=4) != table
    ok(bob.remove(2, 2))
    assert sit(backend, "di", seats=4) == table


def test_another_keys_list_does_not_count(api, backend):
    Backend(api).put("ann", avoid=["bob"])
    assert sit(backend, "ann") == sit(backend, "bob")


def test_a_user_who_waits_at_any_table_of_the_pool_is_already_seated(backend):
    backend.put("bob", avoid=["ann"])
    _, own = (sit(backend, user) for user in ("ann", "bob"))
    backend.put("bob", avoid=[])
    again = ask(backend, "bob")
    assert (code(again), again.json()["params"]["game_id"]) == ("already_seated", own)
    assert sit(backend, "bob", labels={"league": "gold"}) != own


def test_a_user_who_is_banned_from_the_waiting_table_gets_another(api, backend):
    table = Table.of_seat(api, ok(ask(backend, "ann", seats=3)))
    sit(backend, "bob", seats=3)
    ok(table.remove(backend.key, 2, ban=True))
    assert sit(backend, "bob", seats=3) != table.id


def test_of_two_callers_who_find_no_table_one_joins_the_others(own_api, backend, monkeypatch):
    save, first, other_worker = effects.save, [], own_api()

    def overtaken(*args):
        monkeypatch.undo()
        first.append(sit(backend, "bob", api=other_worker))
        return save(*args)

    monkeypatch.setattr(effects, "save", overtaken)
    assert [sit(backend, "ann")] == first


def test_twenty_callers_on_two_servers_fill_tables_and_meet_nobody_that_they_avoid(serve):
    servers = all_at_once(*[partial(serve, workers=1)] * 2)
    backend, apis = Backend(servers[0].api), [Api(server.url) for server in servers]
    users = [f"user-{n}" for n in range(20)]
    avoids = {user: users[n + 1 : n + 4] for n, user in enumerate(users) if n % 3 == 0}
    for user, avoided in avoids.items():
        backend.put(user, avoid=avoided)

    def clash(some, others):
        return any(b in avoids.get(a, ()) or a in avoids.get(b, ()) for a in some for b in others)

    presses = [(user, apis[n % 2]) for n, user in enumerate(users)]
    for seats in (2, 3, 4):
        answers = all_at_once(*(partial(ask, backend, *each, seats=seats) for each in presses))
        tables = defaultdict(list)
        for (user, _), answer in zip(presses, answers, strict=True):
            tables[ok(answer)["game"]["id"]].append(user)
        games = {id: ok(apis[0].get(f"/v1/games/{id}", backend.key)) for id in tables}
        waiting = [tables[id] for id, game in games.items() if game["status"] == "lobby"]

        assert not any(clash(table, table) for table in tables.values())
        assert all(len(t) == seats for id, t in tables.items() if games[id]["status"] != "lobby")
        assert all(clash(one, other) for one in waiting for other in waiting if one is not other)


@pytest.mark.parametrize(("avoider", "avoided"), [("ann", "bob"), ("bob", "ann")])
def test_an_invitation_between_them_is_refused(api, backend, avoider, avoided):
    backend.put(avoider, avoid=[avoided])
    table = backend.create("cy", "ann", start=False)
    before = everything_in(api.database_url)
    for answer in (
        table.post(backend.key, "players", **invitee("bob")),
        backend.try_to_create("cy", "ann", invitee("bob")),
        backend.try_to_create(invitee("bob"), "ann"),
        backend.try_to_create(invitee("bob"), invitee("ann")),
    ):
        assert code(answer) == "avoided"
        assert answer.json()["params"] == {"external_id": "bob", "seat": 2}
    assert everything_in(api.database_url) == before


@pytest.mark.parametrize(("avoider", "avoided"), [("ann", "bob"), ("bob", "ann")])
def test_an_earlier_invitation_cannot_be_accepted_by_any_way(api, backend, avoider, avoided):
    table = backend.create("ann", invitee("bob"), invitee("cy"), start=False, joinable=True)
    bob, join = backend.sign_in("bob"), {"code": table.view(1)["join_code"], "name": "Bob"}
    backend.put(avoider, avoid=[avoided])
    before = everything_in(api.database_url)
    his_own = [
        table.post(2, "accept"),
        table.post(bob, "accept"),
        api.post("/v1/join", join, token=bob),
    ]
    the_keys = api.post("/v1/join", join | {"external_id": "bob"}, token=backend.key)
    assert {code(each) for each in (*his_own, the_keys)} == {"avoided"}
    assert [each.json()["params"] for each in his_own] == [{"external_id": None, "seat": None}] * 3
    assert the_keys.json()["params"] == {"external_id": "bob", "seat": 1}
    assert everything_in(api.database_url) == before

    ok(table.post(3, "accept"))
    backend.put(avoider, avoid=[])
    ok(table.post(2, "accept"))
    backend.put(avoider, avoid=[avoided])
    ok(table.post(2, "accept"))


def test_nor_can_they_decline_it_and_use_its_code(api, backend):
    table = backend.create("ann", invitee("bob"), invitee("cy"), start=False, joinable=True)
    backend.put("ann", avoid=["bob"])

    def decline_and_join(user, seat):
        body = {"code": table.view(seat)["join_code"], "name": user}
        ok(table.remove(seat, seat))
        return api.post("/v1/join", body, token=backend.sign_in(user))

    assert code(decline_and_join("bob", 2)) == "avoided"
    ok(decline_and_join("cy", 3))


def test_an_earlier_invitation_does_not_hinder_other_seats(backend):
    table = backend.create("ann", invitee("bob"), start=False)
    backend.put("ann", avoid=["bob"])
    ok(table.post(backend.key, "players", **invitee("cy")))


def test_a_key_can_seat_them_together_and_they_can_have_a_rematch(backend):
    backend.put("ann", avoid=["bob"])
    (table := backend.create("ann", "bob", settings={"lives": 1})).play_out()
    assert [ok(table.post(seat, "rematch"))["game"]["status"] for seat in (1, 2)] == [
        "lobby",
        "playing",
    ]
