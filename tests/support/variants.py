"""Every way of choosing the rules of play, and every aside, for property tests."""

from typing import get_args

from hypothesis import strategies as st

from mia_api.rules.events import Aside
from mia_api.rules.values import VALUES

ANY_VARIANT = {
    "lives": st.integers(1, 4),
    "little_mia": st.booleans(),
    "blind_pass": st.sampled_from(["off", "higher", "same_or_higher"]),
    "blind_reroll": st.booleans(),
    "equal_claims": st.booleans(),
    "allow_concede": st.booleans(),
    "mia_challenger_loses": st.integers(1, 3),
    "mia_liar_loses": st.integers(1, 3),
    "scoring": st.sampled_from(["lives", "points"]),
    "rounds": st.integers(1, 10),
    "next_opener": st.sampled_from(["loser", "winner", "challenger", "after_loser"]),
    "game_ends": st.sampled_from(["last_player_in", "first_player_out"]),
    "equal_mia": st.booleans(),
    "reversed_pairs": st.booleans(),
    "away_seconds": st.sampled_from([0, 15]),
    "max_timeouts": st.integers(1, 4),
    "remind_seconds": st.sampled_from([0, 15]),
    "reactions": st.booleans(),
    "show_mia": st.sampled_from(["off", "next_player", "all_others"]),
    "toast_roll": st.sampled_from([0, 32, 66]),
    "reverse_roll": st.sampled_from([0, 31, 65]),
}


def draw_dice(random, settings):
    """Any value, but often one that can be shown."""
    return random.choice([*VALUES, *settings.rolls_to_show * 5])


ANY_ASIDE = st.one_of(st.builds(kind, seat=st.integers(1, 2)) for kind in get_args(Aside))
