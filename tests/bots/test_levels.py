import pytest

from mia_api.bots import STRATEGIES, easy, hard, normal
from mia_api.bots.mix import CHALLENGE, CONCEDE, REROLL, ROLL
from mia_api.rules.legal import MOST_EQUAL_CLAIMS, Move
from mia_api.rules.settings import PRESETS, Settings
from mia_api.rules.values import MIA
from tests.bots.positions import answering, chances, claiming

CLASSIC, MEYER = Settings(), PRESETS["meyer"].rules
PASSING = Settings(blind_pass="same_or_higher")
LOW = (32, 41, 42, 43, 51, 52, 53, 54)

every_level = pytest.mark.parametrize("strategy", STRATEGIES.values(), ids=STRATEGIES)
any_table = pytest.mark.parametrize("seats", [2, 4])


def values(mix):
    return {move.value for move in mix}


@every_level
@any_table
def test_a_good_roll_is_claimed_truthfully(strategy, seats):
    assert values(strategy(claiming(CLASSIC, 44, over=62, seats=seats))) == {44}


@every_level
@any_table
def test_a_last_life_is_never_conceded(strategy, seats):
    dear = Settings(mia_challenger_loses=3)
    assert set(strategy(answering(dear, MIA, penalties=5, seats=seats))) == {CHALLENGE}


@every_level
@any_table
def test_a_value_claimed_too_often_is_raised(strategy, seats):
    view = claiming(MEYER, 62, over=62, times_claimed=MOST_EQUAL_CLAIMS, seats=seats)
    assert 62 not in values(strategy(view))


def test_easy_bluffs_with_any_legal_claim():
    assert values(easy.strategy(claiming(CLASSIC, 31, over=44))) == {55, 66, MIA}


def test_easy_challenges_on_the_toss_of_a_coin():
    assert chances(easy.strategy(answering(CLASSIC, 43))) == {CHALLENGE: 0.5, ROLL: 0.5}


def test_normal_bluffs_low():
    assert values(normal.strategy(claiming(CLASSIC, 31, over=52))) == {53, 54, 61}


def test_normal_does_not_leap_to_a_pair_that_it_does_not_have():
    assert values(normal.strategy(claiming(CLASSIC, 31, over=64))) == {65}


def test_normal_rerolls_rather_than_lie_about_a_pair():
    assert set(normal.strategy(claiming(MEYER, 32, over=22))) == {REROLL}


def test_normal_believes_what_was_easy_to_roll_and_challenges_what_was_not():
    assert set(normal.strategy(answering(CLASSIC, 43, before=41))) == {ROLL}
    assert set(normal.strategy(answering(CLASSIC, 11, before=65))) == {CHALLENGE}


def test_normal_concedes_more_often_the_more_a_real_mia_costs():
    views = [answering(Settings(mia_challenger_loses=cost), MIA) for cost in (1, 2, 3)]
    cheap, usual, dear = (chances(normal.strategy(view)).get(CONCEDE, 0) for view in views)
    assert cheap < usual < dear


@any_table
def test_hard_never_challenges_a_claim_that_cannot_be_false(seats):
    assert set(hard.strategy(answering(CLASSIC, 31, seats=seats))) == {ROLL}


@any_table
def test_hard_rerolls_when_a_bluff_is_hopeless(seats):
    rerolls = [REROLL in hard.strategy(claiming(MEYER, low, over=66, seats=seats)) for low in LOW]
    assert sum(rerolls) > len(LOW) / 2


@any_table
def test_hard_answers_a_blind_claim_by_the_odds(seats):
    assert set(hard.strategy(answering(MEYER, 42, kind="reroll", seats=seats))) == {ROLL}
    assert set(hard.strategy(answering(MEYER, 44, kind="reroll", seats=seats))) == {CHALLENGE}


@any_table
def test_hard_hands_a_high_claim_on_unchanged_where_it_may(seats):
    assert set(hard.strategy(answering(PASSING, 55, seats=seats))) == {Move("pass", 55)}


@any_table
def test_hard_does_not_take_over_a_claim_that_is_probably_a_lie(seats):
    assert set(hard.strategy(answering(PASSING, 55, before=44, seats=seats))) == {CHALLENGE}


@any_table
@pytest.mark.parametrize(("dice", "answer"), [(31, CHALLENGE), (55, ROLL)])
def test_hard_remembers_its_dice_when_they_are_passed_back(dice, answer, seats):
    view = answering(PASSING, 55, before=55, kind="pass", own_dice=dice, seats=seats)
    assert set(hard.strategy(view)) == {answer}


def test_hard_opens_with_a_bluff_heads_up_but_not_in_a_crowd():
    assert 41 not in values(hard.strategy(claiming(CLASSIC, 41)))
    assert values(hard.strategy(claiming(CLASSIC, 41, seats=4))) == {41}
