"""`mia-api` as a real process. It is forked from a loaded one, which spares it the imports."""

import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from contextlib import closing, suppress
from dataclasses import replace
from multiprocessing.connection import wait
from pathlib import Path
from subprocess import CompletedProcess

import gevent

from mia_api.cli import main
from mia_api.config import Config

COMMAND = [sys.executable, "-m", "mia_api"]

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.support.preloaded"])
_ONE_THREAD = threading.Lock()  # Two that read one exit status would spoil it.


def environment(database_url, **variables):
    """Ours, without whatever settings the developer has for a server of their own."""
    clean = {
        k: v for k, v in os.environ.items() if not k.startswith(("MIA_", "DATABASE_URL", "PORT"))
    }
    return clean | {"MIA_DATABASE_URL": database_url} | variables


class Command:
    """It runs in a session of its own, and appends what it prints to these two files.

    `config` has the fields of Config that no variable sets. With `fresh` it is a new Python, as a
    user's is, and takes no `config`. It can then run `under` another command.
    """

    def __init__(self, args, env, stdout, stderr, *, config=None, fresh=False, under=()):
        new = [*under, *COMMAND] if fresh else None
        self._process = _FORKS.Process(target=_run, args=(args, env, stdout, stderr, config, new))
        with _ONE_THREAD:
            self._process.start()
        self.pid = self._process.pid

    def poll(self):
        with _ONE_THREAD:
            return self._process.exitcode

    def wait(self):
        wait([self._process.sentinel])
        return self.poll()

    def terminate(self):
        os.kill(self.pid, signal.SIGTERM)

    def close(self):
        """SIGKILL, for its children too."""
        if self.poll() is None:
            for kill in (os.killpg, os.kill):  # It may not have begun its session yet.
                with suppress(ProcessLookupError):
                    kill(self.pid, signal.SIGKILL)
            self.wait()


def mia_api(database_url, *args, fresh=False, **variables):
    """Run a command to its end."""
    with tempfile.TemporaryDirectory() as folder:
        files = Path(folder, "stdout"), Path(folder, "stderr")
        env = environment(database_url, **variables)
        with closing(Command(args, env, *files, fresh=fresh)) as command:
            status = command.wait()
        return CompletedProcess(args, status, *(file.read_text("utf-8") for file in files))


def one_line(done):
    """What a command that must have failed has said."""
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    return done.stdout + done.stderr


def _run(args, env, stdout, stderr, config, new_python):
    os.setsid()
    for number, path in ((1, stdout), (2, stderr)):
        with Path(path).open("ab") as file:
            os.dup2(file.fileno(), number)
    if new_python:
        os.execve(new_python[0], [*new_python, *args], env)
    os.environ.clear()
    os.environ.update(env)
    tempfile.tempdir = None  # so that TMPDIR is read again
    gevent.reinit()
    if config:
        read = Config.from_environment
        Config.from_environment = lambda: replace(read(), **config)
    main(args, prog_name="mia-api")
