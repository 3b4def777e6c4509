"""Moves, turns and events."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice, repeat
from threading import Event

import pytest
from mia_client import NoAnswer, Problem

from tests.client_libraries.network import (
    answer,
    answer_stream,
    both,
    cut_after,
    fall_silent,
    lose_request,
)
from tests.support.api import ok
from tests.support.database import sql
from tests.support.waiting import eventually

with_streams = pytest.mark.parametrize("language", ["python", "asyncio", "js"])
AGAINST_A_BOT = [{"name": "Ann"}, {"bot": "easy"}]


def messages(*pairs):
    return "".join(f"event: {name}\ndata: {json.dumps(data)}\n\n" for name, data in pairs)


def test_turns_lead_through_a_whole_game(api, sit):
    table = api.create(AGAINST_A_BOT)
    game = sit(table, 1)
    for state in game.turns():
        assert state == table.view(1)
        if "claim" in state["you"]["actions"]:
            game.claim(state["you"]["claims"][0])
        else:
            game.move(state["you"]["actions"][-1])
    assert game.state == table.view(1)
    assert game.state["status"] == "finished"
    assert list(game.turns()) == []


def test_a_turn_that_a_reverse_hands_back_is_yielded(api, sit):
    table = api.create(AGAINST_A_BOT, rolls=[31, 31, 21], settings={"reverse_roll": 31})
    game, seen = sit(table, 1), []
    for state in islice(game.turns(), 3):
        seen.append((state["you"]["actions"], state["round"]["claim_has_dice"]))
        game.move(state["you"]["actions"][-1])
    assert seen == [(["roll"], True), (["claim", "show"], True), (["roll"], False)]


def test_a_turn_is_awaited_from_the_lobby_on_and_the_end_comes_by_another_hand(api, sit, network):
    table = api.create(start=False)
    game = sit(table, 2)
    turns = game.turns()
    with ThreadPoolExecutor() as pool:
        turn = pool.submit(next, turns)
        eventually(lambda: network.held("after="))
        ok(table.post("host", "start"))
        table.claims(1, 53)
        assert turn.result() == table.view(2)

        game.roll()
        game.claim(54)
        rest = pool.submit(list, turns)
        ok(table.remove(1, 1))
        assert rest.result() == []


def test_a_turn_without_a_move_is_offered_again_after_growing_pauses(api, sit, library):
    table = api.create()
    assert list(islice(sit(table, 1).turns(), 4)) == [table.view(1)] * 4
    assert len(library.pauses) == 3
    assert library.pauses[0] < library.pauses[2]


@pytest.mark.parametrize(("who", "code"), [(None, "missing_token"), ("host", "forbidden")])
def test_one_without_a_seat_is_told_that_no_turn_will_come(api, sit, who, code):
    with pytest.raises(Problem, match=code):
        next(sit(api.create(), who).turns())


def test_after_a_refused_move_the_turn_is_offered_as_it_now_is(api, sit):
    table = api.create(3)
    game = sit(table, 1)
    turns = game.turns()
    first = next(turns)
    with pytest.raises(Problem, match="action_not_allowed"):
        game.challenge()
    assert next(turns) == first

    ok(table.remove(3, 3))
    for _ in range(2):
        with pytest.raises(Problem, match="stale_version"):
            game.roll()
    assert next(turns) == table.view(1) != first
    assert game.roll()["you"]["roll"]


def test_a_move_that_is_delayed_does_not_land_on_a_later_turn(api, sit, network):
    table = api.create(AGAINST_A_BOT, rolls=[])
    network.spoil("/roll", [both(lose_request, lambda: ok(table.post("host", "timeout")))])
    (game := sit(table, 1)).get()
    with pytest.raises(Problem, match="stale_version"):
        game.roll()
    assert table.view()["round"]["turn_seat"] == 1
    assert table.view()["players"][0]["timeouts"] == 1


@pytest.mark.parametrize(("seen_by", "beside"), [("turns", "updates"), ("updates", "events")])
def test_another_loop_does_not_carry_a_late_move_to_a_later_turn(api, sit, seen_by, beside):
    table = api.create(AGAINST_A_BOT, rolls=[])
    game = sit(table, 1)
    first_loop = getattr(game, seen_by)()
    next(first_loop)
    ok(table.post("host", "timeout"))
    next(getattr(game, beside)())
    assert table.view(1)["you"]["actions"]
    with pytest.raises(Problem, match="stale_version"):
        game.roll()


def test_a_script_can_play_both_seats_without_reading_the_game(api, connect, network):
    table = api.create(rolls=[41, 62])
    ann, bob = (connect().game(table.id, table.token(seat)) for seat in (1, 2))
    ann.roll()
    ann.claim(53)
    bob.roll()
    bob.claim(62)
    assert ann.challenge()["last_result"]["loser_seat"] == 1
    versions = [each.body.get("expected_version") for each in network.requests]
    assert versions == [None, 6, None, 8, None]


def test_a_move_can_name_its_own_version_or_none(api, sit):
    table = api.create()
    game = sit(table, 1)
    game.get()
    with pytest.raises(Problem, match="stale_version"):
        game.roll(expected_version=4)
    ok(table.post(1, "roll"))
    assert game.claim(53, expected_version=None)["round"]["claim"]["value"] == 53


def test_a_player_who_thinks_is_heard_from_also_after_a_restart(api, sit, server, network):
    thinking, gone = (api.create(settings={"away_seconds": 10}) for _ in range(2))
    untracked = api.create()
    loops = [sit(table, 1).turns() for table in (thinking, gone, untracked)]
    for turns in loops:
        next(turns)
    loops[1].close()
    server.kill()
    server.start()

    network.requests.clear()
    eventually(lambda: len(network.requests) > 10)
    sent = {(each.line.split("?")[0], each.headers["authorization"]) for each in network.sent("")}
    assert sent == {(f"GET {thinking.path}", f"Bearer {thinking.token(1)}")}


def test_a_player_whose_token_expires_while_they_think_is_still_heard_from(
    connect, backend, network, clock
):
    table = backend.create("ann", "bob", settings={"away_seconds": 10})
    old, new = backend.sign_in("ann", expires_in_seconds=60), backend.sign_in("ann")
    turns = connect(old, renew_token=lambda: new).game(table.id).turns()
    next(turns)
    clock.jump(seconds=61)
    # The first is the refused request, sent again. The others show that the requests go on.
    eventually(lambda: sum(new in each.headers["authorization"] for each in network.requests) > 3)


@pytest.mark.parametrize("renewal", ["fails", "goes on"])
def test_one_without_a_new_token_stops_asking(connect, backend, network, renewal):
    gone, thinking = (backend.create(each, "bob", settings={"away_seconds": 10}) for each in "ac")
    token, began, may_end = backend.sign_in("a"), Event(), Event()

    def renew():
        began.set()
        may_end.wait(60)
        return token

    def is_silent():
        """Requests that were already under way may arrive in any number, but not for ever."""
        network.requests.clear()
        eventually(lambda: len(network.sent(thinking.id)) > 30)
        return not network.sent(gone.id)

    clients = [connect(token, renew_token=renew).game(gone.id)]
    clients.append(connect(backend.sign_in("c")).game(thinking.id))
    loops = [game.turns() for game in clients]
    for turns in loops:
        next(turns)
    if renewal == "fails":
        may_end.set()
    ok(backend.about("a", "DELETE", "/tokens"))
    assert began.wait(60)
    eventually(is_silent, 30)
    may_end.set()


@with_streams
def test_leaving_a_loop_closes_its_stream(api, sit, network):
    table = api.create()
    updates = sit(table, 1).updates()
    next(updates)
    ok(table.post(1, "roll"))
    next(updates)
    [stream] = network.held("/stream")
    updates.close()
    eventually(lambda: stream not in network.open, 20)


def test_events_come_once_and_in_order_wherever_a_connection_is_cut(api, sit, network):
    table = api.create(settings={"scoring": "points", "rounds": 8})
    network.spoil("GET", (cut_after(size) if size % 3 else None for size in range(1, 9000, 97)))
    events, heard = sit(table, None).events(after=2), []
    while (game := table.step())["status"] != "finished":
        heard += islice(events, game["version"] - 2 - len(heard))
    assert heard + list(events) == table.events()[2:]
    assert list(sit(table, None).events()) == table.events()
    assert list(sit(table, None).events(after=game["version"])) == []


@with_streams
def test_a_stream_that_ends_within_an_update_repeats_nothing(api, sit, network):
    table = api.create()
    half = messages(("event", {"seq": 6, "type": "rolled"})) + 'event: game\ndata: {"id'
    network.spoil("/stream", [answer_stream(half)])
    updates = sit(table, None).updates()
    assert next(updates).events == []
    table.claims(1, 53)
    assert next(updates) == (table.events()[5:], table.view(), False)


@with_streams
def test_a_stream_that_falls_silent_is_caught_up_on(api, sit, network):
    table, begin = api.create(), answer_stream(": hello\n\n")
    network.spoil("/stream", repeat(lambda exchange: (begin(exchange), fall_silent(exchange))))
    updates = sit(table, None, timeout=1).updates()
    next(updates)
    ok(table.post(1, "roll"))
    assert next(updates).events == table.events()[5:]
    assert network.sent("/stream")


@with_streams
def test_where_streams_are_refused_the_game_is_still_followed(api, sit, network, library):
    table = api.create()
    network.spoil("/stream", repeat(answer(503, Retry_After="9")))
    updates = sit(table, None).updates()
    next(updates)
    ok(table.post(1, "roll"))
    assert next(updates).game == table.view()
    assert library.pauses == [9]


@pytest.mark.parametrize("language", [pytest.param("js-no-streams", marks=pytest.mark.extra)])
def test_where_fetch_cannot_stream_long_polls_are_held(api, sit, network):
    table = api.create()
    events = sit(table, None).events(after=5)
    with ThreadPoolExecutor() as pool:
        event = pool.submit(next, events)
        eventually(lambda: network.held("wait=25"))
        ok(table.post(1, "roll"))
        assert event.result()["type"] == "rolled"
    assert (network.sent("/stream"), len(network.requests)) == ([], 3)


def test_following_outlasts_a_crash_but_not_the_time_for_retries(api, sit, server, network):
    table = api.create()
    events = sit(table, None).events(after=4)
    next(events)
    server.kill()
    server.start()
    ok(table.post(1, "roll"))
    assert next(events)["type"] == "rolled"

    server.kill()
    with pytest.raises(NoAnswer):
        next(events)


@pytest.mark.parametrize(
    ("who", "method", "route", "code"),
    [("host", "DELETE", "", "game_not_found"), (1, "POST", "players/1/token", "invalid_token")],
)
def test_following_ends_with_what_has_become_of_the_seat(api, sit, who, method, route, code):
    table = api.create()
    updates = sit(table, 1).updates()
    next(updates)
    ok(table.request(who, method, route))
    with pytest.raises(Problem, match=code):
        next(updates)


def test_following_goes_on_under_a_renewed_token(connect, backend):
    table = backend.create("ann", "bob")
    mia = connect(backend.sign_in("ann"), renew_token=lambda: backend.sign_in("ann"))
    updates = mia.game(table.id).updates()
    next(updates)
    ok(backend.about("ann", "DELETE", "/tokens"))
    events, game, _ = next(updates)
    assert ([each["type"] for each in events], game["you"]["seat"]) == (["token_replaced"], 1)


@with_streams
def test_a_game_that_a_restore_has_taken_back_goes_on_from_there(api, sit, server):
    table = api.create()
    run = partial(sql, server.database_url, id=table.id)
    [(version, state)] = run("SELECT version, room FROM games WHERE id = :id")
    player = sit(table, 1)
    turns = player.turns()
    next(turns)
    player.roll()
    player.claim(53)
    updates = sit(table, None).updates()
    next(updates)

    server.kill()
    run("DELETE FROM events WHERE game_id = :id AND seq > :version", version=version)
    run("UPDATE games SET version = :v, room = :state WHERE id = :id", v=version, state=state)
    server.start()
    assert next(updates) == ([], table.view(), True)
    assert next(turns) == table.view(1)
    player.roll()
    assert next(updates) == (table.events()[version:], table.view(), False)


@with_streams
def test_what_a_newer_service_sends_is_passed_on(api, sit, network):
    table = api.create()
    event = {"seq": 6, "type": "table_flipped", "data": {"by": "Åse"}}
    game = table.view() | {"version": 6, "weather": "fine"}
    body = messages(("event", event), ("weather", {}), ("game", game))
    network.spoil("/stream", [answer_stream(body)])
    network.spoil("/knock", [answer(200, json.dumps(game), "application/json")])
    client = sit(table, None)
    assert list(islice(client.updates(), 2))[1] == ([event], game, False)
    assert client.move("knock", times=2, expected_version=6) == game
    assert network.requests[-1].body == {"times": 2, "expected_version": 6}
