"""A player leaves, is removed or runs out of time."""

from msgspec.structs import replace

from mia_api.rules.events import LeaveReason, PlayerLeft, TimedOut
from mia_api.rules.legal import Move, claims_after_rolling
from mia_api.rules.lobby import stand_up
from mia_api.rules.moves import challenge, play
from mia_api.rules.rounds import abort, finish, open_round, void, why_over
from mia_api.rules.state import Game
from mia_api.rules.values import Dice


def leave(game: Game, seat: int, reason: LeaveReason) -> Game:
    player = game.player(seat)
    if player.gone:
        return game
    if game.status == "lobby":
        return stand_up(game, seat, reason)
    game = game.announce(PlayerLeft(seat, reason))
    if game.status == "finished" or player.status == "eliminated":
        # Their result stands. All that changes is that no rematch will wait for them.
        return game.with_player(replace(player, gone=True))

    is_no_show = game.is_quick and player.yet_to_move
    game = game.with_players_out([replace(player, gone=True)], "no_show" if is_no_show else reason)
    round = game.current_round
    claim = round.claim_to_answer
    is_void = seat == round.turn_seat or (claim and seat == claim.seat)
    if is_void:
        game = void(game)
    if why_over(game):
        # To give up waiting for a stranger who has not come must not hand them the win.
        waited_in_vain = game.is_quick and all(each.has_failed_to_play for each in game.still_in)
        return abort(game) if is_no_show or waited_in_vain else finish(game)
    return open_round(game, game.seat_after(seat)) if is_void else game


def time_out(game: Game, dice: Dice) -> Game:
    """Finish the turn for the player, in a way that says nothing about their dice."""
    game.require("playing")
    round = game.current_round
    player = game.player(round.turn_seat)
    player = replace(player, timeouts=player.timeouts + 1)
    game = game.with_player(player).announce(TimedOut(player.seat))
    if player.waited or player.timeouts >= game.settings.max_timeouts:
        return leave(game, player.seat, "timed_out")
    if not round.rolled:
        if round.claim_to_answer:
            return challenge(game, by_clock=True)
        game = play(game, Move("roll"), dice)
    return play(game, Move("claim", claims_after_rolling(game.settings, round)[0]), dice)
