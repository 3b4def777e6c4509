"""What thousands of open streams cost, and how soon a move reaches its listeners."""

import asyncio
import gc
import random
from contextlib import closing
from time import perf_counter

from tests.bench import crowd, report
from tests.bench.client import Connection, Failure, in_lanes
from tests.bench.databases import Postgres, serving
from tests.bench.game import SCRIPT, SEATS, Game
from tests.support.database import sql

MOVERS = 10
MOVES_A_SECOND = 50  # by all of them together
KB_EACH = 43
MOVES_FOR_A_CROWD = 15
STATEMENTS_FOR_PRESENCE = 10  # a second, for all streams together


async def measure(database, options, limits):
    await _many_games(database, options, limits)
    await _one_crowd(database)
    if isinstance(database, Postgres):  # SQLite gets the same statements, but logs none.
        await _idle_streams(database, options, limits)


async def _many_games(database, options, limits):
    with serving(database, workers=2) as server:  # so that a move can cross between them
        games = await _new_games(server, options.streams // len(SEATS))
        await _warm_up(server)
        before = _memory(server)
        report.progress(f"opening {options.streams:,} streams")
        streams = await in_lanes(8, lambda game: game.open_streams(server.port), games)
        opened = _memory(server)
        tables = list(zip(games, streams, strict=True))
        delays = await _light_load(server, tables, options.seconds)
        loaded = _memory(server)
        workers = _holders(server)
        held_by = []
        for game, of_game in tables:
            for stream in of_game:
                await stream.reach(game.version)  # fails if it has been closed
                held_by.append(workers[stream.local_port])
                stream.close()

    count = len(held_by)
    shares = " + ".join(f"{held_by.count(pid):,}" for pid in set(held_by))
    delay = {each: 1000 * report.percentile(delays, each) for each in (50, 90, 99, 100)}
    report.table(
        f"Streams on {database.name}",
        f"{shares} streams on the workers, four to a game; {len(delays):,} moves in "
        f"{options.seconds} s. Memory is the workers' resident set, in MB. A delay, in ms, runs "
        "from sending a move until the last of its listeners on another worker has it.",
        ["MB before", "with streams", "after the moves", "delay p50", "p90", "p99", "most"],
        [map(report.number, [before / 1e6, opened / 1e6, loaded / 1e6, *delay.values()])],
    )
    kb_each = (max(opened, loaded) - before) / count / 1000
    limits.at_most(f"{database.name}: KB for each of {count:,} streams", kb_each, KB_EACH)


async def _one_crowd(database):
    with serving(database) as server:
        [game] = await _new_games(server, 1)
        delays = []
        async with crowd.watching(server.port, f"/v1/games/{game.id}/stream") as reach_all:
            with closing(await Connection.to(server.port)) as connection:
                for _ in range(MOVES_FOR_A_CROWD):
                    await asyncio.sleep(0.2)
                    sent = perf_counter()
                    await game.move(connection)
                    await reach_all()
                    delays.append(1000 * (perf_counter() - sent))
    report.table(
        f"A crowd on {database.name}",
        f"Ms from sending a move until the last of its {crowd.SPECTATORS:,} spectators has it, "
        f"over {MOVES_FOR_A_CROWD} moves.",
        ["median (lowest to highest)"],
        [[report.with_range(delays)]],
    )


async def _idle_streams(database, options, limits):
    rates = []
    for count, away_seconds in [(0, 0), (options.streams, 0), (options.streams, 3600)]:
        with serving(database) as server:
            rates.append(await _count_while_idle(database, server, count, away_seconds, options))
    report.table(
        f"Idle streams on {database.name}",
        f"Statements a second, over {options.seconds} s.",
        ["with no stream", f"with {options.streams:,}", "and away_seconds"],
        [map(report.number, rates)],
    )
    measure = f"{database.name}: statements/s that away_seconds adds to {options.streams:,} streams"
    limits.at_most(measure, rates[2] - rates[1], STATEMENTS_FOR_PRESENCE)


async def _count_while_idle(database, server, count, away_seconds, options):
    async def open_table(_):
        with closing(await Connection.to(server.port)) as connection:
            game = await Game.create(connection, away_seconds=away_seconds)
        return game, await game.open_streams(server.port)

    tables = await in_lanes(8, open_table, range(count // len(SEATS)))
    # The sign that each stream gave by opening runs out.
    await asyncio.sleep(8 if away_seconds else 1)
    statements = await database.count_statements(options.seconds)
    for game, streams in tables:
        for stream in streams:
            await stream.reach(game.version)  # fails if it has been closed
            stream.close()
    if sql(server.database_url, "SELECT 1 FROM events WHERE type = 'player_away'"):
        raise Failure("a player with an open stream went away")
    return statements / options.seconds


async def _new_games(server, count):
    # One at a time: a crowd would leave spare memory behind for the streams to hide in.
    with closing(await Connection.to(server.port)) as connection:
        return [await Game.create(connection) for _ in range(count)]


async def _warm_up(server):
    """What a worker loads on its first requests is not the cost of a stream."""

    async def one_round(game):
        with closing(await Connection.to(server.port)) as connection:
            await game.play(connection, len(SCRIPT))

    await in_lanes(4, one_round, await _new_games(server, 20))


async def _light_load(server, tables, seconds):
    connections = [await Connection.to(server.port) for _ in range(MOVERS)]
    await asyncio.gather(*(connection.get("/healthz") for connection in connections))
    workers = _holders(server)
    delays = []

    async def mover(connection, own_tables):
        worker = workers[connection.local_port]
        across = [
            (game, far)
            for game, streams in own_tables
            if (far := [stream for stream in streams if workers[stream.local_port] != worker])
        ]
        # Times are drawn beforehand, so a slow answer does not lighten the load.
        moves = seconds * MOVES_A_SECOND // MOVERS if across else 0
        for due in sorted(start + random.uniform(0, seconds) for _ in range(moves)):
            await asyncio.sleep(due - perf_counter())
            game, far = random.choice(across)
            sent = perf_counter()
            await game.move(connection)
            for stream in far:
                await stream.reach(game.version)
            delays.append(max(stream.arrived_at for stream in far) - sent)
        connection.close()

    gc.collect()  # now, and not in the middle of a delay
    start = perf_counter()
    await asyncio.gather(*(mover(each, tables[i::MOVERS]) for i, each in enumerate(connections)))
    if not delays:
        raise Failure("one worker took every connection, so no move had to cross")
    return delays


def _holders(server):
    """For the port of each client, the worker that holds its connection."""
    return {
        connection.raddr.port: worker.pid
        for worker in server.worker_processes()
        for connection in worker.net_connections("tcp4")
        if connection.raddr and connection.laddr.port == server.port
    }


def _memory(server):
    return sum(worker.memory_info().rss for worker in server.worker_processes())
