from mia_api.rules.values import Roll
from tests.rules.table import Table


def test_the_opener_can_only_roll_and_may_then_claim_anything():
    table = Table()
    assert table.you().actions == ("roll",)
    assert table.refuses("claim", 53) == "must_roll"
    assert table.refuses("challenge") == table.refuses("concede") == "no_claim"
    assert len(table.do("roll").you().claims) == 21


def test_nobody_moves_out_of_turn():
    table = Table()
    assert table.you(2).actions == ()
    assert table.refuses("roll", seat=2) == "not_your_turn"


def test_turns_go_up_the_seats_and_wrap_around():
    table = Table(3)
    assert [table.claims(value).turn for value in (31, 32, 41)] == [2, 3, 1]


def test_rolling_gives_up_the_right_to_challenge():
    table = Table().claims(53).do("roll")
    assert table.refuses("challenge") == table.refuses("roll") == "already_rolled"


def test_a_roll_is_seen_by_its_owner_until_the_next_player_rolls():
    table = Table().claims(53, dice=64)
    assert (table.you(1).roll, table.you(2).roll) == (Roll(64), None)
    table.do("roll", dice=11)
    assert (table.you(1).roll, table.you(2).roll) == (None, Roll(11))


def test_facing_mia_a_player_challenges_or_concedes():
    table = Table().claims(21)
    assert table.you().actions == ("challenge", "concede")
    assert table.refuses("roll") == "facing_mia"


def test_conceding_costs_one_and_shows_no_dice():
    table = Table().claims(21).do("concede")
    assert table.lives == [6, 5]
    assert (table.result.kind, table.result.roll) == ("concede", None)
    assert table.you(1).roll is None


def test_only_mia_can_be_conceded():
    assert Table().claims(66).refuses("concede") == "not_mia"


def test_by_default_a_real_mia_costs_the_challenger_two_and_a_false_one_the_liar_one():
    assert Table().claims(21, dice=21).do("challenge").lives == [6, 4]
    assert Table().claims(21, dice=66).do("challenge").lives == [5, 6]


def test_the_loser_opens_the_next_round():
    table = Table(3).claims(31).claims(32, dice=65).do("challenge")
    assert (table.result.loser_seat, table.turn, table.game.round.number) == (3, 3, 2)


def test_a_player_who_is_put_out_is_skipped_and_the_next_one_opens():
    table = Table(3, lives=1).opener_loses()
    assert table.last_events(3) == ["round_ended", "player_eliminated", "round_started"]
    assert [table.turn, table.claims(31).turn, table.claims(32).turn] == [2, 3, 2]


def test_lives_stop_at_none_but_penalties_count_in_full():
    table = Table(3, lives=1).claims(21, dice=21).do("challenge")
    assert (table.lives[1], table.game.player(2).penalties) == (0, 2)


def test_the_last_player_in_wins():
    table = Table(lives=1).opener_loses()
    assert (table.game.status, table.game.winner_seats, table.game.round) == (
        "finished",
        (2,),
        None,
    )
    assert table.refuses("roll", seat=2) == "wrong_status"


def test_the_game_ends_when_the_last_person_is_put_out():
    assert Table(3, bots=(2, 3), lives=1).opener_loses().game.winner_seats == (2, 3)
