"""Reading a large ladder, and rated quick play past many waiting tables."""

from contextlib import closing
from functools import partial
from statistics import median
from typing import NamedTuple

from tests.bench import report
from tests.bench.client import Connection, expect, timed
from tests.bench.databases import serving, tidy_after_loading
from tests.bench.filling import (
    ORIGINAL_USER,
    copy_table,
    give_profiles,
    give_ratings,
    spread_ratings,
)
from tests.support.database import new_key

ENTRIES, OTHERS_ENTRIES = 100_000, 10_000
SEASONS = 10  # further ladders of the user whose rank is read
TABLES = 1000
SAMPLES, WARM_UPS = 60, 15  # Postgres settles on a plan within 11 runs of a statement.
READ_MS = 20
OF_A_PLAIN_ONE = 3

# Two users wait at each table of three, so no two tables can be put together.
WISH = {
    "name": "Ann",
    "seats": 3,
    "bots_after_seconds": 86_400,
    "settings": {"turn_seconds": 86_400},
}
RATED = {"range_per_second": 0}  # The tables then stay as near or as far as they are.
CALLERS_RATING, NEAR, FAR = 1500, 1550, 1700


class Queue(NamedTuple):
    """What a caller finds: TABLES tables at one rating, and perhaps others that suit them."""

    rating: int
    is_avoided: bool = False
    has_others: bool = False

    @property
    def seats_caller(self):
        return self.has_others or not (self.is_avoided or self.rating == FAR)


QUEUES = {
    "all are out of range": Queue(FAR),
    "all are out of range, and another suits": Queue(FAR, has_others=True),
    "all suit": Queue(CALLERS_RATING),
    "all are in range but avoided": Queue(CALLERS_RATING, is_avoided=True),
    "all are in range but avoided, and a further one suits": Queue(CALLERS_RATING, True, True),
}


async def measure(database, _options, limits):
    with serving(database) as server:
        key = new_key(server.database_url)
        report.progress(f"storing {ENTRIES:,} entries")
        ratings = _fill_ladders(server.database_url, key["name"])
        with closing(await Connection.to(server.port)) as connection:
            await _time_reads(database, connection, key["key"], ratings, limits)
            await _time_quick_play(database, server.database_url, connection, key, limits)


def _fill_ladders(url, owner):
    """Gives the ratings in the ladder `main`."""
    ratings, others = spread_ratings(ENTRIES), spread_ratings(OTHERS_ENTRIES)
    last = min(ratings, key=ratings.get)
    season = spread_ratings(OTHERS_ENTRIES // SEASONS) | {last: ratings[last]}
    give_ratings(url, owner, {"main": ratings} | {f"w{n}": season for n in range(SEASONS)})
    give_ratings(url, new_key(url)["name"], {"main": others})
    give_profiles(url, owner, ratings)
    tidy_after_loading(url)
    return ratings


async def _time_reads(database, connection, key, ratings, limits):
    rows, slowest = [], 0
    for name, read in (await _list_reads(connection, key, ratings)).items():
        times = [1000 * (await timed(read))[0] for _ in range(WARM_UPS + SAMPLES)][WARM_UPS:]
        slowest = max(slowest, median(times))
        rows.append([name, report.with_quartiles(times)])
    report.table(
        f"A ladder of {ENTRIES:,} on {database.name}",
        f"Median ms (quartiles) of {SAMPLES} requests.",
        ["request", "ms"],
        rows,
    )
    limits.at_most(f"{database.name}: ms for the slowest read of a ladder", slowest, READ_MS)


async def _list_reads(connection, key, ratings):
    """By name. Each checks a rank, which is hardest to count for the last user."""
    best_first, last = sorted(ratings.values(), reverse=True), min(ratings, key=ratings.get)
    last_rank = best_first.index(ratings[last]) + 1
    token = (await connection.post(f"/v1/user/tokens?external_id={last}", key))["token"]

    async def page(query, limit, rank):
        entries = (await connection.get(f"/v1/ladders/main?limit={limit}{query}", key))["entries"]
        expect((len(entries), entries[0]["rank"]), (limit, rank))

    async def own_page(query):
        answer = await connection.get(f"/v1/ladders/main?{query}", token)
        expect(answer["you"]["rank"], last_rank)

    async def record():
        ladders = (await connection.get("/v1/user", token))["ladders"]
        expect((len(ladders), max(each["rank"] for each in ladders)), (SEASONS + 1, last_rank))

    def starting_near(place):
        """The query for a page that begins with the first entry at this place's rating."""
        rating = best_first[place]
        return f"&cursor={rating + 1}_e_{'0' * 24}", best_first.index(rating) + 1

    reads = {}
    for limit in (20, 100):
        places = {"first": 0, "middle": ENTRIES // 2, "last": -limit}
        for name, place in places.items():
            query, rank = starting_near(place) if place else ("", 1)
            reads[f"the {name} page of {limit}"] = partial(page, query, limit, rank)
    return reads | {
        "the first page of 20, with the last user's rank": partial(own_page, "limit=20"),
        "the last page of 100, with that rank": partial(own_page, f"limit=100{query}"),
        f"that user's record, with {SEASONS} more ladders": record,
    }


async def _time_quick_play(database, url, connection, key, limits):
    rows, worst = [], 0
    for number, (name, queue) in enumerate(QUEUES.items()):
        wish = await fill_queue(url, connection, key, f"queue-{number}", queue)
        tidy_after_loading(url)
        plain = WISH | {"external_id": wish["external_id"]}
        sides = [(plain, 1, []), (wish, 3 if queue.seats_caller else 1, [])]
        for sample in range(WARM_UPS + SAMPLES):
            for body, seat, times in sides[:: 1 if sample % 2 else -1]:
                times.append(await _ask(connection, key["key"], body, seat))
        plain_ms, rated_ms = (times[WARM_UPS:] for _, _, times in sides)
        worst = max(worst, ratio := median(rated_ms) / median(plain_ms))
        rows.append([name, *map(report.with_quartiles, (plain_ms, rated_ms)), report.number(ratio)])
    report.table(
        f"Rated quick play past {TABLES:,} tables on {database.name}",
        f"Median ms (quartiles) of {SAMPLES} requests of each kind, in turn. A plain one opens a "
        "table in an empty queue. A rated one does too, or else fills a table and starts its game.",
        ["of the waiting tables", "plain", "rated", "ratio"],
        rows,
    )
    limits.at_most(f"{database.name}: rated quick play ÷ plain, at worst", worst, OF_A_PLAIN_ONE)


async def _ask(connection, key, wish, seat):
    """Gives the ms that it took. A table that it has opened is deleted."""
    seconds, taken = await timed(connection.post, "/v1/quick-play", key, wish)
    expect(taken["seat"], seat)
    if seat == 1:
        await connection.delete(f"/v1/games/{taken['game']['id']}", key)
    return 1000 * seconds


async def fill_queue(url, connection, key, ladder, queue):
    """Gives the caller's request, which has TABLES tables to pass however often it is timed."""
    wish, caller = WISH | RATED | {"ladder": ladder}, f"{ladder}-caller"
    tables = {queue.rating: [f"{ladder}-{number}" for number in range(TABLES)]}
    if queue.is_avoided:
        avoid = {"avoid": [f"{table}-b" for table in tables[queue.rating]]}
        await connection.put(f"/v1/user?external_id={caller}", key["key"], avoid)
    if queue.seats_caller:
        suiting = tables.setdefault(NEAR if queue.has_others else queue.rating, [])
        suiting += [f"{ladder}-other-{number}" for number in range(WARM_UPS + SAMPLES)]
    for seat in "ab":
        user = {"external_id": f"{ORIGINAL_USER}-{seat}"}
        original = (await connection.post("/v1/quick-play", key["key"], wish | user))["game"]["id"]
    ratings = {caller: CALLERS_RATING}
    for rating, names in tables.items():
        copy_table(url, original, names, rating)
        ratings |= {f"{name}-{seat}": rating for name in names for seat in "ab"}
    give_ratings(url, key["name"], {ladder: ratings})
    await connection.delete(f"/v1/games/{original}", key["key"])
    return wish | {"external_id": caller}
