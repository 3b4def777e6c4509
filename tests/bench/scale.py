"""Whether a request gets slower as games pile up: in the database, a user's history or a pool."""

import asyncio
import random
from collections import Counter
from contextlib import closing
from functools import partial
from statistics import median
from time import perf_counter

from mia_api.clock import format_time
from mia_api.core.paging import PageCursor
from tests.bench import report
from tests.bench.client import Connection, Failure, timed
from tests.bench.databases import serving
from tests.bench.filling import fill
from tests.bench.game import MOST_ROUNDS, SCRIPT, Game

FEW = 1000
SAMPLES = 200
WARM_UPS = 20
PAGE, SHORT_PAGE = 20, 5
DEPTH = 0.9  # of the way down a listing
WITH_MANY_GAMES, WITH_A_LONG_HISTORY, WITH_A_FULL_POOL = 1.4, 1.3, 1.6

HISTORIES = {"casual": 50, "devoted": 2000}  # finished games
LIVE_GAMES = 5  # of each of those users
USERS_REQUESTS = {
    "the inbox": "/v1/games",
    "the inbox, last changed first": "/v1/games?order=updated",
    "the inbox, last finished first": "/v1/games?order=finished",
    "to_act": "/v1/games?to_act=true",
    "the record": "/v1/user",
}
BYSTANDERS = 4
BESIDE_A_JOB_MS = 200
OPEN_TABLES, AVOIDED = 100, 1000


async def measure(database, options, limits):
    with serving(database) as small, serving(database) as large:
        report.progress(f"storing {FEW:,} and {options.stored:,} games")
        regulars = [user for user, games in HISTORIES.items() for _ in range(games)]
        few = await fill(small, FEW)
        key, many = await fill(large, options.stored, regulars)
        sides = [await _requests(small, *few), await _requests(large, key, many)]
        sizes = [FEW, options.stored]
        await _compare(f"{database.name}: games stored", sizes, sides, WITH_MANY_GAMES, limits)

        with closing(await Connection.to(large.port)) as connection:
            sides = [await _users_requests(connection, key, user) for user in HISTORIES]
            title = f"{database.name}: a user's games"
            await _compare(title, HISTORIES.values(), sides, WITH_A_LONG_HISTORY, limits)
            sides = [await _quick_play(connection, key, tables) for tables in (0, OPEN_TABLES)]
            title = f"{database.name}: open tables, for users who avoid none or {AVOIDED:,}"
            await _compare(title, (0, OPEN_TABLES), sides, WITH_A_FULL_POOL, limits)
            await _run_jobs(database, large, connection, key, limits)


async def _requests(server, key, stored):
    """By name. A move or an event page goes to another game each time, anywhere in the store."""
    connection = await Connection.to(server.port)

    def some(status):
        games = [each.game for each in stored if each.status == status]
        return iter(random.sample(games, WARM_UPS + SAMPLES))

    def deep(listed, order="created"):
        at = listed[int(len(listed) * DEPTH)]
        return f"order={order}&cursor={PageCursor(at.created_at, at.game.id, order)}"

    async def event_page():
        game = next(finished)
        page = await connection.get(f"/v1/games/{game.id}/events")
        _expect(len(page["events"]), game.version)

    async def listing(token, *queries, limit=PAGE):
        page = await connection.get(f"/v1/games?{random.choice(queries)}&limit={limit}", token)
        _expect(len(page["games"]), limit)

    playing, finished = some("playing"), some("finished")
    public = [each for each in stored if each.is_public]
    owned = [each for each in stored if each.is_owned]
    users = {f"external_id={each.user}" for each in owned}
    results = [each for each in owned if each.status == "finished"]
    since = f"finished_after={format_time(results[PAGE].created_at)}"
    counts = Counter(each.user for each in results)
    theirs = [f"order=finished&external_id={user}" for user in counts if counts[user] >= SHORT_PAGE]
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
        "a key's finished games": partial(listing, key, "order=finished"),
        "a deep page of those": partial(listing, key, deep(results, "finished")),
        "those since a recent time": partial(listing, key, since),
        "those of an external_id": partial(listing, key, *theirs, limit=SHORT_PAGE),
    }


async def _users_requests(connection, key, user):
    players = [{"name": "Ann", "external_id": user}, {"name": "Bob"}]
    for _ in range(LIVE_GAMES):
        await Game.create(connection, key, players=players)
    token = (await connection.post(f"/v1/user/tokens?external_id={user}", key))["token"]
    _expect((await connection.get("/v1/user", token))["games"], HISTORIES[user])
    return {name: partial(connection.get, path, token) for name, path in USERS_REQUESTS.items()}


async def _quick_play(connection, key, open_tables):
    """Two users who meet in a pool. They avoid whoever waits there, so they pass every table."""
    wish = {"name": "Ann", "labels": {"pool": str(open_tables)}, "bots_after_seconds": 86_400}
    wish["settings"] = {"turn_seconds": 86_400}
    strangers = [f"stranger-{number}" for number in range(AVOIDED if open_tables else 0)]

    async def sign_in(user, avoid):
        await connection.put(f"/v1/user?external_id={user}", key, {"avoid": avoid})
        return (await connection.post(f"/v1/user/tokens?external_id={user}", key))["token"]

    async def sit(token, seat):
        _expect((await connection.post("/v1/quick-play", token, wish))["seat"], seat)

    async def meet():
        for seat, token in enumerate(pair, 1):
            await sit(token, seat)

    for stranger in strangers[-open_tables:]:
        await sit(await sign_in(stranger, strangers), seat=1)
    pair = [await sign_in(f"{user}-{open_tables}", strangers) for user in ("first", "second")]
    return {"two quick plays, which open a table and fill it": meet}


async def _compare(title, sizes, sides, most_slowdown, limits):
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
    limits.at_most(f"{title}, {many} ÷ {few}, for the worst request", worst, most_slowdown)


async def _time_in_turn(pair):
    """The ms of both requests. Who goes first alternates, so that noise hits both."""
    times = [], []
    for number in range(WARM_UPS + SAMPLES):
        for side in (1, 0) if number % 2 else (0, 1):
            seconds, _ = await timed(pair[side])
            times[side].append(1000 * seconds)
    return [each[WARM_UPS:] for each in times]


async def _run_jobs(database, server, connection, key, limits):
    of_user, of_target = "?external_id=devoted", "?external_id=target"
    jobs = {
        "renaming": partial(connection.put, f"/v1/user{of_user}", key, {"name": "Renamed"}),
        "merging": partial(connection.post, f"/v1/user/merge{of_target}", key, {"from": "devoted"}),
        "erasing": partial(connection.delete, f"/v1/user{of_target}", key),
    }
    figures = {name: await _play_beside(server, begin()) for name, begin in jobs.items()}
    report.table(
        f"A user with {HISTORIES['devoted']:,} games on {database.name}",
        f"{BYSTANDERS} other games are played meanwhile, and none of their moves failed.",
        ["", "seconds", "bystanders' moves", "median ms", "slowest ms"],
        [[name, *map(report.number, each)] for name, each in figures.items()],
    )
    slowest = max(each[-1] for each in figures.values())
    limits.at_most(
        f"{database.name}: ms for the slowest move beside a job", slowest, BESIDE_A_JOB_MS
    )


async def _play_beside(server, job):
    """A bystander's move that fails stops the benchmark."""
    began, moves = perf_counter(), []

    async def play():
        with closing(await Connection.to(server.port)) as own:
            while not job.done():
                game = await Game.create(own)
                while not job.done() and game.moves_made < MOST_ROUNDS * len(SCRIPT):
                    moves.append(1000 * (await timed(game.move, own))[0])
                    await asyncio.sleep(0.02)

    await asyncio.gather(job, *(play() for _ in range(BYSTANDERS)))
    return perf_counter() - began, len(moves), median(moves), max(moves)


def _expect(number, wanted):
    if number != wanted:
        raise Failure(f"an answer had {number} in place of {wanted}, so it is not like for like")
