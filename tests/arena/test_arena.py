from collections import Counter
from itertools import islice
from random import Random

import pytest
from scipy.stats import binomtest

from mia_api.arena.matches import Bot, Score, draw_seatings, play
from mia_api.bots import STRATEGIES
from mia_api.rules.settings import Settings
from tests.arena.adversaries import equilibrium
from tests.arena.runs import most_moves, runs
from tests.arena.styles import timid


def score(contenders, games, **settings):
    *_, scores = play(contenders, Settings(**settings), games, Random(0))
    return scores[0]


def test_the_interval_is_wilsons():
    wilson = binomtest(83, 100).proportion_ci(method="wilson")
    assert Score(games=100, wins=83).interval == pytest.approx(tuple(wilson), abs=1e-4)


def test_taking_each_seat_in_turn_evens_out_the_openers_advantage():
    low, high = score([Bot("perfect", equilibrium)] * 2, 600, lives=1).interval
    assert low < 0.5 < high


def spread(counts, possible):
    return max(counts.values()) - (min(counts.values()) if len(counts) == possible else 0)


@pytest.mark.parametrize("count", range(2, 21))
def test_seats_and_neighbours_are_shared_out_evenly_wherever_a_run_stops(count):
    period = count * (count - 1)
    seats, behind = Counter(), Counter()
    for games, order in enumerate(islice(draw_seatings(count, Random(0)), 2 * period), 1):
        assert sorted(order) == list(range(count))
        seats.update(enumerate(order))
        behind.update((player, order[seat - 1]) for seat, player in enumerate(order))
        assert spread(seats, count * count) <= (1 if games % count else 0)
        assert spread(behind, period) <= (3 if games % period else 0)


def test_two_players_alternate():
    assert list(islice(draw_seatings(2, Random(0)), 40)) == [[0, 1], [1, 0]] * 20


def test_a_long_run_has_every_order_of_the_players():
    assert len(set(map(tuple, islice(draw_seatings(5, Random(0)), 2000)))) == 120


def test_a_player_sits_behind_each_of_the_others_as_often():
    before_me = {}

    class Onlooker(Bot):
        def move(self, table):
            seat = table.game.round.turn_seat
            before_me[table.number] = table.game.players[seat - 2].name
            return super().move(table)

    score([Onlooker("me", timid), Bot("one", timid), Bot("other", timid)], 12)
    assert Counter(before_me.values()) == {"one": 6, "other": 6}


@pytest.mark.parametrize("seats", [2, 4])
def test_each_level_does_better_against_the_timid_than_the_one_below(seats):
    rivals = [Bot("timid", timid)] * (seats - 1)
    easy, normal, hard = (score([Bot.of_level(each), *rivals], 100).rate for each in STRATEGIES)
    assert easy < normal < hard - 0.1


@pytest.mark.parametrize("level", STRATEGIES)
def test_nineteen_bots_hand_the_cup_back_within_the_bound(level):
    settings = Settings(lives=2, blind_reroll=True, equal_claims=True, blind_pass="same_or_higher")
    assert 19 <= max(runs(settings, level)) <= most_moves(settings)


@pytest.mark.parametrize(
    "rule",
    [
        {"show_mia": "next_player"},
        {"show_mia": "all_others"},
        {"toast_roll": 32},
        {"reverse_roll": 31},
    ],
    ids=str,
)
def test_hard_beats_normal_under_each_party_rule(rule):
    low, _ = score([Bot.of_level("hard"), Bot.of_level("normal")], 150, **rule).interval
    assert low > 0.5
