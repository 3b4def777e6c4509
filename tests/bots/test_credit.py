"""Nobody can beat `hard` heads-up by more than its first credit.

Take its chance under perfect play, less the credit that it has left. If no opponent can lower that,
on average, at any stage, then `hard` wins at least as often as that figure is at the start.
"""

from collections import defaultdict
from random import Random

import pytest
from msgspec.structs import replace

from mia_api.arena.matches import Bot, Table
from mia_api.bots import hard
from mia_api.bots.hard.habits import PRECISION, STRANGER
from mia_api.bots.hard.observer import Observer
from mia_api.bots.mix import REROLL, ROLL
from mia_api.bots.solver import solution
from mia_api.rules.legal import Move
from mia_api.rules.moves import play
from mia_api.rules.settings import PRESETS
from mia_api.rules.values import VALUES, Roll, ways
from mia_api.rules.view import view_on_turn
from tests.arena.styles import suspicious, timid, wild
from tests.bots.positions import chances

HARD, OTHER = 1, 2
ROLLS = [(Roll(value), ways(value) / 36) for value in VALUES]


class Stage:
    """A claim and its answer, from just after the roll."""

    def __init__(self, game, reads):
        self._game, self._reads = game, reads

    def before(self):
        return self._standing(self._game, self._reads)

    def after_the_best_reply(self):
        if self._game.round.turn_seat == HARD:
            return self._when_hard_claims()
        blind = [
            sum(p * self._against_hard(self._claimed(roll, move, blind=True)) for roll, p in ROLLS)
            for move in self._claims() * self._game.settings.blind_reroll
        ]
        return sum(
            p * min(blind + [self._against_hard(self._claimed(roll, x)) for x in self._claims()])
            for roll, p in ROLLS
        )

    def _when_hard_claims(self):
        heard = defaultdict(lambda: defaultdict(float))
        for roll, chance in ROLLS:
            for move, p in self._hards_moves(self._with(roll)).items():
                under_the_cup = [(roll, 1)]
                if is_blind := move == REROLL:
                    [move] = self._hards_moves(play(self._game, REROLL, lambda: ROLLS[0][0]))
                    under_the_cup = ROLLS
                for dice, q in under_the_cup:
                    game = self._claimed(dice, move, blind=is_blind)
                    for action in view_on_turn(game).you.actions:
                        worth = self._answered(game, Move(action))
                        heard[move, is_blind][action] += chance * p * q * worth
        return sum(min(by_answer.values()) for by_answer in heard.values())

    def _against_hard(self, game):
        return sum(p * self._answered(game, move) for move, p in self._hards_moves(game).items())

    def _hards_moves(self, game):
        return chances(hard.strategy(view_on_turn(game), self._reads))

    def _claims(self):
        return [Move("claim", value) for value in view_on_turn(self._game).you.claims]

    def _with(self, roll):
        return replace(self._game, cup=replace(self._game.cup, roll=roll))

    def _claimed(self, roll, move, *, blind=False):
        return play(
            play(self._game, REROLL, lambda: roll) if blind else self._with(roll), move, None
        )

    def _answered(self, game, move):
        before, game = self._game, play(game, move, lambda: ROLLS[0][0])
        players = replace(before.player(HARD), bot="hard"), before.player(OTHER)
        reader = Observer(game.settings, players, self._reads, before.round)
        return self._standing(game, reader.catch_up(game.news))

    def _standing(self, game, reads):
        credit = reads.get(OTHER, STRANGER).credit / PRECISION
        if (round := game.round) is None:
            return (HARD in game.winner_seats) - credit
        settings, seats = game.settings, (round.turn_seat, game.seat_after(round.turn_seat))
        side = solution.side(settings, *(game.player(each).lives(settings) for each in seats))
        chance = solution.stage(
            side, solution.rank(settings, round.claim and round.claim.value)
        ).value
        return (chance if round.turn_seat == HARD else 1 - chance) - credit


def stages(settings, style):
    """Those of one game, in which `hard` gets to know this style."""
    contenders = Bot.of_level("hard"), Bot("other", style)
    table = Table(0, settings, contenders, Random(1))
    while round := table.game.round:
        move = contenders[round.turn_seat - 1].move(table)
        table.advance(play(table.game, move, table.roll))
        if move == ROLL:
            yield Stage(table.game, dict(table.reads()))


@pytest.mark.parametrize("style", [timid, suspicious, wild], ids=["timid", "suspicious", "wild"])
@pytest.mark.parametrize("preset", ["classic", "meyer"])
def test_no_reply_gains_more_than_is_taken_from_the_credit(preset, style):
    losses = [
        each.before() - each.after_the_best_reply()
        for each in stages(replace(PRESETS[preset].rules, lives=3), style)
    ]
    assert len(losses) >= 3
    assert max(losses) < 1e-8
