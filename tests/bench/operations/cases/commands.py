"""The `mia-api` command, each time in a new process."""

import json
import subprocess
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from mia_api import __version__
from tests.bench.client import Connection, expect
from tests.bench.operations.case import case
from tests.bench.operations.inputs import backend, new_user
from tests.bench.operations.programs import environment_for, run
from tests.bench.processes import next_line, running, settle
from tests.support.commands import COMMAND
from tests.support.database import new_key, sql


@case("mia-api --help", once=True)
async def show_help(trial):
    for _ in trial:
        expect("Commands:" in _time(trial, "--help"), True)


@case("mia-api --version", once=True)
async def show_version(trial):
    for _ in trial:
        expect(_time(trial, "--version"), f"mia-api {__version__}\n")


@case("mia-api openapi", once=True)
async def print_contract(trial):
    for _ in trial:
        expect(json.loads(_time(trial, "openapi"))["info"]["version"], __version__)


@case("mia-api arena", "20 games", once=True)
async def arena(trial):
    for _ in trial:
        printed = _time(trial, "arena", "hard", "normal", "--games=20", "--seed=7", "--json")
        expect(json.loads(printed)["players"][0]["games"], 20)


@case("mia-api migrate", "nothing to do")
async def migrate(trial):
    for _ in trial:
        expect(_time(trial, "migrate").startswith("Database:"), True)


@case("mia-api keys list")
async def list_keys(trial):
    name = new_key(trial.server.database_url)["name"]
    for _ in trial:
        expect(name in _time(trial, "keys", "list"), True)


@case("mia-api keys create")
async def create_key(trial):
    for _ in trial:
        await _expect_key_to_work(trial, _time(trial, "keys", "create", f"app-{new_user()[:8]}"))


@case("mia-api keys generate", once=True)
async def generate_key(trial):
    for _ in trial:
        expect(json.loads(_time(trial, "keys", "generate"))["key"][:6], "mia_k_")


@case("mia-api keys update", once=True)
async def update_key(trial):
    name = new_key(trial.server.database_url)["name"]
    for _ in trial:
        await _expect_key_to_work(trial, _time(trial, "keys", "update", name, "--new-key"))


@case("mia-api keys revoke", once=True)
async def revoke_key(trial):
    for _ in trial:
        name = new_key(trial.server.database_url)["name"]
        expect(bool(json.loads(_time(trial, "keys", "revoke", name))["revoked_at"]), True)


@case("mia-api backup", "1,000 games", once=True)
async def back_up(trial):
    await backend(trial, 1000)
    for _ in trial:
        with TemporaryDirectory() as folder:
            _time(trial, "backup", file := Path(folder, "backup.db"))
            _expect_games_in(file)


@case("mia-api restore", "1,000 games", once=True)
async def restore(trial):
    await backend(trial, 1000)
    with TemporaryDirectory() as folder:
        backup = Path(folder, "backup.db")
        run([*COMMAND, "backup", backup], trial.server.database_url)
        for number in trial:
            file = Path(folder, f"{number}.db")
            _time(trial, "restore", backup, url=f"sqlite:///{file}")
            _expect_games_in(file)


@case("mia-api serve: until it responds")
async def start_server(trial):
    for _ in trial:
        began = perf_counter()
        async with _serve(trial):
            seconds = perf_counter() - began
        trial.add(seconds)  # The other worker would be starting beside the yardstick.


@case("mia-api serve: stopping")
async def stop_server(trial):
    for _ in trial:
        async with _serve(trial) as process:
            await settle([process.pid], step=0.1)
            with trial.timing():
                process.terminate()
                expect(process.wait(), 0)


def _time(trial, *args, url=None):
    """Gives what the command has printed."""
    with trial.timing():
        return run([*COMMAND, *args], url or trial.server.database_url)


async def _expect_key_to_work(trial, printed):
    expect((await trial.api.get("/v1/feed", json.loads(printed)["key"]))["items"], [])


def _expect_games_in(file):
    [(games,)] = sql(f"sqlite:///{file}", "SELECT count(*) FROM games")
    expect(games >= 1000, True)


@asynccontextmanager
async def _serve(trial):
    command = [*COMMAND, "serve", "--host", "127.0.0.1", "--port", "0"]
    variables = environment_for(trial.server.database_url)
    with running(command, env=variables, stderr=subprocess.DEVNULL) as process:
        while not (line := await next_line(process)).startswith("Serving:"):
            pass
        with closing(await Connection.to(int(line.rpartition(":")[2]))) as connection:
            await connection.get("/readyz")
        yield process
