"""What each of `hard`'s moves is worth, if its neighbours play as it has read them."""

from functools import cached_property

from mia_api.bots import habits, sound, stakes
from mia_api.bots.mix import CHALLENGE, CONCEDE, REROLL, ROLL
from mia_api.bots.odds import may_concede, trust_in_blind
from mia_api.bots.reading import STRANGER, Reads, expected
from mia_api.bots.solver.round import (
    LIFE,
    MIA_RANK,
    Side,
    Stakes,
    claims_over,
    roll_chances,
    rules_of,
)
from mia_api.rules.legal import Move
from mia_api.rules.results import Claim
from mia_api.rules.state import Player
from mia_api.rules.view import View

COMES_BACK = 0.35  # in lives: what it costs in a crowd when a low claim brings the cup round again


class Prospects:
    def __init__(self, view: View, reads: Reads) -> None:
        self._view, self._reads = view, reads
        settings, players = view.settings, view.still_in
        self._rules = rules_of(settings)
        self._chances = roll_chances(self._rules)
        self._next = players[(players.index(view.me) + 1) % len(players)]
        self.next_read = reads.get(self._next.seat, STRANGER)
        self._if_believed: dict[int, float] = {}
        self.ours: Side | None = None  # only when two are left
        self.theirs: Side | None = None
        if len(players) == 2:
            lives = view.me.lives(settings), self._next.lives(settings)
            self.ours, self.theirs = (sound.side(settings, *each) for each in (lives, lives[::-1]))
        self.stakes = self._stakes_against(self._next)

    def of_claims(self, to_beat: int) -> dict[Move, float]:
        view, values = self._view, self._view.settings.ranking.values
        outcomes = self._outcomes(to_beat)
        blind = self._blind(outcomes)
        if view.you.roll is None:
            worth = blind
        else:
            roll = sound.rank(view.settings, view.you.roll.value)
            worth = {claim: each[claim > roll] for claim, each in outcomes.items()}
        found = {
            Move("claim", values[c]): each
            for c, each in worth.items()
            if values[c] in view.you.claims
        }
        return found | ({REROLL: max(blind.values())} if "reroll" in view.you.actions else {})

    def of_answers(self, to_beat: int, claim: Claim) -> dict[Move, float]:
        view, rank = self._view, sound.rank(self._view.settings, claim.value)
        trust = self._trust(to_beat, claim, rank)
        claimer = next(each for each in view.still_in if each.seat == claim.seat)
        (won, lost), (if_true, if_false) = self._stakes_against(claimer), self._costs(rank)
        found = {CHALLENGE: trust * lost[if_true] + (1 - trust) * won[if_false]}
        if "roll" in view.you.actions:
            found[ROLL] = self._rolling(rank)
        if may_concede(view):
            found[CONCEDE] = lost[1]
        if claim.value in view.you.claims:
            found[Move("pass", claim.value)] = self._passing(to_beat, rank, trust)
        return found

    def _trust(self, to_beat: int, claim: Claim, rank: int) -> float:
        if claim.kind != "roll":
            return trust_in_blind(self._view, claim)
        at, beliefs = (
            habits.at(self._rules, to_beat),
            self._reads.get(claim.seat, STRANGER).claiming,
        )
        true, false = expected(beliefs, at.true[rank]), expected(beliefs, at.false[rank])
        return true / (true + false)

    def _rolling(self, to_beat: int) -> float:
        outcomes = self._outcomes(to_beat)
        best = max(if_false for _, if_false in outcomes.values())
        if self._rules.blind_reroll:
            best = max(best, *self._blind(outcomes).values())
        total = 0.0
        for roll, chance in enumerate(self._chances):
            best = max(best, outcomes[roll][0]) if roll in outcomes else best
            total += chance * best
        return total

    def _passing(self, to_beat: int, claim: int, trust: float) -> float:
        if self.ours:  # it goes back to one who may know the dice: they catch a lie
            return trust * self._unlifted(claim) + (1 - trust) * self.stakes.lost[1]
        if_true, if_false = self._outcomes(claim - 1)[claim]
        return trust * if_true + (1 - trust) * if_false

    def _outcomes(self, to_beat: int) -> dict[int, tuple[float, float]]:
        """What each claim is worth if it is true, and if it is false."""
        challenged, (won, lost), found = habits.at(self._rules, to_beat).challenged, self.stakes, {}
        for claim, by_habit in challenged.items():
            doubt = expected(self.next_read.doubting, by_habit)
            if claim == MIA_RANK and not self._may_leave_mia():
                doubt = 1
            unlifted, (if_true, if_false) = (1 - doubt) * self._unlifted(claim), self._costs(claim)
            found[claim] = unlifted + doubt * won[if_true], unlifted + doubt * lost[if_false]
        return found

    def _blind(self, outcomes: dict[int, tuple[float, float]]) -> dict[int, float]:
        found = {}
        for claim, (if_true, if_false) in outcomes.items():
            truth = sum(self._chances[claim:])
            found[claim] = truth * if_true + (1 - truth) * if_false
        return found

    def _unlifted(self, claim: int) -> float:
        if self.ours is None:
            others = len(self._view.still_in) - 1
            comes_back: float = sum(self._chances[claim + 1 :]) ** (others / 2)
            return 0.5 + LIFE * (1 / others - COMES_BACK * comes_back)
        if claim == MIA_RANK:
            return self.ours.outcomes(claim).unlifted
        if claim not in self._if_believed:
            self._if_believed[claim] = self._answering_their_next(claim)
        return self._if_believed[claim]

    def _answering_their_next(self, to_beat: int) -> float:
        """With the best answer to each claim that they might make, and sound play after that."""
        at, beliefs, (won, lost) = (
            habits.at(self._rules, to_beat),
            self.next_read.claiming,
            self.stakes,
        )
        total = heard = 0.0
        for claim, by_habit in at.true.items():
            true, false = expected(beliefs, by_habit), expected(beliefs, at.false[claim])
            if_true, if_false = self._costs(claim)
            unlifted = (true + false) * self._if_not_challenged[claim]
            total += max(true * lost[if_true] + false * won[if_false], unlifted)
            heard += true + false
        return total / heard

    @cached_property
    def _if_not_challenged(self) -> list[float]:
        assert self.theirs
        return [1 - self.theirs.outcomes(claim).unlifted for claim in range(MIA_RANK + 1)]

    def _may_leave_mia(self) -> bool:
        may_concede = self._rules.allow_concede and self._next.lives(self._view.settings) != 1
        return may_concede or bool(claims_over(self._rules, MIA_RANK))

    def _costs(self, claim: int) -> tuple[int, int]:
        """Of challenging it if it is true, and of making it if it is false."""
        rules = self._rules
        return (rules.mia_challenger_loses, rules.mia_liar_loses) if claim == MIA_RANK else (1, 1)

    def _stakes_against(self, other: Player) -> Stakes:
        if self.ours:
            return self.ours.stakes
        view = self._view
        won, lost = (
            [stakes.if_lost_by(view, who, n) for n in (1, 2, 3)] for who in (other, view.me)
        )
        return Stakes((0, *won), (0, *lost))
