from collections import Counter
from random import Random

import pytest

from mia_api.bots import choose, hard, normal
from mia_api.bots.mix import CHALLENGE, ROLL, always
from mia_api.bots.tables import OPENING, table_for, table_name
from mia_api.rules.settings import PRESETS, Settings
from tests.arena.styles import hard_without_rerolls
from tests.bots.best_response import BestResponse
from tests.bots.positions import answering, chances
from tests.solver.archive import VARIANTS

TOLERANCE = 0.0001  # lives a round


@pytest.mark.parametrize("settings", VARIANTS, ids=table_name)
def test_heads_up_nobody_gains_on_hard_from_any_standing_claim(settings):
    response = BestResponse(settings, hard.strategy)
    # Claims that the equilibrium never makes are among these, so they too get a sound answer.
    for standing in response.we_roll:
        assert -1e-9 < response.exploitability(standing) < TOLERANCE
    worth = table_for(settings)[OPENING].worth
    assert response.we_roll[None] == pytest.approx(worth, abs=TOLERANCE)


def test_the_best_response_finds_the_holes_in_normal():
    assert BestResponse(Settings(), normal.strategy).exploitability() > 0.1


def test_the_best_response_finds_a_single_wrong_answer():
    def trusts_an_opening_62(view):
        round = view.round
        if not round.rolled and round.claim.value == 62 and round.previous_claim is None:
            return always(ROLL)
        return hard.strategy(view)

    assert BestResponse(Settings(), trusts_an_opening_62).exploitability() > 0.1


@pytest.mark.parametrize("preset", ["meyer", "maexchen"])
def test_without_its_rerolls_hard_could_be_beaten(preset):
    assert BestResponse(PRESETS[preset].rules, hard_without_rerolls).exploitability() > 0.05


def test_choose_makes_each_move_as_often_as_the_strategy_says():
    view = answering(Settings(), 62)
    made = Counter(choose("hard", view, Random(seed)) for seed in range(5000))
    expected = chances(hard.strategy(view))
    assert 0.2 < expected[CHALLENGE] < 0.45
    assert {move: times / 5000 for move, times in made.items()} == pytest.approx(expected, abs=0.02)
