"""How rounds begin and end, and how the last of them ends the game."""

from msgspec.structs import replace

from mia_api.rules.events import (
    FinishReason,
    GameFinished,
    PlayerEliminated,
    Result,
    RoundEnded,
    RoundStarted,
)
from mia_api.rules.settings import Settings
from mia_api.rules.state import Game, Round


def open_round(game: Game, opener: int) -> Game:
    number = game.last_result.round_number + 1 if game.last_result else 1
    round = Round(number, first_seq=game.version + 1, turn_seat=opener)
    return replace(game, round=round).announce(RoundStarted(number, opener))


def settle(game: Game, result: Result) -> Game:
    """Charge the losers, and open the next round."""
    game = _close_round(replace(game, rounds_settled=game.rounds_settled + 1), result)
    for loser in map(game.player, result.loser_seats):
        game = game.with_player(replace(loser, penalties=loser.penalties + result.penalty))
    out = [player for player in game.still_in if player.lives(game.settings) == 0]
    game = game.with_players_out(out, "no_lives")
    for player in out:
        game = game.announce(PlayerEliminated(player.seat))
    if why_over(game):
        return finish(game)
    opener = _next_opener(game, result)
    is_in = game.player(opener).status == "active"
    return open_round(game, opener if is_in else game.seat_after(opener))


def _next_opener(game: Game, result: Result) -> int:
    """The seat that the settings name. If that player is now out, the caller moves on from it."""
    if result.shown_seat is None:
        assert result.claim
        claimer = result.claim.seat
    elif not result.loser_seats:
        return result.shown_seat
    elif game.settings.show_mia == "all_others":
        return game.seat_after(result.shown_seat)
    else:
        claimer = result.shown_seat  # A shown Mia counts as a true claim that was challenged.
    [loser] = result.loser_seats
    answerer = result.challenger_seat or loser
    return choose_opener(game.settings, claimer, answerer, loser, game.seat_after(loser))


def choose_opener(
    settings: Settings, claimer: int, answerer: int, loser: int, after_loser: int
) -> int:
    match settings.next_opener:
        case "loser":
            return loser
        case "winner":
            return claimer if loser == answerer else answerer
        case "challenger":
            return answerer
        case "after_loser":
            return after_loser


def void(game: Game) -> Game:
    """End the round with no loser and no dice shown."""
    round = game.current_round
    return _close_round(game, Result(round.number, "void", round.claim, by_clock=False))


def why_over(game: Game) -> FinishReason | None:
    """The first reason that is true, if the game is over."""
    if len(game.still_in) == 1:
        return "last_player_in"
    if game.settings.game_ends == "first_player_out" and any(
        player.status == "eliminated" for player in game.players
    ):
        return "first_player_out"
    if game.settings.scoring == "points" and game.rounds_settled >= game.settings.rounds:
        return "rounds_played"
    return "only_bots_left" if all(player.bot for player in game.still_in) else None


def finish(game: Game) -> Game:
    if all(player.has_failed_to_play for player in game.players if not player.bot):
        return abort(game)
    return _announce_the_end(with_standings(game))


def abort(game: Game) -> Game:
    """End the game with no winner and no places."""
    players = tuple(replace(player, place=None) for player in game.players)
    return _announce_the_end(replace(game, players=players, finish_reason="aborted"))


def _announce_the_end(game: Game) -> Game:
    assert game.finish_reason
    game = game.announce(GameFinished(game.winner_seats, game.finish_reason))
    return replace(game, status="finished", round=None, cup=None)


def with_standings(game: Game) -> Game:
    """Those who are still in are placed by lives, or by penalties. Equals share a place."""
    scores = {each.seat: each.lives(game.settings) or -each.penalties for each in game.still_in}
    for player in game.still_in:
        better = sum(score > scores[player.seat] for score in scores.values())
        game = game.with_player(replace(player, place=better + 1))
    winners = tuple(player.seat for player in game.players if player.place == 1)
    return replace(game, winner_seats=winners, finish_reason=why_over(game))


def _close_round(game: Game, result: Result) -> Game:
    game = replace(game, round=None, cup=None, last_result=result)
    return game.announce(RoundEnded(result))
