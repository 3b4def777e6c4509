"""`mia-api serve`, with real workers."""

import json
import re
import tempfile
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import psutil

from mia_api.clock import REAL_TIME
from tests.support.api import Api
from tests.support.commands import Command, environment
from tests.support.waiting import eventually


class Server:
    """It is on loopback, and keeps its port when it is started again.

    `flags` go to `serve`, and `config`, `fresh` and `under` to its `Command`.
    """

    def __init__(
        self, database_url, *flags, workers=2, config=None, fresh=False, under=(), **variables
    ):
        self.database_url = database_url
        self.workers = workers
        self.port = 0
        self._flags = flags
        self._options = {"config": config, "fresh": fresh, "under": under}
        self._folder = tempfile.TemporaryDirectory(prefix="mia-server-")
        # A killed server leaves its own temporary files, so they go into our folder.
        self._environment = environment(database_url, **{"TMPDIR": self._folder.name} | variables)
        self._output = Path(self._folder.name, "output")
        self._output.touch()
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @cached_property
    def api(self):
        api = Api(self.url)
        api.server, api.database_url = self, self.database_url
        api.clock = (self._options["config"] or {}).get("clock", REAL_TIME)
        return api

    def start(self, wait_for="/readyz"):
        """With `wait_for=None`, no request is made."""
        already = len(self.output())
        args = ["serve", "--port", str(self.port), "--workers", str(self.workers), *self._flags]
        self.process = Command(args, self._environment, self._output, self._output, **self._options)
        try:
            self.port = int(eventually(lambda: self._announced(already))[1])
            if wait_for:
                assert self.api.http.get(wait_for).status_code == 200, self.output()
                eventually(lambda: len(self.worker_processes()) == self.workers)
        except BaseException:
            self.kill()
            raise

    def _announced(self, already):
        assert self.process.poll() is None, self.output()
        return re.search(r"Serving: +http://127.0.0.1:(\d+)\n", self.output()[already:])

    def stop(self):
        """SIGTERM, and the exit status."""
        self.process.terminate()
        return self.process.wait()

    def kill(self):
        """SIGKILL, for the workers too."""
        if self.process.poll() is None:
            workers = []
            with suppress(psutil.NoSuchProcess):  # One that was stopping may have just ended.
                workers = self.worker_processes()
            self.process.close()
            eventually(lambda: not any(map(is_alive, workers)))

    def close(self):
        self.kill()
        self._folder.cleanup()

    def worker_processes(self):
        return psutil.Process(self.process.pid).children()

    def output(self):
        return self._output.read_text(errors="replace")

    def printed(self, label):
        """What followed this label when it started."""
        return re.search(rf"^{label}: +(.*)$", self.output(), re.MULTILINE)[1]

    def log(self):
        """The structured lines so far."""
        return [json.loads(line) for line in self.output().split("\n")[:-1] if line[:1] == "{"]


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
