"""The strongest bot: the equilibrium against one player, and risk-counting against more."""

from mia_api.bots import crowd, duel
from mia_api.bots.mix import Mix
from mia_api.rules.legal import MOST_EQUAL_CLAIMS
from mia_api.rules.view import View


def strategy(view: View) -> Mix:
    heads_up = sum(player.status == "active" for player in view.players) == 2
    # The tables know no limit to equal claims, so they cannot be followed once it is reached.
    is_solved = not (view.settings.reversed_pairs or view.settings.equal_mia)
    if heads_up and is_solved and view.round.times_claimed < MOST_EQUAL_CLAIMS:
        return duel.strategy(view)
    return crowd.strategy(view)
