"""Replacing a key or a secret without an outage, and without doing a retry twice."""

from functools import partial

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from mia_api.errors import Refusal
from tests.support.api import code, ok
from tests.support.backend import Backend, listed


def works(api, key):
    return api.get("/v1/games", key).is_success


@pytest.mark.databases("sqlite", "postgres")
def test_an_old_key_works_until_its_grace_ends_and_without_one_not_at_all(api, clock):
    backend = Backend(api)
    second = backend.update(new_key=True, grace="24h")["key"]
    clock.jump(hours=23)
    assert (works(api, backend.key), works(api, second)) == (True, True)
    clock.jump(hours=1)
    assert (works(api, backend.key), works(api, second)) == (False, True)

    third = backend.update(new_key=True, grace="7d")["key"]
    with pytest.raises(Refusal, match="another --grace would stop it"):
        backend.update(new_key=True, grace="1h")
    assert works(api, second)
    fourth = backend.update(new_key=True)["key"]
    assert [works(api, key) for key in (second, third, fourth)] == [False, False, True]


@pytest.mark.databases("sqlite", "postgres")
def test_a_revoked_key_gets_no_grace(api):
    backend = Backend(api)
    second = backend.update(new_key=True, grace="1h")["key"]
    backend.revoke()
    assert backend.update(new_key=True, grace="1h")["old_key_until"] is None
    assert not works(api, backend.key)
    assert not works(api, second)


def test_in_the_grace_time_a_webhook_has_both_signatures(api, clock, receiver):
    backend = Backend(api, receiver.url, events="game_started")
    old, new = (
        Webhook(backend.secret),
        Webhook(backend.update(new_secret=True, grace="30m")["webhook_secret"]),
    )
    for _ in range(2):
        backend.create("ann", "bob")
        api.send_webhooks()
        clock.jump(minutes=30)
    during, after = ((each.body, each.headers) for each in receiver.deliveries)
    assert old.verify(*during) == new.verify(*during)
    new.verify(*after)
    with pytest.raises(WebhookVerificationError):
        old.verify(*after)


@pytest.mark.parametrize(
    ("options", "told"),
    [
        *(
            ({"new_key": True, "grace": text}, "--grace")
            for text in ("24", "8d", "1.5h", "-1s", "", "1w")
        ),
        ({"events": "game_started,rolled"}, "no type 'rolled'"),
        ({"events": ""}, "--events"),
    ],
)
@pytest.mark.databases("sqlite")
def test_a_bad_duration_or_type_is_named_and_changes_nothing(api, options, told):
    backend = Backend(api)
    with pytest.raises(Refusal, match=told):
        backend.update(**options)
    assert works(api, backend.key)


def test_a_retry_under_another_key_of_the_same_name_has_no_second_effect(api):
    backend = Backend(api)
    create = partial(api.post, "/v1/games", key="create")
    first, table = ok(create(token=backend.key)), backend.create("ann", "bob", test={})
    timed_out = ok(table.post(backend.key, "timeout", key="timeout"))
    new = backend.update(new_key=True, grace="1h")["key"]

    assert code(create(token=new)) == "idempotency_key_reused"  # its tokens need the old key
    assert ok(create(token=backend.key)) == first
    assert ok(table.post(new, "timeout", key="timeout")) == timed_out == table.view(new)
    assert len(listed(api, new)) == 2
