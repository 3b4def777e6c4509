"""The time by which the service stamps and judges all that it stores.

Waits on sockets and locks are another kind of time, which it does not move: see
`config.TimeLimits`.
"""

from datetime import UTC, datetime, timedelta
from functools import lru_cache
from pathlib import Path
from typing import Self

LONG_AGO = datetime.min.replace(tzinfo=UTC)


class Clock:
    def now(self) -> datetime:
        return datetime.now(UTC)


REAL_TIME = Clock()


class MovableClock(Clock):
    """Its setting is kept in a file, so that processes can share it."""

    def __init__(self, file: Path) -> None:
        self.file = file

    @classmethod
    def create(cls, file: Path) -> Self:
        clock = cls(file)
        clock.set(REAL_TIME.now())
        return clock

    def now(self) -> datetime:
        shown, runs_from = map(datetime.fromisoformat, self.file.read_text().split())
        return shown + max(REAL_TIME.now() - runs_from, timedelta())

    def set(self, moment: datetime, *, stop_for: timedelta = timedelta()) -> None:
        """It shows this moment, and runs on from there once `stop_for` of real time has passed."""
        new = self.file.with_name(f"{self.file.name}-new")
        new.write_text(f"{moment.isoformat()} {(REAL_TIME.now() + stop_for).isoformat()}")
        new.replace(self.file)  # A reader then never finds it half written.


@lru_cache(maxsize=1024)  # a change is shown many times
def format_time(at: datetime) -> str:
    return at.isoformat(timespec="milliseconds").replace("+00:00", "Z")
