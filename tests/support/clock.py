"""Clocks that a test moves. A jump does nothing of what falls due."""

from datetime import timedelta

from mia_api.clock import REAL_TIME, Clock, MovableClock


class RunningClock(MovableClock):
    def jump(self, **duration):
        self.set(self.now() + timedelta(**duration))


class StoppedClock(Clock):
    """For a test of times so short that a slow machine could take them. Servers cannot share it."""

    def __init__(self):
        self._now = REAL_TIME.now()

    def now(self):
        return self._now

    def jump(self, **duration):
        self._now += timedelta(**duration)
