"""`make arena`: the figures on bots, reviews and ratings. It fails if a target is missed."""

import sys
from argparse import ArgumentParser
from multiprocessing import Pool

from tests.arena import bots, ratings, reviews
from tests.bench import report

# The work is in other modules, because a worker that is not forked cannot import this one.
PARTS = {"bots": bots.measure, "reviews": reviews.measure, "ratings": ratings.measure}

if __name__ == "__main__":
    parser = ArgumentParser(prog="make arena", description="Measure bots, reviews and ratings.")
    parser.add_argument("part", nargs="?", choices=PARTS, help="default: all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=500, help="for each of the bots' figures")
    options, targets = parser.parse_args(), report.Limits()
    with Pool() as pool:
        for part in [options.part] if options.part else PARTS:
            PARTS[part](pool, options, targets)
    targets.show()
    sys.exit(1 if targets.missed else 0)
