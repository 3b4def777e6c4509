"""Requests whose cost their sender might multiply."""

import pytest
from limits import RateLimitItemPerMinute

from mia_api.auth import rate_limits
from mia_api.web.schemas.fields import MOST_FAULTS
from tests.faults.wire import CHUNKED, head, problem, send
from tests.support.api import code, ok
from tests.support.backend import Backend
from tests.support.database import everything_in

LONG_HEADER = b"X: " + b"x" * 4000 + b"\r\n"
METADATA = {f"name {n}": f'"metadata":true {"x" * 900}' for n in range(19)} | {"a": "only once"}


@pytest.mark.parametrize(
    ("body", "faults"),
    [
        ({"players": [{}] * 20_000}, 1),
        ({f"{n:x}": 0 for n in range(5000)}, MOST_FAULTS),
        ({"test": {"rolls": [1] * 1000}}, MOST_FAULTS),
    ],
    ids=["too many", "unknown names", "wrong items"],
)
def test_judging_a_body_stops_after_a_few_faults(api, body, faults):
    assert len(api.post("/v1/games", body).json()["errors"]) == faults


def test_a_body_may_come_in_a_thousand_chunks_and_no_more(live):
    ok(live.post("/v1/games", content=iter([b" "] * 998 + [b"{}"])))
    refused = live.post("/v1/games", content=iter([b" "] * 5000))
    assert (code(refused), "chunks" in refused.text) == ("body_too_large", True)


@pytest.mark.parametrize(
    "chunks",
    [(b"1;" + b"x" * 4000 + b"\r\n \r\n") * 100 + b"0\r\n", b"0\r\n" + LONG_HEADER * 90],
    ids=["extensions", "trailers"],
)
def test_what_comes_with_the_chunks_counts_as_well(live, chunks):
    with send(live.server, head("POST /v1/games", CHUNKED) + chunks + b"\r\n") as connection:
        assert problem(connection) == "body_too_large"


def test_metadata_is_stored_once_yet_replays_and_webhooks_have_all_of_it(own_api, receiver):
    api = own_api()
    table = Backend(api, receiver.url).create("ann", start=False, metadata=METADATA)
    first, again = (ok(table.post("host", "players", key="k", name="Bob")) for _ in range(2))
    assert first == again
    assert again["game"]["metadata"] == METADATA
    ok(table.post("host", "start"))
    api.send_webhooks()
    assert receiver.accepted()[0]["data"]["game"]["metadata"] == METADATA
    assert everything_in(api.database_url).count("only once") == 1


def test_a_rematch_counts_as_a_new_game_and_more_for_large_metadata(own_api, monkeypatch):
    api = own_api()
    small, large = api.create(), api.create(metadata=METADATA)
    monkeypatch.setattr(rate_limits, "NEW_GAMES", RateLimitItemPerMinute(10))  # a new count
    for table in (small, large):
        ok(table.remove(2, 2))
    ok(small.post(1, "rematch"))
    assert code(large.post(1, "rematch")) == "rate_limited"
