"""What a backend has been told, by webhook and in its feed."""

from tests.support.api import ok
from tests.support.backend import everything_in_feed


def feed_of(backend, token=None):
    return everything_in_feed(backend.api, token or backend.key)


def deliveries(backend, **query):
    return ok(backend.api.get("/v1/webhooks", backend.key, **query))["webhooks"]


def sent(api, receiver, type):
    """The `data` of each webhook of this type, once all have been sent."""
    while True:
        before = len(receiver.deliveries)
        api.send_webhooks()
        if len(receiver.deliveries) == before:
            return [each["data"] for each in receiver.accepted() if each["type"] == type]


def ids_by_seat(items):
    return {(each["seat"], each["external_id"]) for each in items if each["seat"]}
