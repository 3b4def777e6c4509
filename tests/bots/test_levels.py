import pytest
from msgspec.structs import replace

from mia_api.bots import STRATEGIES
from mia_api.bots.mix import CHALLENGE, CONCEDE, REROLL, ROLL
from mia_api.rules.legal import MOST_EQUAL_CLAIMS, Move
from mia_api.rules.settings import PRESETS, Settings
from mia_api.rules.values import MIA
from tests.bots.positions import answering, chances, claiming

CLASSIC, MEYER = Settings(), PRESETS["meyer"].rules
PASSING = Settings(blind_pass="same_or_higher")
LOW = (32, 41, 42, 43, 51, 52, 53, 54)

easy, normal, hard = LEVELS = [
    lambda view, each=each: each(view, {}) for each in STRATEGIES.values()
]
every_level = pytest.mark.parametrize("strategy", LEVELS, ids=STRATEGIES)
any_table = pytest.mark.parametrize("seats", [2, 4])


def likeliest(mix):
    return max(mix, key=mix.get)


def values(mix):
    return {move.value for move in mix}


@every_level
@any_table
def test_a_good_roll_is_claimed_truthfully(strategy, seats):
    assert likeliest(strategy(claiming(CLASSIC, 44, over=62, seats=seats))).value == 44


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
    assert values(easy(claiming(CLASSIC, 31, over=44))) == {55, 66, MIA}


def test_easy_challenges_on_the_toss_of_a_coin():
    assert chances(easy(answering(CLASSIC, 43))) == {CHALLENGE: 0.5, ROLL: 0.5}


def test_normal_bluffs_low():
    assert values(normal(claiming(CLASSIC, 31, over=52))) == {53, 54, 61}


def test_normal_does_not_leap_to_a_pair_that_it_does_not_have():
    assert values(normal(claiming(CLASSIC, 31, over=64))) == {65}


def test_normal_rerolls_rather_than_lie_about_a_pair():
    assert set(normal(claiming(MEYER, 32, over=22))) == {REROLL}


def test_normal_believes_what_was_easy_to_roll_and_challenges_what_was_not():
    assert likeliest(normal(answering(CLASSIC, 43, before=41))) == ROLL
    assert likeliest(normal(answering(CLASSIC, 11, before=65))) == CHALLENGE


def test_normal_concedes_more_often_the_more_a_real_mia_costs():
    views = [answering(Settings(mia_challenger_loses=cost), MIA) for cost in (1, 2, 3)]
    cheap, usual, dear = (chances(normal(view)).get(CONCEDE, 0) for view in views)
    assert cheap < usual < dear


@any_table
def test_hard_never_challenges_a_claim_that_cannot_be_false(seats):
    assert likeliest(hard(answering(CLASSIC, 31, seats=seats))) == ROLL


@any_table
def test_hard_rerolls_when_a_bluff_is_hopeless(seats):
    rerolls = [REROLL in hard(claiming(MEYER, low, over=66, seats=seats)) for low in LOW]
    assert sum(rerolls) > len(LOW) / 2


@any_table
def test_hard_answers_a_blind_claim_by_the_odds(seats):
    assert likeliest(hard(answering(MEYER, 42, kind="reroll", seats=seats))) == ROLL
    assert likeliest(hard(answering(MEYER, 44, kind="reroll", seats=seats))) == CHALLENGE


@any_table
def test_hard_hands_a_high_claim_on_unchanged_where_it_may(seats):
    assert likeliest(hard(answering(PASSING, 55, seats=seats))) == Move("pass", 55)


@any_table
def test_hard_does_not_take_over_a_claim_that_is_probably_a_lie(seats):
    assert likeliest(hard(answering(PASSING, 55, before=44, seats=seats))) == CHALLENGE


@any_table
@pytest.mark.parametrize(("dice", "answer"), [(31, CHALLENGE), (55, ROLL)])
def test_hard_remembers_its_dice_when_they_are_passed_back(dice, answer, seats):
    view = answering(PASSING, 55, before=55, kind="pass", own_dice=dice, seats=seats)
    assert likeliest(hard(view)) == answer


def test_hard_opens_with_a_bluff_when_its_roll_is_low():
    assert 41 not in values(hard(claiming(CLASSIC, 41)))


def test_no_bot_concedes_the_last_round_of_a_game_for_points_when_that_loses_it():
    view = answering(Settings(scoring="points", rounds=1, mia_challenger_loses=3), MIA, seats=4)
    assert [set(strategy(view)) for strategy in LEVELS] == [{CHALLENGE}] * 3


@pytest.mark.parametrize("seats", [2, 3])
def test_hard_concedes_the_last_round_of_a_game_for_points_when_that_wins_it(seats):
    view = answering(Settings(scoring="points", rounds=1), MIA, seats=seats)
    me, *others = view.still_in
    ahead = view._replace(still_in=[me, *(replace(each, penalties=2) for each in others)])
    assert chances(hard(ahead))[CONCEDE] > 0.99


def test_hard_lifts_more_readily_when_catching_a_lie_would_win_the_game():
    def doubt(game_ends):
        view = answering(Settings(game_ends=game_ends), 63, before=52, seats=4)
        me, claimer, *others = view.still_in
        behind = [*(replace(each, penalties=1) for each in others), replace(claimer, penalties=5)]
        view = view._replace(still_in=[me, *behind], next_seat=behind[0].seat)
        return chances(hard(view)).get(CHALLENGE, 0)

    assert doubt("first_player_out") > 0.9 > doubt("last_player_in")
