"""How much one party's nuisance slows the players of other games. A 5xx stops the benchmark."""

import asyncio
from contextlib import closing
from statistics import median
from time import perf_counter

from tests.bench import nuisances, report
from tests.bench.client import Connection, timed
from tests.bench.databases import serving
from tests.bench.game import MOST_ROUNDS, SCRIPT, Game

BYSTANDERS = 16
SECONDS = 2
WITH_SPECTATORS = 5
SLOWEST_MOVE_MS = 500
CLOCK_SECONDS = 8


async def measure(database, options, limits):
    rows, slowest = [], 0
    settings = {"MIA_TRUSTED_PROXIES": "1", "MIA_RETENTION_DAYS": "1"}
    is_first = database.name.lower() == options.databases[0]
    for name, nuisance in ((nuisances.OF_HTTP if is_first else {}) | nuisances.CASES).items():
        report.progress(name)
        with serving(database, MIA_MAX_WAITERS=str(nuisances.MAX_WAITERS), **settings) as server:
            await _bystanders(server, 0.5)  # to warm up
            control = await _bystanders(server, SECONDS)
            async with nuisance(server) as disturb:
                playing = asyncio.create_task(_bystanders(server, SECONDS))
                if nuisance is nuisances.overdue_clocks:
                    late = await nuisances.lateness_of_a_clock(server)
                    measure = f"{database.name}: seconds that another clock is late, with {name}"
                    limits.at_most(measure, late, CLOCK_SECONDS)
                while not playing.done():
                    await disturb()
                disturbed = await playing
        slowdown = median(disturbed) / median(control)
        slowest = max(slowest, *disturbed)
        figures = [median(control), median(disturbed), slowdown, max(control), max(disturbed)]
        rows.append([name, *map(report.number, figures)])
        if nuisance is nuisances.spectators:
            limits.at_most(f"{database.name}: bystanders, with {name}", slowdown, WITH_SPECTATORS)
    limits.at_most(f"{database.name}: ms for a bystander's slowest move", slowest, SLOWEST_MOVE_MS)
    report.table(
        f"Neighbours on {database.name}",
        f"Ms for a move in {BYSTANDERS} other games that are played without a pause, for "
        f"{SECONDS} s before the nuisance (the control) and {SECONDS} s during it.",
        ["nuisance", "median before", "during", "ratio", "slowest before", "during"],
        rows,
    )


async def _bystanders(server, seconds):
    times, until = [], perf_counter() + seconds

    async def play():
        with closing(await Connection.to(server.port)) as connection:
            game = await Game.create(connection)
            while perf_counter() < until and game.moves_made < MOST_ROUNDS * len(SCRIPT):
                times.append(1000 * (await timed(game.move, connection))[0])

    await asyncio.gather(*(play() for _ in range(BYSTANDERS)))
    return times
