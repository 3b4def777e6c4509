"""The peer, boardgame.io, as a contender. Its server and its players are in peer/."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from tests.bench.processes import next_line, running

FOLDER = Path(__file__).with_name("peer")
VERSIONS = json.loads((FOLDER / "package.json").read_text())["dependencies"]


def can_run():
    return bool(shutil.which("node") and shutil.which("npm"))


class Peer:
    def __init__(self, server, driver):
        self.pids = {"server": [server.pid], "client": [driver.pid]}
        self._driver = driver

    async def prepare(self):
        await self._ask("prepare")

    async def play(self):
        run = await self._ask("play")
        return run["seconds"], run["latencies"]

    async def leave(self):
        await self._ask("leave")

    async def _ask(self, command):
        print(command, file=self._driver.stdin, flush=True)
        return json.loads(await next_line(self._driver))


@asynccontextmanager
async def peer(store, options):
    """Both processes last through all the runs, so that they keep what V8 has compiled."""
    _install()
    where = {"cwd": FOLDER, "env": os.environ | {"NODE_ENV": "production"}}
    with running(["node", "server.js", store], **where) as server:
        port = (await next_line(server)).strip()
        command = ["node", "drive.js", port, str(options.games), str(options.moves)]
        with running(command, **where) as driver:
            yield Peer(server, driver)


def _install():
    if any(_installed(name) != version for name, version in VERSIONS.items()):
        flags = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund"]
        subprocess.run(["npm", "install", *flags], cwd=FOLDER, stdout=sys.stderr, check=True)


def _installed(name):
    manifest = FOLDER / "node_modules" / name / "package.json"
    return manifest.exists() and json.loads(manifest.read_text())["version"]
