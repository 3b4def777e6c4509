"""Whether a request gets slower as games pile up, in the database or in one user's history."""

import asyncio
import random
from contextlib import closing
from functools import partial
from statistics import median
from time import perf_counter

from mia_api.core.paging import PageCursor
from tests.bench import report
from tests.bench.client import Connection, Failure, timed
from tests.bench.databases import serving
from tests.bench.filling import fill
from tests.bench.game import MOST_ROUNDS, SCRIPT, Game

FEW = 1000
SAMPLES = 200
WARM_UPS = 20
PAGE = 20
DEPTH = 0.9  # of the way down a listing
WITH_MANY_GAMES, WITH_A_LONG_HISTORY = 1.3, 1.5

HISTORIES = {"casual": 50, "devoted": 2000}  # finished games
LIVE_GAMES = 5  # of each of those users
USERS_REQUESTS = {
    "the inbox": "/v1/games",
    "the inbox, last changed first": "/v1/games?order=updated",
    "to_act": "/v1/games?to_act=true",
    "the record": "/v1/user",
}
BYSTANDERS = 4


async def measure(database, options, targets):
    with serving(database) as small, serving(database) as large:
        report.progress(f"storing {FEW:,} and {options.stored:,} games")
        regulars = [user for user, games in HISTORIES.items() for _ in range(games)]
        few = await fill(small, FEW)
        key, many = await fill(large, options.stored, regulars)
        sides = [await _requests(small, *few), await _requests(large, key, many)]
        sizes = [FEW, options.stored]
        await _compare(f"{database.name}: games stored", sizes, sides, WITH_MANY_GAMES, targets)

        with closing(await Connection.to(large.port)) as connection:
            sides = [await _users_requests(connection, key, user) for user in HISTORIES]
            title = f"{database.name}: a user's games"
            await _compare(title, HISTORIES.values(), sides, WITH_A_LONG_HISTORY, targets)
            await _erase(database, large, connection, key)


async def _requests(server, key, stored):
    """By name. A move or an event page goes to another game each time, anywhere in the store."""
    connection = await Connection.to(server.port)

    def some(status):
        games = [each.game for each in stored if each.status == status]
        return iter(random.sample(games, WARM_UPS + SAMPLES))

    def deep(listed):
        at = listed[int(len(listed) * DEPTH)]
        return f"cursor={PageCursor(at.created_at, at.game.id)}"

    async def event_page():
        game = next(finished)
        page = await connection.get(f"/v1/games/{game.id}/events")
        _expect(len(page["events"]), game.version)

    async def listing(token, *queries):
        page = await connection.get(f"/v1/games?{random.choice(queries)}", token)
        _expect(len(page["games"]), PAGE)

    playing, finished = some("playing"), some("finished")
    public = [each for each in stored if each.is_public]
    owned = [each for each in stored if each.is_owned]
    users = {f"external_id={each.user}" for each in owned}
    return {
        "a move": lambda: next(playing).move(connection),
        "an event page": event_page,
        "the public listing": partial(listing, None, ""),
        "the public listing by status": partial(listing, None, "status=lobby"),
        "a deep page of the public listing": partial(listing, None, deep(public)),
        "a key's listing": partial(listing, key, ""),
        "a key's listing by status": partial(listing, key, "status=playing"),
        "a key's listing by external_id": partial(listing, key, *users),
        "a deep page of a key's listing": partial(listing, key, deep(owned)),
    }


async def _users_requests(connection, key, user):
    players = [{"name": "Ann", "external_id": user}, {"name": "Bob"}]
    for _ in range(LIVE_GAMES):
        await Game.create(connection, key, players=players)
    token = (await connection.post(f"/v1/user/tokens?external_id={user}", key))["token"]
    _expect((await connection.get("/v1/user", token))["games"], HISTORIES[user])
    return {name: partial(connection.get, path, token) for name, path in USERS_REQUESTS.items()}


async def _compare(title, sizes, sides, most_slowdown, targets):
    """Time each request on the small side and on the large one, and judge the worst ratio."""
    rows, worst = [], 0
    for name in sides[0]:
        small, large = await _time_in_turn([side[name] for side in sides])
        ratio = median(large) / median(small)
        worst = max(worst, ratio)
        rows.append([name, *map(report.with_quartiles, (small, large)), report.number(ratio)])
    few, many = (f"{size:,}" for size in sizes)
    note = f"Median ms (quartiles) of {SAMPLES} requests at each size, in turn."
    report.table(title, note, ["", few, many, "ratio"], rows)
    targets.at_most(f"{title}, {many} ÷ {few}, for the worst request", worst, most_slowdown)


async def _time_in_turn(pair):
    """The ms of both requests. Who goes first alternates, so that noise hits both."""
    times = [], []
    for number in range(WARM_UPS + SAMPLES):
        for side in (1, 0) if number % 2 else (0, 1):
            seconds, _ = await timed(pair[side])
            times[side].append(1000 * seconds)
    return [each[WARM_UPS:] for each in times]


async def _erase(database, server, connection, key):
    """A bystander's move that fails stops the benchmark."""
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


def _expect(length, wanted):
    if length != wanted:
        raise Failure(f"a page held {length} in place of {wanted}, so it is not like for like")
