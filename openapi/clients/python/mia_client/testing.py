"""A test server of mia-api for your tests. pytest finds the fixture by itself."""

import os
import shutil
import subprocess
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import pytest


@dataclass(frozen=True)
class Server:
    url: str
    key: str = field(repr=False)
    webhook_secret: str | None = field(repr=False)


@pytest.fixture
def mia_server() -> Iterator[Server]:
    """A mia-api of this test's own, with an API key, and a clock and dice that can be set."""
    with run_server() as server:
        yield server


@contextmanager
def run_server(*flags: str) -> Iterator[Server]:
    """Run a test server on a free port. `flags` go to `mia-api serve`."""
    folders = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    if not (program := shutil.which("mia-api", path=folders)):
        raise RuntimeError("Install mia-api beside this Python, or put it on the PATH.")
    command = [program, "serve", "--temporary", "--test-routes", "--key", "test", *flags]
    command += ["--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            printed = {}
            for line in process.stdout or ():
                label, _, value = line.partition(":")
                printed[label] = value.strip()
                if label == "Serving":
                    break
            else:
                raise RuntimeError("mia-api did not start. Its standard error says why.")
            yield Server(printed["Serving"], printed["Key"], printed.get("Secret"))
        finally:
            process.terminate()
