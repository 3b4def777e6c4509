"""`last_used_at`, by which an operator sees that a rotation is complete."""

from datetime import UTC, datetime

import pytest

from mia_api.auth import keys
from mia_api.errors import Unavailable
from tests.support.api import code, ok
from tests.support.backend import Backend
from tests.support.database import locked
from tests.support.in_process import limits
from tests.support.waiting import eventually

pytestmark = pytest.mark.databases("sqlite", "postgres")


@pytest.fixture(autouse=True)
def at_noon(clock):
    clock.set(datetime(2030, 1, 1, 12, 0, 5, tzinfo=UTC))


def last_used(backend):
    """The times of day for the key and for the one before it."""
    api = backend.api
    api.tick("key uses")
    listed = keys.list_keys(api.service.database, api.clock.now())
    [shown] = (each for each in listed if each["name"] == backend.name)
    return [shown[it] and shown[it][11:19] for it in ("last_used_at", "old_key_last_used_at")]


def test_a_key_and_the_one_before_it_each_have_their_minute(api, clock):
    backend, bystander = Backend(api), Backend(api)
    assert last_used(backend) == [None, None]
    user = backend.sign_in("ann")
    assert last_used(backend) == ["12:00:00", None]
    new = backend.update(new_key=True, grace="5m")["key"]
    assert last_used(backend) == [None, "12:00:00"]
    for key in (backend.key, new, user):
        clock.jump(minutes=1)
        ok(api.get("/v1/games", key))
    clock.jump(minutes=5)
    assert code(api.get("/v1/games", backend.key)) == "invalid_token"
    assert last_used(backend) == ["12:02:00", "12:01:00"]
    assert last_used(bystander) == [None, None]


def test_a_slow_worker_does_not_set_it_back(api, own_api, clock):
    backend, slow = Backend(api), own_api()
    ok(slow.get("/v1/games", backend.key))
    clock.jump(minutes=1)
    backend.sign_in("ann")
    api.tick("key uses")
    slow.tick("key uses")
    assert last_used(backend) == ["12:01:00", None]


def test_a_quiet_stream_is_a_use(serve, api, clock):
    backend = Backend(api)
    live = serve(workers=1, time_limits=limits(double_check=0.05, heartbeat=600)).api
    with live.http.stream(
        "GET", "/v1/feed/stream", headers={"Authorization": f"Bearer {backend.key}"}
    ):
        eventually(lambda: last_used(backend)[0])
        clock.jump(minutes=10)
        eventually(lambda: last_used(backend)[0] >= "12:10:00")


@pytest.mark.databases("sqlite")
def test_no_request_waits_for_it_and_a_minute_is_written_once(own_api):
    backend = Backend(api := own_api(time_limits=limits(database=0.05)))
    with locked(api):
        ok(api.get("/v1/games", backend.key))
        with pytest.raises(Unavailable):
            api.tick("key uses")
    assert last_used(backend) == ["12:00:00", None]
    with locked(api):
        ok(api.get("/v1/games", backend.key))
        api.tick("key uses")
