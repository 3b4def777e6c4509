"""Whether a user's requests get slower with their history, and what erasing them costs others."""

import asyncio
from contextlib import closing
from functools import partial
from itertools import chain, repeat
from statistics import median
from time import perf_counter

from tests.bench import filling, report, scale
from tests.bench.client import Connection, timed
from tests.bench.databases import serving
from tests.bench.game import MOST_ROUNDS, SCRIPT, Game

HISTORIES = {"casual": 50, "devoted": 5000}  # finished games
LIVE_GAMES = 5  # of each
SLOWDOWN = 1.5
BYSTANDERS = 4

QUERIES = {
    "the inbox": "/v1/games",
    "the inbox, last changed first": "/v1/games?order=updated",
    "to_act": "/v1/games?to_act=true",
    "GET /v1/user": "/v1/user",
}


async def measure(database, options, targets):
    with serving(database) as server:
        report.progress(f"storing {options.stored:,} games")
        regulars = chain.from_iterable(repeat(user, games) for user, games in HISTORIES.items())
        key, _ = await filling.fill(server, options.stored, list(regulars))
        with closing(await Connection.to(server.port)) as connection:
            await _requests(database, connection, key, targets)
            await _erasing(database, server, connection, key, targets)


async def _requests(database, connection, key, targets):
    tokens = []
    for user, games in HISTORIES.items():
        players = [{"name": "Ann", "external_id": user}, {"name": "Bob"}]
        for _ in range(LIVE_GAMES):
            await Game.create(connection, key, players=players)
        tokens.append((await connection.post(f"/v1/user/tokens?external_id={user}", key))["token"])
        scale.expect((await connection.get("/v1/user", tokens[-1]))["games"], games)
    times = {
        name: await scale.in_turn(
            [[partial(connection.get, path, t) for t in tokens]] * scale.SAMPLES
        )
        for name, path in QUERIES.items()
    }
    heading = [f"{games:,} games" for games in HISTORIES.values()]
    note = f"{scale.SAMPLES} requests for each of two users in turn"
    for name, ratio in scale.show(f"Users on {database.name}", note, heading, times).items():
        targets.at_most(f"{database.name}: {name}, {' ÷ '.join(heading[::-1])}", ratio, SLOWDOWN)


async def _erasing(database, server, connection, key, targets):
    """A move that fails stops the benchmark."""
    began, moves = perf_counter(), []
    erasing = connection.delete("/v1/user?external_id=devoted", key)

    async def play():
        with closing(await Connection.to(server.port)) as own:
            while not erasing.done():
                game = await Game.create(own)
                while not erasing.done() and game.moves_made < MOST_ROUNDS * len(SCRIPT):
                    moves.append(1000 * (await timed(game.move, own))[0])
                    await asyncio.sleep(0.02)

    await asyncio.gather(erasing, *(play() for _ in range(BYSTANDERS)))
    figures = [perf_counter() - began, len(moves), median(moves), max(moves)]
    report.table(
        f"Erasing a user with {HISTORIES['devoted']:,} games on {database.name}",
        f"{BYSTANDERS} other games are played meanwhile, and none of their moves failed.",
        ["seconds", "bystanders' moves", "median ms", "slowest ms"],
        [map(report.number, figures)],
    )
