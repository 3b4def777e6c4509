"""Sharing the places for streams and long polls, and serving a crowd."""

import json
import sys
from collections import Counter
from contextlib import ExitStack, closing
from functools import partial

import pytest

from mia_api.auth.callers import WATCHERS, Owner, User
from mia_api.core.call import Call
from mia_api.errors import Refusal
from mia_api.games import views
from mia_api.games.live import watchers
from mia_api.games.store import queries
from mia_api.realtime import waiters
from mia_api.realtime.waiters import Client, Waiters
from tests.faults.clients import Listener
from tests.faults.wire import answer, head, send
from tests.support.api import Api, ok
from tests.support.waiting import eventually, metric

pytestmark = pytest.mark.databases("sqlite")


def client(party, game="g", user="", token=None):
    return Client(party, party + user, token, game, None, None)


@pytest.fixture
def places():
    return Waiters(40, lambda _: None)


@pytest.fixture
def server(serve):
    return serve(workers=1, MIA_METRICS="true")


def test_one_party_may_have_every_place_until_another_needs_one(places):
    greedy = [places.add(client("school")) for _ in range(40)]
    with pytest.raises(Refusal):
        places.add(client("school"))
    others = [places.add(client(f"home {n}")) for n in range(10)]
    assert sum(each.is_dismissed for each in greedy) == 10
    assert not any(each.is_dismissed for each in others)
    assert len(places) == 40


def test_behind_one_address_a_crowd_on_one_game_gives_way_to_another_game(places):
    crowd = [places.add(client("school", "crowded")) for _ in range(40)]
    places.add(client("school", "another"))
    assert sum(each.is_dismissed for each in crowd) == 1


def test_a_key_with_many_users_gives_a_stranger_a_few_places_but_no_more(own_api):
    service = own_api(max_waiters=40).service
    owner = Owner("app", ())
    users = [User(owner, f"user {n}", "", may=()) for n in range(40)]
    of_users = [Call(service, user=user).wait_for("feed") for user in users]
    stranger = Call(service, address="192.0.2.1")
    for _ in range(waiters.UNFAIR_LEAD):
        stranger.wait_for("g")
    with pytest.raises(Refusal):
        stranger.wait_for("g")
    assert sum(each.is_dismissed for each in of_users) == waiters.UNFAIR_LEAD


def test_within_a_key_a_user_who_holds_most_gives_way_to_another(places):
    greedy = [places.add(client("app", f"game {n}", "ann")) for n in range(40)]
    places.add(client("app", user="bob"))
    assert sum(each.is_dismissed for each in greedy) == 1


def test_nobody_is_dismissed_when_the_places_are_shared_evenly(places):
    waiters = [places.add(client(f"home {n % 10}")) for n in range(40)]
    with pytest.raises(Refusal):
        places.add(client("newcomer"))
    assert not any(each.is_dismissed for each in waiters)


def test_a_crowd_is_woken_by_the_loop_and_not_by_the_move(places):
    crowd = [places.add(client("school")) for _ in range(waiters.WOKEN_AT_ONCE + 1)]
    woken = []
    for waiter in crowd:
        waiter.wake = lambda waiter=waiter: woken.append(waiter)
    places.wake(crowd)
    assert not woken
    places.wake_crowds()
    assert woken == crowd


def test_a_large_crowd_keeps_neither_its_players_nor_another_crowd_waiting():
    places, woken = Waiters(300, lambda _: None), []
    large, other = [client("a", "large")] * 200, [client("a", "other")] * 40
    player = client("a", "large", token="t")
    for crowd in ([*large, player], other):
        asleep = list(map(places.add, crowd))
        for waiter in asleep:
            waiter.wake = partial(woken.append, waiter.client)
        places.wake(asleep)
    places.wake_crowds()
    assert woken.index(player) == waiters.WOKEN_AT_ONCE
    assert woken[: 4 * waiters.WOKEN_AT_ONCE].count(other[0]) == 40
    assert len(woken) == 241


def test_a_long_poll_that_hangs_up_frees_its_place_long_before_its_wait_is_over(server):
    api = Api(server.url)
    poll = head(f"GET {api.create().path}?after=999&wait=60")
    with send(server, poll), send(server, poll):
        with send(server, poll):
            eventually(lambda: metric(api, "mia_waiters") == 3)
        eventually(lambda: metric(api, "mia_waiters") == 2)
    eventually(lambda: metric(api, "mia_waiters") == 0)


def test_a_waiter_whose_socket_the_server_does_not_show_is_not_taken_to_have_hung_up(api):
    with closing(api.service.waiters.add(client("ann"))) as waiter:
        api.tick("hang-ups")
        assert list(api.service.waiters) == [waiter]


def test_a_crowd_and_the_players_among_it_each_get_all_and_only_their_own(server):
    table = Api(server.url).create(rolls=[65], settings={"lives": 3})
    with ExitStack() as stack:
        opened = {who: stack.enter_context(table.stream(who)) for who in (1, 2, "host", None)}
        crowd = [Listener(table) for _ in range(55)]
        ok(table.post(1, "roll"))
        for who, stream in opened.items():
            game = next(each for _, each in stream if each.get("round", {}).get("rolled"))
            assert game == table.view(who)
    table.play_out()
    log = table.events()
    assert all(each.to_the_end() == log for each in crowd)


def test_a_spectator_who_reads_late_misses_nothing(server):
    table = Api(server.url).create([{"name": "🎲" * 40}] * 20, start=False)
    with send(server, head(f"GET {table.path}/stream")) as slow:
        response = answer(slow)
        for change in range(60):  # more than the kernel will hold
            ok(table.request("host", "PATCH", "settings", {"lives": 1 + change % 2}))
        seqs, last = [], table.view()["version"]
        while last not in seqs:
            if (line := response.readline()).startswith(b'data: {"seq":'):
                seqs.append(int(line.removeprefix(b'data: {"seq":').partition(b",")[0]))
    assert seqs == list(range(last - 59, last + 1))


def test_a_stream_that_is_a_few_changes_behind_does_not_read_the_log(api, monkeypatch):
    table = api.create()
    with closing(
        watchers.open_stream(Call(api.service, WATCHERS), api.parts.game_hub, table.id, None)
    ) as stream:
        table.claims(1, 43)
        table.claims(2, 54)
        monkeypatch.delattr(queries, "events_between")
        events = next(iter(stream)).events
    assert [json.loads(each.json)["type"] for each in events] == ["rolled", "claimed"] * 2


def test_a_crowds_message_is_encoded_once(api, stack, monkeypatch):
    table, encoded = api.create(), Counter()

    def count(name, show):
        monkeypatch.setattr(views, name, lambda *args: encoded.update([name]) or show(*args))

    opened = [
        watchers.open_stream(Call(api.service, WATCHERS), api.parts.game_hub, table.id, None)
        for _ in range(20)
    ]
    crowd = [iter(stack.enter_context(closing(each))) for each in opened]
    count("event", views.event)
    ok(table.post(1, "roll"))
    count("settings", views.settings)  # which every view of the game has
    [(events, game)] = {(*update.events, update.game) for update in map(next, crowd)}
    assert encoded == {"event": 1, "settings": 1}
    assert (json.loads(events.json), json.loads(game)) == (table.events()[-1], table.view())


def test_refusing_a_waiter_takes_no_more_steps_when_more_are_waiting():
    def count_steps(size):
        places, steps = Waiters(size, lambda _: None), []
        for n in range(size):
            places.add(client(f"home {n // 2}", f"game {n}"))

        def trace(*_):
            steps.append(1)
            return trace

        tracer = sys.gettrace()
        sys.settrace(trace)
        try:
            with pytest.raises(Refusal):
                places.add(client("home 0"))
        finally:
            sys.settrace(tracer)
        return len(steps)

    assert count_steps(2000) < 2 * count_steps(20)


def test_a_group_that_has_shrunk_is_no_longer_the_largest(places):
    once_greedy = [places.add(client("school")) for _ in range(30)]
    for waiter in once_greedy[1:]:
        waiter.close()
        waiter.close()  # A dismissed waiter also closes itself.
    greedy = [places.add(client("office")) for _ in range(39)]
    places.add(client("home"))
    assert (once_greedy[0].is_dismissed, sum(each.is_dismissed for each in greedy)) == (False, 1)
