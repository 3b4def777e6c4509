from contextlib import ExitStack
from datetime import timedelta

import pytest

from mia_api.clock import format_time
from tests.support.api import Table
from tests.support.clock import StoppedClock


class Workers:
    """Two of them on one database, with a clock that stands still unless time is let pass."""

    def __init__(self, make):
        self.clock = StoppedClock()
        self._make = make
        self.all = []
        self.first, self.second = self.start(), self.start()
        self.clock.jump(seconds=11)  # The grace after their start is then over.

    def start(self):
        self.all.append(api := self._make(clock=self.clock))
        return api

    def let_pass(self, seconds, step=0.5):
        self.tick()
        for _ in range(round(seconds / step)):
            self.clock.jump(seconds=step)
            self.tick()

    def tick(self):
        for loop in ("outages", "presence", "absences", "reminders", "clocks"):
            for api in self.all:
                api.tick(loop)

    def from_now(self, seconds):
        return format_time(self.clock.now() + timedelta(seconds=seconds))

    def on_second(self, table):
        return Table(self.second, table.created)


@pytest.fixture
def workers(own_api):
    return Workers(own_api)


@pytest.fixture
def open_stream(stack):
    """Opens one that lasts until it is closed, and gives it with its `messages`."""

    def open_one(table, who):
        stream = stack.enter_context(ExitStack())
        stream.messages = stream.enter_context(table.stream(who))
        next(stream.messages)
        return stream

    return open_one
