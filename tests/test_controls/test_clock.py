"""Advancing a test server's clock."""

import uuid
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
from standardwebhooks import Webhook

from tests.faults.clients import TIMEOUT, in_background
from tests.support.api import code, ok
from tests.support.backend import Backend, everything_in_feed
from tests.support.database import locked
from tests.support.in_process import limits
from tests.support.waiting import eventually

DAY = 86_400


def advance(api, seconds, **options):
    answer = api.post("/v1/test/clock", {"advance_seconds": seconds}, **options)
    return datetime.fromisoformat(ok(answer)["now"])


def now(api):
    return datetime.fromisoformat(ok(api.get("/v1/test/clock"))["now"])


def seconds_until(table, type):
    """From the game's creation to each such event."""
    times = [(each["type"], datetime.fromisoformat(each["at"])) for each in table.events()]
    return [(at - times[0][1]).total_seconds() for each, at in times if each == type]


def webhooks(backend):
    return ok(backend.api.get("/v1/webhooks", backend.key))["webhooks"]


def states(backend):
    return [(each["status"], each["attempts"]) for each in webhooks(backend)]


@pytest.mark.databases("sqlite", "postgres")
def test_each_timeout_happens_at_its_own_moment_and_in_order_across_games(api):
    backend = Backend(api)
    quick, slow = (backend.create("a", "b", "c", settings={"turn_seconds": s}) for s in (600, 1400))
    before = now(api)
    assert (advance(api, 1800) - before).total_seconds() == pytest.approx(1800, abs=60)

    assert seconds_until(quick, "timed_out") == [600, 1200, 1800]
    assert seconds_until(slow, "timed_out") == [1400]
    feed = everything_in_feed(api, backend.key)
    order = [item["game_id"] for item in feed if item["type"] == "timed_out"]
    assert order == [quick.id, quick.id, slow.id, quick.id]


def test_games_whose_deadlines_have_all_passed_time_out_oldest_first(api, clock):
    backend = Backend(api)
    tables = [backend.create("a", "b", settings={"turn_seconds": 600}) for _ in range(6)]
    clock.jump(seconds=600)
    advance(api, 0)
    feed = everything_in_feed(api, backend.key)
    assert [item["game_id"] for item in feed if item["type"] == "timed_out"] == [
        t.id for t in tables
    ]


def test_what_is_overdue_happens_at_the_start_so_what_follows_from_it_is_not_missed(
    api, clock, receiver
):
    backend = Backend(api, receiver.url, events="timed_out")
    backend.create("a", "b", "c", settings={"turn_seconds": 600})
    clock.jump(seconds=600)
    advance(api, 600)
    assert states(backend) == [("delivered", 1)] * 2


def test_a_year_seats_quick_plays_bots_and_plays_the_abandoned_game_to_its_end(api):
    seated = ok(api.post("/v1/quick-play", {"name": "Ann", "bots_after_seconds": 600}))
    advance(api, 366 * DAY)
    game = ok(api.get(f"/v1/games/{seated['game']['id']}", seated["token"]))
    assert (game["status"], game["players"][1]["bot"]) == ("finished", "normal")
    lasted = datetime.fromisoformat(game["updated_at"]) - datetime.fromisoformat(game["created_at"])
    assert timedelta(seconds=600) < lasted < timedelta(hours=1)


@pytest.mark.parametrize(
    "body", [{}, *({"advance_seconds": bad} for bad in (-1, 366 * DAY + 1, 1.5, "60", True, None))]
)
def test_a_bad_advance_is_named_and_moves_nothing(api, clock, body):
    setting = clock.file.read_text()
    problem = api.post("/v1/test/clock", body).json()
    assert (problem["code"], problem["params"]["field"]) == ("validation_failed", "advance_seconds")
    assert clock.file.read_text() == setting


def test_the_clock_stays_in_the_years_that_a_cursor_can_hold(api, clock):
    clock.set(datetime(2099, 12, 30, tzinfo=UTC))
    refused = api.post("/v1/test/clock", {"advance_seconds": 2 * DAY})
    assert refused.json()["params"]["field"] == "advance_seconds"
    assert advance(api, DAY).day == 31
    key = Backend(api).key
    ok(api.get("/v1/feed", key, after=ok(api.get("/v1/feed", key, after="now"))["cursor"]))


def test_the_clock_stands_still_while_a_webhook_is_answered_and_then_runs_on(api, receiver):
    Backend(api, receiver.url, events="game_started").create("ann", "bob")
    receiver.open.clear()
    advancing = in_background(partial(advance, api, 0))
    eventually(lambda: receiver.deliveries)
    assert api.clock.now() == api.clock.now()
    receiver.open.set()
    advancing.result(TIMEOUT)
    assert api.clock.now() < api.clock.now()


@pytest.mark.databases("sqlite")
def test_an_advance_that_fails_leaves_the_clock_running_where_it_got_to(own_api):
    api = own_api(time_limits=limits(database=0.2))
    api.create(settings={"turn_seconds": 600})
    deadline = api.clock.now() + timedelta(seconds=600)
    with locked(api):
        assert code(api.post("/v1/test/clock", {"advance_seconds": DAY})) == "unavailable"
    assert api.clock.now() < api.clock.now()
    assert abs(api.clock.now() - deadline) < timedelta(minutes=1)


def test_a_repeated_advance_moves_the_clock_once_however_long_it_was(api):
    key = str(uuid.uuid4())
    first = advance(api, 2 * DAY, key=key)
    assert advance(api, 2 * DAY, key=key) == first
    assert now(api) - first < timedelta(days=1)
    other = api.post("/v1/test/clock", {"advance_seconds": 1}, key=key)
    assert code(other) == "idempotency_key_reused"


def test_a_failing_webhook_is_tried_once_in_each_advance_and_is_stamped_with_real_time(
    api, receiver
):
    backend, receiver.status = Backend(api, receiver.url, events="game_started"), 500
    backend.create("ann", "bob")
    for attempts in (1, 2):
        ended = advance(api, DAY // 2)
        assert states(backend) == [("pending", attempts)]
        next_attempt = datetime.fromisoformat(webhooks(backend)[0]["next_attempt_at"])
        assert abs(next_attempt - ended) < timedelta(minutes=1)
    receiver.status = 200
    advance(api, 60)
    assert states(backend) == [("delivered", 3)]
    Webhook(backend.secret).verify(receiver.deliveries[-1].body, receiver.deliveries[-1].headers)


def test_every_webhook_is_tried_though_their_receiver_would_be_paused(api, receiver):
    backend, receiver.status = Backend(api, receiver.url, events="game_started"), 500
    tables = [backend.create("ann", "bob") for _ in range(12)]
    advance(api, 0)
    assert [each.json["data"]["game"]["id"] for each in receiver.deliveries] == [
        t.id for t in tables
    ]


def test_retry_after_counts_from_the_attempt_and_not_from_the_end_of_the_advance(api, receiver):
    backend, receiver.status = Backend(api, receiver.url, events="game_started"), 429
    receiver.headers = {"Retry-After": "3000"}
    backend.create("ann", "bob")
    for seconds, attempts in ((2000, 1), (800, 1), (200, 2)):
        advance(api, seconds)
        assert states(backend) == [("pending", attempts)]


def test_a_webhook_that_fails_for_three_days_is_abandoned(api, receiver):
    backend, receiver.status = Backend(api, receiver.url, events="game_started"), 500
    backend.create("ann", "bob")
    advance(api, 3 * DAY)
    assert states(backend) == [("abandoned", 1)]


@pytest.mark.parametrize(("days", "left"), [(2, ["pending"] * 2), (4, ["abandoned"] * 2), (7, [])])
def test_a_410_stops_the_rest_at_once_and_they_age_from_then(api, receiver, days, left):
    backend, receiver.status = Backend(api, receiver.url), 410
    backend.create("ann", "bob")
    advance(api, days * DAY)
    assert ([status for status, _ in states(backend)], len(receiver.deliveries)) == (left, 1)


def test_retention_erases_a_game_before_its_later_timeout_and_the_key_hears_of_it(
    own_api, receiver
):
    backend = Backend(api := own_api(retention_days=1), receiver.url, "timed_out,game_deleted")
    table = backend.create("ann", "bob", settings={"turn_seconds": 2 * DAY})
    advance(api, 3 * DAY)
    assert code(table.get()) == "game_not_found"
    assert [each["type"] for each in receiver.accepted()] == ["game_deleted"]


def test_stored_answers_cursors_and_grace_times_run_out(api):
    backend, key = Backend(api), str(uuid.uuid4())
    first = ok(api.post("/v1/games", key=key))
    new = backend.update(new_key=True, grace="2d")["key"]
    cursor = ok(api.get("/v1/feed", backend.key, after="now"))["cursor"]
    advance(api, DAY)
    assert ok(api.post("/v1/games", key=key)) != first
    ok(api.get("/v1/feed", backend.key, after=cursor))
    advance(api, 3 * DAY)
    assert code(api.get("/v1/feed", backend.key)) == "invalid_token"
    assert code(api.get("/v1/feed", new, after=cursor)) == "cursor_expired"
