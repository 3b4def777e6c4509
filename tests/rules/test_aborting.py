"""Games that nobody wins, and players who never come."""

import pytest

from tests.rules.table import Table


def outcome(table):
    game = table.game
    return game.finish_reason, game.winner_seats, [player.place for player in game.players]


def out_reasons(table):
    return [player.out_reason for player in table.game.players]


def left_to_the_clock(table):
    while table.game.round:
        table.times_out()
    return table


@pytest.mark.parametrize(
    "settings",
    [{}, {"lives": 1}, {"scoring": "points", "rounds": 2}, {"game_ends": "first_player_out"}],
)
@pytest.mark.parametrize("players", [2, 3])
def test_a_game_that_the_clock_played_for_everyone_is_aborted(players, settings):
    table = left_to_the_clock(Table(players, **settings))
    assert outcome(table) == ("aborted", (), [None] * players)
    assert (table.game.news[-1].winner_seats, table.game.news[-1].finish_reason) == ((), "aborted")


def test_the_moves_of_a_bot_do_not_make_a_game_count():
    table = Table(bots=[2], lives=1).times_out(dice=31).claims(32).times_out()
    assert outcome(table) == ("aborted", (), [None, None])


def test_one_move_makes_it_count_however_long_ago_it_was():
    table = left_to_the_clock(Table().do("roll"))
    assert outcome(table) == ("last_player_in", (2,), [2, 1])


def test_a_walkover_counts_for_one_who_never_had_a_turn():
    assert outcome(Table(max_timeouts=1).times_out()) == ("last_player_in", (2,), [2, 1])
    assert outcome(Table().leaves(1)) == ("last_player_in", (2,), [2, 1])


@pytest.mark.parametrize("seat", [1, 2])
def test_a_no_show_who_ends_a_quick_game_aborts_it(seat):
    table = Table(is_quick=True).leaves(seat)
    assert outcome(table) == ("aborted", (), [None, None])
    assert table.game.player(seat).out_reason == "no_show"


def test_it_is_aborted_though_the_other_has_moved_or_is_a_bot():
    assert outcome(Table(is_quick=True).claims(53).leaves(2))[0] == "aborted"
    assert outcome(Table(3, bots=[2, 3], is_quick=True).leaves(1))[0] == "aborted"


def test_to_leave_a_quick_game_after_a_move_is_a_loss():
    table = Table(is_quick=True).do("roll").leaves(1)
    assert outcome(table) == ("last_player_in", (2,), [2, 1])
    assert out_reasons(table) == ["left", None]


def test_to_give_up_on_a_stranger_who_has_only_timed_out_is_no_loss():
    def waits_and_leaves(table):
        return outcome(table.claims(53).times_out().leaves(1))[0]

    assert waits_and_leaves(Table(is_quick=True)) == "aborted"
    assert waits_and_leaves(Table()) == "last_player_in"
    assert waits_and_leaves(Table(is_quick=True).opener_loses()) == "last_player_in"


def test_the_others_play_on_without_a_no_show_and_their_result_counts():
    table = Table(3, is_quick=True, lives=1).leaves(1).opener_loses()
    assert outcome(table) == ("last_player_in", (3,), [3, 2, 1])
    assert out_reasons(table) == ["no_show", "no_lives", None]


def test_a_no_show_does_not_make_a_game_count_that_nobody_else_played():
    table = left_to_the_clock(Table(3, is_quick=True, lives=1).leaves(1))
    assert outcome(table)[0] == "aborted"


def test_one_who_waited_is_removed_at_their_first_timeout_unless_they_have_moved():
    assert out_reasons(Table(is_quick=True, waiting=[1]).times_out()) == ["no_show", None]
    assert out_reasons(Table(is_quick=True, waiting=[1]).do("roll").times_out()) == [None, None]
    assert out_reasons(Table(is_quick=True, waiting=[2]).times_out()) == [None, None]
    assert out_reasons(Table(waiting=[1]).times_out()) == [None, None]
