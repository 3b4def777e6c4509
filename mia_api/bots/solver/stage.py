"""The equilibrium of one turn and its answer. A believed claim wipes the dice, so that is all.

The answerer challenges each claim just often enough to hold every bluff to one common value. What
the roller can then get is convex and piecewise linear in that value, so a few tangents find its
least. There the roller bluffs just often enough to make challenging and believing equally good.

Claims and rolls are ranks, from 0. Every payoff is the roller's.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

EXACT = 1e-12


class Outcomes(NamedTuple):
    """What one claim is worth to the roller, by how it is answered."""

    if_true: float  # and challenged
    if_false: float
    unlifted: float  # by the best other answer. If there is none, it is `if_true`.
    bonus: tuple[float, float] = 0, 0  # if it is true and if it is false, whatever the answer

    def challenged(self, truth: float) -> float:
        return truth * self.if_true + (1 - truth) * self.if_false

    def at_worst(self, truth: float) -> float:
        return min(self.unlifted, self.challenged(truth))

    def against(self, challenges: float, truth: float) -> float:
        """Return the claim's worth if it is challenged this often."""
        return self.unlifted + challenges * (self.challenged(truth) - self.unlifted)

    def challenges(self, bluff: float) -> float:
        """How often it must be challenged for a lie to be worth no more than `bluff`."""
        if self.unlifted >= self.if_true:
            return 1
        if self.unlifted <= max(bluff, self.if_false):
            return 0
        return min(1, (self.unlifted - bluff) / (self.unlifted - self.if_false))


class Stage(NamedTuple):
    value: float
    claims: Sequence[Mapping[int | None, float]]  # for each roll; None is a reroll
    challenges: Mapping[int, float]  # of each claim, made after looking
    blind_claim: int


class _Tangent(NamedTuple):
    bluff: float
    value: float
    slope: float  # the share of rolls that must bluff, less the bluffs that the true claims cover
    truths: list[int | None]  # each roll's claim, or None if it does better to bluff
    covered: dict[int, float]  # the share of all rolls that can bluff with each claim


def solve(chances: Sequence[float], outcomes: Mapping[int, Outcomes], may_reroll: bool) -> Stage:
    """`chances` are those of each roll, and `outcomes` has the claims that are legal."""
    blind = {claim: each.at_worst(sum(chances[claim:])) for claim, each in outcomes.items()}
    blind_claim = max(blind, key=blind.__getitem__)
    least, claims = equilibrium(chances, outcomes, blind[blind_claim] if may_reroll else None)
    challenges = {claim: each.challenges(least.bluff) for claim, each in outcomes.items()}
    return Stage(least.value, claims, challenges, blind_claim)


def equilibrium(
    chances: Sequence[float], outcomes: Mapping[int, Outcomes], reroll: float | None
) -> tuple[_Tangent, list[Mapping[int | None, float]]]:
    """The lowest tangent, and the claims for each roll. `reroll` is what one is worth."""
    # No answer can push these below their value. Rolls that no true claim covers take the best.
    sure: dict[int | None, float] = {} if reroll is None else {None: reroll}
    sure |= {claim: each.at_worst(truth=0) + each.bonus[1] for claim, each in outcomes.items()}
    last_resort = max(sure, key=sure.__getitem__)

    left = least = right = _tangent(chances, outcomes, sure[last_resort])
    if left.slope < 0:
        most = max(each.if_true + max(each.bonus) for each in outcomes.values())
        right = _tangent(chances, outcomes, most)
    while left.slope < 0:
        rise = right.value - left.value - right.slope * (right.bluff - left.bluff)
        least = _tangent(chances, outcomes, left.bluff + rise / (left.slope - right.slope))
        if least.value <= left.value + left.slope * (least.bluff - left.bluff) + EXACT:
            break
        left, right = (least, right) if least.slope < 0 else (left, least)

    share = right.slope / (right.slope - left.slope) if left.slope < 0 else 1
    return least, _claims([(left, share), (right, 1 - share)], last_resort)


def _tangent(chances: Sequence[float], outcomes: Mapping[int, Outcomes], bluff: float) -> _Tangent:
    value, slope, truths, covered = 0.0, 0.0, [], defaultdict[int, float](float)
    best, best_claim, bluffs_per_truth = bluff, None, 0.0
    for roll, chance in enumerate(chances):
        if roll in outcomes:
            if_true, if_false, unlifted, (for_truth, for_lie) = outcomes[roll]
            needs_challenges = if_true > unlifted > max(bluff - for_lie, if_false)
            ratio = (if_true - unlifted) / (unlifted - if_false) if needs_challenges else 0
            truthful = for_truth + min(if_true, unlifted) + ratio * (unlifted + for_lie - bluff)
            if truthful > bluff and truthful >= best:
                best, best_claim, bluffs_per_truth = truthful, roll, ratio
        value += chance * best
        if best_claim is None:
            slope += chance
        else:
            slope -= chance * bluffs_per_truth
            covered[best_claim] += chance * bluffs_per_truth
        truths.append(best_claim)
    return _Tangent(bluff, value, slope, truths, covered)


def _claims(
    plans: list[tuple[_Tangent, float]], last_resort: int | None
) -> list[Mapping[int | None, float]]:
    """Both plans are best. Mixed in these shares, true claims cover all the bluffs."""
    bluffs = defaultdict[int | None, float](float)
    for plan, share in plans:
        bluffs[last_resort] += share * plan.slope
        for claim, covered in plan.covered.items():
            bluffs[claim] += share * covered
    total = sum(bluffs.values())
    bluffing = {claim: each / total for claim, each in bluffs.items() if each > EXACT}

    claims: list[Mapping[int | None, float]] = []
    for roll in range(len(plans[0][0].truths)):
        mix = defaultdict[int | None, float](float)
        for plan, share in plans:
            truth = plan.truths[roll]
            for each, part in (bluffing if truth is None else {truth: 1}).items():
                mix[each] += share * part
        claims.append({claim: each for claim, each in mix.items() if each > EXACT})
    return claims
