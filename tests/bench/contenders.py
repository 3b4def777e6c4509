"""Whatever takes a turn in the race of moves.

Each has `prepare` and `leave`, which are off the clock; `play`, which gives the seconds that it
took and those of every move; and the `pids` of its server and its client.
"""

import asyncio
import os
import sys
from contextlib import asynccontextmanager
from functools import partial
from time import perf_counter

from tests.bench.client import Connection, FeedStream, in_lanes, timed
from tests.bench.databases import WORKERS
from tests.bench.game import SEATS, Game
from tests.bench.processes import next_line, running

BARE_REPEATS = 4  # or its run would be too short to time
IDLE_SECONDS = 12  # the server drops a connection after 15


class _OverHttp:
    """Tables that all play at once. At each, one of four connections is busy at a time."""

    def __init__(self, port, pid, options):
        self.pids = {"server": pid, "client": os.getpid()}
        self._port = port
        self._options = options
        self._sockets = []

    async def prepare(self):
        self._tables = await in_lanes(4, lambda _: self._new_table(), range(self._options.games))

    async def play(self):
        began = perf_counter()
        tables = await asyncio.gather(*(self._play_at(*table) for table in self._tables))
        return perf_counter() - began, [seconds for table in tables for seconds in table]

    async def leave(self):
        while self._sockets:
            self._sockets.pop().close()

    async def _connect_players(self):
        connections = {}
        for seat in SEATS:
            connections[seat] = await Connection.to(self._port)
            await self._greet(connections[seat])  # so that a worker has accepted it
        self._sockets += connections.values()
        return connections


class Service(_OverHttp):
    def __init__(
        self, server, options, listeners=True, retry_safe=False, key=None, user_tokens=False
    ):
        super().__init__(server.port, server.process.pid, options)
        self._listeners = listeners
        self._retry_safe = retry_safe
        self._create = (
            partial(Game.of_users, key=key, user_tokens=user_tokens) if key else Game.create
        )

    def _greet(self, connection):
        return connection.get("/healthz")

    async def _new_table(self):
        connections = await self._connect_players()
        game = await self._create(connections[SEATS[0]])
        streams = await game.open_streams(self._port) if self._listeners else []
        self._sockets += streams
        return game, connections, streams

    async def _play_at(self, game, connections, streams):
        latencies = []
        for _ in range(self._options.moves):
            seconds, _ = await timed(self._move, game, connections)
            latencies.append(seconds)
        for stream in streams:
            await stream.reach(game.version)
        return latencies

    async def _move(self, game, connections):
        seat = game.turn_seat
        # In a slow run, a player can wait that long for the cup. Reconnecting is on the clock.
        if perf_counter() - connections[seat].used_at > IDLE_SECONDS:
            connections[seat] = await Connection.to(self._port)
            self._sockets.append(connections[seat])
        await game.move(connections[seat], self._retry_safe)


class Phones(Service):
    """The same moves and streams as an app would make them, while its backend follows the feed."""

    def __init__(self, server, options, key):
        super().__init__(server, options, retry_safe=True, key=key, user_tokens=True)
        self._key = key

    async def prepare(self):
        await super().prepare()
        self._feed = await FeedStream.to(self._port)
        await self._feed.follow(self._key)
        self._sockets.append(self._feed)

    async def _play_at(self, game, *others):
        latencies = await super()._play_at(game, *others)
        await self._feed.arrival(game.id, game.turn_began_at)
        return latencies


class Bare(_OverHttp):
    def _greet(self, connection):
        return connection.post("/move")

    async def _new_table(self):
        return (await self._connect_players()).values()

    async def _play_at(self, *connections):
        latencies = []
        for number in range(self._options.moves * BARE_REPEATS):
            seconds, _ = await timed(connections[number % len(connections)].post, "/move")
            latencies.append(seconds)
        return latencies


@asynccontextmanager
async def bare_route(options):
    with running([sys.executable, "-m", "tests.bench.bare", str(WORKERS)]) as process:
        yield Bare(int(await next_line(process)), process.pid, options)
