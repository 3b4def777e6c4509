"""What a refused request costs the server, beside a move."""

from contextlib import closing

import orjson

from tests.bench import report
from tests.bench.client import Connection, Refused
from tests.bench.databases import serving
from tests.bench.game import Game
from tests.bench.processes import cpu_seconds
from tests.faults.wire import CHUNKED, head

MOVES, REPEATS = 900, 100
OF_A_MOVE = 15


def creating(body, *headers):
    body = body if isinstance(body, bytes) else orjson.dumps(body)
    return head("POST /v1/games", f"Content-Length: {len(body)}", *headers) + body


def chunked(chunks):
    return head("POST /v1/games", CHUNKED) + chunks + b"\r\n"


OBJECTS = creating({"players": [{}] * 21_000})
CHUNKS = chunked(b"1\r\n \r\n" * 65_536 + b"0\r\n")
_LONG = b"x" * 4000
_UNKNOWN = {f"{n:x}": 0 for n in range(350)}
REQUESTS = {
    "21,000 players": OBJECTS,
    "65,536 one-byte chunks": CHUNKS,
    "1,000 chunks with 4 KB of extensions each": chunked(
        b"1;%b\r\n \r\n" % _LONG * 1000 + b"0\r\n"
    ),
    "95 trailers of 4 KB": chunked(b"0\r\n" + b"X: %b\r\n" % _LONG * 95),
    "7,000 unknown names": creating({f"{n:x}": 0 for n in range(7000)}),
    "20 players with 350 unknown names each": creating({"players": [_UNKNOWN] * 20}),
    "1,000 rolls, the last one wrong": creating({"test": {"rolls": [21] * 999 + [1]}}),
    "1,000 wrong rolls": creating({"test": {"rolls": [1] * 1000}}),
    "a name of 30,000 direction controls": creating({"players": [{"name": "\u061c" * 30_000}]}),
    "60,000 open brackets": creating(b"[" * 60_000),
    "63 KB of JSON with a comma too many": creating(b'{"players":[' + b"1," * 31_000 + b"]}"),
    "4 MB": creating(b" " * 4_000_000),
    "95 headers of 8 KB": creating(b"?", *(f"X-{n}: {'x' * 8000}" for n in range(95))),
    "800 unknown parameters": head(f"GET /v1/games?{'&'.join(f'{n:x}=' for n in range(800))}"),
}


async def refused(port, request):
    with closing(await Refused.to(port)) as connection:
        await connection.send(request)


async def measure(database, _options, targets):
    with serving(database) as server:

        async def ms_each(times, request):
            before = cpu_seconds(server.process.pid)
            for _ in range(times):
                await request()
            return 1000 * (cpu_seconds(server.process.pid) - before) / times

        with closing(await Connection.to(server.port)) as connection:
            game = await Game.create(connection)
            await game.play(connection, 50)
            move = await ms_each(MOVES, lambda: game.move(connection))
        costs = {
            name: await ms_each(REPEATS, lambda request=request: refused(server.port, request))
            for name, request in REQUESTS.items()
        }
    report.table(
        f"Refusals on {database.name}",
        f"The server's CPU for requests sent one at a time. A move took {move:.2f} ms.",
        ["request", "ms", "÷ a move"],
        [[name, *map(report.number, [ms, ms / move])] for name, ms in costs.items()],
    )
    worst = max(costs.values()) / move
    targets.at_most(f"{database.name}: CPU for the worst refusal ÷ a move's", worst, OF_A_MOVE)
