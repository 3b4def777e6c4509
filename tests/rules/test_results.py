from tests.rules.table import Table


def results(table):
    return [(player.place, player.out_reason) for player in table.game.players]


def test_those_who_go_out_are_placed_in_reverse_order_as_they_go():
    table = Table(4, lives=1).opener_loses()
    assert results(table) == [(4, "no_lives"), *[(None, None)] * 3]
    table.leaves(4).leaves(1).opener_loses().leaves(3)
    assert results(table) == [(4, "no_lives"), (2, "no_lives"), (1, None), (3, "left")]
    assert table.game.finish_reason == "last_player_in"


def test_equals_share_the_better_place_in_a_game_for_points():
    table = Table(4, scoring="points", rounds=1).leaves(4).opener_loses()
    assert results(table) == [(3, None), (1, None), (1, None), (4, "left")]
    assert (table.game.finish_reason, table.game.winner_seats) == ("rounds_played", (2, 3))


def test_bots_that_are_left_alone_are_placed_by_their_lives():
    table = Table(3, bots=(1, 3)).opener_loses().leaves(2)
    assert results(table) == [(2, None), (3, "left"), (1, None)]
    assert table.game.finish_reason == "only_bots_left"


def test_one_bot_that_is_left_alone_is_the_last_player_in():
    assert Table(2, bots=(2,)).leaves(1).game.finish_reason == "last_player_in"


def test_a_third_timeout_is_no_resignation():
    table = Table().do("roll")
    while table.game.round:
        table.times_out(dice=31)
    assert results(table) == [(2, "timed_out"), (1, None)]
