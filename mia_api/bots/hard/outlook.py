"""What the rest of a round is worth to `hard`, if a player keeps to the habits that it has seen."""

from collections.abc import Mapping, Sequence

from mia_api.bots.hard import habits
from mia_api.bots.hard.habits import Beliefs, Habits, Read
from mia_api.bots.solver.round import MIA_RANK, Side, roll_chances
from mia_api.bots.solver.stage import Outcomes

Worths = Mapping[int, tuple[float, float]]  # of each claim: if it is true, and if it is false


def of_claims(at: Habits, doubting: Beliefs, outcomes: Mapping[int, Outcomes]) -> Worths:
    """Work out each claim's worth against a player who is believed to doubt in these ways."""
    found = {}
    for claim, (if_true, if_false, unlifted, _) in outcomes.items():
        must_lift = claim == MIA_RANK and unlifted >= if_true
        doubt = 1 if must_lift else habits.expect(at.challenged[claim], doubting)
        believed = (1 - doubt) * unlifted
        found[claim] = believed + doubt * if_true, believed + doubt * if_false
    return found


def of_blind_claims(chances: Sequence[float], worths: Worths) -> dict[int, float]:
    found = {}
    for claim, (if_true, if_false) in worths.items():
        truth = sum(chances[claim:])
        found[claim] = truth * if_true + (1 - truth) * if_false
    return found


def of_rolling(chances: Sequence[float], worths: Worths, may_reroll: bool = False) -> float:
    """Work out the worth of rolling, with the best claim made for each roll."""
    best, total = max(if_false for _, if_false in worths.values()), 0.0
    if may_reroll:
        best = max(best, *of_blind_claims(chances, worths).values())
    for roll, chance in enumerate(chances):
        if roll in worths and worths[roll][0] > best:
            best = worths[roll][0]
        total += chance * best
    return total


class Outlook:
    """For two players, worked back from Mia to the lowest claim that is of interest."""

    def __init__(self, ours: Side, theirs: Side, read: Read, lowest: int) -> None:
        self._rules, self._read = ours.rules, read
        self._chances = roll_chances(ours.rules)
        # By the claim, all as our chance to win. Where a claim may be repeated, sound play's
        # figure stands in for the one that is being worked out.
        self.claiming: dict[int, Outcomes] = {}
        self.answering: dict[int, Outcomes] = {}
        for claim in range(MIA_RANK, lowest - 1, -1):
            we = self.claiming[claim] = ours.outcomes(claim)
            if_true, if_false, unlifted, _ = theirs.outcomes(claim)
            they = self.answering[claim] = Outcomes(1 - if_true, 1 - if_false, 1 - unlifted)
            if claim < MIA_RANK:
                self.claiming[claim] = Outcomes(we.if_true, we.if_false, self._they_roll(claim))
                self.answering[claim] = Outcomes(they.if_true, they.if_false, self._we_roll(claim))

    def of_claims(self, to_beat: int) -> Worths:
        at = habits.at(self._rules, to_beat)
        return of_claims(
            at, self._read.doubting, {claim: self.claiming[claim] for claim in at.claims}
        )

    def of_answers(self, to_beat: int) -> dict[int, tuple[float, float]]:
        """Work out the worth of challenging each claim and of not, times its chance."""
        at, found = habits.at(self._rules, to_beat), {}
        for claim in at.claims:
            if_true, if_false, unlifted, _ = self.answering[claim]
            truth = habits.expect(at.true[claim], self._read.claiming)
            lie = habits.expect(at.false[claim], self._read.claiming)
            found[claim] = truth * if_true + lie * if_false, (truth + lie) * unlifted
        return found

    def _we_roll(self, to_beat: int) -> float:
        return of_rolling(self._chances, self.of_claims(to_beat))

    def _they_roll(self, to_beat: int) -> float:
        return sum(map(max, self.of_answers(to_beat).values()))
