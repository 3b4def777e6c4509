"""The most that a player who knows a bot's strategy can win from it in a two-player round.

This shares no code with the solver and never reads its tables: it shows the bot every position,
notes what it would do, and works back from Mia with plain arithmetic.
"""

from collections import defaultdict

from mia_api.rules.legal import MOST_EQUAL_CLAIMS
from mia_api.rules.values import MIA, ways
from tests.bots.positions import answering, chances, claiming

MOST_AT_STAKE = 3


class BestResponse:
    """Our gain in lives over each standing claim (None to open), by whose turn it is to roll."""

    def __init__(self, settings, strategy):
        self.settings, self.strategy, self.ranking = settings, strategy, settings.ranking
        self.we_roll, self.bot_rolls = {}, {}
        for standing in [*reversed(self.ranking.values), None]:
            if claims := self._claims_over(standing):
                self._work_out(standing, claims)

    def exploitability(self, standing=None):
        """Our gain from playing once on each side. Nothing, against an equilibrium."""
        return self.we_roll[standing] + self.bot_rolls[standing]

    def _work_out(self, standing, claims):
        kinds = ("roll", "reroll") if self.settings.blind_reroll else ("roll",)
        answers = {
            (claim, kind): self._ask(answering(self.settings, claim, before=standing, kind=kind))
            for claim in claims
            for kind in kinds
        }
        bot_claims = self._bot_claims(standing)
        # Equal claims come back to this position. Grant ourselves the most that anyone can win
        # after the last of them, and work back from there: each step is a tighter upper bound.
        gains = MOST_AT_STAKE, MOST_AT_STAKE
        for _ in range(MOST_EQUAL_CLAIMS - 1 if standing in claims else 1):
            self.we_roll[standing], self.bot_rolls[standing] = before = gains
            gains = self._best_claiming(answers), self._best_answering(bot_claims)
            if abs(sum(before) - sum(gains)) < 1e-9:
                break
        self.we_roll[standing], self.bot_rolls[standing] = gains

    def _bot_claims(self, standing):
        """For each claim that we might hear, the chances of hearing it true and false."""
        heard = defaultdict(lambda: {True: 0, False: 0})
        rerolls = 0
        for roll in self.ranking.values:
            for move, chance in self._ask(claiming(self.settings, roll, over=standing)).items():
                if move.action == "reroll":
                    rerolls += chance * ways(roll) / 36
                else:
                    true = roll in self.ranking.at_least(move.value)
                    heard[move.value, "roll"][true] += chance * ways(roll) / 36
        if rerolls:
            for move, chance in self._ask(claiming(self.settings, None, over=standing)).items():
                true = self.ranking.ways_at_least(move.value) / 36
                often = rerolls * chance
                heard[move.value, "reroll"] = {True: often * true, False: often * (1 - true)}
        return heard

    def _best_answering(self, bot_claims):
        gain = 0
        for (claim, _), chance in bot_claims.items():
            challenger_loses, liar_loses = self._stakes(claim)
            heard = chance[True] + chance[False]
            options = [chance[False] * liar_loses - chance[True] * challenger_loses]
            if self._claims_over(claim):
                options.append(heard * self.we_roll[claim])
            if claim == MIA and self.settings.allow_concede:
                options.append(-heard)
            gain += max(options)
        return gain

    def _best_claiming(self, answers):
        best_lie, truths = -MOST_AT_STAKE, {}
        for (claim, kind), answer in answers.items():
            if_true, if_false = self._claim_gains(claim, answer)
            if kind == "reroll":  # open to any roll, as a lie is
                true = self.ranking.ways_at_least(claim) / 36
                best_lie = max(best_lie, true * if_true + (1 - true) * if_false)
            else:
                best_lie, truths[claim] = max(best_lie, if_false), if_true
        # A claim is never worse for being true, so each roll only adds to the options below it.
        gain, best = 0, best_lie
        for roll in self.ranking.values:
            best = max(best, truths.get(roll, best))
            gain += best * ways(roll) / 36
        return gain

    def _claim_gains(self, claim, answer):
        """What the claim gains against the bot's answer, if true and if false."""
        challenger_loses, liar_loses = self._stakes(claim)
        chance = defaultdict(float, {move.action: chance for move, chance in answer.items()})
        unseen = chance["concede"] + chance["roll"] * self.bot_rolls.get(claim, 0)
        challenged = chance["challenge"]
        return unseen + challenged * challenger_loses, unseen - challenged * liar_loses

    def _ask(self, view):
        mix = chances(self.strategy(view))
        for action, value in mix:
            assert action in view.you.actions
            assert value is None or value in view.you.claims
        return mix

    def _claims_over(self, standing):
        if standing is None:
            return self.ranking.values
        enough = self.ranking.at_least if self.settings.equal_claims else self.ranking.above
        return enough(standing)

    def _stakes(self, claim):
        if claim == MIA:
            return self.settings.mia_challenger_loses, self.settings.mia_liar_loses
        return 1, 1
