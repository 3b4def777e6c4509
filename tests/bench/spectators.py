"""What each spectator adds to a move, beside a bare `send` of the same bytes."""

import asyncio
import socket
import time
from contextlib import ExitStack, closing
from statistics import median

from tests.bench import crowd, report
from tests.bench.client import Connection
from tests.bench.databases import serving
from tests.bench.game import Game
from tests.bench.processes import cpu_seconds

MOVES = 30
PAUSE_SECONDS = 0.15  # so that each move is sent by itself
OF_A_SEND = 3


async def measure(database, _options, targets):
    with serving(database) as server:
        with closing(await Connection.to(server.port)) as connection:
            game = await Game.create(connection)
        alone = await _seconds_a_move(server, game)
        async with crowd.watching(server.port, f"/v1/games/{game.id}/stream") as received:
            await asyncio.sleep(1)
            before = await received()
            watched = await _seconds_a_move(server, game)
            size = round((await received() - before) / MOVES)
            bare = await _seconds_a_send(size)
    each = (watched - alone) / crowd.SPECTATORS
    report.table(
        f"Spectators on {database.name}",
        f"CPU for each of {crowd.SPECTATORS:,} spectators of a move, heartbeats included, and "
        "for sending as many bytes to each of the same crowd from a plain loop.",
        ["bytes", "µs a spectator", "µs a send"],
        [map(report.number, [size, each * 1e6, bare * 1e6])],
    )
    targets.at_most(f"{database.name}: CPU for a spectator ÷ a bare send", each / bare, OF_A_SEND)


async def _seconds_a_move(server, game):
    with closing(await Connection.to(server.port)) as connection:
        before = cpu_seconds(server.process.pid)
        for _ in range(MOVES):
            await game.move(connection)
            await asyncio.sleep(PAUSE_SECONDS)
        return (cpu_seconds(server.process.pid) - before) / MOVES


async def _seconds_a_send(size):
    with ExitStack() as stack, socket.create_server(("127.0.0.1", 0)) as listener:

        def accept():
            connection = stack.enter_context(listener.accept()[0])
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            connection.sendall(b"HTTP/1.1 200")
            return connection

        accepting = asyncio.to_thread(lambda: [accept() for _ in range(crowd.SPECTATORS)])
        accepted = asyncio.ensure_future(accepting)
        async with crowd.watching(listener.getsockname()[1], "/"):
            connections, message, passes = await accepted, b"x" * size, []
            for _ in range(MOVES):
                began = time.process_time()
                for connection in connections:
                    connection.send(message)
                passes.append(time.process_time() - began)
                await asyncio.sleep(PAUSE_SECONDS)
    return median(passes) / crowd.SPECTATORS
