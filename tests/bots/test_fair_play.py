from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from mia_api.arena.matches import Bot, Table
from mia_api.bots import STRATEGIES, choose
from mia_api.bots.mix import draw
from mia_api.rules.legal import Move, check
from mia_api.rules.moves import apply
from mia_api.rules.settings import Settings
from mia_api.rules.values import VALUES, Roll
from mia_api.rules.view import view_on_turn
from tests.support.variants import ANY_VARIANT

any_settings = st.builds(Settings, **ANY_VARIANT)
any_game = given(any_settings, st.sampled_from([2, 2, 3, 4, 7]), st.integers(0, 2**32))


def at_random(view, _reads):
    """Any action is as likely as any other."""
    you = view.you
    values = {
        action: you.claims if action in ("claim", "pass") else [None] for action in you.actions
    }
    return {Move(action, each): 1 / len(its) for action, its in values.items() for each in its}


def positions(rules, seats, seed):
    """Each position of a game whose moves are made by all styles, sensible or not."""
    table = Table(0, rules, [Bot.of_level("hard")] * seats, random := Random(seed))
    while (game := table.game).round:
        yield game, table.reads()
        style = random.choice([at_random, at_random, *STRATEGIES.values()])
        move = draw(style(view_on_turn(game), table.reads()), random)
        table.advance(apply(game, game.round.turn_seat, move, table.roll))


@settings(max_examples=200, derandomize=True, deadline=None)
@any_game
def test_every_move_that_a_bot_might_make_is_legal_and_keeps_its_last_life(rules, seats, seed):
    for game, reads in positions(rules, seats, seed):
        seat = game.round.turn_seat
        for strategy in STRATEGIES.values():
            mix = strategy(view_on_turn(game), reads)
            assert min(mix.values()) > 0
            for move in mix:
                check(game, seat, move)
                assert (
                    move.action != "concede"
                    or game.player(seat).lives(rules) != 1
                    or rules.game_ends != "last_player_in"
                )


@settings(max_examples=20, derandomize=True, deadline=None)
@any_game
def test_dice_that_a_bot_cannot_see_never_change_its_choice(rules, seats, seed):
    for game, reads in positions(rules, seats, seed):
        if game.cup is None or game.cup.seen_by == game.round.turn_seat:
            continue
        loaded = [replace(game, cup=replace(game.cup, roll=Roll(value))) for value in VALUES]
        for level in STRATEGIES:
            choices = {choose(level, view_on_turn(each), reads, Random(seed)) for each in loaded}
            assert len(choices) == 1
