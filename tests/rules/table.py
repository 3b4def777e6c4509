"""Playing the rules directly, with dice of the test's choosing."""

from random import Random

import pytest

from mia_api.errors import Refusal
from mia_api.rules import forfeits, lobby, moves, view
from mia_api.rules.legal import Move
from mia_api.rules.settings import Settings
from mia_api.rules.state import Player
from mia_api.rules.values import Roll


class Table:
    def __init__(self, players=2, bots=(), *, is_quick=False, waiting=(), **settings):
        game = lobby.new_game(Settings(**settings), is_quick=is_quick)
        for seat in range(1, players + 1):
            game = lobby.sit_down(game, Player(seat, f"P{seat}", "easy" if seat in bots else None))
        self.waiting = set(waiting)
        self.movers = frozenset()  # those who have made a move of their own
        self.game = lobby.start(game, Random(0), waiting)

    @property
    def turn(self):
        return self.game.round.turn_seat

    @property
    def result(self):
        return self.game.last_result

    @property
    def lives(self):
        return [player.lives(self.game.settings) for player in self.game.players]

    def you(self, seat=None):
        return view.you(self.game, seat or self.turn)

    def do(self, action, value=None, *, dice=42, seat=None):
        move, seat = Move(action, value), seat or self.turn
        self.game = moves.apply(self.game, seat, move, lambda: Roll(dice))
        self.movers |= {seat}
        return self

    def claims(self, value, *, dice=42):
        return self.do("roll", dice=dice).do("claim", value)

    def shows(self, dice):
        return self.do("roll", dice=dice).do("show")

    def opener_loses(self):
        return self.claims(66, dice=42).do("challenge")

    def leaves(self, seat):
        self.game = forfeits.leave(self.game, seat, "left")
        return self

    def times_out(self, dice=42):
        self.game = forfeits.time_out(self.game, lambda: Roll(dice))
        return self

    def hears(self, aside):
        self.game = self.game.announce(aside)
        return self

    def refuses(self, action, value=None, *, seat=None):
        """The reason if there is one, or else the code."""
        with pytest.raises(Refusal) as refused:
            self.do(action, value, seat=seat)
        return refused.value.params.get("reason", refused.value.code)

    def last_events(self, count):
        return [event.type for event in self.game.news[-count:]]
