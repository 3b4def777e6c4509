from random import Random

import pytest
from scipy.stats import binomtest

from mia_api.bots import STRATEGIES
from mia_api.rules.settings import Settings
from tests.arena import __main__ as arena
from tests.arena.card import BETTER, Match
from tests.arena.games import Score, fair_dice, match
from tests.arena.runs import most_moves, runs
from tests.arena.styles import STYLES


def play(player, rival, seats, games):
    return match(Settings(), STYLES[player], [STYLES[rival]] * (seats - 1), games, seed=0)


def test_the_interval_is_wilsons():
    wilson = binomtest(83, 100).proportion_ci(method="wilson")
    assert Score(83, 100).interval == pytest.approx(tuple(wilson), abs=1e-4)


def test_a_seed_repeats_a_match():
    assert play("hard", "easy", 2, 50) == play("hard", "easy", 2, 50)


def test_taking_each_seat_in_turn_evens_out_the_openers_advantage():
    low, high = match(Settings(lives=1), STYLES["hard"], [STYLES["hard"]], 1000, seed=0).interval
    assert low < 0.5 < high


@pytest.mark.parametrize(
    ("player", "rival", "seats"),
    [("normal", "easy", 2), ("hard", "lowest", 2), ("hard", "normal", 4)],
)
def test_the_better_player_wins_more_than_a_fair_share(player, rival, seats):
    assert BETTER.is_met(play(player, rival, seats, 300), 1 / seats)


def test_a_missed_target_is_reported(monkeypatch):
    monkeypatch.setattr(arena, "CARD", [Match("easy", "normal", 2, 50, {"classic": BETTER})])
    (miss,) = arena.play_the_card(seed=0)
    assert miss.startswith("easy against normal, 2 seats, classic")


@pytest.mark.parametrize("level", STRATEGIES)
def test_nineteen_bots_hand_the_cup_back_within_the_bound(level):
    settings = Settings(lives=2, blind_reroll=True, equal_claims=True, blind_pass="same_or_higher")
    longest = max(runs(settings, level, fair_dice(Random(0)), seed=0))
    assert 19 <= longest.moves <= most_moves(settings)
