"""The bots: a player's view in, a move out."""

from random import Random

from mia_api.rules.legal import Move
from mia_api.rules.state import BotLevel
from mia_api.rules.view import View


def choose(level: BotLevel, view: View, random: Random) -> Move:
    """The next move of the player on turn. It keeps no state and has no other source of chance."""
    you = view.you
    if "claim" in you.actions:
        truthful = you.roll is not None and you.roll.value in you.claims
        return Move("claim", you.roll.value if you.roll and truthful else random.choice(you.claims))
    if "challenge" in you.actions and ("roll" not in you.actions or random.random() < 0.4):
        return Move("challenge")
    return Move("roll")
