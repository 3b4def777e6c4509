from mia_api.rules.settings import Settings
from mia_api.rules.values import Roll
from tests.rules.table import Table


def test_variants_are_off_unless_chosen():
    table = Table(allow_concede=False).claims(21)
    for action in ("reroll", "pass", "concede"):
        assert table.refuses(action, 21) == "variant_off"


def test_the_passer_answers_for_the_dice_and_the_roller_is_clear():
    table = Table(3, blind_pass="higher").claims(53, dice=53).do("pass", 54)
    assert (table.you(1).roll, table.you(2).roll) == (Roll(53), None)
    assert table.do("challenge").lives == [6, 5, 6]


def test_nobody_passes_on_the_first_turn_after_rolling_or_facing_mia():
    assert Table(blind_pass="higher").refuses("pass", 53) == "no_claim"
    assert Table(blind_pass="higher").claims(31).do("roll").refuses("pass", 53) == "already_rolled"
    assert Table(blind_pass="same_or_higher").claims(21).refuses("pass", 21) == "facing_mia"


def test_a_higher_pass_must_raise_even_with_equal_claims():
    table = Table(blind_pass="higher", equal_claims=True).claims(66)
    assert table.you().claims == (21,)
    assert table.refuses("pass", 66) == "claim_too_low"


def test_nobody_names_the_same_value_twice_for_the_same_dice():
    table = Table(3, blind_pass="same_or_higher").claims(53).do("pass", 53).do("pass", 53)
    assert table.refuses("pass", 53) == "claim_too_low"
    assert table.do("pass", 54).you().claims[0] == 54


def test_fresh_dice_let_a_player_name_a_value_again():
    table = Table(blind_pass="same_or_higher", equal_claims=True).claims(53).claims(53)
    assert table.you().claims[0] == 53


def test_a_reroll_is_seen_by_nobody_and_is_what_gets_lifted():
    table = Table(blind_reroll=True).do("roll", dice=31).do("reroll", dice=66)
    assert table.you().roll is None
    table.do("claim", 55).do("challenge")
    assert (table.result.claim.kind, table.result.roll) == ("reroll", Roll(66))


def test_a_player_rerolls_only_after_rolling_and_only_once():
    table = Table(blind_reroll=True)
    assert table.refuses("reroll") == "must_roll"
    assert table.do("roll").do("reroll").refuses("reroll") == "already_rolled"
    assert table.do("claim", 31).do("roll").you().actions == ("reroll", "claim")


def test_with_equal_claims_mia_can_answer_mia():
    assert Table(equal_claims=True).claims(21).do("roll").you().claims == (21,)


def test_a_value_is_claimed_fifty_times_by_rollers_and_passes_do_not_count():
    table = Table(3, equal_claims=True, blind_pass="same_or_higher").claims(31).do("pass", 66)
    for _ in range(50):
        table.claims(66).do("pass", 66)
    assert table.do("roll").you().claims == (21,)


def test_after_the_fiftieth_mia_nobody_may_roll():
    table = Table(equal_claims=True)
    for _ in range(50):
        table.claims(21)
    assert table.refuses("roll") == "facing_mia"


def test_for_points_nobody_is_put_out_and_the_fewest_penalties_share_the_win():
    table = Table(3, scoring="points", rounds=3, lives=1).opener_loses().opener_loses()
    assert (table.lives, table.turn) == ([None] * 3, 1)
    assert table.opener_loses().game.winner_seats == (2, 3)


def test_a_preset_replaces_the_rules_but_not_how_the_table_is_run():
    before = Settings(
        lives=9, little_mia=True, first_player="random", max_players=4, turn_seconds=5
    )
    assert before.changed(preset="quick", rounds=7) == Settings(
        lives=3, rounds=7, first_player="random", max_players=4, turn_seconds=5
    )
