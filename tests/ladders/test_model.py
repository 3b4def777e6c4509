"""What users can expect of a rating, whatever the table."""

from random import Random
from statistics import mean, pstdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mia_api.ladders.model import Skill, rate
from mia_api.rules.settings import MOST_PLAYERS

skills = st.builds(Skill, st.floats(500, 2500), st.floats(20, Skill().deviation))
places = st.integers(1, 4) | st.integers(1, MOST_PLAYERS)
tables = st.lists(st.tuples(skills, places), min_size=2, max_size=MOST_PLAYERS)
quickly = settings(max_examples=40, derandomize=True, deadline=None)


def rate_table(table):
    return rate(*zip(*table, strict=True))


def play(ladder, strengths, games_each, random, seats=2):
    """Draw the places so that true ratings of `strengths` give the manual's chances."""
    players = list(range(len(ladder)))
    for _ in range(games_each):
        random.shuffle(players)
        for first in range(0, len(players), seats):
            table = players[first : first + seats]
            table.sort(key=lambda each: random.expovariate(10 ** (strengths[each] / 400)))
            after = rate([ladder[each] for each in table], range(1, seats + 1))
            for each, skill in zip(table, after, strict=True):
                ladder[each] = skill
    return ladder


def settle(games):
    skill = Skill()
    for _ in range(games):
        skill, _ = rate([skill, skill], [1, 1])
    return skill


def test_a_new_player_has_1500_and_a_rating_is_whole():
    assert Skill().rating == 1500
    assert repr(Skill(1499.6).rating) == "1500"


@quickly
@given(tables)
def test_a_winner_never_falls_and_the_last_never_rises(table):
    first, last = min(place for _, place in table), max(place for _, place in table)
    for (before, place), after in zip(table, rate_table(table), strict=True):
        assert place != first or after.mean >= before.mean
        assert place != last or after.mean <= before.mean


def test_that_holds_for_a_place_shared_with_a_very_different_player():
    strong, weak = Skill(1900), Skill(1100)
    assert rate([strong, weak, weak], [1, 1, 3])[0].rating == 1900
    assert rate([strong, strong, weak], [1, 2, 2])[2].rating == 1100
    assert [each.rating for each in rate([strong, weak], [1, 1])] == [1900, 1100]


def test_a_tie_in_the_middle_draws_two_ratings_together():
    _, strong, weak, _ = rate([Skill(), Skill(1600), Skill(1400), Skill()], [1, 2, 2, 4])
    assert 1400 < weak.rating < strong.rating < 1600


@pytest.mark.parametrize("seats", [2, 3, MOST_PLAYERS])
def test_a_tie_of_equals_changes_no_rating(seats):
    assert {each.mean for each in rate([Skill()] * seats, [1] * seats)} == {1500}


@quickly
@given(tables)
def test_neither_the_order_of_seats_nor_gaps_in_the_places_matter(table):
    turned = rate_table([(skill, 3 * place) for skill, place in reversed(table)])
    for one, other in zip(rate_table(table), reversed(turned), strict=True):
        assert one == pytest.approx(other)


@quickly
@given(skills, st.lists(places, min_size=2, max_size=MOST_PLAYERS))
def test_among_equals_a_better_place_gives_more_and_the_same_place_the_same(skill, places):
    means = [round(each.mean, 6) for each in rate([skill] * len(places), places)]
    by_place = [mean for _, mean in sorted(set(zip(places, means, strict=True)))]
    assert len(by_place) == len(set(places))
    assert by_place == sorted(set(means), reverse=True)


def test_the_largest_table_counts_as_much_as_a_table_of_two():
    winner, *_, last = rate([Skill()] * MOST_PLAYERS, range(1, MOST_PLAYERS + 1))
    assert [*winner, *last] == pytest.approx([n for it in rate([Skill()] * 2, [1, 2]) for n in it])


@pytest.mark.parametrize(("games", "gain"), [(0, 17), (10, 12), (50, 6), (200, 3), (2000, 3)])
def test_a_win_over_an_equal_gains_what_the_manual_says(games, gain):
    winner, loser = rate([settle(games)] * 2, [1, 2])
    assert (winner.rating, loser.rating) == (1500 + gain, 1500 - gain)


@pytest.mark.parametrize("seats", [2, 4])
def test_ratings_find_the_true_differences_and_do_not_drift(seats):
    strengths = [1350, 1450, 1550, 1650] * 6
    ladder = play([Skill()] * len(strengths), strengths, 200, Random(1), seats)
    ratings = [each.rating for each in ladder]
    assert mean(ratings[3::4]) - mean(ratings[::4]) == pytest.approx(300, abs=55)
    assert pstdev(a - b for a, b in zip(ratings, strengths, strict=True)) < 40
    assert mean(ratings) == pytest.approx(1500, abs=3)


def test_a_rating_follows_a_player_who_improves_after_a_long_career():
    strengths = [1700, 1300] * 6
    ladder = play([settle(2000)] * len(strengths), strengths, 200, Random(1))
    assert mean(each.rating for each in ladder[::2]) > 1600
