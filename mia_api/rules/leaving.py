"""A player leaves, or is removed."""

from dataclasses import replace

from mia_api.rules.events import LeaveReason, PlayerLeft
from mia_api.rules.rounds import finish, void, why_over
from mia_api.rules.state import Game


def leave(game: Game, seat: int, reason: LeaveReason) -> Game:
    player = game.player(seat)
    if player.gone:
        return game
    game = game.announce(PlayerLeft(seat, reason))
    if game.status == "lobby":
        return replace(game, players=tuple(each for each in game.players if each.seat != seat))
    if game.status == "finished" or player.status == "eliminated":
        # Their result stands. All that changes is that no rematch will wait for them.
        return game.with_player(replace(player, gone=True))

    game = game.with_one_out(replace(player, gone=True), reason)
    round = game.current_round
    if seat == round.turn_seat or (round.claim and seat == round.claim.seat):
        return void(game, seat)
    return finish(game) if why_over(game) else game
