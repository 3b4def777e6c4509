"""What one seat may see. Its roll, and whether it can show that, are for that seat alone."""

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
    next_seat: int
    round: Round
    rounds_settled: int
    you: You

    @property
    def next_player(self) -> Player:
        return next(each for each in self.still_in if each.seat == self.next_seat)


def you(game: Game, seat: int) -> You:
    roll = game.roll_seen_by(seat)
    if game.round is None or game.round.turn_seat != seat:
        return You(seat, roll, (), ())
    settings, round = game.settings, game.round
    return You(seat, roll, legal_actions(settings, round, roll), legal_claims(settings, round))


def view_on_turn(game: Game) -> View:
    round = game.current_round
    seat = round.turn_seat
    me, next_seat = game.player(seat), game.seat_after(seat)
    return View(
        game.settings, game.still_in, me, next_seat, round, game.rounds_settled, you(game, seat)
    )
