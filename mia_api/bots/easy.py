"""The beginner: honest when it can be, and otherwise guessing."""

from mia_api.bots.hard.habits import Reads
from mia_api.bots.mix import CHALLENGE, ROLL, SHOW, Mix, always, claim_any
from mia_api.rules.view import View


def strategy(view: View, _reads: Reads) -> Mix:
    you = view.you
    if "show" in you.actions:
        return always(SHOW)
    if view.round.rolled:
        if you.roll and you.roll.value in you.claims:
            return claim_any([you.roll.value])
        return claim_any(you.claims)
    if view.round.claim_to_answer is None:
        return always(ROLL)
    if "roll" not in you.actions:
        return always(CHALLENGE)
    return {CHALLENGE: 1, ROLL: 1}
