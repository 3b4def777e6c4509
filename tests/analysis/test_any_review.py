"""What holds in the review of every game, and in the advice for every position."""

from itertools import pairwise, product
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from mia_api.analysis import endings
from mia_api.analysis.advice import Position, advise
from mia_api.analysis.standings import Standing, estimate_chances
from mia_api.bots.mix import CHALLENGE, ROLL
from mia_api.bots.solver.solution import rank
from mia_api.rules import forfeits, moves
from mia_api.rules.legal import Move
from mia_api.rules.settings import PRESETS, NextOpener, Settings
from mia_api.rules.values import PAIRS
from mia_api.rules.view import view_on_turn
from tests.arena.advised import RecordedTable, position_of, seats_from_the_turn, standing_of
from tests.arena.reviews import NORMAL, furthest_from_the_tables
from tests.support.variants import ANY_VARIANT, draw_dice

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=120)

any_rules = st.builds(
    Settings, **ANY_VARIANT | {"blind_pass": st.sampled_from(["off", "higher"])}
) | st.sampled_from([replace(each.rules, lives=3, rounds=4) for each in PRESETS.values()])
any_game = given(
    rules=any_rules,
    players=st.sampled_from([2, 2, 3, 4, 5, 20]),
    unrest=st.sampled_from([0, 0.1, 1]),
    seed=st.integers(),
)


class UnrulyTable(RecordedTable):
    """Its players make any legal move, and as often as `unrest` says they time out or leave."""

    def __init__(self, rules, players, unrest, seed):
        super().__init__(rules, [NORMAL] * players, Random(seed))
        self._unrest, self.own_moves = unrest, []

    def throw(self):
        return replace(super().throw(), value=draw_dice(self.random, self.game.settings))

    def play_a_move(self):
        game, random = self.game, self.random
        if random.random() < self._unrest / 5:
            return self.advance(forfeits.leave(game, random.choice(game.players).seat, "left"))
        if random.random() < self._unrest:
            return self.advance(forfeits.time_out(game, self.roll))
        you = view_on_turn(game).you
        action = random.choice(you.actions)
        move = Move(action, random.choice(you.claims[:6]) if action in ("claim", "pass") else None)
        self.advance(moves.apply(game, you.seat, move, self.roll))
        return self.own_moves.append((game, move, self.game))


def work_out(table, seat):
    """A seat's decisions and the luck of its rolls, from the real game's states and not its log."""
    decisions, dice = {}, 0
    for before, move, after in table.own_moves:
        round, position = before.round, position_of(before)
        if round.turn_seat != seat:
            continue
        if move.action == "roll":
            rolling = position_of(after)
            dice += advise(rolling).win_chance - advise(rolling._replace(roll=None)).win_chance
        is_about_a_pass = "pass" in (position.claim_kind, move.action)
        if round.rerolled or is_about_a_pass or not (position.roll or position.claim):
            continue
        advice = advise(position)
        if len(advice.worths) > 1:
            decisions[before.version + 1] = move, advice.win_chance, advice.cost_of(move)
    return decisions, dice


@SEEDED
@any_game
def test_a_review_adds_up_and_agrees_with_the_advice(rules, players, unrest, seed):
    table = UnrulyTable(rules, players, unrest, seed).play_out()
    winners = table.game.winner_seats
    for seat in {1, players, *winners[:1]}:
        review, (expected, dice) = table.review(seat), work_out(table, seat)
        assert review.result == (seat in winners and 1 / len(winners))
        assert sum(review.parts) == pytest.approx(review.result - review.start_chance, abs=1e-12)
        assert list(review.chances) == sorted(review.chances)
        assert all(0 <= chance <= 1 + 1e-12 for chance in review.chances.values())
        assert all(each.cost >= 0 and each.severity >= 0 for each in review.decisions)
        assert all(bool(each.grade) == bool(each.reason) for each in review.decisions)

        found = {each.seq: (each.move, each.win_chance, each.cost) for each in review.decisions}
        assert {seq: found.get(seq) for seq in expected} == expected
        own_seqs = {it.version + 1 for it, *_ in table.own_moves if it.round.turn_seat == seat}
        assert found.keys() <= own_seqs
        if not rules.blind_reroll:
            assert review.parts.dice == pytest.approx(dice, abs=1e-12)
            costs = sum(cost for *_, cost in expected.values())
            assert review.parts.mistakes == pytest.approx(-costs, abs=1e-12)

        answers = [each for each in review.decisions if each.facing]
        assert table.review(seat, has_rolls=False).decisions == answers


def chances_by_seat(game):
    if game.round is None:
        return dict.fromkeys(game.winner_seats, 1 / len(game.winner_seats))
    chances = estimate_chances(game.settings, standing_of(game))
    return dict(zip(seats_from_the_turn(game), chances, strict=True))


def name_the_ending(rules, result, players):
    if result.kind == "show":
        return endings.when_shown(rules, rank(rules, result.roll.value), players)
    if result.kind == "concede":
        return endings.paid_by(rules, endings.ANSWERER, 1, players)
    true, false = endings.when_lifted(rules, rank(rules, result.claim.value), players)
    return false if result.loser_seat == result.claim.seat else true


@SEEDED
@given(rules=any_rules, players=st.integers(2, 6), seed=st.integers())
def test_each_ending_leads_where_the_rules_do_from_every_turn_of_its_round(rules, players, seed):
    turns = []
    for before, move, after in UnrulyTable(rules, players, 0, seed).play_out().own_moves:
        if move.action in ("claim", "pass", "show"):
            turns.append((before, before.direction * after.direction))
        if after.rounds_settled == before.rounds_settled:
            continue
        size, real = len(before.still_in), chances_by_seat(after)
        ending = name_the_ending(rules, after.last_result, size)
        while turns:
            game, _ = turns.pop()
            expected = [real.get(seat, 0) for seat in seats_from_the_turn(game)]
            assert endings.chances_after(rules, standing_of(game), ending) == pytest.approx(
                expected
            )
            ending = ending.hand_on(size, turns[-1][1]) if turns else None


@SEEDED
@any_game
def test_advice_weighs_just_the_legal_moves_and_mixes_the_best(rules, players, unrest, seed):
    for game, *_ in UnrulyTable(rules, players, unrest / 5, seed).play_out().own_moves[-25:]:
        position, you = position_of(game), view_on_turn(game).you
        if game.round.rerolled or position.claim_kind == "pass":
            continue
        advice = advise(position)
        assert {move.action for move in advice.worths} == set(you.actions)
        claims = [move.value for move in advice.worths if move.action in ("claim", "pass")]
        assert tuple(claims) == you.claims
        assert sum(advice.moves.values()) == pytest.approx(1)
        assert not any(map(advice.cost_of, advice.moves))


@pytest.mark.parametrize("lives", [(6, 6, 6), (4, 2, 5)])
@pytest.mark.parametrize("preset", ["classic", "meyer"])
def test_a_crowds_bluffs_are_just_so_many_that_both_answers_are_as_good(preset, lives):
    for claim in (11, 22, 33, 44, 55):
        advice = advise(Position(PRESETS[preset].rules, Standing(lives), claim=claim))
        assert advice.moves.keys() == {CHALLENGE, ROLL}
        assert advice.worths[CHALLENGE] == pytest.approx(advice.worths[ROLL], abs=1e-9)


@pytest.mark.parametrize("players", [2, 3])
def test_lies_that_nothing_covers_are_spread_so_that_no_claim_is_singled_out(players):
    for lives in product(range(1, 7), repeat=players):
        facing = Position(Settings(), Standing(lives), to_beat=65)
        worths = [advise(facing._replace(claim=claim)).worths[CHALLENGE] for claim in PAIRS]
        steps = [higher - lower for lower, higher in pairwise(worths)]
        assert max(steps) < 1e-9, "A higher pair hides no more lies."


@pytest.mark.parametrize("next_opener", get_args(NextOpener))
@pytest.mark.parametrize("preset", ["classic", "meyer"])
def test_each_life_adds_to_the_chance_also_past_the_solved_tables(preset, next_opener):
    rules = PRESETS[preset].rules.changed(next_opener=next_opener)
    for others in ((2,), (10,), (11,), (20,), (3, 11)):
        chances = [estimate_chances(rules, Standing((n, *others)))[0] for n in range(1, 21)]
        assert all(fewer < more for fewer, more in pairwise(chances) if more < 1 - 1e-7)


@pytest.mark.parametrize("lives", [(6, 1), (6, 3), (10, 1), (1, 10), (1, 1), (6, 6)])
def test_for_two_a_good_roll_that_will_do_is_claimed_as_it_is(lives):
    ranking = Settings().ranking
    for to_beat in ranking.at_least(53):
        for roll in ranking.above(to_beat):
            advice = advise(Position(Settings(), Standing(lives), to_beat, roll))
            assert advice.moves == {Move("claim", roll): 1}


def test_for_two_the_chances_are_those_of_the_solved_tables():
    assert furthest_from_the_tables(most_lives=3) < 1e-6
