"""How the bots play showing Mia, the toast and the reverse."""

import pytest
from msgspec.structs import replace

from mia_api.bots import hard
from mia_api.bots.hard.habits import STRANGER
from mia_api.bots.hard.observer import Observer
from mia_api.bots.mix import CHALLENGE, CONCEDE, SHOW
from mia_api.rules.legal import Move
from mia_api.rules.settings import Settings
from mia_api.rules.values import MIA
from tests.bots.positions import answering, chances, claiming
from tests.bots.test_levels import LEVELS, any_table, every_level, likeliest
from tests.bots.test_reading import answered, reads_after
from tests.rules.table import Table

PARTY = Settings(show_mia="next_player", toast_roll=32, reverse_roll=31)
ALL_PAY = Settings(show_mia="all_others")
normal_and_hard = pytest.mark.parametrize("strategy", LEVELS[1:], ids=["normal", "hard"])


@every_level
@any_table
@pytest.mark.parametrize("roll", [MIA, 32, 31])
@pytest.mark.parametrize("over", [None, 55])
def test_mia_and_the_usual_toast_and_reverse_are_shown(strategy, seats, roll, over):
    assert set(strategy(claiming(PARTY, roll, over=over, seats=seats))) == {SHOW}


@normal_and_hard
@any_table
def test_a_high_toast_roll_is_claimed_while_it_is_enough(strategy, seats):
    rules = Settings(toast_roll=44)
    assert likeliest(strategy(claiming(rules, 44, over=62, seats=seats))) == Move("claim", 44)
    assert set(strategy(claiming(rules, 44, over=55, seats=seats))) == {SHOW}


@normal_and_hard
@pytest.mark.parametrize(("rules", "seats"), [(PARTY, 2), (PARTY, 4), (ALL_PAY, 4)])
def test_a_mia_that_was_claimed_and_not_shown_is_challenged(strategy, rules, seats):
    assert set(strategy(answering(rules, MIA, seats=seats))) == {CHALLENGE}


@normal_and_hard
@pytest.mark.parametrize(("rules", "seats"), [(PARTY, 2), (PARTY, 4), (ALL_PAY, 4)])
def test_a_mia_that_would_have_been_shown_is_hardly_ever_the_bluff(strategy, rules, seats):
    for over in (None, 43, 54, 62, 44):
        mix = chances(strategy(claiming(rules, 41, over=over, seats=seats)))
        assert mix.get(Move("claim", MIA), 0) < 0.02


def test_hard_claims_a_mia_that_would_cost_its_lone_opponent_less_if_shown():
    assert set(hard.strategy(claiming(ALL_PAY, MIA), {})) == {Move("claim", MIA)}
    assert set(hard.strategy(claiming(ALL_PAY, MIA, seats=3), {})) == {SHOW}
    assert set(hard.strategy(claiming(replace(ALL_PAY, lives=1), MIA), {})) == {SHOW}


@normal_and_hard
@pytest.mark.parametrize(
    ("rules", "roll", "lost", "won"),
    [
        (replace(PARTY, scoring="points", rounds=1), 32, (1, 0, 1), (1, 1, 1)),
        (replace(ALL_PAY, scoring="points", rounds=1), MIA, (2, 0, 2), (1, 0, 2)),
        (replace(PARTY, game_ends="first_player_out"), MIA, (1, 4, 0), (0, 4, 1)),
        (replace(ALL_PAY, game_ends="first_player_out"), MIA, (2, 0, 5), (1, 0, 5)),
    ],
)
def test_no_show_ends_a_game_that_the_bot_would_lose_by_it(strategy, rules, roll, lost, won):
    def moves(penalties):
        view = claiming(rules, roll, seats=3)
        players = [replace(p, penalties=n) for p, n in zip(view.still_in, penalties, strict=True)]
        return strategy(view._replace(still_in=players, me=players[0]))

    assert SHOW not in moves(lost)
    assert SHOW in moves(won)


@normal_and_hard
def test_a_mia_may_be_believed_where_claiming_it_can_take_more_than_showing(strategy):
    assert CONCEDE in strategy(answering(replace(ALL_PAY, mia_challenger_loses=3), MIA, seats=3))


def test_hard_bluffs_to_suit_whoever_is_next_in_the_direction_of_play():
    def read(challenged):
        values = (54, 65, 61, 63)
        return reads_after([e for each in values for e in answered(each, challenged=challenged)])[2]

    reads = {2: read(challenged=True), 4: read(challenged=False)}
    up, down = (
        likeliest(hard.strategy(claiming(PARTY, 41, over=43, seats=4, direction=each), reads))
        for each in (1, -1)
    )
    assert up.value == 51
    assert down.value in PARTY.ranking.at_least(62)


def test_hard_does_not_take_a_roll_that_a_reverse_forced_for_trust():
    table = Table(3, reverse_roll=31)
    observer = Observer(table.game.settings, table.game.players, {})
    before = dict(observer.catch_up(table.claims(66).shows(31).game.news))
    assert before[2].doubting != STRANGER.doubting
    loaded = Observer(table.game.settings, table.game.players, before, table.game.round)
    log = table.do("roll").game.news
    assert observer.catch_up(log) == loaded.catch_up(log[-1:]) == before
