from collections import Counter
from itertools import product

import pytest

from mia_api.rules.settings import Settings
from mia_api.rules.values import Roll, ranking, ways
from tests.rules.table import Table

CLASSIC = [31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 21]
LITTLE = [32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 31, 21]


def test_the_higher_die_is_the_tens():
    assert Roll.of(3, 5) == Roll.of(5, 3) == Roll(53)
    assert Roll.of(3, 5).dice == (5, 3)


def test_a_roll_does_not_print_its_dice():
    assert repr(Roll(53)) == "<Roll>"


def test_the_odds_are_those_of_two_dice():
    thrown = Counter(Roll.of(*dice).value for dice in product(range(1, 7), repeat=2))
    assert {value: ways(value) for value in CLASSIC} == thrown
    at_least = ranking(little_mia=False).ways_at_least
    assert [at_least(value) for value in (31, 61, 62, 65, 11, 66, 21)] == [36, 18, 16, 10, 8, 3, 2]


@pytest.mark.parametrize(("little_mia", "order"), [(False, CLASSIC), (True, LITTLE)])
def test_every_roll_under_every_claim_costs_the_right_player_the_right_amount(little_mia, order):
    for dice, claim in product(order, repeat=2):
        table = Table(little_mia=little_mia, mia_challenger_loses=3, mia_liar_loses=2)
        table.claims(claim, dice=dice).do("challenge")
        if order.index(dice) >= order.index(claim):
            expected = [6, 3] if claim == 21 else [6, 5]
        else:
            expected = [4, 6] if claim == 21 else [5, 6]
        assert table.lives == expected, (dice, claim)
        assert table.result.roll == Roll(dice)


@pytest.mark.parametrize(("little_mia", "order"), [(False, CLASSIC), (True, LITTLE)])
def test_every_claim_can_be_followed_by_exactly_the_higher_ones(little_mia, order):
    for place, claim in enumerate(order[:-1], start=1):
        table = Table(little_mia=little_mia).claims(claim).do("roll")
        assert list(table.you().claims) == order[place:]
        assert {table.refuses("claim", low) for low in order[:place]} == {"claim_too_low"}


def test_what_is_a_cache_key_or_is_shared_cannot_be_assigned_to():
    for value, name in ((Settings(), "lives"), (Table().game, "version")):
        with pytest.raises(AttributeError, match="immutable"):
            setattr(value, name, 1)
