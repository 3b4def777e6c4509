"""What a backend can see and do about its webhooks, and how a receiver can slow them."""

import re
from datetime import datetime, timedelta
from email.utils import format_datetime
from functools import partial

import pytest
from sqlalchemy import event

from mia_api.clock import REAL_TIME
from mia_api.notifications import sender
from tests.support.api import code, ok
from tests.support.backend import Backend
from tests.support.clock import StoppedClock
from tests.support.database import sql
from tests.support.waiting import eventually

pytestmark = pytest.mark.databases("sqlite", "postgres")


def deliveries(backend, **query):
    page = ok(backend.api.get("/v1/webhooks", backend.key, limit=2, **query))
    more = page["next_cursor"] and deliveries(backend, **query | {"cursor": page["next_cursor"]})
    return page["webhooks"] + (more or [])


def tried(backend, count):
    backend.api.send_webhooks()
    found = [each for each in deliveries(backend) if each["attempts"]]
    assert len(found) == count
    return found


def test_a_key_gets_the_types_that_it_asks_for_with_the_seats_external_id(api, receiver):
    backend = Backend(api, receiver.url, events="player_left,player_joined")
    ok(backend.create("ann", start=False).remove(1, 1))
    tried(backend, 2)
    told = {(each["type"], each["data"]["external_id"]) for each in receiver.accepted()}
    assert told == {("player_joined", "ann"), ("player_left", "ann")}


def test_a_backend_can_see_whether_bob_was_notified_and_send_it_again(api, receiver, caplog):
    caplog.set_level("INFO", "mia_api")
    backend = Backend(api, receiver.url)
    backend.create("cy", "di")
    table = backend.create("bob", "ann")
    tried(backend, 4)
    [turn] = (each for each in deliveries(backend, game_id=table.id) if each["seat"] == 1)
    assert turn == turn | {
        "type": "turn_started",
        "status": "delivered",
        "attempts": 1,
        "next_attempt_at": None,
    }
    assert deliveries(backend, status="pending") == deliveries(Backend(api), game_id=table.id) == []

    path = f"/v1/webhooks/{turn['id']}/resend"
    assert code(api.post(path, token=Backend(api, receiver.url).key)) == "not_found"
    assert ok(api.post(path, token=backend.key))["status"] == "pending"
    api.send_webhooks()
    assert f'"game_id":"{table.id}","type":"turn_started","attempt":2' in caplog.text
    first, again = (
        each for each in receiver.deliveries if each.headers["webhook-id"] == turn["id"]
    )
    assert first.body == again.body
    backend.update(no_webhook=True)
    assert code(api.post(path, token=backend.key)) == "no_webhook_url"


@pytest.mark.parametrize(("was", "becomes"), [("pending", "delivered"), ("delivered", "pending")])
def test_a_webhook_that_changes_while_it_is_listed_is_there_once(api, receiver, was, becomes):
    backend = Backend(api, receiver.url, events="game_started")
    backend.create("ann", "bob")
    change = partial(sql, api.database_url, "UPDATE webhooks SET status = :to")
    change(to=was)

    @event.listens_for(api.service.database.engine, "after_cursor_execute")
    def after_the_first_read(_connection, _cursor, statement, *_):
        if "FROM webhooks" in statement:
            change(to=becomes)

    assert [each["status"] for each in deliveries(backend)] == [was]
    assert [each["status"] for each in deliveries(backend)] == [becomes]


def test_an_attempt_is_counted_though_it_was_resent_meanwhile(api, receiver):
    backend = Backend(api, receiver.url, events="game_started")
    receiver.open.clear()
    backend.create("ann", "bob")
    api.tick("webhooks")
    [first] = eventually(lambda: receiver.deliveries)
    ok(api.post(f"/v1/webhooks/{first.headers['webhook-id']}/resend", token=backend.key))
    receiver.open.set()
    api.send_webhooks()
    assert deliveries(backend)[0]["attempts"] == 2


def test_a_410_stops_deliveries_until_the_url_is_set_again(api, receiver):
    backend = Backend(api, receiver.url)
    receiver.status = 410
    backend.create("ann", "bob")
    tried(backend, 2)
    assert "410" in backend.update(events="game_started")["webhook_stopped"]

    receiver.status = 200
    backend.create("ann", "bob")
    api.send_webhooks()
    assert [each["next_attempt_at"] for each in deliveries(backend)] == [None] * 3
    [(newest_due,)] = sql(
        api.database_url, "SELECT max(due_at - created_at) FROM webhooks WHERE attempts = 0"
    )
    assert newest_due == 0  # so it was not leased
    assert backend.update(webhook_url=receiver.url)["webhook_stopped"] is None
    api.advance(seconds=2)
    assert len(receiver.accepted()) == 3


@pytest.mark.parametrize(
    ("header", "least", "most"),
    [("86400", 86_400, 86_460), ("date", 600, 660), ("soon", 0, 60), ("-5", 0, 60)],
)
def test_retry_after_is_honoured(api, clock, receiver, header, least, most):
    receiver.status = 429
    clock.jump(days=1)  # A date is by the receiver's clock, which has not moved.
    began = clock.now().replace(microsecond=0) - timedelta(seconds=1)
    date = format_datetime(REAL_TIME.now() + timedelta(seconds=600), usegmt=True)
    receiver.headers = {"Retry-After": date if header == "date" else header}
    backend = Backend(api, receiver.url, events="game_started")
    backend.create("ann", "bob")
    [delivery] = tried(backend, 1)
    if least:
        backend.update(revoke_user_tokens=True)  # which mends no receiver
        assert deliveries(backend) == [delivery]
    due = datetime.fromisoformat(delivery["next_attempt_at"])
    assert timedelta(seconds=least) <= due - began < timedelta(seconds=most)
    backend.update(no_webhook=True)
    assert deliveries(backend)[0]["status"] == "abandoned"


def test_deliveries_are_forgotten_three_days_after_they_are_settled(api, clock, receiver):
    backend = Backend(api, receiver.url, events="game_started")
    receiver.status = 410
    backend.create("ann", "bob")
    api.send_webhooks()
    for days, left in [(2.9, ["pending"]), (0.2, ["abandoned"]), (2.9, ["abandoned"]), (0.2, [])]:
        clock.jump(days=days)
        api.tick("clearing")
        assert [each["status"] for each in deliveries(backend)] == left


def test_a_receiver_that_keeps_failing_is_only_probed_until_it_recovers(own_api, receiver):
    api = own_api(clock=(clock := StoppedClock()))
    backend, receiver.status = Backend(api, receiver.url), 500
    for _ in range(15):
        backend.create("ann", "bob")

    def after_many_rounds():
        for _ in range(8):
            api.send_webhooks()
        return len(receiver.deliveries)

    paused_at = after_many_rounds()
    assert paused_at == after_many_rounds() < 2 * sender.FAILURES_TO_PAUSE
    clock.jump(seconds=100)
    assert after_many_rounds() == paused_at + 1
    clock.jump(seconds=100)
    receiver.status = 200
    after_many_rounds()
    assert deliveries(backend, status="pending") == []


@pytest.mark.databases("sqlite")
@pytest.mark.parametrize("filters", [{}, {"status": "pending"}])
def test_one_games_deliveries_are_found_by_its_own_index(api, receiver, filters):
    backend, plans = Backend(api, receiver.url), []
    table = backend.create("ann", "bob")

    @event.listens_for(api.service.database.engine, "before_cursor_execute")
    def explain(_connection, cursor, statement, parameters, *_):
        if "webhooks.game_id =" in statement:
            plans.extend(cursor.execute(f"EXPLAIN QUERY PLAN {statement}", parameters))

    assert len(deliveries(backend, game_id=table.id, **filters)) == 2
    assert set(re.findall(r"INDEX (\w+)", str(plans))) == {"webhooks_by_game"}
