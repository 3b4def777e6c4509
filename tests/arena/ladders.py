"""Simulated ladders, whose results are drawn from a pool of played games.

Players are numbered from 0, and the first three are `easy`, `normal` and `hard`. A table is a
sorted tuple of players, and a pool maps each table to the places in each of its games.
"""

from itertools import combinations
from math import ceil, comb, log
from random import Random

import numpy as np
from scipy.optimize import minimize

from mia_api.arena.matches import Bot, Table
from mia_api.bots import STRATEGIES
from mia_api.ladders.model import Skill, rate
from mia_api.rules.moves import apply
from tests.arena.held_out import HELD_OUT
from tests.arena.styles import TUNED_ON

PLAYERS = 12
LEVELS = len(STRATEGIES)
GAMES_EACH = 200
QUICK_PLAY_RANGE = 100
NEW_PLAYER = Skill()
# A style cannot be pickled, so it goes to another process by name.
BOTS = {name: Bot(name, style) for name, style in (TUNED_ON | HELD_OUT).items()} | {
    level: Bot.of_level(level) for level in STRATEGIES
}


def draw_players(styles, seed):
    return [*STRATEGIES, *Random(seed).sample(list(styles), PLAYERS - LEVELS)]


def play_pool(run, names, settings, seats, games, seed):
    """Play at every table of this size, until each pair has met in at least `games` games."""
    tables, jobs = list(combinations(range(PLAYERS), seats)), []
    for table in tables:
        # One target rests on the three pairs of levels alone, so they are measured more closely.
        meetings = 3 * games if max(table) < LEVELS else games
        count = ceil(meetings / comb(PLAYERS - 2, seats - 2))
        jobs.append(([names[each] for each in table], settings, count, f"{seed} {table}"))
    return dict(zip(tables, run(play_games, jobs), strict=True))


def play_games(names, settings, games, seed):
    random, results = Random(seed), []
    for number in range(games):
        order = random.sample(names, len(names))
        seated = [BOTS[name] for name in order]
        table = Table(number, settings, seated, random)
        while table.game.round:
            seat = table.game.round.turn_seat
            table.advance(apply(table.game, seat, seated[seat - 1].move(table), table.roll))
        results.append([table.game.player(order.index(name) + 1).place for name in names])
    return results


def count_scores(games):
    """Count how often each player finished ahead of each other one. A tie is half for both."""
    scores = np.zeros((PLAYERS, PLAYERS))
    for table, places in games:
        for (one, its), (other, theirs) in combinations(zip(table, places, strict=True), 2):
            score = 0.5 if its == theirs else its < theirs
            scores[one, other] += score
            scores[other, one] += 1 - score
    return scores


def measure_chances(pool):
    scores = count_scores((table, places) for table, games in pool.items() for places in games)
    scores += np.eye(PLAYERS)
    return scores / (scores + scores.T)


def imply_chances(ratings):
    """Apply the manual's formula to every pair."""
    return 1 / (1 + 10 ** (-np.subtract.outer(ratings, ratings) / 400))


def fit_ratings(scores):
    """Find the ratings that make all these results together as likely as can be."""
    per_point = log(10) / 400

    def surprise(strengths):
        chances = imply_chances(strengths / per_point)
        slopes = ((scores + scores.T) * chances - scores).sum(axis=1)
        return -(scores * np.log(chances)).sum(), slopes

    return minimize(surprise, np.zeros(PLAYERS), jac=True).x / per_point


class Ladder:
    """`pools` has a pool for each size of table. A `matched` ladder seats players by rating."""

    def __init__(self, pools, seed, matched=False, new=NEW_PLAYER):
        self._pools, self._random, self._matched = pools, Random(seed), matched
        self.skills = [new] * PLAYERS
        self.games = []

    @property
    def ratings(self):
        return np.array([skill.rating for skill in self.skills])

    def play(self, games_each=GAMES_EACH):
        for _ in range(games_each):
            seats, queue = self._random.choice(list(self._pools)), self._queue_up()
            for first in range(0, PLAYERS, seats):
                table = tuple(sorted(queue[first : first + seats]))
                places = self._random.choice(self._pools[seats][table])
                self.games.append((table, places))
                after = rate([self.skills[player] for player in table], places)
                for player, skill in zip(table, after, strict=True):
                    self.skills[player] = skill
        return self

    def _queue_up(self):
        def position(player):
            chance = self._random.uniform(-QUICK_PLAY_RANGE, QUICK_PLAY_RANGE)
            return chance + self._matched * self.skills[player].mean

        return sorted(range(PLAYERS), key=position)
