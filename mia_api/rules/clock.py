"""Running out of time."""

from dataclasses import replace

from mia_api.rules.events import TimedOut
from mia_api.rules.leaving import leave
from mia_api.rules.legal import Move, claims_after_rolling
from mia_api.rules.moves import play
from mia_api.rules.state import Game
from mia_api.rules.values import Dice

TIMEOUTS_TO_REMOVAL = 3


def time_out(game: Game, dice: Dice) -> Game:
    """Finish the turn for the player, in a way that says nothing about their dice."""
    game.require("playing")
    round = game.current_round
    player = game.player(round.turn_seat)
    player = replace(player, timeouts=player.timeouts + 1)
    game = game.with_player(player).announce(TimedOut(player.seat))
    if player.timeouts >= TIMEOUTS_TO_REMOVAL:
        return leave(game, player.seat, "timed_out")
    if not round.rolled:
        if round.claim:
            return play(game, Move("challenge"), dice)
        game = play(game, Move("roll"), dice)
    return play(game, Move("claim", claims_after_rolling(game.settings, round)[0]), dice)
