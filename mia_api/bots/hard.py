"""The strongest bot. It leans from sound play towards what pays against those it has read.

In a crowd nothing is sound, since the gain from another's loss is shared with the whole table.
There it takes what pays, and leaves close calls to chance.
"""

from math import exp

from mia_api.bots import sound
from mia_api.bots.mix import CHALLENGE, ROLL, Mix, always
from mia_api.bots.prospects import Prospects
from mia_api.bots.reading import Reads
from mia_api.bots.solver.round import LIFE, Side
from mia_api.rules.legal import Move
from mia_api.rules.view import View

# With a lean of 60, a move that gains a tenth of the round's stakes is e⁶ times as likely.
LEAN = 60
ENOUGH_EVIDENCE = 20  # for the full lean
LEAST_SLACK = 0.1  # what its trust may add to the worth of a bluff, in a round's stakes
SLACK_PER_EVIDENCE = 0.004
UNSOUND = 0.02  # the weight that a move starts with if sound play never makes it


def strategy(view: View, reads: Reads) -> Mix:
    round = view.round
    if not (round.rolled or round.claim):
        return always(ROLL)
    faced = None if round.rolled else round.claim
    beaten = round.previous_claim if faced else round.claim
    to_beat = sound.rank(view.settings, beaten.value if beaten else None)
    prospects = Prospects(view, reads)
    worth = prospects.of_answers(to_beat, faced) if faced else prospects.of_claims(to_beat)
    if not (prospects.ours and prospects.theirs):
        return _leaning(dict.fromkeys(worth, 1), worth, LEAN / (2 * LIFE))

    best = max(worth, key=worth.__getitem__)
    soundly = _soundly(view, prospects.theirs if faced else prospects.ours, to_beat)
    if not soundly or best.action == "pass":  # which sound play does not know of
        return always(best)
    evidence = prospects.next_read.evidence
    sureness = max(0, min(1, evidence / ENOUGH_EVIDENCE))
    weights = {
        move: weight for move in worth if (weight := soundly.get(move, 0) + UNSOUND * sureness)
    }
    won, lost = prospects.stakes
    mix = _leaning(weights or always(best), worth, LEAN * sureness / (won[1] - lost[1]))
    if not faced:
        return mix
    claim = sound.rank(view.settings, faced.value)
    slack = max(LEAST_SLACK, evidence * SLACK_PER_EVIDENCE)
    return _challenging(mix, sound.least_challenges(prospects.theirs, to_beat, claim, slack))


def _challenging(mix: Mix, least: float) -> Mix:
    """A bluff that is believed is never found out, so some claims are lifted whoever makes them."""
    if least >= 1:
        return always(CHALLENGE)
    others = {move: weight for move, weight in mix.items() if move != CHALLENGE}
    needed = sum(others.values()) * least / (1 - least)
    return others | {CHALLENGE: needed} if needed > mix.get(CHALLENGE, 0) else mix


def _soundly(view: View, roller: Side, to_beat: int) -> Mix:
    """Nothing if the dice were not looked at: then nobody can bluff, and the odds say it all."""
    settings, round, roll = view.settings, view.round, view.you.roll
    if round.rolled and roll:
        return sound.claiming(settings, roller, to_beat, sound.rank(settings, roll.value)).moves
    if not round.rolled and round.claim and round.claim.kind == "roll":
        claim = sound.rank(settings, round.claim.value)
        return sound.answering(roller, to_beat, claim, is_blind=False).moves
    return {}


def _leaning(weights: Mix, worth: dict[Move, float], lean: float) -> Mix:
    most = max(map(worth.__getitem__, weights))
    leaning = {move: weight * exp(lean * (worth[move] - most)) for move, weight in weights.items()}
    least = max(leaning.values()) / 1000
    return {move: weight for move, weight in leaning.items() if weight > least}
