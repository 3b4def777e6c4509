"""The equilibrium player: it looks its move up, and reckons where the tables are silent."""

from mia_api.bots import normal
from mia_api.bots.mix import CHALLENGE, CONCEDE, ROLL, Mix, always, claim_any
from mia_api.bots.odds import blind_chance, may_concede
from mia_api.bots.tables import OPENING, Table, table_for
from mia_api.rules.legal import MOST_EQUAL_CLAIMS, Move
from mia_api.rules.state import Claim
from mia_api.rules.values import MIA
from mia_api.rules.view import View

# From here on, handing a claim on unchanged is worth more than answering it.
PASS_BELOW_WORTH = -0.24


def strategy(view: View) -> Mix:
    round = view.round
    if round.times_claimed >= MOST_EQUAL_CLAIMS:  # The tables know no limit to equal claims.
        return normal.strategy(view)
    table = table_for(view.settings)
    if round.rolled:
        return _claim(view, table)
    if round.claim is None:
        return always(ROLL)
    return _answer(view, table, round.claim)


def _claim(view: View, table: Table) -> Mix:
    stage = table[_to_beat(view.round.claim)]
    if view.you.roll is None:
        return claim_any([stage.blind_claim])
    return stage.claims[view.you.roll.value]


def _answer(view: View, table: Table, claim: Claim) -> Mix:
    if claim.kind == "roll":
        if claim.value in view.you.claims and table[claim.value].worth < PASS_BELOW_WORTH:
            return always(Move("pass", claim.value))
        mix = table[_to_beat(view.round.previous_claim)].answers[claim.value]
        if CONCEDE not in mix or may_concede(view):
            return mix
        return always(CHALLENGE)
    gains = _gains(view, table, claim)
    return always(max(gains, key=gains.__getitem__))


def _gains(view: View, table: Table, claim: Claim) -> dict[Move, float]:
    """What each answer is worth, in lives, to a claim made without a look at the dice."""
    settings, true = view.settings, _trust(view, table, claim)
    at_mia = claim.value == MIA
    won, lost = (settings.mia_liar_loses, settings.mia_challenger_loses) if at_mia else (1, 1)
    gains = {CHALLENGE: (1 - true) * won - true * lost}
    if "roll" in view.you.actions:
        gains[ROLL] = table[claim.value].worth
    if may_concede(view):
        gains[CONCEDE] = -1
    if claim.value in view.you.claims:
        # At worst the next player knows the dice: they catch a lie, and roll against the truth.
        gains[Move("pass", claim.value)] = -(1 - true) - true * table[claim.value].worth
    return gains


def _trust(view: View, table: Table, claim: Claim) -> float:
    """How likely a claim after a reroll or a pass is to be true."""
    before = view.round.previous_claim
    if view.you.roll:  # Its own dice have been passed back to it.
        return float(view.you.roll.value in view.settings.ranking.at_least(claim.value))
    if claim.kind == "reroll" or before is None or before.kind == "reroll":
        return blind_chance(view, claim)
    if claim.value == before.value:
        # A good bluffer lies just so often that challenging is worth as much as rolling.
        return (1 - table[claim.value].worth) / 2
    # Few rollers claim less than they have, so a raise on their dice is worse than a blind one.
    return blind_chance(view, claim) / 2


def _to_beat(claim: Claim | None) -> int:
    return claim.value if claim else OPENING
