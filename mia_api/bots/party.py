"""Rules of thumb for showing dice, which `normal` and `hard` share."""

from mia_api.bots.odds import chance_of, would_lose_the_game
from mia_api.rules.moves import find_losers_of_show
from mia_api.rules.values import MIA
from mia_api.rules.view import View


def is_worth_showing(view: View) -> bool:
    settings, you = view.settings, view.you
    if "show" not in you.actions:
        return False
    assert you.roll
    value = you.roll.value
    if value != settings.reverse_roll and would_lose_the_game(view, *find_losers_of_show(view)):
        return False
    # A toast or a reverse is a free way out, which only a good true claim can better.
    is_good = value in you.claims and chance_of(settings.ranking.at_least(value)) <= 0.5
    return value == MIA or not is_good


def pays_to_show_mia(view: View) -> bool:
    """Whether showing a Mia takes all that claiming it could, so that a claim of one is a bluff."""
    settings = view.settings
    if settings.show_mia == "all_others":
        return len(view.still_in) - 1 >= settings.mia_challenger_loses
    return settings.show_mia == "next_player"
