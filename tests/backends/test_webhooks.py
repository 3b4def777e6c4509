import json
import re
from contextlib import closing

import pytest
from standardwebhooks import Webhook

from mia_api.auth import keys
from mia_api.clock import REAL_TIME
from mia_api.notifications.sender import backoff
from tests.support.api import Api, code, ok
from tests.support.backend import Backend
from tests.support.commands import mia_api
from tests.support.contract import check_schema
from tests.support.database import new_key, opened
from tests.support.in_process import limits
from tests.support.receiver import Receiver
from tests.support.waiting import eventually


def backlog(url, key):
    with opened(url) as database:
        [shown] = (
            each
            for each in keys.list_keys(database, REAL_TIME.now())
            if each["name"] == key["name"]
        )
    return shown["pending"], shown["failing"], shown["last_error"]


def drained(url, key):
    eventually(lambda: backlog(url, key)[0] == 0)


@pytest.mark.databases("sqlite", "postgres")
def test_a_backend_hears_of_the_start_each_persons_turn_and_the_end_once_and_signed(live, receiver):
    key = new_key(live.database_url, receiver.url)
    players = [{"name": "Ann", "external_id": "u1"}, {"name": "Bob"}]
    table = live.create(players, api_key=key["key"], rolls=[31], settings={"lives": 1})
    assert code(table.post(2, "roll")) == "not_your_turn"
    table.claims(1, 66)
    claimed = table.view("host")
    ok(table.post(2, "challenge"))
    drained(live.database_url, key)

    verify = Webhook(key["webhook_secret"]).verify
    bodies = [verify(delivery.body, delivery.headers) for delivery in receiver.deliveries]
    for body in bodies:
        check_schema("Webhook", body)
    heard = {(b["data"]["game"]["version"], b["type"], b["data"]["seat"]): b for b in bodies}
    assert len(bodies) == len(heard)
    assert heard.keys() == {
        (5, "game_started", None),
        (5, "turn_started", 1),
        (7, "turn_started", 2),
        (10, "game_finished", None),
    }
    assert heard[7, "turn_started", 2]["data"]["game"] == claimed


def test_a_bots_turn_is_nobodys_cue(api, receiver):
    Backend(api, receiver.url).create({"bot": "easy"}, "bob")
    api.send_webhooks()
    assert [b["data"]["seat"] for b in receiver.accepted() if b["type"] == "turn_started"] == [2]


def test_a_key_without_a_url_queues_nothing(api):
    key = new_key(api.database_url)
    api.create(api_key=key["key"])
    assert backlog(api.database_url, key) == (0, 0, None)


@pytest.mark.parametrize("status", [500, 307])
def test_a_failure_is_listed_and_retried_with_the_same_id_and_no_redirect_is_followed(
    api, clock, receiver, status
):
    receiver.status = status
    key = new_key(api.database_url, receiver.url)
    api.create(api_key=key["key"])
    api.send_webhooks()
    assert backlog(api.database_url, key) == (2, 2, f"HTTP {status}")
    receiver.status = 200
    clock.jump(minutes=1)
    api.send_webhooks()
    assert backlog(api.database_url, key) == (0, 0, None)
    assert len({d.headers["webhook-id"] for d in receiver.deliveries}) == 2
    assert len(receiver.accepted()) == 2
    assert {delivery.path for delivery in receiver.deliveries} == {"/hook"}


def test_retries_begin_within_seconds_and_slow_to_hourly():
    seconds = [backoff(failures).total_seconds() for failures in (1, 5, 12, 10_000)]
    assert seconds[0] <= 2 < seconds[1] < 2800 < min(seconds[2:]) <= max(seconds[2:]) <= 3600


def test_after_three_days_a_webhook_is_given_up(api, clock, receiver, caplog):
    receiver.status = 500
    key = new_key(api.database_url, receiver.url, "game_started")
    table = api.create(api_key=key["key"])
    for hours, pending in ((71, 1), (1, 0)):
        clock.jump(hours=hours)
        api.send_webhooks()
        assert backlog(api.database_url, key)[0] == pending
    assert re.search(f'"webhook_abandoned".*"game_id":"{table.id}"', caplog.text)


def test_a_hanging_receiver_holds_up_neither_moves_nor_other_keys(serve, receiver):
    live = serve(time_limits=limits(webhook=600)).api
    with closing(Receiver()) as hanging:
        hanging.open.clear()
        slow, quick = (new_key(live.database_url, each.url) for each in (hanging, receiver))
        tables = [live.create(api_key=slow["key"]) for _ in range(20)]
        eventually(lambda: len(hanging.deliveries) >= 8)
        tables[0].claims(1, 53)
        live.create(api_key=quick["key"])
        drained(live.database_url, quick)
        assert (len(receiver.accepted()), backlog(live.database_url, slow)[0]) == (2, 41)
        hanging.open.set()
        drained(live.database_url, slow)


@pytest.mark.databases("sqlite")
def test_a_receiver_that_drips_its_answer_is_given_up_on(serve, clock, receiver):
    live = serve(workers=1, time_limits=limits(webhook=0.5)).api
    receiver.drips = True
    key = new_key(live.database_url, receiver.url)
    live.create(api_key=key["key"])
    eventually(lambda: backlog(live.database_url, key) == (2, 2, "no answer in 0.5 s"))
    receiver.drips = False
    clock.jump(minutes=1)
    drained(live.database_url, key)


def test_connections_to_a_receiver_are_used_again(live, receiver):
    key = new_key(live.database_url, receiver.url)
    live.create(api_key=key["key"], settings={"scoring": "points", "rounds": 15}).play_out()
    drained(live.database_url, key)
    assert len({delivery.port for delivery in receiver.deliveries}) <= 16 < len(receiver.deliveries)


def test_webhooks_survive_a_restart_and_follow_the_key_to_its_new_url(serve, clock, receiver):
    server = serve()
    with closing(Receiver()) as broken:
        broken.status = 503
        key = new_key(server.database_url, broken.url)
        Api(server.url).create(api_key=key["key"])
        eventually(lambda: backlog(server.database_url, key)[1] == 2)
        server.kill()
    done = mia_api(server.database_url, "keys", "update", key["name"], "--webhook", receiver.url)
    assert json.loads(done.stdout)["failing"] == 2
    clock.jump(minutes=1)  # past the lease of any that the kill cut short
    server.start(wait_for=None)
    eventually(lambda: len(receiver.accepted()) == 2)
