import pytest

from tests.rules.table import Table


@pytest.mark.parametrize(("leaver", "opener"), [(1, 2), (2, 3)])
def test_the_round_is_void_when_the_claimer_or_the_player_on_turn_leaves(leaver, opener):
    table = Table(3).claims(53).leaves(leaver)
    assert table.last_events(3) == ["player_left", "round_ended", "round_started"]
    assert (table.result.kind, table.result.roll, table.result.loser_seat) == ("void", None, None)
    assert table.lives == [0 if seat == leaver else 6 for seat in (1, 2, 3)]
    assert table.turn == opener


def test_the_round_goes_on_when_a_bystander_leaves():
    table = Table(3).claims(53)
    before = table.game.round
    assert table.leaves(3).game.round == before
    assert table.claims(54).turn == 1


@pytest.mark.parametrize("scoring", ["lives", "points"])
def test_a_player_left_alone_wins_at_once(scoring):
    assert Table(scoring=scoring).opener_loses().leaves(2).game.winner_seats == (1,)


def test_among_bots_alone_the_most_lives_win():
    assert Table(4, bots=(1, 2, 3)).opener_loses().leaves(4).game.winner_seats == (2, 3)


def test_a_void_round_does_not_count_towards_the_end():
    table = Table(3, scoring="points", rounds=1).leaves(1)
    assert table.game.status == "playing"
    assert table.opener_loses().game.winner_seats == (3,)


def test_an_eliminated_player_stays_eliminated_and_a_winner_stays_the_winner():
    table = Table(3, lives=1).opener_loses().leaves(1)
    assert table.game.player(1).status == "eliminated"
    assert table.opener_loses().leaves(3).game.winner_seats == (3,)


def test_leaving_twice_changes_nothing():
    table = Table(3).leaves(3)
    before = table.game
    assert table.leaves(3).game == before
