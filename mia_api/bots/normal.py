"""`normal`: rules of thumb, with some randomness."""

from mia_api.bots.hard.habits import Reads
from mia_api.bots.mix import CHALLENGE, CONCEDE, REROLL, ROLL, SHOW, Mix, always, claim_any
from mia_api.bots.odds import (
    blind_chance,
    chance_of,
    claimers_choices,
    falling_short,
    may_concede,
    trust_in_blind,
)
from mia_api.bots.party import is_worth_showing, pays_to_show_mia
from mia_api.rules.events import Claim
from mia_api.rules.values import MIA
from mia_api.rules.view import View

BLUFFS = 3  # A bluff that was always the very lowest claim would give itself away.
CLOSE_CALL = 0.75  # Answers within this many lives of the best are left to chance, as people do.


def strategy(view: View, _reads: Reads) -> Mix:
    if view.round.rolled:
        return always(SHOW) if is_worth_showing(view) else _claim(view)
    if (claim := view.round.claim_to_answer) is None:
        return always(ROLL)
    if claim.value == MIA and pays_to_show_mia(view):
        return always(CHALLENGE)
    return _answer(view, claim)


def _claim(view: View) -> Mix:
    you = view.you
    if you.roll is None:
        return claim_any(you.claims[:1])
    if you.roll.value in you.claims:
        return claim_any([you.roll.value])
    kind = view.settings.ranking.kind
    if modest := [value for value in you.claims[:BLUFFS] if kind(value) == "plain"]:
        return claim_any(modest)
    # Only a pair or better will do. That will be challenged, so give it a chance of being true.
    return always(REROLL) if "reroll" in you.actions else claim_any(you.claims[:1])


def _answer(view: View, claim: Claim) -> Mix:
    """Lean to the way out that looks cheapest, without becoming easy to foresee."""
    settings = view.settings
    at_mia = claim.value == MIA
    costs = {CHALLENGE: _trust(view, claim) * (settings.mia_challenger_loses if at_mia else 1)}
    if "roll" in view.you.actions:
        costs[ROLL] = falling_short(view) * (settings.mia_liar_loses if at_mia else 1)
    if may_concede(view):
        costs[CONCEDE] = 1
    too_dear = min(costs.values()) + CLOSE_CALL
    return {move: too_dear - cost for move, cost in costs.items() if cost < too_dear}


def _trust(view: View, claim: Claim) -> float:
    """How likely the claim is to be true."""
    if view.you.roll:  # Our own dice have been passed back to us.
        return trust_in_blind(view, claim)
    if claim.kind != "roll":
        return blind_chance(view, claim)
    # The chance that they had no need to lie, but at most halfway from blind chance to certain.
    return min(chance_of(claimers_choices(view)), (1 + blind_chance(view, claim)) / 2)
