"""One turn at one table: what each claim leads to, and so how the turn is best played."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from mia_api.analysis import stage
from mia_api.analysis.endings import (
    ANSWERER,
    ROLLER,
    Ending,
    Endings,
    chances_after,
    paid_by,
    when_lifted,
    when_shown,
)
from mia_api.analysis.stage import Payoffs, Stage, Worths
from mia_api.analysis.standings import Standing
from mia_api.bots.solver import game
from mia_api.bots.solver.round import MIA_RANK, claims_over, roll_chances
from mia_api.bots.solver.solution import rank
from mia_api.rules.legal import Action
from mia_api.rules.settings import Settings


class Sequel(NamedTuple):
    """How the round ends once the cup has gone on, counted from the player who handed it on."""

    onwards: Endings
    backwards: Endings  # after a reverse


Sequels = Mapping[int, Sequel]  # by the lowest claim that the next roller can make


class Turn:
    """The first player of the standing rolls. A solved game has tables in place of `sequels`."""

    def __init__(self, rules: Settings, standing: Standing, sequels: Sequels | None) -> None:
        self._rules, self._standing, self._sequels = rules, standing, sequels
        self._players = len(standing.scores)
        self._chances = cache(partial(chances_after, rules, standing))
        self._lifted = [
            [self._chances(each) for each in when_lifted(rules, claim, self._players)]
            for claim in (0, MIA_RANK)  # No other claim has costs of its own.
        ]

    def solve(self, payoffs: Mapping[int, Payoffs]) -> Stage:
        """`payoffs` has those of each legal claim."""
        rules = self._rules
        rolls = (rank(rules, value) for value in rules.rolls_to_show)
        shows = {roll: self._weigh(self.show(roll, min(payoffs)))[ROLLER] for roll in rolls}
        return stage.solve(roll_chances(rules), payoffs, shows, may_reroll=rules.blind_reroll)

    def find_payoffs(self, claim: int) -> Payoffs:
        true, false = self._lifted[claim == MIA_RANK]
        after = self._weigh_other_answers(claim)
        others = {action: chances[ANSWERER] for action, chances in after.items()}
        if others:
            unlifted = after[max(others, key=others.__getitem__)]
        else:
            unlifted = true if true[ANSWERER] <= false[ANSWERER] else false
        roller = Worths(true[ROLLER], false[ROLLER], unlifted[ROLLER])
        return Payoffs(roller, Worths(true[ANSWERER], false[ANSWERER], unlifted[ANSWERER]), others)

    def find_stake(self, player: int) -> float:
        """Return what it is worth to the roller or the answerer that the other pays, not they."""
        won, lost = (self._chances(self._paid_by(each)) for each in (1 - player, player))
        return won[player] - lost[player]

    def answer(self, claim: int, action: Action) -> Endings:
        """Return how the round ends if the claim is believed or conceded."""
        if action == "concede":
            return {self._paid_by(ANSWERER): 1}
        assert self._sequels
        return self._sequels[claims_over(self._rules, claim)[0]].onwards

    def show(self, roll: int, lowest_claim: int) -> Endings:
        if self._sequels and self._rules.ranking.values[roll] == self._rules.reverse_roll:
            return self._sequels[lowest_claim].backwards
        return {when_shown(self._rules, roll, self._players): 1}

    def _weigh_other_answers(self, claim: int) -> dict[Action, Sequence[float]]:
        after: dict[Action, Sequence[float]] = {}
        claims = claims_over(self._rules, claim)
        if claims and self._sequels:
            after["roll"] = self._weigh(self._sequels[claims[0]].onwards)
        elif claims:
            chance = game.side(self._rules, *self._standing.scores).opponent[claim] or 0
            after["roll"] = 1 - chance, chance
        if claim == MIA_RANK and self._rules.allow_concede:
            after["concede"] = self._weigh(self.answer(claim, "concede"))
        return after

    def _paid_by(self, loser: int) -> Ending:
        return paid_by(self._rules, loser, 1, self._players)

    def _weigh(self, endings: Endings) -> tuple[float, float]:
        roller = answerer = 0.0
        for ending, share in endings.items():
            chances = self._chances(ending)
            roller += share * chances[ROLLER]
            answerer += share * chances[ANSWERER]
        return roller, answerer
