import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from itertools import islice

import pytest
from httpx_sse import connect_sse

from mia_api.games.store import tombstones
from mia_api.notifications.feed import FeedCursor
from mia_api.notifications.feed_hub import FeedHub
from mia_api.notifications.store import feed_rows
from tests.support.api import bearer, code, ok
from tests.support.backend import Backend, everything_in_feed
from tests.support.contract import check_schema
from tests.support.database import sql
from tests.support.in_process import limits
from tests.support.waiting import eventually, held

pytestmark = pytest.mark.databases("sqlite", "postgres")

QUICK_HEARTBEAT = limits(heartbeat=0.01)


@pytest.fixture
def backend(api):
    return Backend(api)


def told(api, token, **query):
    items = everything_in_feed(api, token, **query)
    return [(item["type"], item["seat"], item["external_id"]) for item in items]


def now(api, token):
    return ok(api.get("/v1/feed", token, after="now"))["cursor"]


@contextmanager
def streamed(api, token, headers=None, **params):
    headers = bearer(token) | (headers or {})
    with connect_sse(api.http, "GET", "/v1/feed/stream", headers=headers, params=params) as source:
        yield source.iter_sse()


def test_a_key_is_told_all_that_needs_attention_and_a_user_of_their_own_games(api, backend):
    table = backend.create("ann", "bob", "cy", start=False, rolls=[31], settings={"lives": 1})
    ok(table.remove(3, 3))
    ok(table.post("host", "start"))
    for _ in range(2):
        ok(table.post("host", "timeout"))
    ok(table.post(1, "rematch"))
    Backend(api).create("ann", "bob")

    everything = [
        *[("player_joined", 1, "ann"), ("player_joined", 2, "bob"), ("player_joined", 3, "cy")],
        ("player_left", 3, "cy"),
        *[("game_started", None, None), ("turn_started", 1, "ann")],
        *[("timed_out", 1, "ann"), ("turn_started", 2, "bob")],
        *[("timed_out", 2, "bob"), ("player_eliminated", 2, "bob"), ("game_finished", None, None)],
        *[("rematch_created", 1, "ann"), ("player_joined", 1, "ann")],
    ]
    assert told(api, backend.key, limit=3) == everything
    for user, count in (("ann", 13), ("bob", 12), ("cy", 4), ("di", 0)):
        own = [(type, seat, id if id == user else None) for type, seat, id in everything[:count]]
        assert told(api, backend.sign_in(user)) == own


def test_an_item_and_its_webhook_are_one_and_a_refused_or_repeated_move_has_none(api, receiver):
    backend = Backend(api, receiver.url)
    table = backend.create("ann", "bob")
    ok(table.post(1, "roll"))
    cursor = now(api, backend.key)
    assert code(table.post(2, "claim", value=53)) == "not_your_turn"
    for _ in range(2):
        game = ok(table.post(1, "claim", key="k", value=53))
    [item] = everything_in_feed(api, backend.key, after=cursor)
    assert (item["game_id"], item["version"], item["timestamp"]) == (
        table.id,
        7,
        game["updated_at"],
    )
    assert ok(api.get("/v1/webhooks", backend.key))["webhooks"][0]["id"] == item["id"]


@pytest.mark.parametrize("by", ["its host", "retention"])
def test_a_deleted_game_leaves_one_item_and_one_delivery(own_api, clock, receiver, by):
    api = own_api(retention_days=1)
    backend = Backend(api, receiver.url, events="turn_started,game_deleted")
    table, ann = backend.create("ann", "bob"), backend.sign_in("ann")
    cursor = now(api, ann)
    if by == "retention":
        clock.jump(days=1)
        api.tick("retention")
    else:
        ok(table.request("host", "DELETE"))
    for seen in (told(api, backend.key), told(api, ann), told(api, ann, after=cursor)):
        assert seen == [("game_deleted", None, None)]
    [(body,)] = sql(api.database_url, "SELECT body FROM webhooks")
    check_schema("DeletionWebhook", json.loads(body))
    assert json.loads(body)["data"]["game_id"] == table.id


def test_a_bad_cursor_or_anothers_is_refused_by_name(api, backend):
    for cursor in ("", "7", "f_", now(api, backend.key)[:12], now(api, backend.sign_in("ann"))):
        problem = api.get("/v1/feed", backend.key, after=cursor).json()
        assert problem["errors"][0]["parameter"] == "after"


def test_items_and_cursors_last_three_days_and_every_answer_renews_the_cursor(api, backend, clock):
    backend.create("ann", start=False)
    old = now(api, backend.key)
    clock.jump(hours=71)
    api.tick("clearing")
    assert len(sql(api.database_url, "SELECT * FROM feed")) == 2
    renewed = ok(api.get("/v1/feed", backend.key, after=old))["cursor"]

    clock.jump(hours=2)
    for path in ("/v1/feed", "/v1/feed/stream"):
        assert code(api.get(path, backend.key, after=old)) == "cursor_expired"
    api.tick("clearing")
    assert sql(api.database_url, "SELECT * FROM feed") == []
    backend.create("ann", start=False)
    assert len(told(api, backend.key, after=renewed)) == 1  # its position was not given out again


def test_a_stream_gives_the_same_items_and_resumes_from_any_id(live):
    backend = Backend(live)
    with streamed(live, backend.key, after="now") as stream:
        start = next(stream).id
        backend.create("ann", "bob")
        messages = list(islice((each for each in stream if each.data), 4))
    assert [each.json() for each in messages] == everything_in_feed(live, backend.key, after=start)
    assert {each.event for each in messages} == {"item"}
    with streamed(live, backend.key, {"Last-Event-ID": messages[1].id}, after=start) as stream:
        assert [each.data for each in islice(stream, 2)] == [each.data for each in messages[2:]]


def test_a_waiter_reads_only_for_its_own_games_and_a_heartbeat_reads_nothing(own_api, monkeypatch):
    polled, poll_once = threading.Event(), FeedHub.poll
    api = own_api(time_limits=limits(double_check=3600, heartbeat=0.01)).listen()
    readers, page = [], feed_rows.page
    hub = api.parts.feed_hub
    monkeypatch.setattr(hub, "poll", lambda: (poll_once(hub), polled.set()))
    backend = Backend(api)
    monkeypatch.setattr(
        feed_rows, "page", lambda *args: readers.append(args[1].external_id) or page(*args)
    )

    with ThreadPoolExecutor() as pool, streamed(api, backend.sign_in("cy")) as stream:
        eventually(polled.is_set)  # as listening begins, one poll wakes everybody
        for game in range(2):
            ann = backend.sign_in("ann")
            poll = pool.submit(api.get, "/v1/feed", ann, after=now(api, ann), wait=60)
            list(islice(stream, 20))
            if game == 1:
                readers.clear()
            backend.create("ann", "bob")
            assert len(ok(poll.result(20))["items"]) == 4
        list(islice(stream, 5))
    assert set(readers) == {"ann"}


def test_a_waiter_outlasts_a_lost_notice(own_api, monkeypatch):
    monkeypatch.setattr("mia_api.db.notices.decode", lambda messages: list(messages) and {})
    backend = Backend(api := own_api(time_limits=limits(double_check=0.05)).listen())
    with ThreadPoolExecutor() as pool, streamed(api, backend.key) as stream:
        for _ in range(2):
            pool.submit(backend.create, "ann", start=False)
            assert next(each for each in stream if each.data).json()["type"] == "player_joined"


@pytest.mark.parametrize("then", ["a move", "nothing"])
def test_a_revoked_credentials_feed_gets_nothing_more(own_api, then):
    time_limits = limits(double_check=0.05 if then == "nothing" else 3600)
    backend = Backend(api := own_api(metrics=True, time_limits=time_limits).listen())
    table = backend.create("ann", "bob")
    tokens = (backend.key, backend.sign_in("ann"))
    with ThreadPoolExecutor() as pool:
        polls = held(
            api, *(pool.submit(api.get, "/v1/feed", t, after="now", wait=60) for t in tokens)
        )
        with (
            streamed(api, tokens[0], after="now") as one,
            streamed(api, tokens[1], after="now") as other,
        ):
            backend.revoke()
            if then == "a move":
                table.claims(1, 53)
            assert [each for each in (*one, *other) if each.data] == []
        assert {code(poll.result(20)) for poll in polls} == {"invalid_token"}


def test_a_cursor_from_after_a_restored_backup_is_refused(api):
    backend = Backend(api)
    now = FeedCursor.parse(ok(api.get("/v1/feed", backend.key, after="now"))["cursor"])
    ahead = now._replace(place=now.place._replace(position=now.place.position + 1000))
    assert code(api.get("/v1/feed", backend.key, after=str(ahead))) == "cursor_expired"


def test_a_user_who_left_a_lobby_is_told_when_its_items_are_deleted(api):
    backend = Backend(api)
    table = backend.create("ann", "bob", start=False)
    ok(table.remove(1, 1))
    ok(table.request(backend.key, "DELETE"))
    items = everything_in_feed(api, backend.sign_in("ann"))
    assert [each["type"] for each in items] == ["game_deleted"]


def test_a_heartbeat_renews_the_cursor(own_api, clock):
    api = own_api(time_limits=QUICK_HEARTBEAT)
    with streamed(api, Backend(api).key, after="now") as stream:
        first = FeedCursor.parse(next(stream).id)
        clock.jump(days=2)
        later = FeedCursor.parse(next(stream).id)
    assert later.at - first.at >= timedelta(days=2)


def test_a_cursor_outlives_the_item_that_it_stands_on(api, monkeypatch):
    backend = Backend(api)
    backend.create("cy", start=False)
    for rows_per_commit in (250, 1):  # a small game, and then a large one
        monkeypatch.setattr(tombstones, "ROWS_PER_COMMIT", rows_per_commit)
        table = backend.create("ann", "bob")
        cursor = now(api, backend.key)
        ok(table.request("host", "DELETE"))
        assert told(api, backend.key, after=cursor) == [("game_deleted", None, None)]
    cursor = now(api, backend.key)
    for user in ("ann", "bob"):
        ok(backend.about(user, "DELETE"))
    assert told(api, backend.key, after=cursor) == []


def test_an_item_from_a_slow_clock_does_not_go_before_those_ahead_of_it(api, backend, clock):
    backend.create("ann", start=False)
    clock.jump(days=-9)
    backend.create("bob", start=False)
    clock.jump(days=9)
    cursor = now(api, backend.key)
    api.tick("clearing")
    assert told(api, backend.key, after=cursor) == []


def test_a_cursor_without_its_mark_has_expired(api, backend):
    backend.create("ann", start=False)
    unmarked = now(api, backend.key).rpartition("_")[0]
    assert code(api.get("/v1/feed", backend.key, after=unmarked)) == "cursor_expired"


def test_a_poll_looks_for_readers_only_when_the_feed_has_grown(own_api, monkeypatch):
    api = own_api(time_limits=QUICK_HEARTBEAT)
    backend, hub, looks = Backend(api), api.parts.feed_hub, []
    monkeypatch.setattr(feed_rows, "readers_since", lambda *args: looks.append(args) or [])
    with streamed(api, backend.key, after="now"):
        hub.poll()
        hub.poll()
        assert looks == []
        backend.create("ann", start=False)
        hub.poll()
        assert len(looks) == 1


def test_a_stream_ends_if_what_it_sent_is_lost_between_two_polls(own_api):
    api = own_api(time_limits=QUICK_HEARTBEAT)
    backend, hub = Backend(api), api.parts.feed_hub
    backend.create("ann", start=False)
    with streamed(api, backend.key, after="now") as stream:
        hub.poll()
        lost = backend.create("bob", start=False)
        hub.hear({feed_rows.FeedReader(backend.name, feed_rows.KEY_ITSELF).topic: 0})
        assert next(each for each in stream if each.data).json()["game_id"] == lost.id
        sql(api.database_url, "DELETE FROM feed WHERE game_id = :id", id=lost.id)
        hub.poll()
        assert len(list(islice(stream, 10))) < 10


@pytest.mark.databases("sqlite", "postgres")
def test_a_deletion_says_why_in_the_feeds_and_the_webhook(own_api, receiver):
    api = own_api(retention_days=3)
    backend = Backend(api, receiver.url, "game_deleted")
    deleted, old = backend.create("ann", "bob"), backend.create("ann", "bob")
    expired = backend.create("ann", start=False, lobby_seconds=60)
    empty = ok(api.post("/v1/quick-play", {"name": "A"}, token=(ann := backend.sign_in("ann"))))
    ok(api.request("DELETE", f"/v1/games/{empty['game']['id']}/players/1", token=ann))
    assert {item["reason"] for item in everything_in_feed(api, ann)} == {None}
    ok(deleted.request("host", "DELETE"))
    api.advance(days=3, seconds=1)
    reasons = {expired.id: "expired", empty["game"]["id"]: "expired", old.id: "retention"}
    for token in (backend.key, ann):
        items = everything_in_feed(api, token)
        assert {item["game_id"]: item["reason"] for item in items} == reasons
    sent = {each["data"]["game_id"]: each["data"]["reason"] for each in receiver.accepted()}
    assert sent == reasons | {deleted.id: "deleted"}
