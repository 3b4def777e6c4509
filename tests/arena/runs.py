"""The work in one request: how long bots can go on before the cup reaches the only person."""

from random import Random

from mia_api.arena.matches import Bot, Table
from mia_api.games.bot_turns import MOST_SHOWS
from mia_api.rules.moves import apply
from mia_api.rules.settings import MOST_PLAYERS


def most_moves(settings, bots=MOST_PLAYERS - 1):
    """A bound on any run, whatever the bots choose and the dice show.

    A claim moves the cup on one seat, and the end of a round moves it back one at most. So there
    are no more claims than bots and rounds together. A claim takes up to three moves (roll, reroll,
    claim), and a round one more to end it. Every round costs a life, or is one of a fixed number.

    A show can send the cup all the way round again, and takes two moves with its roll.
    """
    rounds = settings.rounds if settings.scoring == "points" else bots * settings.lives
    shows = MOST_SHOWS if settings.rolls_to_show else 0
    return 3 * (bots * (1 + shows) + rounds) + rounds + 2 * shows


def runs(settings, level):
    """The length of each run of moves by 19 bots, while seat 1 is in. It plays as `normal`."""
    table, moves = Table(0, settings, [Bot.of_level(level)] * MOST_PLAYERS, Random(0)), 0
    while table.game.round and table.game.player(1).status == "active":
        if (seat := table.game.round.turn_seat) == 1:
            yield moves
        moves = 0 if seat == 1 else moves + 1
        move = Bot.of_level("normal" if seat == 1 else level).move(table)
        table.advance(apply(table.game, seat, move, table.roll))
