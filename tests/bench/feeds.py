"""How soon a move reaches its key's feed, and what users who only wait cost the others."""

import asyncio
from contextlib import closing
from statistics import median
from time import perf_counter

from tests.bench import moves, report
from tests.bench.client import Connection, Failure, FeedStream, in_lanes
from tests.bench.contenders import Service
from tests.bench.databases import serving
from tests.bench.game import SCRIPT, Game
from tests.bench.streams import holders
from tests.support.database import new_key

P99_MS = 50
WAITING_USERS = 2000
WITH_WAITERS = 0.9
GAMES, MOVES_EACH, MOVES_A_SECOND = 10, 60, 50


async def measure(database, options, targets):
    with serving(database) as server, serving(database) as crowded:
        keys = [new_key(each.database_url)["key"] for each in (server, crowded)]
        await _delay(database, server, keys[0], targets)
        waiting = await _waiting_users(crowded, keys[1])
        contenders = {
            name: Service(each, options, key=key, user_tokens=True)
            for name, each, key in zip(("none", "waiting"), (server, crowded), keys, strict=True)
        }
        runs = await moves.race(contenders, database, options)
        for stream in waiting:
            await stream.reach(0)  # fails if it has been closed
            stream.close()
    rates = {name: [run["moves/s"] for run in each] for name, each in runs.items()}
    report.table(
        f"Users who wait on {database.name}",
        "Moves/s by user tokens on two servers in turn. On one, other users of the key follow "
        "their feeds.",
        ["none", f"{WAITING_USERS:,}"],
        [map(report.with_range, rates.values())],
    )
    measure = f"{database.name}: moves/s with {WAITING_USERS:,} users waiting ÷ with none"
    targets.at_least(measure, median(rates["waiting"]) / median(rates["none"]), WITH_WAITERS)


async def _delay(database, server, key, targets):
    with closing(await FeedStream.to(server.port)) as feed:
        await feed.follow(key)
        movers = [await _on_another_worker(server, feed) for _ in range(GAMES)]
        delays = []

        async def play(connection, start):
            game = await Game.of_users(connection, key, user_tokens=True)
            for number in range(MOVES_EACH):
                await asyncio.sleep(start + number * GAMES / MOVES_A_SECOND - perf_counter())
                sent = perf_counter()
                await game.move(connection, retry_safe=True)
                if SCRIPT[number % len(SCRIPT)][0] != "roll":  # which is no item
                    delays.append(1000 * (await feed.arrival(game.id, game.version) - sent))
            connection.close()

        start = perf_counter() + 1
        await asyncio.gather(
            *(play(each, start + n / MOVES_A_SECOND) for n, each in enumerate(movers))
        )
    figures = [report.percentile(delays, each) for each in (50, 99, 100)]
    report.table(
        f"The feed on {database.name}",
        f"Ms from sending a move until the key's feed on another worker has it; {len(delays)} "
        f"items, at {MOVES_A_SECOND} moves a second.",
        ["p50", "p99", "most"],
        [map(report.number, figures)],
    )
    targets.at_most(
        f"{database.name}: ms to the key's feed on another worker at p99", figures[1], P99_MS
    )


async def _on_another_worker(server, feed):
    for _ in range(500):
        connection = await Connection.to(server.port)
        await connection.get("/healthz")
        workers = holders(server)
        if workers[connection.local_port] != workers[feed.local_port]:
            return connection
        connection.close()
    raise Failure("one worker took every connection, so no move had to cross")


async def _waiting_users(server, key):
    async def wait(number):
        with closing(await Connection.to(server.port)) as connection:
            device = await connection.post(f"/v1/user/tokens?external_id=waiting-{number}", key)
        stream = await FeedStream.to(server.port)
        await stream.follow(device["token"])
        return stream

    report.progress(f"opening {WAITING_USERS:,} feeds")
    return await in_lanes(8, wait, range(WAITING_USERS))
