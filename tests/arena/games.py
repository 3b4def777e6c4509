"""Playing whole games, straight on the rules."""

from dataclasses import replace
from math import sqrt
from random import Random
from typing import NamedTuple

from mia_api.bots.mix import draw
from mia_api.rules.lobby import new_game, sit_down, start
from mia_api.rules.moves import apply
from mia_api.rules.state import Player
from mia_api.rules.values import Roll
from mia_api.rules.view import view_on_turn

Z = 1.96  # for 95% confidence


class Score(NamedTuple):
    wins: float
    games: int

    @property
    def rate(self):
        return self.wins / self.games

    @property
    def interval(self):
        """Wilson's 95% interval for the rate."""
        spread = Z * sqrt(self.wins * (1 - self.rate) + Z**2 / 4)
        middle, scale = self.wins + Z**2 / 2, self.games + Z**2
        return (middle - spread) / scale, (middle + spread) / scale

    def __str__(self):
        low, high = self.interval
        return f"{100 * self.rate:.1f} ± {50 * (high - low):.1f}"


def fair_dice(random):
    return lambda: Roll.of(random.randint(1, 6), random.randint(1, 6))


def seated(settings, levels, random):
    """A started game, with a bot of each level in the list and a person for each None."""
    game = new_game(settings)
    for seat, level in enumerate(levels, 1):
        game = sit_down(game, Player(seat, f"Player {seat}", level))
    return start(game, random)


def winners(settings, strategies, random):
    """The seats that win one game. All sit as people, since bots alone would not play it out."""
    game, dice = seated(settings, [None] * len(strategies), random), fair_dice(random)
    while game.round:
        seat = game.round.turn_seat
        game = apply(game, seat, draw(strategies[seat - 1](view_on_turn(game)), random), dice)
        if len(game.news) > 50:  # Nobody reads the news here, and each move copies it.
            game = replace(game, news=())
    return game.winner_seats


def match(settings, strategy, rivals, games, seed):
    """How one strategy fares among its rivals, taking each seat in turn."""
    random, wins = Random(seed), 0
    for number in range(games):
        place = number % (len(rivals) + 1)
        won = winners(settings, [*rivals[:place], strategy, *rivals[place:]], random)
        wins += (place + 1 in won) / len(won)
    return Score(wins, games)
