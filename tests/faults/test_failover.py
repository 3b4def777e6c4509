"""A primary and its standby change places under a running server."""

from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest

from tests.backends.test_feed import now, streamed
from tests.faults.clients import TIMEOUT, Listener, assert_unavailable, faults_in, in_background
from tests.support.api import code, ok
from tests.support.backend import Backend, everything_in_feed
from tests.support.in_process import limits
from tests.support.postgres import ThrowAwayPostgres, binaries
from tests.support.skipping import skip_outside_ci
from tests.support.waiting import all_at_once, eventually, metric

LISTENERS = "SELECT count(*) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"


@pytest.fixture
def pair(stack, serve_on):
    """A server on two nodes, with the standby first in its URL."""
    if not binaries():
        skip_outside_ci("no Postgres binaries")
    primary = stack.enter_context(closing(ThrowAwayPostgres()))
    standby = stack.enter_context(closing(ThrowAwayPostgres(primary)))
    url = f"postgresql://mia@127.0.0.1:{standby.port},127.0.0.1:{primary.port}/postgres"
    server = serve_on(url, workers=1, time_limits=limits(double_check=0.2), MIA_METRICS="true")
    yield SimpleNamespace(primary=primary, standby=standby, api=server.api)
    assert faults_in(server) == []


def replicate(pair):
    [written] = pair.primary.execute("SELECT pg_current_wal_lsn()")
    eventually(lambda: pair.standby.execute(f"SELECT pg_last_wal_replay_lsn() >= '{written}'")[0])


def switch_over(pair):
    """The old primary stays up, with its connections."""
    pair.primary.configure(default_transaction_read_only="on")
    replicate(pair)
    pair.standby.promote()


def test_after_a_switchover_a_worker_moves_to_the_new_primary_unasked(pair):
    api = pair.api
    table = api.create(settings={"lives": 1})
    listener = Listener(table)
    all_at_once(*[api.create] * 8)  # which fills the pool
    eventually(lambda: pair.primary.execute(LISTENERS) == (1,))

    switch_over(pair)
    eventually(lambda: pair.standby.execute(LISTENERS) == (1,))
    ok(api.get("/readyz"))
    table.play_out()
    assert listener.to_the_end() == table.events()


def test_one_refused_write_drops_every_connection_to_the_old_primary(pair, api_on):
    tables = all_at_once(*[api_on(pair.api.database_url).create] * 8)
    switch_over(pair)
    assert_unavailable(tables[0].post(1, "roll"))
    for table in tables:
        ok(table.post(1, "roll"))


def test_a_server_that_finds_no_primary_waits_for_one(pair):
    table = pair.api.create()
    replicate(pair)
    pair.primary.stop()
    assert_unavailable(table.post(1, "roll"))
    pair.standby.promote()
    ok(table.post(1, "roll"))


@pytest.mark.parametrize("games_after", [0, 12])
def test_whoever_has_heard_what_a_lagging_standby_lost_is_told(pair, games_after):
    api, backend = pair.api, Backend(pair.api)
    table = backend.create("ann", "bob")
    good, kept = now(api, backend.key), table.view()
    replicate(pair)
    pair.standby.stop()

    watcher = Listener(table)
    with streamed(api, backend.key, after=good) as stream:
        table.claims(1, 53)
        lost = next(each for each in stream if each.data).id
        watcher.hears("claimed")
        poll = in_background(partial(api.get, "/v1/feed", backend.key, after=lost, wait=60))
        eventually(lambda: metric(api, "mia_waiters") == 3)

        pair.primary.stop("immediate")
        pair.standby.start()
        pair.standby.promote()
        for _ in range(games_after):
            backend.create("cy", "di")
        assert in_background(lambda: [each for each in stream if each.data]).result(TIMEOUT) == []

    assert code(poll.result(TIMEOUT)) == "cursor_expired"
    assert code(api.get("/v1/feed/stream", backend.key, after=lost)) == "cursor_expired"
    assert len(everything_in_feed(api, backend.key, after=good)) == 4 * games_after
    assert watcher.to_the_end()[-1]["type"] == "claimed"
    with table.stream() as again:
        assert next(again) == ("game", kept)
