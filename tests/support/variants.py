"""Every way of choosing the rules of play, for property tests."""

from hypothesis import strategies as st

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
}
