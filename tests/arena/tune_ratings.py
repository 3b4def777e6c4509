"""`python -m tests.arena.tune_ratings`: the search behind `mia_api/ladders/model.py`.

It uses other styles and another seed than `make arena`, which checks the choice.
"""

from functools import partial
from itertools import product
from multiprocessing import Pool

import numpy as np

from mia_api.ladders.model import _MODEL, Skill
from tests.arena.ladders import Ladder
from tests.arena.ratings import CASES, follow_a_swap, judge, play_cases
from tests.arena.styles import TUNED_ON
from tests.bench import report

SEED = 0
TUNED_CASES = {name: CASES[name] for name in ("2 seats", "2 seats, matched by rating", "4 seats")}


def try_out(played, sigma, beta, tau):
    new, found = Skill(deviation=sigma), []
    # This runs in a worker process, so the change reaches nothing else.
    _MODEL.beta, _MODEL.tau = beta, tau
    for name, (pools, truth) in played.items():
        ladders = [Ladder(pools, n, CASES[name].matched, new).play() for n in range(25)]
        found.append(judge([each.ratings for each in ladders], truth))
    half_way = next(follow_a_swap(played["2 seats"][0], 200, SEED, new))
    errors = (
        np.mean([each.pairs for each in found]),
        max(each.levels for each in found),
        max(each.widest_gap for each in found),
    )
    return [sigma, beta, tau, *(f"{each:.2f}" for each in errors), half_way]


if __name__ == "__main__":
    with Pool() as pool:
        played = play_cases(pool.starmap, TUNED_CASES, TUNED_ON, 500, SEED)
        grid = product((60, 80, 100), (100, 110, 120), (2, 3, 4))
        report.table(
            "Parameters",
            "Errors are in percentage points. The last column is the games to follow a change.",
            ["sigma", "beta", "tau", "pairs", "levels, at worst", "widest gap", "half of the way"],
            pool.starmap(partial(try_out, played), grid),
        )
