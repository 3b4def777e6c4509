"""Whether a request gets slower as games pile up, or as one game grows long."""

import asyncio
import random
from contextlib import closing
from functools import partial
from statistics import median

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
SLOWDOWN = 1.3


async def measure(database, options, targets):
    await _many_games(database, options.stored, targets)
    await _long_games(database, options.long_games, targets)


async def _many_games(database, many, targets):
    with serving(database) as small, serving(database) as large:
        report.progress(f"storing {FEW:,} and {many:,} games")
        filled = {small: await fill(small, FEW), large: await fill(large, many)}
        sides = [await _requests(server, *contents) for server, contents in filled.items()]
        times = {}
        for name in sides[0]:
            pairs = [[side[name] for side in sides]] * (WARM_UPS + SAMPLES)
            times[name] = [each[WARM_UPS:] for each in await in_turn(pairs)]
    note = f"{SAMPLES} requests to each of two servers in turn"
    heading = [f"{FEW:,} games", f"{many:,} games"]
    for name, ratio in show(f"Many games on {database.name}", note, heading, times).items():
        targets.at_most(f"{database.name}: {name}, {many:,} games ÷ {FEW:,}", ratio, SLOWDOWN)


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
        expect(len(page["events"]), game.version)

    async def listing(token, *queries):
        page = await connection.get(f"/v1/games?{random.choice(queries)}", token)
        expect(len(page["games"]), PAGE)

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


async def _long_games(database, count, targets):
    async def up_to_the_last_round():
        with closing(await Connection.to(server.port)) as own:
            game = await Game.create(own)
            await game.play(own, (MOST_ROUNDS - 1) * len(SCRIPT))
            return game

    with serving(database) as server:
        report.progress(f"playing {count} games of {MOST_ROUNDS} rounds")
        old = await asyncio.gather(*(up_to_the_last_round() for _ in range(count)))
        with closing(await Connection.to(server.port)) as connection:
            games = [(await Game.create(connection), game) for game in old]
            pairs = [[partial(game.move, connection) for game in pair] for pair in games]
            times = {
                f"move {number}, {action}": await in_turn(pairs)
                for number, (action, _) in enumerate(SCRIPT, 1)
            }
    note = f"{count} new and {count} old games in turn, whose last challenge also ends the game"
    heading = ["round 1", f"round {MOST_ROUNDS}"]
    ratios = show(f"Long games on {database.name}", note, heading, times)
    measure = f"{database.name}: a move of round {MOST_ROUNDS} ÷ the same of round 1, worst of five"
    targets.at_most(measure, max(ratios.values()), SLOWDOWN)


async def in_turn(pairs):
    """The ms of both requests in each pair. Who goes first alternates, so noise hits both."""
    times = [], []
    for number, pair in enumerate(pairs):
        for side in (1, 0) if number % 2 else (0, 1):
            seconds, _ = await timed(pair[side])
            times[side].append(1000 * seconds)
    return times


def show(title, note, heading, times):
    """Print the times, and give the ratio of each pair's medians."""
    ratios = {name: median(large) / median(small) for name, (small, large) in times.items()}
    rows = [
        [name, *map(report.with_quartiles, pair), report.number(ratios[name])]
        for name, pair in times.items()
    ]
    report.table(title, f"Median ms (quartiles) of {note}.", ["", *heading, "ratio"], rows)
    return ratios


def expect(length, wanted):
    if length != wanted:
        raise Failure(f"a page held {length} in place of {wanted}, so it is not like for like")
