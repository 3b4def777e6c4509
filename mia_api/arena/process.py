"""A child process that is talked to a line at a time, and never waited for without a limit."""

import os
import select
import signal
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress

from mia_api.arena.signals import WAKEUP

LONGEST_LINE = 64 * 1024
SECONDS_TO_EXIT = 1


class Ended(Exception):
    """No more lines can be had from it. The message says why."""


class Process:
    """At its deadline, `receive` raises TimeoutError and `send` raises Ended. Close it."""

    def __init__(self, arguments: Sequence[str]) -> None:
        # In a group of its own, so that whatever it starts can be ended with it.
        self._child = child = subprocess.Popen(
            arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
        assert child.stdin
        assert child.stdout
        self._in, self._out = child.stdin, child.stdout
        self._unread = b""
        os.set_blocking(self._in.fileno(), False)

    def send(self, line: bytes, deadline: float) -> None:
        unsent = line + b"\n"
        while unsent:
            try:
                unsent = unsent[os.write(self._in.fileno(), unsent) :]
            except BlockingIOError:
                if not select.select([WAKEUP], [self._in], [], seconds_left(deadline))[1]:
                    raise Ended("it does not read its input") from None
            except BrokenPipeError:
                raise self._gone() from None

    def receive(self, deadline: float) -> bytes:
        while b"\n" not in self._unread:
            if len(self._unread) > LONGEST_LINE:
                raise Ended("it printed a line without end")
            if not select.select([self._out.fileno(), WAKEUP], [], [], seconds_left(deadline))[0]:
                raise TimeoutError
            if not (more := os.read(self._out.fileno(), LONGEST_LINE)):
                raise self._gone()
            self._unread += more
        line, _, self._unread = self._unread.partition(b"\n")
        return line

    def close(self) -> None:
        """Close its input, which asks it to stop, and then kill it."""
        try:
            self._in.close()
            self._status()
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._child.pid, signal.SIGKILL)
            self._child.wait()
            self._out.close()

    def _status(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(SECONDS_TO_EXIT)
        return self._child.returncode

    def _gone(self) -> Ended:
        if (status := self._status()) is None:
            return Ended("it closed its input or output")
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        return Ended(f"it {how}")


def seconds_left(deadline: float) -> float:
    return max(0, deadline - time.monotonic())
