from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from mia_api.bots import STRATEGIES, choose
from mia_api.bots.mix import draw
from mia_api.rules.legal import check
from mia_api.rules.moves import apply
from mia_api.rules.settings import Settings
from mia_api.rules.values import VALUES, Roll
from mia_api.rules.view import view_on_turn
from tests.arena.games import fair_dice, seated
from tests.arena.styles import STYLES
from tests.support.variants import ANY_VARIANT

any_settings = st.builds(Settings, **ANY_VARIANT)
any_game = given(any_settings, st.sampled_from([2, 2, 3, 4, 7]), st.integers(0, 2**32))


def positions(rules, seats, seed):
    """Each position of a game whose moves are made by all styles, sensible or not."""
    random = Random(seed)
    game = seated(rules, [None] * seats, random)
    while game.round:
        yield game
        style = STYLES[random.choice(["random", "random", "lowest", *STRATEGIES])]
        move = draw(style(view_on_turn(game)), random)
        game = apply(game, game.round.turn_seat, move, fair_dice(random))


@settings(max_examples=400, derandomize=True, deadline=None)
@any_game
def test_every_move_that_a_bot_might_make_is_legal_and_keeps_its_last_life(rules, seats, seed):
    for game in positions(rules, seats, seed):
        seat = game.round.turn_seat
        for strategy in STRATEGIES.values():
            mix = strategy(view_on_turn(game))
            assert min(mix.values()) > 0
            for move in mix:
                check(game, seat, move)
                assert move.action != "concede" or game.player(seat).lives(rules) != 1


@settings(max_examples=40, derandomize=True, deadline=None)
@any_game
def test_dice_that_a_bot_cannot_see_never_change_its_choice(rules, seats, seed):
    for game in positions(rules, seats, seed):
        if game.cup is None or game.cup.seen_by == game.round.turn_seat:
            continue
        loaded = [replace(game, cup=replace(game.cup, roll=Roll(value))) for value in VALUES]
        for level in STRATEGIES:
            assert len({choose(level, view_on_turn(each), Random(seed)) for each in loaded}) == 1
