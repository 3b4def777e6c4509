from concurrent.futures import ThreadPoolExecutor
from itertools import islice, repeat

import pytest
from mia_client import Problem

from tests.client_libraries.network import answer, answer_stream, cut_after
from tests.support.api import ok
from tests.support.backend import everything_in_feed
from tests.support.waiting import eventually


def test_items_come_once_and_in_order_wherever_a_connection_is_cut(api, connect, backend, network):
    network.spoil("GET", (cut_after(size) if size % 3 else None for size in range(1, 3000, 61)))
    items, heard = iter(connect(backend.key).feed()), []
    for _ in range(8):
        backend.create("ann", "bob")
        expected = everything_in_feed(api, backend.key)
        heard += islice(items, len(expected) - len(heard))
    assert heard == expected


@pytest.mark.parametrize("language", ["python", "asyncio", "js"])
def test_where_streams_are_refused_a_backlog_is_read_without_pauses(
    api, connect, backend, network, library
):
    network.spoil("/stream", repeat(answer(502)))
    backend.finished("ann", "bob")
    expected = everything_in_feed(api, backend.key)
    assert list(islice(connect(backend.key).feed(), len(expected))) == expected
    assert len(library.pauses) == 1


def test_another_process_goes_on_from_the_cursor_of_any_item(api, connect, backend):
    backend.finished("ann", "bob")
    expected = everything_in_feed(api, backend.key)
    feed = connect(backend.key).feed()
    for done, _ in enumerate(islice(feed, len(expected)), 1):
        assert everything_in_feed(api, backend.key, after=feed.cursor) == expected[done:]
    table = backend.create("ann", "bob")
    assert next(iter(connect(backend.key).feed(after=feed.cursor)))["game_id"] == table.id


def test_a_feed_from_now_misses_nothing_if_its_first_connection_fails(connect, backend, network):
    backend.create("ann", "bob")
    items = iter(connect(backend.key).feed(after="now"))
    with ThreadPoolExecutor() as pool:
        item = pool.submit(next, items)
        [held] = eventually(lambda: network.held("/stream") + network.held("wait="))
        held.is_muted = True
        table = backend.create("ann", "bob")
        network.cut()
        assert (item.result()["type"], item.result()["game_id"]) == ("player_joined", table.id)


@pytest.mark.parametrize("language", ["python", "asyncio", "js"])
def test_a_heartbeat_renews_the_cursor_of_a_quiet_feed(api, connect, backend, network, clock):
    old = ok(api.get("/v1/feed", backend.key))["cursor"]
    clock.jump(days=2)
    renewed = ok(api.get("/v1/feed", backend.key, after=old))["cursor"]
    clock.jump(days=-1)
    network.spoil("/stream", [answer_stream(f": still here\nid: {renewed}\n\n")])
    with ThreadPoolExecutor() as pool:
        item = pool.submit(next, iter(connect(backend.key).feed(after=old)))
        eventually(lambda: len(network.sent("/stream")) == 2)
        backend.create("ann", "bob")
        item.result()
    assert f"after={renewed}" in network.sent("/feed?")[1].line


def test_an_expired_cursor_is_raised(api, connect, backend, clock):
    cursor = ok(api.get("/v1/feed", backend.key))["cursor"]
    clock.jump(days=4)
    with pytest.raises(Problem, match="cursor_expired"):
        next(iter(connect(backend.key).feed(after=cursor)))


def test_a_revoked_token_is_raised_and_a_new_one_goes_on_from_there(api, connect, backend):
    backend.create("ann", "bob")
    token = backend.sign_in("ann")
    count = len(everything_in_feed(api, token))
    plain, renewing = connect(token), connect(token, renew_token=lambda: backend.sign_in("ann"))
    feeds = [iter(each.feed()) for each in (plain, renewing)]
    for items in feeds:
        list(islice(items, count))
    ok(backend.about("ann", "DELETE", "/tokens"))
    table = backend.create("ann", "bob")
    with pytest.raises(Problem, match="invalid_token"):
        next(feeds[0])
    assert next(feeds[1])["game_id"] == table.id
