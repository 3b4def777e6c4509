"""How rounds begin and end, and how the last of them ends the game."""

from dataclasses import replace

from mia_api.rules.events import GameFinished, PlayerEliminated, RoundEnded, RoundStarted
from mia_api.rules.results import Result
from mia_api.rules.state import Game, Round


def open_round(game: Game, opener: int) -> Game:
    number = game.last_result.round_number + 1 if game.last_result else 1
    round = Round(number, first_seq=game.version + 1, turn_seat=opener)
    return replace(game, round=round).announce(RoundStarted(number, opener))


def settle(game: Game, result: Result) -> Game:
    """Charge the loser, who opens the next round unless that put them out."""
    assert result.loser_seat is not None
    game = _close_round(replace(game, rounds_settled=game.rounds_settled + 1), result)
    loser = game.player(result.loser_seat)
    loser = replace(loser, penalties=loser.penalties + result.penalty)
    if game.settings.scoring == "lives" and loser.penalties >= game.settings.lives:
        game = game.with_player(replace(loser, status="eliminated"))
        return _go_on_without(game.announce(PlayerEliminated(loser.seat)), loser.seat)
    game = game.with_player(loser)
    return finish(game) if is_decided(game) else open_round(game, loser.seat)


def void(game: Game, leaver: int) -> Game:
    """End the round with no loser and no dice shown."""
    round = game.current_round
    return _go_on_without(_close_round(game, Result(round.number, "void", round.claim)), leaver)


def is_decided(game: Game) -> bool:
    still_in = game.still_in
    played_out = game.settings.scoring == "points" and game.rounds_settled >= game.settings.rounds
    return played_out or len(still_in) == 1 or all(player.bot for player in still_in)


def finish(game: Game) -> Game:
    # Everyone starts with the same lives, so the fewest penalties are also the most lives.
    fewest = min(player.penalties for player in game.still_in)
    winners = tuple(player.seat for player in game.still_in if player.penalties == fewest)
    game = replace(game, status="finished", round=None, cup=None, winner_seats=winners)
    return game.announce(GameFinished(winners))


def _close_round(game: Game, result: Result) -> Game:
    game = replace(game, round=None, cup=None, last_result=result)
    return game.announce(RoundEnded(result))


def _go_on_without(game: Game, seat: int) -> Game:
    return finish(game) if is_decided(game) else open_round(game, game.seat_after(seat))
