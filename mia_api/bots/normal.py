"""The regular, who plays by the table's wisdom."""

from mia_api.bots.mix import CHALLENGE, CONCEDE, REROLL, ROLL, Mix, always, claim_any
from mia_api.bots.odds import blind_chance, chance_of, may_concede
from mia_api.rules.legal import claims_after_rolling
from mia_api.rules.state import Claim
from mia_api.rules.values import MIA
from mia_api.rules.view import View

BLUFFS = 3  # A bluff that was always the very lowest claim would give itself away.
MOST_TRUST = 0.8  # Even a player who had no need to lie may have.


def strategy(view: View) -> Mix:
    if view.round.rolled:
        return _claim(view)
    if view.round.claim is None:
        return always(ROLL)
    return _answer(view, view.round.claim)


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
    """Take the way out that looks cheapest."""
    settings = view.settings
    at_mia = claim.value == MIA
    costs = {CHALLENGE: _trust(view, claim) * (settings.mia_challenger_loses if at_mia else 1)}
    if "roll" in view.you.actions:
        falling_short = 1 - chance_of(claims_after_rolling(settings, view.round))
        costs[ROLL] = falling_short * (settings.mia_liar_loses if at_mia else 1)
    if may_concede(view):
        costs[CONCEDE] = 1
    return always(min(costs, key=costs.__getitem__))


def _trust(view: View, claim: Claim) -> float:
    """How likely the claim is to be true."""
    ranking, before = view.settings.ranking, view.round.previous_claim
    if view.you.roll:  # Its own dice have been passed back to it.
        return float(view.you.roll.value in ranking.at_least(claim.value))
    if claim.kind != "roll":
        return blind_chance(view, claim)
    if claim.value == ranking.values[0]:
        return 1
    if before is None:
        return MOST_TRUST
    enough = ranking.at_least if view.settings.equal_claims else ranking.above
    return min(MOST_TRUST, chance_of(enough(before.value)))
