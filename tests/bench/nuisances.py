"""The ways in which one party might slow the others.

Each prepares itself off the clock, and yields what it then does again and again.
"""

import asyncio
import socket
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from functools import partial
from ipaddress import ip_address
from itertools import count, cycle, product
from uuid import uuid4

from msgspec import json

from mia_api.db.outages import GRACE
from mia_api.db.tables import games
from mia_api.db.urls import open_database
from tests.bench import crowd, reviews
from tests.bench.client import Connection, Refused, Stream, in_lanes
from tests.bench.databases import tidy_after_loading
from tests.bench.game import MOST_ROUNDS, SCRIPT, Game
from tests.faults.wire import CHUNKED, head
from tests.support.database import new_key

MAX_WAITERS = 2500  # for each worker: the spectators fit, and a few seconds of hang-ups do not
METADATA = {f"name {n}": "語" * 1000 for n in range(20)}  # 60 KB
LONG_AGO = 10**15  # in microseconds since 1970
_PLAYERS = json.encode({"players": [{}] * 21_000})
MANY_PLAYERS = head("POST /v1/games", f"Content-Length: {len(_PLAYERS)}") + _PLAYERS
TINY_CHUNKS = head("POST /v1/games", CHUNKED) + b"1\r\n \r\n" * 65_536 + b"0\r\n\r\n"


@asynccontextmanager
async def _two_connections_of(request, server):
    async def send(_):
        with closing(await Refused.to(server.port)) as connection:
            await connection.send(request)

    yield lambda: in_lanes(2, send, range(2))


@asynccontextmanager
async def cheap_reads(server):
    async def read(_):
        with closing(await Connection.to(server.port)) as connection:
            for _ in range(200):
                await connection.get("/v1/presets")

    yield lambda: in_lanes(4, read, range(4))


@asynccontextmanager
async def repeats(server):
    made = await _once(server, lambda connection: connection.post("/v1/games", None, {}))
    path, host = f"/v1/games/{made['game']['id']}/players", made["host_token"]
    retry = "Idempotency-Key: again\r\n"

    async def repeat(_):
        with closing(await Connection.to(server.port)) as connection:
            for _ in range(20):
                await connection.post(path, host, {"name": "Ann"}, retry)

    yield lambda: in_lanes(2, repeat, range(2))


@asynccontextmanager
async def dead_receivers(server):
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))  # ours, and it never listens
        for _ in range(10):
            key = new_key(server.database_url, f"http://127.0.0.1:{refusing.getsockname()[1]}")
            await _once(server, partial(Game.create, key=key["key"]))
        _load(
            server,
            f"""{_numbers(500)} INSERT INTO webhooks
            (id, game_id, owner, body, created_at, due_at, attempts, status)
            SELECT id || n, game_id, owner, body, created_at, created_at, 0, status
            FROM webhooks, numbers""",
        )
        yield partial(asyncio.sleep, 0.1)


@asynccontextmanager
async def spectators(server):
    game = await _once(server, Game.create)
    async with crowd.watching(server.port, f"/v1/games/{game.id}/stream"):
        with closing(await Connection.to(server.port)) as connection:

            async def move():
                if game.moves_made < MOST_ROUNDS * len(SCRIPT) - 1:
                    return await game.move(connection)
                return await asyncio.sleep(0.1)

            yield move


@asynccontextmanager
async def hang_ups(server):
    game, other = [await _once(server, Game.create) for _ in range(2)]

    async def many():
        for _ in range(50):
            with closing(await Refused.to(server.port)) as connection:
                connection.send(head(f"GET /v1/games/{game.id}?after=999&wait=60")).cancel()
            await asyncio.sleep(0.002)
        with closing(await Stream.to(server.port)) as stream:  # which must find a place
            await stream.follow(f"/v1/games/{other.id}/stream", None, other.version)

    yield many


@asynccontextmanager
async def large_metadata(server):
    with closing(await Connection.to(server.port)) as connection:

        async def seat_and_remove():
            made = await connection.post("/v1/games", None, {"metadata": METADATA})
            path, host = f"/v1/games/{made['game']['id']}/players", made["host_token"]
            for _ in range(100):
                retry = f"Idempotency-Key: {uuid4()}\r\n"
                taken = await connection.post(path, host, {"name": "Ann"}, retry)
                await connection.delete(f"{path}/{taken['seat']}", host)

        yield seat_and_remove


@asynccontextmanager
async def deleting(server):
    key = new_key(server.database_url)["key"]
    game = await _once(server, partial(Game.create, key=key))
    _lengthen(server, f"id = '{game.id}'", 600_000)
    with closing(await Connection.to(server.port)) as connection:
        deleted = connection.delete(f"/v1/games/{game.id}", key)
        yield partial(asyncio.sleep, 0.1)
        await deleted


@asynccontextmanager
async def retention(server):
    _copy(server, await _once(server, Game.create), 30, created_at=LONG_AGO, updated_at=LONG_AGO)
    _lengthen(server, f"updated_at = {LONG_AGO}", 35_000)
    server.stop()
    server.start()
    await asyncio.sleep(GRACE.total_seconds() + 5)  # Retention runs then, and its jobs within 5 s.
    yield partial(asyncio.sleep, 0.1)


@asynccontextmanager
async def overdue_clocks(server):
    timed = await _once(server, partial(Game.create, settings={"turn_seconds": 3600}))
    await asyncio.sleep(GRACE.total_seconds())  # or the copies would wait for its end
    _copy(server, timed, 5000, deadline=f"{LONG_AGO} + n")
    yield partial(asyncio.sleep, 0.1)


async def lateness_of_a_clock(server):
    """The seconds from the deadline of a watched 2 s clock until its watcher hears of it."""
    with closing(await Connection.to(server.port)) as connection:
        game = await Game.create(connection, settings={"turn_seconds": 2})
        deadline = (await connection.get(f"/v1/games/{game.id}"))["round"]["deadline"]
    with closing(await Stream.to(server.port)) as stream:
        await stream.follow(f"/v1/games/{game.id}/stream", None, game.version)
        await stream.reach(game.version + 1)
    return (datetime.now(UTC) - datetime.fromisoformat(deadline)).total_seconds()


@asynccontextmanager
async def wrong_codes(server):
    addresses = map(ip_address, count(int(ip_address("10.0.0.0"))))  # only ever in a header

    async def guess(times):
        with closing(await Refused.to(server.port)) as connection:
            for _ in range(times):
                forwarded = f"X-Forwarded-For: {next(addresses)}"
                await connection.send(head("GET /v1/join/AAAA-AAAA", forwarded))

    await in_lanes(10, guess, [5000] * 10)
    yield partial(guess, 100)


@asynccontextmanager
async def long_reviews(server):
    longest = {"scoring": "points", "rounds": 200}
    game, tokens = await _once(server, partial(reviews.play, players=2, settings=longest))

    async def read(_):
        await _once(
            server, lambda it: it.get(f"/v1/games/{game['id']}/players/1/review", tokens[1])
        )

    yield lambda: in_lanes(20, read, range(20))


@asynccontextmanager
async def advice_on_new_rules(server):
    rules = {"preset": "meyer", "show_mia": "all_others", "toast_roll": 66}
    tables = cycle(product((31, 32, 41, 42, 43, 51, 52, 53, 54, 61), range(1, 20), (1, 2, 3)))

    async def ask(_):
        reverse, others, cost = next(tables)
        settings = rules | {"reverse_roll": reverse, "mia_liar_loses": cost}
        position = {"settings": settings, "others_lives": [6] * others}
        await _once(server, lambda connection: connection.post("/v1/analysis", None, position))

    yield lambda: in_lanes(20, ask, range(20))


# These cost the server, and not its database, so one database is enough for them.
OF_HTTP = {
    "two connections send 21,000 players": partial(_two_connections_of, MANY_PLAYERS),
    "two connections send one-byte chunks": partial(_two_connections_of, TINY_CHUNKS),
    "four connections read without a pause": cheap_reads,
    "wrong codes, after 50,000 addresses": wrong_codes,
    "twenty connections review a game of 200 rounds": long_reviews,
    "twenty connections ask for advice on ever new rules": advice_on_new_rules,
}
CASES = {
    "two connections repeat one idempotent request": repeats,
    "10,000 webhooks for ten dead receivers": dead_receivers,
    "2,000 spectators of a game played flat out": spectators,
    "long polls that hang up": hang_ups,
    "idempotent joins beside 60 KB of metadata": large_metadata,
    "deleting a game of 600,000 events": deleting,
    "retention over 30 games of 35,000 events": retention,
    "5,000 overdue clocks": overdue_clocks,
}


async def _once(server, request):
    with closing(await Connection.to(server.port)) as connection:
        return await request(connection)


def _numbers(last):
    more = f"SELECT n + 1 FROM numbers WHERE n < {last}"
    return f"WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL {more})"


def _copy(server, game, copies, **changed):
    changed["id"] = f"'{game.id[:-6]}' || (100000 + n)"
    names = [column.name for column in games.c]
    values = ", ".join(str(changed.get(name, name)) for name in names)
    rows = f"SELECT {values} FROM games, numbers WHERE id = '{game.id}'"
    _load(server, f"{_numbers(copies)} INSERT INTO games ({', '.join(names)}) {rows}")


def _lengthen(server, which, events):
    rows = """SELECT id, n, 'rolled', created_at, '{"seat":1}' FROM games CROSS JOIN numbers"""
    _load(
        server,
        f"{_numbers(events)} INSERT INTO events (game_id, seq, type, at, data) "
        f"{rows} WHERE {which} AND n > version ORDER BY 1, 2",
        f"""UPDATE games SET version = {events},
            room = replace(room, '"version":' || version, '"version":{events}') WHERE {which}""",
    )
    tidy_after_loading(server.database_url)


def _load(server, *statements):
    database = open_database(server.database_url, timeout=600)
    with database.transaction() as connection:
        if connection.dialect.name == "postgresql":  # no checks of foreign keys, for speed
            connection.exec_driver_sql("SET LOCAL session_replication_role = replica")
        for statement in statements:
            connection.exec_driver_sql(statement)
    database.engine.dispose()
