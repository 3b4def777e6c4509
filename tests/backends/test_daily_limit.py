"""How much one address may store in a day without a key."""

import uuid
from datetime import timedelta

import httpx
import pytest

from mia_api.core import quotas
from tests.support.api import Table, code, ok
from tests.support.backend import Backend
from tests.support.database import everything_in, sql

pytestmark = pytest.mark.databases("sqlite", "postgres")

VISITOR = {"X-Forwarded-For": "203.0.113.7"}
METADATA = {"metadata": {str(n): "x" * 1000 for n in range(15)}}


@pytest.fixture(autouse=True)
def room_for_three_games_at_noon(monkeypatch, clock):
    monkeypatch.setattr(quotas, "BYTES_PER_DAY", 3 * quotas.LEAST_BYTES_PER_GAME)
    clock.set(clock.now().replace(hour=12, minute=0) + timedelta(days=1))


@pytest.fixture
def api(own_api):
    return own_api()


def connect_from(peer, api):
    """The application in this process is told that requests come from this address."""
    transport = httpx.WSGITransport(api.app, remote_addr=peer)
    api.http = httpx.Client(base_url="http://mia.test", transport=transport)
    return api


def count_games(api, body=None, path="/v1/games", headers=VISITOR, **options):
    """Try five times, and say how many succeeded."""
    responses = [api.post(path, body, headers=headers, **options) for _ in range(5)]
    assert {each.status_code for each in responses} <= {201, 429}
    return sum(each.is_success for each in responses)


def test_past_the_limit_an_address_waits_for_midnight_and_loses_nothing(api, own_api, clock):
    table = Table(api, ok(api.post("/v1/games", {"players": [{"name": "Ann"}]}, headers=VISITOR)))
    assert count_games(api) == 2
    before, refused = everything_in(api.database_url), own_api().post("/v1/games", headers=VISITOR)
    assert (code(refused), refused.json()["params"]["limited"]) == ("rate_limited", "games_per_day")
    assert everything_in(api.database_url) == before
    ok(table.request("host", "POST", "players", {"bot": "easy"}, headers=VISITOR))

    clock.jump(seconds=int(refused.headers["Retry-After"]) - 600)
    api.tick("clearing")
    assert count_games(api) == 0
    clock.jump(seconds=600)
    assert count_games(api) == 3
    api.tick("clearing")
    assert len(sql(api.database_url, "SELECT * FROM address_quotas")) == 1
    ok(table.get())


def test_a_large_request_counts_by_its_bytes(api):
    assert count_games(api, METADATA) == 2


def test_a_rematch_counts_the_metadata_that_it_copies(api):
    table = api.create(settings={"lives": 1}, **METADATA)
    table.play_out()
    ok(table.request(1, "POST", "rematch", headers=VISITOR))
    ok(table.request(2, "POST", "rematch", headers=VISITOR))
    assert count_games(api) == 2


def test_quick_play_counts_the_tables_that_it_opens(api):
    assert count_games(api, {"name": "Ann"}, "/v1/quick-play") == 5
    assert count_games(api) == 0


def test_a_rejected_or_repeated_request_costs_nothing(api):
    key = str(uuid.uuid4())
    assert count_games(api, key=key) == 5
    assert code(api.post("/v1/games", {"start": True}, headers=VISITOR)) == "not_enough_players"
    assert count_games(api) == 2
    assert count_games(api, key=key) == 5


def test_other_addresses_keys_and_their_users_are_spared(api, own_api):
    assert count_games(api) == 3
    backend = Backend(api)
    assert count_games(api, headers={"X-Forwarded-For": "203.0.113.8"}) == 3
    assert count_games(api, token=backend.key) == 5
    assert count_games(own_api(rate_limit=False)) == 5
    as_ann = {"headers": VISITOR, "token": backend.sign_in("ann")}
    for seats in range(2, 7):  # Each opens a table.
        ok(api.post("/v1/quick-play", {"name": "Ann", "seats": seats}, **as_ann))


@pytest.mark.parametrize(
    ("peer", "headers", "games"),
    [
        ("127.0.0.1", {}, 5),
        ("::1", {}, 5),
        ("127.0.0.1", {"X-Forwarded-For": "127.0.0.1"}, 3),
        ("127.0.0.1", {"X-Real-IP": "203.0.113.7"}, 3),
        ("203.0.113.7", {}, 3),
        ("203.0.113.7", {"X-Forwarded-For": "127.0.0.1"}, 3),
    ],
)
def test_only_a_caller_on_this_machine_with_no_proxy_is_exempt(api, peer, headers, games):
    assert count_games(connect_from(peer, api), headers=headers) == games


@pytest.mark.parametrize(
    ("peer", "trusted_proxies", "games"),
    [("10.0.0.5", None, 3), ("fd00::5", None, 3), ("10.0.0.5", 0, 0), ("198.51.100.1", None, 0)],
)
def test_behind_an_undeclared_private_proxy_one_visitor_does_not_use_up_everyones_day(
    own_api, peer, trusted_proxies, games
):
    api = connect_from(peer, own_api(trusted_proxies=trusted_proxies))
    assert count_games(api) == 3
    assert count_games(api, headers={"X-Forwarded-For": "203.0.113.8"}) == games
