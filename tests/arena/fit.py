"""`python -m tests.arena.fit`: the constants in `mia_api/analysis/standings.py`.

They make the winners of many games as likely as can be, from each round's opening. All at a table
play one style, so that a lead says nothing about skill.
"""

from collections import Counter
from itertools import product
from math import log
from multiprocessing import Pool
from random import Random
from typing import get_args

from scipy.optimize import minimize

from mia_api.analysis.standings import FITS, Fit, apply_formula, choose_formula
from mia_api.arena.matches import Bot
from mia_api.rules.settings import NextOpener, Settings
from tests.arena.advised import RecordedTable, seats_from_the_turn, standing_of
from tests.arena.styles import TUNED_ON

GAMES = 3000
STYLES = [Bot(*each) for each in TUNED_ON.items()]
RULES = {
    "last_player_in": Settings(),
    "first_player_out": Settings(game_ends="first_player_out"),
    "points": Settings(scoring="points"),
}


def count_wins(formula, settings):
    """By the standing as a round opened, and the winner's place in it."""
    random, wins = Random(0), Counter()
    for _ in range(GAMES):
        table = RecordedTable(settings, [random.choice(STYLES)] * random.randint(2, 5), random)
        openings = {}
        while game := table.game.round and table.game:
            if game.round.number not in openings:
                openings[game.round.number] = standing_of(game), seats_from_the_turn(game)
            table.play_a_move()
        winners = table.game.winner_seats
        for (standing, seats), winner in product(openings.values(), winners):
            if choose_formula(settings, standing) == formula:
                wins[standing, seats.index(winner)] += 1 / len(winners)
    return wins


def fit(formula, next_opener):
    wins = count_wins(formula, RULES[formula].changed(next_opener=next_opener))

    def surprise(constants):
        return -sum(
            count * log(apply_formula(formula, Fit(*constants), standing)[place])
            for (standing, place), count in wins.items()
        )

    bounds = [(0.1, 9), (-0.9, 2), (-0.9, 2)]
    found = minimize(surprise, [2, 0.2, 0], bounds=bounds, tol=1e-6)
    return Fit(*(round(float(each), 2) for each in found.x))


if __name__ == "__main__":
    cases = list(product(RULES, get_args(NextOpener)))
    with Pool() as pool:
        for case, found in zip(cases, pool.starmap(fit, cases, chunksize=1), strict=True):
            print(f"{case}: {found},  # now {tuple(FITS[case])}")
