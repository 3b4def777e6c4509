"""MIA_WEBHOOKS=off, for a staging copy of production."""

import pytest

from mia_api.auth import tokens
from mia_api.config import BadSetting, Config
from tests.support.api import code, ok
from tests.support.backend import Backend, everything_in_feed, listed


def test_nothing_is_sent_by_any_route_and_all_stays_pending(own_api, receiver, caplog):
    production, staging = own_api(), own_api(webhooks=False)
    backend = Backend(production, receiver.url, "game_started")
    backend.create("ann", "bob")
    production.send_webhooks()
    [sent] = ok(production.get("/v1/webhooks", backend.key))["webhooks"]
    backend.create("ann", "bob")

    staging.create(api_key=backend.key)
    ok(staging.post(f"/v1/webhooks/{sent['id']}/resend", token=backend.key))
    assert not staging.tick("webhooks")  # which would mean that there is more to do at once
    staging.send_webhooks()
    assert everything_in_feed(staging, backend.key)
    staging.advance(days=10)
    found = ok(staging.get("/v1/webhooks", backend.key))["webhooks"]
    assert [(it["status"], it["attempts"]) for it in found] == [("pending", n) for n in (0, 0, 1)]
    assert (len(receiver.deliveries), caplog.text.count("webhooks_off")) == (1, 1)

    production.send_webhooks()
    assert len(receiver.deliveries) == 4


def test_the_manuals_staging_copy_gets_a_key_and_then_a_receiver_of_its_own(own_api, receiver):
    production = Backend(own_api(), f"{receiver.url}/production")
    table = production.create("ann", "bob")
    own = {"api_key": (key := tokens.make_key()), "api_key_name": production.name}
    staging = own_api(webhooks=False, **own)
    assert listed(staging, key) == [table.id]
    assert code(staging.get("/v1/games", production.key)) == "invalid_token"

    production.update(no_webhook=True)
    staging = own_api(webhook_url=receiver.url, webhook_secret=tokens.make_webhook_secret(), **own)
    new = staging.create(api_key=key)
    staging.send_webhooks()
    sent = {(each.path, each.json["data"]["game"]["id"]) for each in receiver.deliveries}
    assert sent == {("/hook", new.id)}


def test_a_real_test_server_sends_none_when_its_clock_moves(serve_for_tests, receiver):
    server = serve_for_tests("--key", "app", "--webhook", receiver.url, MIA_WEBHOOKS="off")
    server.api.create(api_key=server.printed("Key"))
    ok(server.api.post("/v1/test/clock", {"advance_seconds": 3600}))
    found = ok(server.api.get("/v1/webhooks", server.printed("Key")))["webhooks"]
    assert ([each["status"] for each in found], receiver.deliveries) == (["pending"] * 2, [])


@pytest.mark.parametrize("name", ["MIA_WEBHOOK", "MIA_WEBHOKS", "MIA_WEB_HOOKS", "mia_webhooks"])
def test_a_misspelling_stops_the_start(name):
    with pytest.raises(BadSetting, match=f"^{name} .* MIA_WEBHOOKS"):
        Config.from_environment({name: "off"})
