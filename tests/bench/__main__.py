"""`make bench`: measure the service, print the figures, and fail if one has become worse."""

import asyncio
import resource
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import closing
from time import monotonic

from tests.bench import (
    bots,
    ladders,
    layouts,
    machine,
    moves,
    neighbours,
    operations,
    pages,
    report,
    reviews,
    scale,
    streams,
)
from tests.bench.client import Failure
from tests.bench.databases import Postgres, Sqlite
from tests.bench.game import MOST_ROUNDS, SCRIPT
from tests.bench.processes import kill_children
from tests.support import postgres

# A part that has `ONCE = True` runs on only the first database.
PARTS = {
    "moves": moves,
    "streams": streams,
    "scale": scale,
    "neighbours": neighbours,
    "bots": bots,
    "reviews": reviews,
    "ladders": ladders,
    "operations": operations,
    "pages": pages,
    "layouts": layouts,
}
USUAL_PARTS = [name for name in PARTS if name != "layouts"]
DATABASES = {"sqlite": Sqlite, "postgres": Postgres}
ABOUT = "Measure speed and memory, and fail if they are worse. docs/performance.md has each part."
PART_LIMIT_SECONDS = 900  # only stops a hang

# Option, default, range, meaning. The limits are meant for the defaults.
SIZES = [
    ("--runs", 5, (1, 50), "moves: timed runs of each contender"),
    ("--warmups", 2, (0, 50), "moves: runs before those"),
    ("--games", 32, (1, 256), "moves: games at once"),
    ("--moves", 50, (2, MOST_ROUNDS * len(SCRIPT) - 1), "moves: in each game"),
    ("--streams", 5000, (40, 10_000), "streams: how many are open"),
    ("--seconds", 10, (1, 600), "streams: of light load; heartbeats come every 5"),
    ("--stored", 100_000, (10_000, 1_000_000), "scale: games in the larger database"),
    ("--bot-games", 3, (1, 100), "bots: whole games"),
    ("--passes", 3, (1, 5), "operations: --record keeps the median of this many"),
]


def parse_options():
    parser = ArgumentParser(prog="make bench", description=ABOUT)
    names = f"{', '.join(PARTS)} (by default all but layouts)"
    parser.add_argument("parts", nargs="*", metavar="PART", help=names)
    parser.add_argument("--database", choices=DATABASES, help="only this one")
    parser.add_argument("--no-peer", dest="peer", action="store_false", help="no boardgame.io")
    parser.add_argument("--baseline", metavar="FOLDER", help="moves: also another checkout")
    parser.add_argument(
        "--only", action="append", metavar="TEXT", help="operations: cases with this in their name"
    )
    parser.add_argument(
        "--record", action="store_true", help="operations: make these times the ones to keep to"
    )
    for option, default, bounds, meaning in SIZES:
        words = f"{meaning} ({default})"
        parser.add_argument(option, type=_within(*bounds), default=default, metavar="N", help=words)
    options = parser.parse_intermixed_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}: choose from {', '.join(PARTS)}")
    options.databases = [options.database] if options.database else list(DATABASES)
    return options


def _within(least, most):
    def whole_number(text):
        if not least <= int(text) <= most:
            raise ArgumentTypeError(f"must be from {least} to {most}")
        return int(text)

    return whole_number


def _allow_open_files(wanted):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


async def measure(options, limits):
    for name in options.databases:
        if name == "postgres" and not postgres.binaries():
            limits.not_measured("Postgres: everything", "Postgres is not installed")
            continue
        for part in options.parts or USUAL_PARTS:
            if getattr(PARTS[part], "ONCE", False) and name != options.databases[0]:
                continue
            began = monotonic()
            report.progress(f"{part} on {name}")
            # A database server for each part, so that none pays for vacuuming up after another.
            with closing(DATABASES[name]()) as database:
                async with asyncio.timeout(PART_LIMIT_SECONDS):
                    await PARTS[part].measure(database, options, limits)
            report.progress(f"{part} on {name} took {monotonic() - began:.0f} s")


if __name__ == "__main__":
    options = parse_options()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped
    _allow_open_files(max(options.streams, 2000) + 3000)
    machine.show()
    limits = report.Limits()
    try:
        asyncio.run(measure(options, limits))
    except Failure as failure:
        sys.exit(f"The benchmark stopped: {failure}")
    finally:
        kill_children()
        limits.show()
    sys.exit(1 if limits.missed else 0)
