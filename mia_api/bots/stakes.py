"""What a bot gains or loses by each way in which a round can end."""

from mia_api.bots.solver.round import LIFE
from mia_api.rules.state import Player
from mia_api.rules.view import View

GAME = 4 * LIFE  # what winning adds to an even chance, and losing takes from it


def if_lost_by(view: View, loser: Player, penalty: int) -> float:
    """On the scale of `BY_LIVES`. Another player's loss is shared with the rest of the table."""
    if (share := share_of_the_win(view, loser, penalty)) is not None:
        return 0.5 + GAME * (2 * share - 1)
    if loser.seat == view.you.seat:
        return 0.5 - LIFE * penalty
    return 0.5 + LIFE * penalty / (len(view.still_in) - 1)


def share_of_the_win(view: View, loser: Player, penalty: int) -> float | None:
    """The bot's, if that loss would end the game for it."""
    settings = view.settings
    if (lives := loser.lives(settings)) is None:
        is_over = view.rounds_settled + 1 == settings.rounds
    else:
        is_fatal = settings.game_ends == "first_player_out" or len(view.still_in) == 2
        is_over = lives <= penalty and (is_fatal or loser.seat == view.you.seat)
    if not is_over:
        return None
    scores = {each.seat: each.lives(settings) or -each.penalties for each in view.still_in}
    scores[loser.seat] -= penalty
    winners = [seat for seat, score in scores.items() if score == max(scores.values())]
    return (view.you.seat in winners) / len(winners)
