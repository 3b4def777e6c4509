"""A seat is parked only while it is held, or its player would never be away."""

import pytest
from sqlalchemy import event

from mia_api.realtime.store import presence_rows
from tests.absence.attendance import AWAY, NOTICED, away
from tests.faults.clients import TIMEOUT, in_background
from tests.support.database import sql
from tests.support.waiting import eventually

WAITING_FOR_A_LOCK = """
    SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'
"""


@pytest.fixture
def table(workers):
    return workers.first.create([{"name": "Ann"}, {"bot": "easy"}], settings=AWAY)


@pytest.fixture
def stream(workers, table, open_stream):
    stream = open_stream(workers.on_second(table), 1)
    workers.second.tick("presence")
    return stream


@pytest.mark.databases("sqlite", "postgres")
def test_a_player_is_away_though_the_end_of_their_stream_is_written_late(
    workers, table, stream, monkeypatch
):
    park, late = presence_rows.park, []

    def after_the_late_write(*args):
        presence_rows.save(*late.pop())
        park(*args)

    stream.close()
    with monkeypatch.context() as stalled:
        stalled.setattr(presence_rows, "save", lambda *args: late.append(args))
        workers.second.tick("presence")
    workers.clock.jump(seconds=NOTICED)
    monkeypatch.setattr(presence_rows, "park", after_the_late_write)
    workers.first.tick("absences")
    assert late == []
    workers.let_pass(1)
    assert away(table) == [True, None]


@pytest.mark.databases("postgres")
def test_a_player_is_away_though_their_stream_ends_while_the_seat_is_being_parked(
    workers, table, stream
):
    parking = []

    # After waiting for a row, Postgres reads that row again, but still sees the deleted hold.
    @event.listens_for(workers.second.service.database.engine, "after_cursor_execute")
    def before_the_commit(_connection, _cursor, statement, *_):
        if statement.startswith("UPDATE") and "due_at" in statement and not parking:
            parking.append(in_background(lambda: workers.first.tick("absences")))
            eventually(lambda: sql(workers.first.database_url, WAITING_FOR_A_LOCK))

    workers.clock.jump(seconds=NOTICED)
    stream.close()
    workers.second.tick("presence")
    parking[0].result(TIMEOUT)
    workers.let_pass(NOTICED, step=2)
    assert away(table) == [True, None]
