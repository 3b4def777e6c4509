"""The time by which the service stamps and judges all that it stores.

Waits on sockets and locks are another kind of time, which no clock here moves: see `TimeLimits`.
"""

from datetime import UTC, datetime, timedelta
from pathlib import Path


class Clock:
    def now(self) -> datetime:
        return datetime.now(UTC)


REAL_TIME = Clock()


class MovableClock(Clock):
    """The real time plus a lead. The lead is kept in a file, so that processes can share it."""

    def __init__(self, file: Path) -> None:
        self.file = file

    @classmethod
    def create(cls, file: Path) -> "MovableClock":
        file.write_text("0")
        return cls(file)

    def now(self) -> datetime:
        return super().now() + self._read_lead()

    def move(self, by: timedelta) -> None:
        new = self.file.with_name(f"{self.file.name}-new")
        new.write_text(str((self._read_lead() + by).total_seconds()))
        new.replace(self.file)  # A reader then never finds it half written.

    def _read_lead(self) -> timedelta:
        return timedelta(seconds=float(self.file.read_text()))
