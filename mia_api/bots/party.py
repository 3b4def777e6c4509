"""Rules of thumb for showing dice, which `normal` and `hard` share."""

from mia_api.bots.odds import chance_of
from mia_api.rules.values import MIA
from mia_api.rules.view import View


def is_worth_showing(view: View) -> bool:
    """A toast or a reverse is a free way out, which only a good true claim can better."""
    you = view.you
    if "show" not in you.actions:
        return False
    assert you.roll
    value = you.roll.value
    is_good = value in you.claims and chance_of(view.settings.ranking.at_least(value)) <= 0.5
    return value == MIA or not is_good


def is_mia_shown(view: View) -> bool:
    """Whether a real Mia gains more by being shown, so that a claim of one is hardly ever true."""
    show_mia = view.settings.show_mia
    return show_mia == "next_player" or (show_mia == "all_others" and len(view.still_in) > 2)
