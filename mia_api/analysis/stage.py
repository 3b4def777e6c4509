"""The equilibrium of one turn and its answer, when one player's loss need not be the other's gain.

The answerer lifts each claim just often enough to hold every bluff to one common worth, and the
roller bluffs just often enough to make lifting and believing equally good. `bots/solver/stage.py`
finds that worth faster, but only where the two players' chances add up to one.

Claims and rolls are ranks, from 0.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import isclose
from typing import Literal, NamedTuple

from mia_api.rules.legal import Action

BISECTIONS = 34
NEVER = 1e-9  # A share of the throws that is below this is an error of rounding.
NUDGE = 1e-11  # It settles ties between true claims for the higher, which rounding would not.

Choice = int | Literal["reroll", "show"]


class Worths(NamedTuple):
    """One player's chance of winning the game, by what becomes of a claim."""

    if_true: float  # and lifted
    if_false: float
    unlifted: float

    def lifted(self, truth: float) -> float:
        return truth * self.if_true + (1 - truth) * self.if_false

    def against(self, lifts: float, truth: float) -> float:
        return self.unlifted + lifts * (self.lifted(truth) - self.unlifted)


class Payoffs(NamedTuple):
    roller: Worths
    answerer: Worths  # If they have no other answer, `unlifted` is the worse of the other two.
    other_answers: Mapping[Action, float]  # what each is worth to the answerer

    @property
    def other_answer(self) -> Action:
        return max(self.other_answers, key=self.other_answers.__getitem__)

    def lifts_at(self, truth: float) -> float:
        """Return 1 if an answerer who knows the odds lifts the cup, and otherwise 0."""
        return float(self.answerer.lifted(truth) >= self.answerer.unlifted)

    def blind(self, truth: float) -> float:
        """Return what the claim is worth to a roller who knows no more than the answerer."""
        return self.roller.against(self.lifts_at(truth), truth)


class Stage(NamedTuple):
    chances: Sequence[float]  # of each roll
    payoffs: Mapping[int, Payoffs]  # of each legal claim
    shows: Mapping[int, float]  # what it is worth to show each roll that can be shown
    blind_claim: int | None  # the best one, if the roller may reroll
    reroll: float  # what that is worth
    lifts: Mapping[int, float]  # how often each claim is lifted, if it was made after looking
    made: Mapping[Choice, Sequence[float]]  # the chance of each roll and then this choice


class _Honest(NamedTuple):
    """A true claim or a show. It is worth `base`, less `slope` times what a bluff is worth."""

    base: float
    slope: float
    cover: float  # the lies that it can hide, each time that it is made
    choice: Choice


_Rolls = list[tuple[float, _Honest | None, _Honest | None]]  # each one's chance, claim and show
_Plan = list[_Honest | None]  # for each roll, with None where it does better to bluff


def solve(
    chances: Sequence[float],
    payoffs: Mapping[int, Payoffs],
    shows: Mapping[int, float],
    *,
    may_reroll: bool,
) -> Stage:
    fixed = {claim: _find_fixed_lifts(claim, payoffs[claim]) for claim in sorted(payoffs)}
    # No answer can push a lie or a reroll below these.
    sure: dict[Choice, float] = {
        claim: payoffs[claim].roller.against(1 if lifts is None else lifts, truth=0)
        for claim, lifts in fixed.items()
    }
    blind_claim = None
    if may_reroll:
        blind = {claim: payoffs[claim].blind(sum(chances[claim:])) for claim in fixed}
        blind_claim = max(blind, key=blind.__getitem__)
        sure["reroll"] = blind[blind_claim]

    truths = {claim: _tell_the_truth(claim, payoffs[claim], it) for claim, it in fixed.items()}
    shown = {roll: _Honest(worth, 0, 0, "show") for roll, worth in shows.items()}
    rolls = [(chance, truths.get(roll), shown.get(roll)) for roll, chance in enumerate(chances)]
    bluff = max(sure.values())
    plan, uncovered = _plan(rolls, bluff)
    if uncovered >= 0:
        last_resorts = [choice for choice, worth in sure.items() if isclose(worth, bluff)]
        made = _mix(chances, [(plan, 1)], _spread(chances, plan, last_resorts, uncovered))
    else:
        # Where a bluff is worth more than any claim can be, no roll makes a true one.
        most = 2 * max(max(each.roller) for each in payoffs.values())
        bluff, plans = _balance(rolls, bluff, most)
        made = _mix(chances, plans, {})
    lifts = {
        claim: _hold_to(bluff, payoffs[claim].roller) if it is None else it
        for claim, it in fixed.items()
    }
    return Stage(chances, payoffs, shows, blind_claim, sure.get("reroll", 0), lifts, made)


def _find_fixed_lifts(claim: int, payoffs: Payoffs) -> float | None:
    """Return 1 if the claim is always lifted, 0 if never, and None if that depends on bluffs."""
    roller, (if_true, if_false, unlifted), _ = payoffs
    if unlifted <= min(if_true, if_false):
        return 1
    return 0 if unlifted >= if_false or roller.if_false >= roller.unlifted or claim == 0 else None


def _hold_to(bluff: float, roller: Worths) -> float:
    """Return how often a claim must be lifted for a lie to be worth no more than `bluff`."""
    return min(1, max(0, (roller.unlifted - bluff) / (roller.unlifted - roller.if_false)))


def _tell_the_truth(claim: int, payoffs: Payoffs, fixed_lifts: float | None) -> _Honest | None:
    roller, answerer, _ = payoffs
    nudge = NUDGE * (1 + claim) * roller.if_true
    if fixed_lifts is not None:
        return _Honest(roller.against(fixed_lifts, truth=1) + nudge, 0, 0, claim)
    if roller.if_true <= roller.if_false:  # The answerer's loss would end the game too soon.
        return None
    slope = (roller.if_true - roller.unlifted) / (roller.unlifted - roller.if_false)
    cover = (answerer.unlifted - answerer.if_true) / (answerer.if_false - answerer.unlifted)
    return _Honest((1 + slope) * roller.unlifted + nudge, slope, cover, claim)


def _plan(rolls: _Rolls, bluff: float) -> tuple[_Plan, float]:
    """Return the roller's best reply, and the share of all throws that bluff with no cover."""
    plan: _Plan = []
    best, best_worth, uncovered = None, bluff, 0.0
    for chance, truth, show in rolls:
        if truth and (worth := truth.base - truth.slope * bluff) >= best_worth:
            best, best_worth = truth, worth
        honest = show if show and show.base >= best_worth else best
        plan.append(honest)
        uncovered += -chance * honest.cover if honest else chance
    return plan, uncovered


def _balance(rolls: _Rolls, low: float, high: float) -> tuple[float, list[tuple[_Plan, float]]]:
    """Find what a bluff is worth, and mix the plans on either side so that all have cover."""
    for _ in range(BISECTIONS):
        middle = (low + high) / 2
        low, high = (middle, high) if _plan(rolls, middle)[1] < 0 else (low, middle)
    (timid, too_few), (bold, too_many) = _plan(rolls, low), _plan(rolls, high)
    share = too_many / (too_many - too_few)
    return low, [(timid, share), (bold, 1 - share)]


def _spread(
    chances: Sequence[float], plan: _Plan, last_resorts: list[Choice], uncovered: float
) -> dict[Choice, float]:
    """Spread the bluffs that have no cover as the true claims are, so that no claim stands out."""
    if "reroll" in last_resorts:
        return {"reroll": uncovered}
    weights = defaultdict[Choice, float](float)
    for chance, honest in zip(chances, plan, strict=True):
        if honest and honest.choice in last_resorts:
            weights[honest.choice] += chance
    total = sum(weights.values())
    return {it: uncovered * n / total for it, n in weights.items()} or {last_resorts[0]: uncovered}


def _mix(
    chances: Sequence[float], plans: list[tuple[_Plan, float]], uncovered: Mapping[Choice, float]
) -> dict[Choice, list[float]]:
    made = defaultdict[Choice, list[float]](lambda: [0.0] * len(chances))
    bluffs, bluffing = defaultdict(float, uncovered), [0.0] * len(chances)
    for plan, share in plans:
        for roll, honest in enumerate(plan):
            if (chance := share * chances[roll]) < NEVER:
                continue
            if honest:
                made[honest.choice][roll] += chance
                bluffs[honest.choice] += chance * honest.cover
            else:
                bluffing[roll] += chance
    total = sum(bluffs.values())
    for choice, share in bluffs.items():
        if share > NEVER:
            both = zip(made[choice], bluffing, strict=True)
            made[choice] = [honest + bluff * share / total for honest, bluff in both]
    return dict(made)
