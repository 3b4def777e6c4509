"""A test server of mia-api, for any test framework."""

import os
import shutil
import signal
import subprocess
import sysconfig
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Server:
    """A running test server. `key` is an API key, and `webhook_secret` needs `--webhook`."""

    url: str
    key: str = field(repr=False)
    webhook_secret: str | None = field(repr=False)


@contextmanager
def run_server(*flags: str, env: Mapping[str, str] | None = None) -> Iterator[Server]:
    """Run a test server on a free port, for the length of a `with` block.

    It needs no pytest. Use it with unittest, to keep games from one test to the next, or to pass
    `flags` to `mia-api serve`, as in `run_server("--webhook", url, env={"MIA_METRICS": "on"})`.

    The server takes its settings from `env`, and ignores the `MIA_…` variables of your shell. It
    stops even if this process is killed.
    """
    with closing(ServerProcess(*flags, env=env or {})) as process:
        yield process.server


class ServerProcess:
    def __init__(self, *flags: str, env: Mapping[str, str]) -> None:
        folders = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
        if not (program := shutil.which("mia-api", path=folders)):
            raise RuntimeError("Install mia-api beside this Python, or put it on the PATH.")
        name = env.get("MIA_API_KEY_NAME") or "app"  # So a key in MIA_API_KEY is the one we give.
        command = [program, "serve", "--temporary", "--test-routes", "--key", name, *flags]
        command += ["--host", "127.0.0.1", "--port", "0"]
        self._env = dict(env)
        # A shell or a CI job may have the settings of a real server, with its key and its webhook.
        inherited = {k: v for k, v in os.environ.items() if not k.upper().startswith("MIA_")}
        self._printed: dict[str, str] = {}
        with ExitStack() as stack:
            self._process = _start(
                stack, command, stdout=subprocess.PIPE, env=inherited | self._env
            )
            # The pipe closes if this Python is killed, and the shell then stops the server.
            watchdog = ["/bin/sh", "-c", f"read line || kill {self._process.pid}"]
            _start(stack, watchdog, stdin=subprocess.PIPE)
            self._is_clean = self._read_until_serving()
            if not self._is_clean:
                raise RuntimeError("mia-api did not start. Its standard error says why.")
            self.close = stack.pop_all().close

    @property
    def server(self) -> Server:
        return Server(self._printed["Serving"], self._printed["Key"], self._printed.get("Secret"))

    def can_be_reused(self, env: Mapping[str, str]) -> bool:
        is_running = self._process.poll() is None
        return self._is_clean and is_running and self._env == env

    def reset(self) -> None:
        """Have the server forget everything. One that cannot, as in older releases, is stopped."""
        self._is_clean = False  # The wait may be interrupted.
        if "Reset" in self._printed:
            self._process.send_signal(signal.SIGUSR2)
            self._is_clean = self._read_until_serving()
        if not self._is_clean:
            self.close()

    def _read_until_serving(self) -> bool:
        for line in self._process.stdout or ():
            label, _, value = line.partition(":")
            self._printed[label] = value.strip()
            if label == "Serving":
                return True
        return False


def _start(stack: ExitStack, command: list[str], **options: Any) -> subprocess.Popen[str]:
    # In a session of its own, no signal that is meant for pytest keeps it from tidying up.
    process = subprocess.Popen(command, text=True, start_new_session=True, **options)
    stack.enter_context(process)
    stack.callback(process.terminate)
    return process
