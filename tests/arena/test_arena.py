from random import Random

import pytest
from scipy.stats import binomtest

from mia_api.arena.matches import Bot, Score, play
from mia_api.bots import STRATEGIES
from mia_api.rules.settings import Settings
from tests.arena.adversaries import equilibrium
from tests.arena.runs import most_moves, runs
from tests.arena.styles import timid


def score(contenders, games, **settings):
    *_, scores = play(contenders, Settings(**settings), games, Random(0))
    return scores[0]


def test_the_interval_is_wilsons():
    wilson = binomtest(83, 100).proportion_ci(method="wilson")
    assert Score(games=100, wins=83).interval == pytest.approx(tuple(wilson), abs=1e-4)


def test_taking_each_seat_in_turn_evens_out_the_openers_advantage():
    low, high = score([Bot("perfect", equilibrium)] * 2, 600, lives=1).interval
    assert low < 0.5 < high


@pytest.mark.parametrize("seats", [2, 4])
def test_each_level_does_better_against_the_timid_than_the_one_below(seats):
    rivals = [Bot("timid", timid)] * (seats - 1)
    easy, normal, hard = (score([Bot.of_level(each), *rivals], 100).rate for each in STRATEGIES)
    assert easy < normal < hard - 0.1


@pytest.mark.parametrize("level", STRATEGIES)
def test_nineteen_bots_hand_the_cup_back_within_the_bound(level):
    settings = Settings(lives=2, blind_reroll=True, equal_claims=True, blind_pass="same_or_higher")
    assert 19 <= max(runs(settings, level)) <= most_moves(settings)
