from types import SimpleNamespace

import pytest
from limits import RateLimitItemPerMinute
from limits.storage import memory

from mia_api import schedule
from mia_api.auth import rate_limits
from mia_api.clock import REAL_TIME
from tests.support.api import code, ok
from tests.support.database import new_key, sql


def join(api, code="AAAA-AAAA", forwarded_for=None):
    headers = {"X-Forwarded-For": forwarded_for} if forwarded_for else {}
    return api.post("/v1/join", {"code": code, "name": "Cy"}, headers=headers)


def test_after_thirty_wrong_codes_even_a_right_one_must_wait_but_play_goes_on(own_api, monkeypatch):
    api = own_api()
    lobby, playing = api.create(start=False), api.create()
    right = lobby.view(1)["join_code"]
    ok(join(api, right))
    assert {code(join(api)) for _ in range(30)} == {"join_code_not_found"}
    for response in (join(api), join(api, right)):
        assert code(response) == "rate_limited"
        assert 1 <= int(response.headers["Retry-After"]) <= 60
    ok(playing.post(1, "roll"))
    a_minute_on = REAL_TIME.now().timestamp() + 60
    monkeypatch.setattr(memory, "time", SimpleNamespace(time=lambda: a_minute_on))
    ok(join(api, right))


def test_forwarded_addresses_count_only_as_far_as_the_proxies_are_trusted(own_api):
    api = own_api(trusted_proxies=1)
    for n in range(30):
        join(api, forwarded_for=f"192.0.2.{n}, 2001:db8::{n}")
    assert code(join(api, forwarded_for="2001:db8::ffff")) == "rate_limited"  # the same /64
    assert code(join(api, forwarded_for="2001:db8::1, 192.0.2.1")) == "join_code_not_found"


def test_limits_can_be_switched_off(own_api):
    api = own_api(rate_limit=False)
    assert {code(join(api)) for _ in range(35)} == {"join_code_not_found"}


def test_new_games_are_limited_only_without_a_key(own_api, monkeypatch):
    monkeypatch.setattr(rate_limits, "NEW_GAMES", RateLimitItemPerMinute(2))
    api = own_api()
    assert [api.post("/v1/games").status_code for _ in range(3)] == [201, 201, 429]
    api.create(api_key=new_key(api.database_url)["key"])


@pytest.mark.databases("sqlite", "postgres")
def test_idle_games_are_erased_in_batches_but_only_when_retention_is_set(
    own_api, clock, monkeypatch
):
    monkeypatch.setattr(schedule, "BATCH", 2)
    api = own_api()
    tables = [api.create(visibility=v) for v in ("public", "private", "unlisted") * 2]
    clock.jump(days=8)
    ok(tables[0].post(1, "roll"))

    for days, left in ((None, 6), (9, 6), (7, 1)):
        own_api(retention_days=days).tick("retention")
        assert sum(table.get("host").is_success for table in tables) == left
    assert sql(api.database_url, "SELECT DISTINCT game_id FROM events") == [(tables[0].id,)]


def test_each_thousand_characters_of_metadata_count_as_a_new_game(own_api, monkeypatch):
    monkeypatch.setattr(rate_limits, "NEW_GAMES", RateLimitItemPerMinute(10))
    api, body = own_api(), {"metadata": dict.fromkeys("abcd", "x" * 999)}
    assert [api.post("/v1/games", body).status_code for _ in range(3)] == [201, 201, 429]
    key = new_key(api.database_url)["key"]
    assert {api.post("/v1/games", body, token=key).status_code for _ in range(3)} == {201}
