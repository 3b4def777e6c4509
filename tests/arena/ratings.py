"""The part of `make arena` that measures the rating model: the figures in docs/ladders.md."""

from functools import cache, partial
from typing import NamedTuple

import numpy as np

from mia_api.rules.settings import PRESETS, Settings
from tests.arena.held_out import HELD_OUT
from tests.arena.ladders import (
    LEVELS,
    NEW_PLAYER,
    PLAYERS,
    Ladder,
    count_scores,
    draw_players,
    fit_ratings,
    imply_chances,
    measure_chances,
    play_pool,
)
from tests.bench import report

LADDERS = 100
LONG_CAREER = 2000
FEWEST_PAIRS_IN_A_BAND = 100


class Case(NamedTuple):
    seats: tuple[int, ...]
    settings: Settings = Settings()
    matched: bool = False
    has_targets: bool = True


CASES = {
    "2 seats": Case((2,)),
    "2 seats, matched by rating": Case((2,), matched=True),
    "4 seats": Case((4,)),
    "2 or 4 seats": Case((2, 4)),
    "12 seats": Case((12,)),
    "quick, 4 seats": Case((4,), PRESETS["quick"].rules),
    "first_player_out, 4 seats": Case((4,), Settings(game_ends="first_player_out")),
    # The levels are too close in this game for 200 games to tell them apart.
    "one life, 2 seats": Case((2,), Settings(lives=1), has_targets=False),
}


class Accuracy(NamedTuple):
    """Of many ladders. An error is an implied chance less the true one, in percentage points."""

    in_order: float  # the percentage of ladders with the levels in order
    levels: float  # the mean error of the three pairs of levels
    widest_gap: float  # the bias in the worst band of implied chances, for all pairs
    pairs: float  # the mean error of all pairs
    pairs_95: float  # its 95th percentile
    worst_level: float  # the mean of each ladder's worst error among the levels
    levels_within_5: float  # the percentage of ladders in which that is 5 or less


def measure(pool, options, targets):
    run = partial(pool.starmap, chunksize=1)
    played = play_cases(run, CASES, HELD_OUT, options.games, options.seed)
    jobs = [(CASES[name], *played[name], options.seed) for name in CASES]
    rows, floors = [], []
    for name, (found, *floor) in zip(CASES, run(simulate, jobs), strict=True):
        rows.append([name, *(f"{figure:.1f}" for figure in found)])
        floors.append([name, *(f"{figure:.1f}" for figure in floor)])
        if CASES[name].has_targets:
            targets.at_least(f"{name}: ladders with the levels in order", found.in_order, 95)
            targets.at_most(f"{name}: the levels' mean error", found.levels, 5)
            targets.at_most(f"{name}: the widest gap", found.widest_gap, 5)
    report.table(
        "Ratings",
        f"Of {LADDERS} ladders. Errors of the implied chances are in percentage points.",
        ["ladder", *(field.replace("_", " ") for field in Accuracy._fields)],
        rows,
    )
    report.table(
        "Floors and drift",
        "The mean error of ratings that are fitted to a ladder's games all at once, and to the true"
        f" chances themselves. Drift is the change of the mean rating in {LONG_CAREER} games each.",
        ["ladder", "fitted: levels", "fitted: pairs", "fitted to the truth: pairs", "drift"],
        floors,
    )
    pools, _ = played["2 seats"]
    report.table(
        "A change of skill",
        "The games until ratings have followed, after easy and normal swap their ways of playing.",
        ["after games", "half of the way", "nine tenths"],
        [[career, *follow_a_swap(pools, career, options.seed)] for career in (200, 1000)],
    )


def play_cases(run, cases, styles, games, seed):
    """Give each case the pools to draw from, and its true chances, which come from other games."""
    names = draw_players(styles, seed)

    @cache
    def play(settings, seats):
        report.progress(f"playing at tables of {seats}")
        pool = partial(play_pool, run, names, settings, seats)
        return pool(games // 4, f"{seed} drawn"), measure_chances(pool(games // 2, f"{seed} true"))

    played = {}
    for name, case in cases.items():
        pools, chances = zip(*(play(case.settings, seats) for seats in case.seats), strict=True)
        played[name] = dict(zip(case.seats, pools, strict=True)), np.mean(chances, axis=0)
    return played


def simulate(case, pools, truth, seed):
    ladders = [Ladder(pools, f"{seed} {n}", case.matched).play() for n in range(LADDERS)]
    found = judge([each.ratings for each in ladders], truth)
    fitted = judge([fit_ratings(count_scores(each.games)) for each in ladders], truth)
    best = np.abs(imply_chances(fit_ratings(truth)) - truth)[np.triu_indices(PLAYERS, 1)]
    drift = Ladder(pools, seed, case.matched).play(LONG_CAREER).ratings.mean() - NEW_PLAYER.mean
    return found, fitted.levels, fitted.pairs, 100 * best.mean(), drift


def judge(ratings, truth):
    implied = np.array([imply_chances(each) for each in ratings])
    errors = 100 * (implied - truth)
    levels, pairs = (np.abs(errors[:, *np.triu_indices(count, 1)]) for count in (LEVELS, PLAYERS))
    # Each pair is taken from its favourite's side, in bands of 50% to 60% and so on.
    bands = [errors[(implied > low / 10) & (implied <= (low + 1) / 10)] for low in range(5, 10)]
    return Accuracy(
        in_order=100 * np.mean([easy < normal < hard for easy, normal, hard, *_ in ratings]),
        levels=levels.mean(),
        widest_gap=max(abs(band.mean()) for band in bands if len(band) >= FEWEST_PAIRS_IN_A_BAND),
        pairs=pairs.mean(),
        pairs_95=np.percentile(pairs, 95),
        worst_level=levels.max(axis=1).mean(),
        levels_within_5=100 * np.mean(levels.max(axis=1) <= 5),
    )


def follow_a_swap(pools, career, seed, new=NEW_PLAYER):
    """Count the games until the two have made up half of the difference, and nine tenths."""
    ladders = [Ladder(pools, f"{seed} {n}", new=new).play(career) for n in range(20)]

    def mean_lead():
        return np.mean([each.skills[1].mean - each.skills[0].mean for each in ladders])

    lead, games = mean_lead(), 0
    for each in ladders:
        each.skills[:2] = each.skills[1::-1]
    for share in (0.5, 0.9):
        while mean_lead() < lead * (2 * share - 1) and games < LONG_CAREER:
            games += 1
            for each in ladders:
                each.play(1)
        yield games
