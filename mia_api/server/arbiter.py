"""gunicorn's parent process, changed to start and stop promptly, and to reset a test server."""

import os
import signal
import socket
import sys
import time
from collections.abc import Callable
from typing import Any

from gunicorn import arbiter

STOP_SIGNALS = signal.SIGTERM, signal.SIGINT, signal.SIGQUIT

# It runs while there is no worker, and may return a listener to replace the present one.
Reset = Callable[[], socket.socket | None]


class Arbiter(arbiter.Arbiter):
    log: Any

    def __init__(self, app: Any, announce: Callable[[int], None], reset: Reset | None) -> None:
        super().__init__(app)
        self._announce, self._reset = announce, reset
        self._has_terminal = _has_terminal()  # Once it has closed, nothing shows that it had one.
        self._is_under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN

    def start(self) -> None:
        super().start()
        self._announce_port()  # Whoever reads that may send a signal, which now has a handler.

    def spawn_workers(self) -> None:
        """gunicorn's own sleeps for up to 0.1 s after each."""
        for _ in range(self.num_workers - len(self.WORKERS)):
            self.spawn_worker()

    def spawn_worker(self) -> int:
        """A stop waits for `exit_at_a_signal`, because the parent's handlers would swallow it."""
        signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        try:
            return super().spawn_worker()
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)

    def stop(self, graceful: bool = True) -> None:
        """gunicorn's own looks every 0.1 s, and sleeps once more after the last worker has gone."""
        self._close_listeners()
        self.kill_workers(signal.SIGTERM if graceful else signal.SIGQUIT)
        deadline = time.monotonic() + self.cfg.graceful_timeout
        while self.WORKERS and time.monotonic() < deadline:
            if {signal.SIGINT, signal.SIGQUIT} & set(self.wait_for_signals(0.1)):  # or SIGCHLD
                self.kill_workers(signal.SIGQUIT)
            self.reap_workers()
        self.kill_workers(signal.SIGKILL)
        self.reap_workers()

    def handle_hup(self) -> None:
        """A terminal sends it as it closes. A service manager sends it to replace the workers."""
        if self._is_under_nohup:
            return
        if self._has_terminal:
            self.handle_term()
        else:
            super().handle_hup()

    def handle_usr2(self) -> None:
        """All that a test leaves in memory is in the workers. The main loop forks new ones."""
        if not self._reset:
            self.log.warning("SIGUSR2 resets only a server with --temporary --test-routes.")
            return
        self.kill_workers(signal.SIGKILL)
        while self.WORKERS:  # `reap_workers` would log each as an error.
            pid, worker = self.WORKERS.popitem()
            os.waitpid(pid, 0)
            worker.tmp.close()
        if new := self._reset():
            kind = type(self.LISTENERS[0])
            self._close_listeners()
            self.LISTENERS.append(kind(new.getsockname(), self.cfg, self.log, fd=new.detach()))
        self._announce_port()

    def _close_listeners(self) -> None:
        while self.LISTENERS:
            self.LISTENERS.pop().close()

    def _announce_port(self) -> None:
        self._announce(self.LISTENERS[0].getsockname()[1])


def _has_terminal() -> bool:
    try:
        os.close(os.open(os.ctermid(), os.O_RDONLY | os.O_NONBLOCK))
    except OSError:
        return False
    return True


def exit_at_a_signal(_arbiter: object, _worker: object) -> None:
    """A new worker has these handlers until it sets its own, and keeps the one for SIGHUP."""
    # A terminal sends this to the workers too, but what it means is for the parent to say.
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    for stop in STOP_SIGNALS:
        signal.signal(stop, lambda *_: sys.exit())
    signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
