"""How far `hard` departs from sound play when two are left.

A departure has a risk: what the best possible reply would gain by it, as a chance of winning the
game. That is paid out of a credit, and whatever the opponent then fails to take is paid back in.
No risk is taken that the credit cannot cover, so nobody can gain more than it held at the start.

A plan is for one stage, and is made from public knowledge alone. Claims and rolls are ranks.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import exp
from operator import mul
from typing import NamedTuple, Self, TypeVar

from mia_api.bots.hard import outlook
from mia_api.bots.hard.habits import PRECISION, Read
from mia_api.bots.hard.outlook import Outlook
from mia_api.bots.solver import solution, stage
from mia_api.bots.solver.round import Side, by_lead, claims_over, roll_chances, rules_of
from mia_api.bots.solver.stage import Outcomes
from mia_api.rules.settings import Settings
from mia_api.rules.state import Player

# What a risk must be expected to gain, for each unit of it. The surcharge fades as credit grows.
LEAST_PRICE, SURCHARGE, FADES_OVER = 0.01, 0.6, 0.06
BLUFF_VALUES_TRIED = 7

Claims = Sequence[Mapping[int | None, float]]  # for each roll; None is a reroll
K = TypeVar("K")


class Duel(NamedTuple):
    ours: Side
    theirs: Side
    read: Read

    @classmethod
    def between(
        cls, settings: Settings, bot: Player, other: Player, read: Read, *, is_last: bool = False
    ) -> Self:
        """`is_last` says that this round ends a game for points."""
        if is_last:
            rules, lead = rules_of(settings), other.penalties - bot.penalties
            return cls(by_lead(rules, lead), by_lead(rules, -lead), read)
        ours, theirs = bot.lives(settings), other.lives(settings)
        return cls(
            solution.side(settings, ours, theirs), solution.side(settings, theirs, ours), read
        )

    @property
    def credit(self) -> float:
        return self.read.credit / PRECISION

    @property
    def price(self) -> float:
        return LEAST_PRICE + SURCHARGE * exp(-self.credit / FADES_OVER)

    def outlook(self, to_beat: int) -> Outlook:
        lowest = claims_over(self.ours.rules, to_beat)[0]
        return Outlook(self.ours, self.theirs, self.read, lowest)

    def plan_claims(self, to_beat: int) -> "ClaimPlan":
        return _plan_claims(self, to_beat)

    def plan_answers(self, to_beat: int) -> "AnswerPlan":
        return _plan_answers(self, to_beat)


class _Plan:
    risk: float

    def __init__(self, roller: Side, to_beat: int) -> None:
        self.sound = solution.stage(roller, to_beat)
        self.outcomes = {each: roller.outcomes(each) for each in claims_over(roller.rules, to_beat)}
        self._chances = roll_chances(roller.rules)
        self._may_reroll = roller.rules.blind_reroll

    def _blind(self, claim: int) -> float:
        """What it is worth to the roller, against the best answer."""
        return self.outcomes[claim].at_worst(sum(self._chances[claim:]))


class ClaimPlan(_Plan):
    """The claims that do best against the opponent's habits, less the price of their risk."""

    def __init__(self, duel: Duel, to_beat: int) -> None:
        super().__init__(duel.ours, to_beat)
        worths, price = duel.outlook(to_beat).of_claims(to_beat), duel.price
        priced = {
            claim: Outcomes(price * if_true, price * if_false, price * unlifted, worths[claim])
            for claim, (if_true, if_false, unlifted, _) in self.outcomes.items()
        }
        blind, reroll = self.sound.blind_claim, None
        if self._may_reroll:
            reroll = outlook.of_blind_claims(self._chances, worths)[blind]
            reroll += price * self._blind(blind)
        self._adopt(stage.equilibrium(self._chances, priced, reroll)[1])
        if self.risk > duel.credit:
            both = zip(self.claims, self.sound.claims, strict=True)
            self._adopt([_mix(bold, safe, duel.credit / self.risk) for bold, safe in both])

    def mistake(self, claim: int, shown: int | None, *, is_blind: bool) -> float:
        """What the opponent gave away with this answer. `shown` is the roll, if they lifted."""
        truth = sum(self._chances[claim:]) if is_blind else self._truths.get(claim)
        if truth is None:
            return 0  # it was claimed by another plan, before a third player left
        outcomes = self.outcomes[claim]
        answered = outcomes.unlifted if shown is None else outcomes.challenged(truth)
        return answered - outcomes.at_worst(truth)

    def _adopt(self, claims: Claims) -> None:
        made, true = defaultdict[int | None, float](float), defaultdict[int, float](float)
        for roll, mix in enumerate(claims):
            for claim, share in mix.items():
                made[claim] += self._chances[roll] * share
                if claim is not None and roll >= claim:
                    true[claim] += self._chances[roll] * share
        self.claims = claims
        self._truths = {claim: true[claim] / made[claim] for claim in self.outcomes if made[claim]}
        assured = made[None] * self._blind(self.sound.blind_claim) + sum(
            made[claim] * self.outcomes[claim].at_worst(truth)
            for claim, truth in self._truths.items()
        )
        self.risk = max(0, self.sound.value - assured)


class AnswerPlan(_Plan):
    """How often to challenge each claim. Outcomes are the opponent's, who rolls."""

    def __init__(self, duel: Duel, to_beat: int) -> None:
        super().__init__(duel.theirs, to_beat)
        answers, self._price = duel.outlook(to_beat).of_answers(to_beat), duel.price
        self._gains = {claim: lifted - unlifted for claim, (lifted, unlifted) in answers.items()}
        self._reroll = self._blind(self.sound.blind_claim) if self._may_reroll else 0
        least = max(min(each.if_false, each.unlifted) for each in self.outcomes.values())
        step = (max(each.unlifted for each in self.outcomes.values()) - least) / (
            BLUFF_VALUES_TRIED - 1
        )
        tried = (self._hold_bluffs_to(least + n * step) for n in range(BLUFF_VALUES_TRIED))
        self._adopt(max(tried, key=self._merit))
        if self.risk > duel.credit:
            self._adopt(_mix(self.challenges, self.sound.challenges, duel.credit / self.risk))

    def mistake(self, claim: int, shown: int | None, *, is_blind: bool) -> float:
        """What the opponent gave away with this claim: at the least, unless the roll was shown."""
        if is_blind:
            return self._best[0] - self._blind(claim)
        outcomes, challenges = self.outcomes[claim], self.challenges[claim]
        if shown is not None:
            return self._best[shown] - outcomes.against(challenges, truth=shown >= claim)
        as_a_truth = self._best[claim] - outcomes.against(challenges, truth=1)
        as_a_lie = self._best[0] - outcomes.against(challenges, truth=0)
        return min(as_a_truth, as_a_lie) if claim else as_a_truth

    def _hold_bluffs_to(self, bluff: float) -> dict[int, float]:
        """The best challenges that keep a bluff from being worth more than this."""
        challenges, allowed, best = {}, {}, bluff
        for claim, each in self.outcomes.items():
            challenges[claim] = each.challenges(bluff)
            allowed[claim] = best = max(best, each.against(challenges[claim], truth=1))
            if self._gains[claim] > 0 and each.if_true > each.unlifted:
                # More of them risk nothing, until telling this truth beats any other claim.
                challenges[claim] = min(1, (best - each.unlifted) / (each.if_true - each.unlifted))
        # Beyond that, every roll from this claim up could profit. So choose where to begin.
        merit, merits = 0.0, {max(challenges) + 1: 0.0}
        for claim, each in reversed(self.outcomes.items()):
            merit += max(0, self._gains[claim]) * (1 - challenges[claim])
            merit -= self._price * self._chances[claim] * max(0, each.if_true - allowed[claim])
            merits[claim] = merit
        first = max(merits, key=merits.__getitem__)
        return challenges | {
            each: 1 for each, gain in self._gains.items() if gain > 0 and each >= first
        }

    def _merit(self, challenges: Mapping[int, float]) -> float:
        self._adopt(challenges)
        gain = sum(self._gains[claim] * each for claim, each in challenges.items())
        return gain - self._price * self.risk

    def _adopt(self, challenges: Mapping[int, float]) -> None:
        bluffs = (each.against(challenges[claim], truth=0) for claim, each in self.outcomes.items())
        best = max(self._reroll, *bluffs)
        self.challenges = challenges
        self._best: list[float] = []  # the most that the opponent can make of each roll
        for roll in range(len(self._chances)):
            if roll in challenges:
                best = max(best, self.outcomes[roll].against(challenges[roll], truth=1))
            self._best.append(best)
        self.risk = max(0, sum(map(mul, self._chances, self._best)) - self.sound.value)


# Each plan is asked for twice: for the move, and to settle up after it.
_plan_claims = lru_cache(maxsize=32)(ClaimPlan)
_plan_answers = lru_cache(maxsize=32)(AnswerPlan)


def _mix(bold: Mapping[K, float], safe: Mapping[K, float], share: float) -> dict[K, float]:
    return {
        key: share * bold.get(key, 0) + (1 - share) * safe.get(key, 0) for key in (*bold, *safe)
    }
