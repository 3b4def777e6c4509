"""The service as a contender in the race of moves.

A contender has `prepare` and `leave`, which are off the clock; `play`, which gives the seconds that
it took and those of every move; and the `pids` of its server and its client.
"""

import asyncio
import os
from contextlib import closing
from time import perf_counter
from urllib.parse import urlsplit

from tests.bench.client import Connection, FeedStream, in_lanes, timed
from tests.bench.game import SEATS, Game

IDLE_SECONDS = 12  # the server drops a connection after 15


class Service:
    """Tables that all play at once. At each, one of four connections is busy at a time."""

    is_retry_safe = False

    def __init__(self, server, options):
        self.pids = {"server": [server.process.pid], "client": [os.getpid()]}
        self._port = server.port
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

    def _new_game(self, connection):
        return Game.create(connection)

    async def _new_table(self):
        connections = {}
        for seat in SEATS:
            connections[seat] = await Connection.to(self._port)
            await connections[seat].get("/healthz")  # so that a worker has accepted it
        game = await self._new_game(connections[SEATS[0]])
        streams = await game.open_streams(self._port)
        self._sockets += [*connections.values(), *streams]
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
        await game.move(connections[seat], self.is_retry_safe)


class BehindNginx(Service):
    def __init__(self, url, servers, options):
        super().__init__(servers[0], options)
        self.pids["server"] = [each.process.pid for each in servers]
        self._port = urlsplit(url).port


class Tracked(Service):
    """The same moves and streams, in games that track who is there."""

    def _new_game(self, connection):
        return Game.create(connection, away_seconds=3600)

    async def leave(self):
        """Its games are deleted, or their players would go away in another contender's run."""
        with closing(await Connection.to(self._port)) as connection:
            for game, _, _ in self._tables:
                await connection.delete(f"/v1/games/{game.id}", game.host_token)
        await super().leave()


class Phones(Service):
    """The same moves and streams as an app would make them, while its backend follows the feed."""

    is_retry_safe = True

    def __init__(self, server, options, key):
        super().__init__(server, options)
        self._key = key

    async def prepare(self):
        await super().prepare()
        self._feed = await FeedStream.to(self._port)
        await self._feed.follow(self._key)
        self._sockets.append(self._feed)

    def _new_game(self, connection):
        return Game.of_users(connection, self._key)

    async def _play_at(self, game, *others):
        latencies = await super()._play_at(game, *others)
        await self._feed.arrival(game.id, game.turn_began_at)
        return latencies
