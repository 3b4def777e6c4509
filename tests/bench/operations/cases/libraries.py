"""The client libraries. Each has a driver, which does the jobs that it is sent and times them."""

import json
import sys
from functools import partial
from pathlib import Path

from tests.bench.client import expect
from tests.bench.game import Game
from tests.bench.operations.case import case
from tests.bench.operations.inputs import HISTORIES, LOGS, backend, game_with_log, shared
from tests.bench.operations.programs import environment_for
from tests.bench.processes import next_line, running

FOLDER = Path(__file__).parents[1] / "drivers"
DRIVERS = {
    "Python": (sys.executable, FOLDER / "driver.py"),
    "JavaScript": ("node", FOLDER / "driver.mjs"),
}
ASYNCIO = (sys.executable, FOLDER / "async_driver.py")
WARM_UPS = 40  # Node compiles as it goes, so a case would otherwise depend on those before it.


def library_case(name, *inputs):
    def add(run):
        for language, command in DRIVERS.items():
            add_one = case(f"{language} client: {name}", *inputs, once=True, needs=command[0])
            add_one(partial(run, command))
        return run

    return add


@library_case("import")
async def load(command, trial):
    for _ in trial:
        with running(command, env=environment_for()) as driver:
            trial.add(float(await next_line(driver)))


@library_case("a new client's first request")
async def connect(command, trial):
    for _ in trial:
        expect(await _time(command, trial, "connect"), "ok")


@library_case("a move")
async def move(command, trial):
    for _ in trial:
        game = await Game.create(trial.api)
        expect(await _time(command, trial, "roll", game.id, game.tokens[1]), game.version + 1)


@library_case("a whole game", "against a bot, 10 rounds")
async def play(command, trial):
    players = [{"name": "Ann"}, {"bot": "easy"}]
    for _ in trial:
        game = await Game.create(trial.api, rounds=10, players=players, test={"seed": 7})
        expect(await _time(command, trial, "play", game.id, game.tokens[1]), "finished")


@library_case("catching up on a log", *LOGS)
async def read_log(command, trial):
    game = await game_with_log(trial, trial.pick(30, 5000))
    for _ in trial:
        expect(await _time(command, trial, "events", game.id, trial.key), game.version)


@library_case("following the feed", "5 items", "5,000 items")
async def follow_feed(command, trial):
    key, items = (await backend(trial, trial.pick(1, 1000))).key, trial.pick(5, 5000)
    for _ in trial:
        expect(await _time(command, trial, "feed", key, items), items)


@library_case("paging through games", *HISTORIES)
async def page(command, trial):
    key, games = await backend(trial, trial.pick(1, 1000))
    for _ in trial:
        expect(await _time(command, trial, "games", key), len(games))


case("asyncio client: a new client's first request", once=True)(partial(connect, ASYNCIO))
case("asyncio client: a move", once=True)(partial(move, ASYNCIO))


@case("asyncio client: following tables, with a move at each", "10 tables", "1,000", once=True)
async def follow_tables(trial):
    for _ in trial:
        games = [await Game.create(trial.api) for _ in range(trial.pick(10, 1000))]
        seats = [(game.id, game.tokens[1]) for game in games]
        expect(await _time(ASYNCIO, trial, "follow", seats), len(games))


@shared
async def _driver(trial, command):
    driver = trial.site.stack.enter_context(running(command, env=environment_for()))
    await next_line(driver)
    for _ in range(WARM_UPS):
        await _ask(driver, "connect", trial.server.url)
    return driver


async def _time(command, trial, job, *args):
    """Gives the job's result."""
    driver = await _driver(trial, command)
    seconds, result = await _ask(driver, job, trial.server.url, *args)
    trial.add(seconds, commits=job in ("roll", "play"))
    return result


async def _ask(driver, *job):
    print(json.dumps(job), file=driver.stdin, flush=True)
    return json.loads(await next_line(driver))
