from tests.rules.table import Table


def test_out_of_time_an_opener_rolls_and_claims_the_lowest_value_whatever_the_dice():
    table = Table(little_mia=True).times_out(dice=21)
    assert table.last_events(3) == ["timed_out", "rolled", "claimed"]
    assert table.game.round.claim.value == 32


def test_out_of_time_a_player_facing_a_claim_challenges():
    assert Table().claims(21).times_out().result.challenger_seat == 2


def test_out_of_time_a_player_who_has_rolled_claims_the_lowest_legal_value():
    table = Table().claims(65).do("roll", dice=66).times_out()
    assert table.last_events(2) == ["timed_out", "claimed"]
    assert table.game.round.claim.value == 11


def twice_out_of_time():
    """Seat 1 has timed out twice, and it is their turn again."""
    table = Table(3).times_out().claims(32).claims(41, dice=65).times_out()
    assert table.turn == 1
    return table


def test_the_third_timeout_in_a_row_removes_the_player():
    table = twice_out_of_time().times_out()
    assert table.last_events(4) == ["timed_out", "player_left", "round_ended", "round_started"]
    assert table.game.player(1).status == "left"


def test_any_move_of_their_own_clears_a_players_timeouts():
    assert twice_out_of_time().do("roll").times_out().game.player(1).status == "active"
