"""The time by which the service stamps and judges all that it stores.

Waits on sockets and locks are another kind of time, which it does not move: see
`config.TimeLimits`.
"""

import os
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from pathlib import Path
from typing import Self

LONG_AGO = datetime.min.replace(tzinfo=UTC)
_LINE_BYTES = 128  # It divides a page, so a reader never finds a line half written.


class Clock:
    def now(self) -> datetime:
        return datetime.now(UTC)


REAL_TIME = Clock()


class MovableClock(Clock):
    """Its setting is the last line of a file, so that processes can share it.

    To replace the file at each setting would make ext4 write it to disk.
    """

    def __init__(self, file: Path) -> None:
        self.file = file

    @classmethod
    def create(cls, file: Path) -> Self:
        clock = cls(file)
        clock.set(REAL_TIME.now())
        return clock

    def now(self) -> datetime:
        with self.file.open("rb", buffering=0) as file:
            file.seek(-_LINE_BYTES, os.SEEK_END)
            line = file.read(_LINE_BYTES).decode()
        shown, runs_from = map(datetime.fromisoformat, line.split())
        return shown + max(REAL_TIME.now() - runs_from, timedelta())

    def set(self, moment: datetime, *, stop_for: timedelta = timedelta()) -> None:
        """It shows this moment, and runs on from there once `stop_for` of real time has passed."""
        line = f"{moment.isoformat()} {(REAL_TIME.now() + stop_for).isoformat()}"
        with self.file.open("ab", buffering=0) as file:
            file.write(line.ljust(_LINE_BYTES - 1).encode() + b"\n")


@lru_cache(maxsize=1024)  # a change is shown many times
def format_time(at: datetime) -> str:
    return at.isoformat(timespec="milliseconds").replace("+00:00", "Z")
