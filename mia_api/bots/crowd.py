"""`hard` against several players.

Heads-up, the other player's loss is our gain, and that is worth taking risks for. In a crowd the
gain is shared with everyone, so the equilibrium's bold bluffs and challenges do not pay. What
counts is not to be the one who loses: take the smallest risk. The constants come from the arena.
"""

from mia_api.bots.mix import CHALLENGE, CONCEDE, REROLL, ROLL, Mix, always, claim_any
from mia_api.bots.odds import (
    blind_chance,
    chance_of,
    claimers_choices,
    falling_short,
    may_concede,
    trust_in_blind,
)
from mia_api.rules.legal import Move, claims_after_rolling
from mia_api.rules.results import Claim
from mia_api.rules.values import MIA
from mia_api.rules.view import View

# Measured by the chance of falling short of the standing claim:
SUSPICION_BEGINS, SUSPICION_IS_CERTAIN = 0.25, 0.65  # when the next player will challenge
REROLL_FROM = 0.35  # when fresh dice unseen are a better hope than a bluff

STOPS_HERE = 0.4  # Going up from the lowest claim, the chance that a bluffer takes each in turn.
NEEDLESS_BLUFFS = 0.01  # How often a player names any one value that they do not have, unforced.


def strategy(view: View) -> Mix:
    if view.round.rolled:
        return _claim(view)
    if view.round.claim is None:
        return always(ROLL)
    risks = _risks(view, view.round.claim)
    return always(min(risks, key=risks.__getitem__))


def _claim(view: View) -> Mix:
    you = view.you
    lowest, *higher = you.claims
    if you.roll is None:
        return claim_any([lowest])
    if you.roll.value in you.claims:
        return claim_any([you.roll.value])
    if "reroll" in you.actions and falling_short(view) >= REROLL_FROM:
        return always(REROLL)
    if not higher or higher[0] == MIA:
        return claim_any([lowest])
    return {Move("claim", lowest): 4, Move("claim", higher[0]): 1}


def _risks(view: View, claim: Claim) -> dict[Move, float]:
    """The lives that each answer can be expected to cost."""
    settings, at_mia = view.settings, claim.value == MIA
    trust = _trust(view, claim) if claim.kind == "roll" else trust_in_blind(view, claim)
    short = falling_short(view)
    suspicion = (short - SUSPICION_BEGINS) / (SUSPICION_IS_CERTAIN - SUSPICION_BEGINS)
    challenged = min(max(suspicion, 0), 1)

    risks = {CHALLENGE: trust * (settings.mia_challenger_loses if at_mia else 1)}
    if "roll" in view.you.actions:
        lying = short**2 if settings.blind_reroll and short >= REROLL_FROM else short
        only_mia_will_do = claims_after_rolling(settings, view.round) == (MIA,)
        risks[ROLL] = lying * challenged * (settings.mia_liar_loses if only_mia_will_do else 1)
    if may_concede(view):
        risks[CONCEDE] = 1
    if claim.value in view.you.claims:
        risks[Move("pass", claim.value)] = (1 - trust) * challenged
    return risks


def _trust(view: View, claim: Claim) -> float:
    """Bayes' rule, for a claimer who mostly tells the truth if they can, and bluffs low if not."""
    choices = claimers_choices(view)
    had_to_lie = 1 - chance_of(choices)
    picked_this = STOPS_HERE * (1 - STOPS_HERE) ** choices.index(claim.value)
    false = had_to_lie * picked_this + NEEDLESS_BLUFFS * (1 - blind_chance(view, claim))
    true = chance_of([claim.value])
    return true / (true + false)
