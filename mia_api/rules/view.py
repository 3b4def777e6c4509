"""What one seat may see. Only `you` reads hidden dice for a caller."""

from typing import NamedTuple

from mia_api.rules.legal import Action, legal_actions, legal_claims
from mia_api.rules.settings import Settings
from mia_api.rules.state import Game, Player, Round
from mia_api.rules.values import Roll


class You(NamedTuple):
    seat: int
    roll: Roll | None
    actions: tuple[Action, ...]
    claims: tuple[int, ...]


class View(NamedTuple):
    """The table as the player whose turn it is sees it."""

    settings: Settings
    still_in: list[Player]
    me: Player
    round: Round
    rounds_settled: int
    you: You


def you(game: Game, seat: int) -> You:
    roll = game.cup.roll if game.cup and game.cup.seen_by == seat else None
    if game.round is None or game.round.turn_seat != seat:
        return You(seat, roll, (), ())
    settings, round = game.settings, game.round
    return You(seat, roll, legal_actions(settings, round), legal_claims(settings, round))


def view_on_turn(game: Game) -> View:
    round = game.current_round
    me = game.player(round.turn_seat)
    return View(game.settings, game.still_in, me, round, game.rounds_settled, you(game, me.seat))
