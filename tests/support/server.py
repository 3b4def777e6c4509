"""`mia-api` as real processes."""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress

import httpx
import psutil

from tests.support.waiting import PROGRAM_SECONDS, eventually

COMMAND = [sys.executable, "-m", "mia_api"]


def environment(database_url, **variables):
    """Ours, without whatever settings the developer has for a server of their own."""
    clean = {
        k: v for k, v in os.environ.items() if not k.startswith(("MIA_", "DATABASE_URL", "PORT"))
    }
    return clean | {"MIA_DATABASE_URL": database_url} | variables


def mia_api(database_url, *args, **variables):
    """Run a command to its end."""
    env = environment(database_url, **variables)
    return subprocess.run(
        [*COMMAND, *args], env=env, capture_output=True, text=True, timeout=PROGRAM_SECONDS
    )


class Server:
    """`mia-api serve` on loopback. It keeps its port when it is started again."""

    def __init__(self, database_url, workers=2, port=0, **variables):
        self.database_url = database_url
        self.workers = workers
        self.port = port
        self._environment = environment(database_url, **variables)
        self._output = tempfile.NamedTemporaryFile("ab", prefix="mia-log-")  # noqa: SIM115
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self, wait_for="/readyz"):
        """With `wait_for=None`, no request is made."""
        already = len(self.output())
        self.process = subprocess.Popen(
            [*COMMAND, "serve", "--port", str(self.port), "--workers", str(self.workers)],
            env=self._environment,
            stdout=self._output,
            stderr=self._output,
            start_new_session=True,
        )
        try:
            self.port = int(eventually(lambda: self._announced(already), PROGRAM_SECONDS)[1])
            if wait_for:
                answer = httpx.get(self.url + wait_for, timeout=PROGRAM_SECONDS)
                assert answer.status_code == 200, self.output()
        except BaseException:
            self.kill()
            raise

    def _announced(self, already):
        assert self.process.poll() is None, self.output()
        return re.search(r"Serving: +http://127.0.0.1:(\d+)\n", self.output()[already:])

    def stop(self):
        """SIGTERM, and the exit status."""
        self.process.terminate()
        return self.process.wait(timeout=20)

    def kill(self):
        """SIGKILL, for the workers too."""
        if self.process.poll() is None:
            workers = self.worker_processes()
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            eventually(lambda: not any(map(_is_alive, workers)))

    def close(self):
        self.kill()
        self._output.close()

    def worker_processes(self):
        return psutil.Process(self.process.pid).children()

    def output(self):
        with open(self._output.name, errors="replace") as file:  # noqa: PTH123
            return file.read()

    def log(self):
        """The structured lines so far."""
        return [json.loads(line) for line in self.output().split("\n")[:-1] if line[:1] == "{"]


def _is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
