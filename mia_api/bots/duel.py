"""`hard` against one player: the solved tables, and estimates where they have no entry."""

from mia_api.bots.mix import CHALLENGE, CONCEDE, ROLL, Mix, always, claim_any
from mia_api.bots.odds import may_concede, trust_in_blind
from mia_api.bots.tables import OPENING, Stage, Table, table_for
from mia_api.rules.legal import Move
from mia_api.rules.results import Claim
from mia_api.rules.values import MIA, ways
from mia_api.rules.view import View


def strategy(view: View) -> Mix:
    table, claim = table_for(view.settings), view.round.claim
    if view.round.rolled:
        stage, roll = table[_to_beat(claim)], view.you.roll
        return stage.claims[roll.value] if roll else claim_any([stage.blind_claim])
    if claim is None:
        return always(ROLL)
    if claim.kind == "roll":
        return _answer(view, table, claim)
    # A player who has not looked cannot bluff, so there is no need to keep them guessing.
    return always(_best_answer(view, table, claim, trust_in_blind(view, claim)))


def _answer(view: View, table: Table, claim: Claim) -> Mix:
    stage = table[_to_beat(view.round.previous_claim)]
    if claim.value in view.you.claims:  # The tables know nothing of passing a claim on unchanged.
        best = _best_answer(view, table, claim, _trust(view, stage, claim))
        if best.action == "pass":
            return always(best)
    mix = stage.answers[claim.value]
    return always(CHALLENGE) if CONCEDE in mix and not may_concede(view) else mix


def _best_answer(view: View, table: Table, claim: Claim, trust: float) -> Move:
    """The answer that gains most, if the claim is true with this chance."""
    settings, at_mia = view.settings, claim.value == MIA
    won, lost = (settings.mia_liar_loses, settings.mia_challenger_loses) if at_mia else (1, 1)
    gains = {CHALLENGE: (1 - trust) * won - trust * lost}
    if "roll" in view.you.actions:
        gains[ROLL] = table[claim.value].worth
    if may_concede(view):
        gains[CONCEDE] = -1
    if claim.value in view.you.claims:
        # It goes back to one who may know the dice: they catch a lie, and must beat the truth.
        gains[Move("pass", claim.value)] = -(1 - trust) - trust * table[claim.value].worth
    return max(gains, key=gains.__getitem__)


def _trust(view: View, stage: Stage, claim: Claim) -> float:
    """How often the claim is true when the equilibrium makes it. If it never does, nil."""
    move = Move("claim", claim.value)
    made_with = {roll: ways(roll) * mix[move] for roll, mix in stage.claims.items() if move in mix}
    enough = view.settings.ranking.at_least(claim.value)
    true = sum(weight for roll, weight in made_with.items() if roll in enough)
    return true / sum(made_with.values()) if made_with else 0


def _to_beat(claim: Claim | None) -> int:
    return claim.value if claim else OPENING
