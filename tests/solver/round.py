"""A two-player round as a chain of stages, solved from the highest claim downwards."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import brentq

from mia_api.bots.mix import CHALLENGE, CONCEDE, REROLL, ROLL
from mia_api.bots.tables import OPENING, Stage
from mia_api.rules.legal import Move
from mia_api.rules.values import ways
from tests.solver.stage import StageGame


@dataclass(frozen=True)
class Rules:
    """A game like Mia, whose highest value may have costs of its own."""

    chances: dict[int, float]  # of each value, low to high
    challenger_loses: int = 1
    liar_loses: int = 1
    concede: bool = False
    reroll: bool = False
    equal_claims: bool = False

    @classmethod
    def of(cls, settings):
        return cls(
            {value: ways(value) / 36 for value in settings.ranking.values},
            settings.mia_challenger_loses,
            settings.mia_liar_loses,
            settings.allow_concede,
            settings.blind_reroll,
            settings.equal_claims,
        )

    def claims_over(self, to_beat):
        values = list(self.chances)
        if to_beat == OPENING:
            return values
        return values[values.index(to_beat) + (0 if self.equal_claims else 1) :]


def solve(rules):
    """The equilibrium, as a stage for each claim that can be beaten."""
    worths, table = {}, {}
    for to_beat in [*reversed(rules.chances), OPENING]:
        if rules.claims_over(to_beat):
            worths[to_beat] = _worth(rules, to_beat, worths)
            table[to_beat] = Turn(rules, to_beat, worths).solve()
    return table


def _worth(rules, to_beat, worths):
    if to_beat not in rules.claims_over(to_beat):
        return Turn(rules, to_beat, worths).game.worth()

    # An equal claim leads back to this very stage: find the worth that agrees with itself.
    def error(guess):
        return Turn(rules, to_beat, worths | {to_beat: guess}).game.worth() - guess

    most = max(rules.challenger_loses, rules.liar_loses)
    return brentq(error, -most, most, xtol=1e-11)


class Turn:
    """The stage game over one claim, given the worth of every stage that can follow."""

    def __init__(self, rules, to_beat, worths):
        self.rules, self.to_beat, self.worths = rules, to_beat, worths
        self.values = list(rules.chances)
        self.chances = np.array(list(rules.chances.values()))
        self.claims = rules.claims_over(to_beat)
        self.moves = [Move("claim", claim) for claim in self.claims]
        columns = {
            (Move("claim", claim), answer): gains
            for claim in self.claims
            for answer, gains in self._gains(claim).items()
        }
        self.blind_claim = max(self.claims, key=self._blind_gain)
        if rules.reroll:
            # Both then know the same odds, so the best answer is known and the gain is fixed.
            self.moves.append(REROLL)
            columns[REROLL, None] = np.full(len(self.values), self._blind_gain(self.blind_claim))
        self.answers = list(columns)
        answered = np.array([self.moves.index(move) for move, _ in columns])
        self.game = StageGame(self.chances, np.column_stack(list(columns.values())), answered)

    def solve(self):
        worth = self.game.worth()
        moves = self.game.best_moves(worth, self._naive_answers())
        chances = self.game.best_answers(worth, self._naive_moves())
        claims = {
            roll: dict(zip(self.moves, row, strict=True))
            for roll, row in zip(self.values, moves, strict=True)
        }
        answers = {claim: {} for claim in self.claims}
        for (move, answer), chance in zip(self.answers, chances, strict=True):
            if move != REROLL:
                answers[move.value][answer] = chance
        return Stage(worth, claims, self.blind_claim, answers)

    def _gains(self, claim):
        """For each answer to the claim, what the roller gains with each roll."""
        rules, highest = self.rules, claim == self.values[-1]
        won, lost = (rules.challenger_loses, rules.liar_loses) if highest else (1, 1)
        gains = {CHALLENGE: np.where(self._makes_true(claim), won, -lost)}
        if rules.claims_over(claim):
            gains[ROLL] = np.full(len(self.values), -self.worths[claim])
        if highest and rules.concede:
            gains[CONCEDE] = np.ones(len(self.values))
        return gains

    def _makes_true(self, claim):
        return np.arange(len(self.values)) >= self.values.index(claim)

    def _blind_gain(self, claim):
        return min(self.chances @ gains for gains in self._gains(claim).values())

    def _naive_moves(self):
        """Half the time the truth if it will do; otherwise a claim at random, mostly a low one."""
        at_random = np.zeros(len(self.moves))
        at_random[: len(self.claims)] = 0.5 ** np.arange(len(self.claims))
        moves = np.tile(at_random / at_random.sum(), (len(self.values), 1))
        for place, claim in enumerate(self.claims):
            roll = self.values.index(claim)
            moves[roll] = (moves[roll] + np.eye(len(self.moves))[place]) / 2
        return moves

    def _naive_answers(self):
        """A challenge as often as fresh dice would fall short of the claim."""
        chances = np.ones(len(self.answers))
        for place, (move, answer) in enumerate(self.answers):
            if move != REROLL:
                true = self.chances @ self._makes_true(move.value)
                chances[place] = 1 - true if answer == CHALLENGE else true
        return chances / (chances @ self.game.answers_to.T)[self.game.answered]
