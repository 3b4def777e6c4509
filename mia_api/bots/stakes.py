"""What a bot gains or loses by each way in which a round can end."""

from math import inf

from mia_api.bots.solver.round import LIFE
from mia_api.rules.state import Player
from mia_api.rules.view import View

GAME = 4 * LIFE  # what winning adds to an even chance, and losing takes from it


def if_lost_by(view: View, loser: Player) -> tuple[float, ...]:
    """By what it costs them, 0 to 3 lives, and on the scale of `BY_LIVES`.

    Another player's loss is shared with the rest of the table.
    """
    each_life = -LIFE if loser.seat == view.you.seat else LIFE / (len(view.still_in) - 1)
    last = _ends_the_game(view, loser)
    return tuple(
        0.5 + (cost * each_life if cost < last else GAME * (2 * _share(view, loser, cost) - 1))
        for cost in range(4)
    )


def is_last_round(view: View) -> bool:
    """Of a game for points."""
    return view.settings.scoring == "points" and view.rounds_settled + 1 == view.settings.rounds


def would_lose_the_game(view: View, cost: int) -> bool:
    return cost >= _ends_the_game(view, view.me) and not _share(view, view.me, cost)


def _ends_the_game(view: View, loser: Player) -> float:
    """The least loss by this player after which the bot's game would be over."""
    settings = view.settings
    if (lives := loser.lives(settings)) is None:
        return 1 if is_last_round(view) else inf
    is_fatal = settings.game_ends == "first_player_out" or len(view.still_in) == 2
    return lives if is_fatal or loser.seat == view.you.seat else inf


def _share(view: View, loser: Player, cost: int) -> float:
    """The bot's part of the win, if the game ended with that loss."""
    scores = {each.seat: each.lives(view.settings) or -each.penalties for each in view.still_in}
    scores[loser.seat] -= cost
    best = max(scores.values())
    winners = [seat for seat, score in scores.items() if score == best]
    return (view.you.seat in winners) / len(winners)
