from datetime import timedelta

import pytest

from tests.ladders.club import Club, assert_counts_are_right


@pytest.fixture
def club(api):
    yield Club(api)
    assert_counts_are_right(api.database_url)


class StoppedQueue(Club):
    """The clock stands still, but for a millisecond after each call, which orders the tables."""

    def __init__(self, api):
        super().__init__(api)
        api.advance(seconds=11)  # The grace after the start is then over.
        self._start = api.clock.now()
        self.at(0)

    def ask(self, *args, **body):
        response = super().ask(*args, **body)
        self._stop(self.api.clock.now() + timedelta(milliseconds=1))
        return response

    def at(self, seconds):
        """Go to so long after the start. Nothing that falls due is done."""
        self._stop(self._start + timedelta(seconds=seconds))

    def match_at(self, seconds):
        self.at(seconds)
        for _ in range(3):  # A table that has taken another is due again.
            self.api.tick("matching")
        return self.tables()

    def _stop(self, moment):
        self.api.clock.set(moment, stop_for=timedelta(hours=1))


@pytest.fixture
def hall(api):
    return StoppedQueue(api)
