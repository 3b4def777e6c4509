"""The bots: a player's view in, a move out."""

from collections.abc import Callable
from random import Random

from mia_api.bots import easy, hard, normal
from mia_api.bots.hard.habits import Reads
from mia_api.bots.mix import Mix, draw
from mia_api.rules.events import BotLevel
from mia_api.rules.legal import Move
from mia_api.rules.view import View

Strategy = Callable[[View, Reads], Mix]

STRATEGIES: dict[BotLevel, Strategy] = {
    "easy": easy.strategy,
    "normal": normal.strategy,
    "hard": hard.strategy,
}


def choose(level: BotLevel, view: View, reads: Reads, random: Random) -> Move:
    """The next move of the player on turn. It has no other memory, or source of chance."""
    return draw(STRATEGIES[level](view, reads), random)
