"""The work in one request: how long bots can go on before the cup reaches the only person."""

from dataclasses import replace
from random import Random
from time import process_time
from typing import NamedTuple

from mia_api.bots import choose
from mia_api.rules.moves import apply
from mia_api.rules.settings import MOST_PLAYERS
from mia_api.rules.view import view_on_turn
from tests.arena.games import seated


class Run(NamedTuple):
    moves: int
    seconds: float


def most_moves(settings, bots=MOST_PLAYERS - 1):
    """A bound on any run, whatever the bots choose and the dice show.

    A claim moves the cup on one seat, and the end of a round moves it back one at most. So there
    are no more claims than bots and rounds together. A claim takes up to three moves (roll, reroll,
    claim), and a round one more to end it. Every round costs a life, or is one of a fixed number.
    """
    rounds = settings.rounds if settings.scoring == "points" else bots * settings.lives
    return 3 * (bots + rounds) + rounds


def runs(settings, level, dice, seed):
    """Each run of bot moves in a game of one person, who plays as `normal` does, and 19 bots."""
    random = Random(seed)
    game = seated(settings, [None, *[level] * (MOST_PLAYERS - 1)], random)

    def move(game, level):
        return apply(game, game.round.turn_seat, choose(level, view_on_turn(game), random), dice)

    while game.round:
        game = move(replace(game, news=()), "normal")
        moves, began = 0, process_time()
        while game.round and game.player(game.round.turn_seat).bot:
            game, moves = move(game, level), moves + 1
        yield Run(moves, process_time() - began)
