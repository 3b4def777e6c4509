"""What happens to one key's receiver does not happen to another's."""

from tests.bystanders.told import deliveries
from tests.support.backend import Backend
from tests.support.waiting import eventually


def statuses(backend):
    return {each["status"] for each in deliveries(backend)}


def test_a_key_that_ends_its_webhooks_abandons_no_other_keys(backend, other):
    for each in (backend, other):
        each.create("ann", "bob")
    backend.update(no_webhook=True)
    assert (statuses(backend), statuses(other)) == ({"abandoned"}, {"pending"})


def test_a_keys_backlog_counts_no_other_keys(backend, other):
    other.create("ann", "bob")
    assert backend.update(events="game_started")["pending"] == 0


def test_a_410_does_not_stop_another_key_with_the_same_url(api, backend, other, receiver):
    receiver.status = 410
    backend.create("ann", "bob")
    api.send_webhooks()
    stopped = [each.update(events="game_started")["webhook_stopped"] for each in (backend, other)]
    assert list(map(bool, stopped)) == [True, False]


def test_a_410_from_the_old_url_does_not_stop_the_new_one(api, receiver):
    backend = Backend(api, receiver.url, events="game_started")
    receiver.status = 410
    receiver.open.clear()
    backend.create("ann", "bob")
    api.tick("webhooks")
    eventually(lambda: receiver.deliveries)
    backend.update(webhook_url=f"{receiver.url}/new")
    receiver.status = 200
    receiver.open.set()
    api.send_webhooks()
    assert backend.update(events="game_started")["webhook_stopped"] is None


def test_only_a_stopped_receivers_webhooks_are_abandoned_unsent(
    api, backend, other, receiver, clock
):
    receiver.status = 410
    backend.create("ann", "bob")
    api.send_webhooks()
    other.create("ann", "bob")
    clock.jump(days=3.1)
    api.tick("clearing")
    assert (statuses(backend), statuses(other)) == ({"abandoned"}, {"pending"})


def test_a_stopped_receivers_webhooks_do_not_go_out_with_another_keys(
    api, backend, other, receiver, clock
):
    receiver.status = 410
    backend.create("ann", "bob")
    api.send_webhooks()
    receiver.status, waiting = 200, deliveries(backend)
    clock.jump(minutes=1)
    other.create("ann", "bob")
    api.send_webhooks()
    assert (deliveries(backend), statuses(other)) == (waiting, {"delivered"})
