from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import dropwhile, islice

import pytest

from mia_api.games.live.watchers import STREAM_PAGE
from tests.support.api import code, ok
from tests.support.in_process import limits


def events_of(messages):
    return [data for kind, data in messages if kind == "event"]


@pytest.mark.databases("sqlite", "postgres")
def test_streams_on_every_worker_get_each_event_once_and_end_with_the_game(live):
    table = live.create([{"name": "Ann"}, {"name": "Bob"}, {"bot": "normal"}], test={})
    with ExitStack() as stack:
        watchers = [1, 2, "host", None] * 2
        streams = [stack.enter_context(table.stream(who, after=0)) for who in watchers]
        table.play_out()
        for who, stream in zip(watchers, streams, strict=True):
            messages = list(stream)
            assert events_of(messages) == table.events()
            assert messages[-1] == ("game", table.view(who))


def test_without_a_cursor_a_stream_begins_with_the_game_and_then_has_what_is_new(live):
    table = live.create(rolls=[53])
    with table.stream(1) as stream:
        assert next(stream) == ("game", table.view(1))
        rolled = ok(table.post(1, "roll"))
        assert list(islice(stream, 2)) == [("event", table.events()[-1]), ("game", rolled)]


def test_a_client_that_keeps_dropping_resumes_with_no_gap_and_no_repeat(live):
    table = live.create(settings={"scoring": "points", "rounds": 15})
    got = []
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(table.play_out)
        while not got or got[-1]["type"] != "game_finished":
            cursor = {"Last-Event-ID": str(len(got))}
            with table.stream(2, cursor, after=0) as stream:  # the header wins
                got += islice((data for kind, data in stream if kind == "event"), 3)
        playing.result()
    assert got == table.events()


def test_a_long_log_is_caught_up_before_the_game_is_sent(live):
    players = [{"name": "Ann"}, *[{"bot": "easy"}] * 9]
    table = live.create(players, settings={"scoring": "points", "rounds": 40}, test={})
    game = table.play_out()
    assert game["version"] > 2 * STREAM_PAGE
    with table.stream(1, after=0) as stream:
        assert list(stream) == [*(("event", event) for event in table.events()), ("game", game)]


def test_at_the_end_of_a_finished_game_a_reconnect_is_told_to_stop(live):
    table = live.create(settings={"lives": 1})
    end = table.play_out()["version"]
    assert table.get(None, "stream", after=end).status_code == 204
    assert table.request(1, "GET", "stream", headers={"Last-Event-ID": str(end)}).status_code == 204
    with table.stream(after=end + 1) as ahead:  # of a game that was restored, and ended sooner
        assert list(ahead) == [("game", table.view())]
    assert code(table.request(1, "GET", "stream", headers={"Last-Event-ID": "x"})) == (
        "validation_failed"
    )


def test_a_stream_ends_when_its_token_is_revoked_or_its_game_deleted(live):
    table = live.create()
    with ExitStack() as stack:
        revoked, others = ([stack.enter_context(table.stream(s)) for _ in range(4)] for s in (1, 2))
        for stream in revoked + others:
            next(stream)
        table.tokens[1] = ok(table.post(1, "players/1/token"))["token"]
        ok(table.post(1, "roll"))
        assert [list(stream) for stream in revoked] == [[]] * 4
        assert {next(stream)[1]["type"] for stream in others} == {"token_replaced"}
        ok(table.request("host", "DELETE"))
        for stream in others:
            assert {event["type"] for event in events_of(stream)} <= {"rolled"}


def test_line_separators_in_a_name_do_not_split_a_message(live):
    table = live.create([{"name": "A\u2028B"}, {"name": "Bob"}], metadata={"note": "\x85\r\n"})
    with table.stream("host") as stream:
        assert next(stream) == ("game", table.view("host"))


def first_bytes(chunks, count):
    """From the game on. A comment can be due before that is sent."""
    return list(islice(dropwhile(lambda first: first == b":", (c[:1] for c in chunks)), count))


def test_a_quiet_stream_sends_comments(own_api):
    api = own_api(time_limits=limits(heartbeat=0.01))
    with api.http.stream("GET", f"{api.create().path}/stream") as response:
        assert first_bytes(response.iter_raw(), 3) == [b"e", b":", b":"]


@pytest.mark.databases("sqlite")
def test_a_real_servers_stream_sends_comments_again_and_again_between_changes(serve):
    live = serve(workers=1, time_limits=limits(heartbeat=0.05)).api
    table = live.create()
    with live.http.stream("GET", f"{table.path}/stream") as response:
        chunks = response.iter_raw()
        assert first_bytes(chunks, 3) == [b"e", b":", b":"]
        ok(table.post(1, "roll"))
        assert next(each for each in chunks if each[:1] != b":").startswith(b"event: event\nid: 6")


def test_waiters_hold_no_connection_and_give_their_places_back(own_api):
    api = own_api(max_waiters=30)
    path = f"{api.create().path}/stream"
    for _ in range(2):
        assert api.http.head(path).status_code == 200
        with ExitStack() as stack:
            streams = [stack.enter_context(api.http.stream("GET", path)) for _ in range(30)]
            assert {stream.status_code for stream in streams} == {200}
            assert code(api.get(path)) == "unavailable"
            assert api.service.database.engine.pool.checkedout() < 6


def test_a_cursor_that_is_ahead_of_the_game_skips_nothing_that_comes(live):
    table = live.create()
    with table.stream(after=table.view()["version"] + 2) as stream:
        assert next(stream) == ("game", table.view())
        ok(table.post(1, "roll"))
        assert next(stream) == ("event", table.events()[-1])
