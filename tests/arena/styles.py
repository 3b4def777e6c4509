"""Who plays in the arena: the three levels, and fixed styles to measure them against."""

from dataclasses import replace

from mia_api.bots import STRATEGIES, hard
from mia_api.bots.mix import CHALLENGE, ROLL, always, claim_any
from mia_api.rules.legal import Move


def lowest(view):
    """Always claims the lowest legal value, and challenges from 54 up."""
    claim = view.round.claim
    if view.round.rolled:
        return claim_any(view.you.claims[:1])
    suspect = claim and claim.value in view.settings.ranking.at_least(54)
    return always(CHALLENGE if suspect else ROLL)


def random(view):
    """Takes any legal action, and then any legal value."""
    actions, claims = view.you.actions, view.you.claims
    plain = {Move(action): 1 for action in actions if action not in ("claim", "pass")}
    valued = [action for action in actions if action in ("claim", "pass")]
    return plain | {Move(action, value): 1 / len(claims) for action in valued for value in claims}


def hard_without_rerolls(view):
    """Claims as `hard` does in a game that has no reroll."""
    if view.round.rolled:
        settings = replace(view.settings, blind_reroll=False)
        view = view._replace(settings=settings, you=view.you._replace(actions=("claim",)))
    return hard.strategy(view)


def hard_without_passes(view):
    """Plays as `hard` does when it is offered nothing to pass."""
    if not view.round.rolled:
        view = view._replace(you=view.you._replace(claims=()))
    return hard.strategy(view)


STYLES = {
    **STRATEGIES,
    "lowest": lowest,
    "random": random,
    "hard without rerolls": hard_without_rerolls,
    "hard without passes": hard_without_passes,
}
