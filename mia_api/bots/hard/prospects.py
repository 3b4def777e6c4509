"""What each of `hard`'s moves is worth, if its neighbours play as it has read them."""

from mia_api.bots import odds
from mia_api.bots.hard import habits, outlook
from mia_api.bots.hard.duel import Duel
from mia_api.bots.hard.habits import STRANGER, Reads
from mia_api.bots.hard.outlook import Outlook, Worths
from mia_api.bots.mix import CHALLENGE, CONCEDE, REROLL, ROLL
from mia_api.bots.odds import may_concede, trust_in_blind
from mia_api.bots.party import pays_to_show_mia
from mia_api.bots.solver import solution
from mia_api.bots.solver.round import LIFE, MIA_RANK, Stakes, claims_over, roll_chances, rules_of
from mia_api.bots.solver.stage import Outcomes
from mia_api.rules.events import Claim
from mia_api.rules.legal import Move
from mia_api.rules.state import Player
from mia_api.rules.view import View

COMES_BACK = 0.35  # in lives: what it costs in a crowd when a low claim brings the cup round again


class Prospects:
    """`to_beat` is the claim under the one that `hard` is to make, or to answer."""

    def __init__(self, view: View, reads: Reads, duel: Duel | None, to_beat: int) -> None:
        self._view, self._reads, self._duel, self._to_beat = view, reads, duel, to_beat
        self._rules = rules_of(view.settings)
        self._chances = roll_chances(self._rules)
        self._next = view.next_player
        self._stakes = self._stakes_against(self._next)
        self._outlook = duel and Outlook(duel.ours, duel.theirs, duel.read, max(to_beat, 0))

    def of_claims(self) -> dict[Move, float]:
        view, values = self._view, self._view.settings.ranking.values
        worths = self._worths(self._to_beat)
        if view.you.roll is None:
            by_rank = outlook.of_blind_claims(self._chances, worths)
        else:
            roll = solution.rank(view.settings, view.you.roll.value)
            by_rank = {
                claim: lie if claim > roll else truth for claim, (truth, lie) in worths.items()
            }
        found = {
            Move("claim", values[claim]): each
            for claim, each in by_rank.items()
            if values[claim] in view.you.claims
        }
        if "reroll" in view.you.actions:
            found[REROLL] = max(outlook.of_blind_claims(self._chances, worths).values())
        return found

    def of_answers(self, claim: Claim) -> dict[Move, float]:
        view, rank = self._view, solution.rank(self._view.settings, claim.value)
        trust = self._trust(claim, rank)
        claimer = next(each for each in view.still_in if each.seat == claim.seat)
        (won, lost), (doubter_pays, liar_pays) = self._stakes_against(claimer), self._costs(rank)
        found = {CHALLENGE: trust * lost[doubter_pays] + (1 - trust) * won[liar_pays]}
        if "roll" in view.you.actions:
            worths = self._worths(rank)
            found[ROLL] = outlook.of_rolling(self._chances, worths, self._rules.blind_reroll)
        if may_concede(view):
            found[CONCEDE] = lost[1]
        if claim.value in view.you.claims:
            found[Move("pass", claim.value)] = self._of_passing(rank, trust)
        return found

    def _trust(self, claim: Claim, rank: int) -> float:
        if claim.kind != "roll":
            return trust_in_blind(self._view, claim)
        at = habits.at(self._rules, self._to_beat)
        beliefs = self._reads.get(claim.seat, STRANGER).claiming
        true, false = habits.expect(at.true[rank], beliefs), habits.expect(at.false[rank], beliefs)
        return true / (true + false)

    def _of_passing(self, claim: int, trust: float) -> float:
        if self._duel:  # it goes back to one who may know the dice: they catch a lie
            return trust * self._unlifted(claim) + (1 - trust) * self._stakes.lost[1]
        if_true, if_false = self._worths(claim - 1)[claim]
        return trust * if_true + (1 - trust) * if_false

    def _worths(self, to_beat: int) -> Worths:
        at, (won, lost), outcomes = habits.at(self._rules, to_beat), self._stakes, {}
        for claim in at.claims:
            doubter_pays, liar_pays = self._costs(claim)
            must_lift = claim == MIA_RANK and not self._may_leave_mia()
            unlifted = won[doubter_pays] if must_lift else self._unlifted(claim)
            outcomes[claim] = Outcomes(won[doubter_pays], lost[liar_pays], unlifted)
        beliefs = self._reads.get(self._next.seat, STRANGER).doubting
        return outlook.of_claims(at, beliefs, outcomes)

    def _unlifted(self, claim: int) -> float:
        if self._outlook:
            return self._outlook.claiming[claim].unlifted
        others = len(self._view.still_in) - 1
        comes_back: float = sum(self._chances[claim + 1 :]) ** (others / 2)
        return 0.5 + LIFE * (1 / others - COMES_BACK * comes_back)

    def _may_leave_mia(self) -> bool:
        if pays_to_show_mia(self._view):
            return False
        may_concede = self._rules.allow_concede and self._next.lives(self._view.settings) != 1
        return may_concede or bool(claims_over(self._rules, MIA_RANK))

    def _costs(self, claim: int) -> tuple[int, int]:
        """Return the costs of challenging the claim if it is true, and of making it if false."""
        rules = self._rules
        return (rules.mia_challenger_loses, rules.mia_liar_loses) if claim == MIA_RANK else (1, 1)

    def _stakes_against(self, other: Player) -> Stakes:
        if self._duel:
            return self._duel.ours.stakes
        return Stakes(*(odds.if_lost_by(self._view, who) for who in (other, self._view.me)))
