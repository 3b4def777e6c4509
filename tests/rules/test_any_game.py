"""What holds in every game, under any settings."""

from collections import Counter
from copy import copy
from itertools import pairwise, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from mia_api.errors import Refusal
from mia_api.rules.events import Aside
from mia_api.rules.legal import ACTIONS, MOST_EQUAL_CLAIMS
from mia_api.rules.values import VALUES
from tests.rules.table import Table
from tests.support.variants import ANY_ASIDE, ANY_VARIANT, draw_dice

SEEDED = settings(
    derandomize=True, database=None, deadline=None, max_examples=40, stateful_step_count=50
)

tables = st.builds(
    Table,
    players=st.integers(2, 5),
    first_player=st.sampled_from(["first_seat", "random"]),
    is_quick=st.booleans(),
    waiting=st.sets(st.integers(1, 5)),
    **ANY_VARIANT,
)
# These players never move, or not after a certain version. Often that is nobody, or everybody.
idlers = st.tuples(
    st.sampled_from([set(), set(range(1, 6))]) | st.sets(st.integers(1, 5)),
    st.sampled_from([0, 20]),
)


def offered(you):
    return {
        (action, value)
        for action in you.actions
        for value in (you.claims if action in ("claim", "pass") else [None])
    }


def succeeds(table, seat, action, value):
    try:
        copy(table).do(action, value, seat=seat)
    except Refusal:
        return False
    return True


EVERY_MOVE = [(a, v) for a in ACTIONS for v in (VALUES if a in ("claim", "pass") else [None])]


def move_at_random(table, random, idle=()):
    you, mishap = table.you(), random.random()
    dice = draw_dice(random, table.game.settings)
    if mishap < 0.03:
        table.leaves(random.choice(table.game.players).seat)
    elif mishap < 0.1 or table.turn in idle:
        table.times_out(dice)
    else:
        value = random.choice(you.claims[:3] + you.claims[-1:]) if you.claims else None
        table.do(random.choice(you.actions), value, dice=dice)


class AnyGame(RuleBasedStateMachine):
    @initialize(table=tables, idle=idlers)
    def sit_down(self, table, idle):
        self.table, self.idle = table, idle

    @precondition(lambda self: self.table.game.round)
    @rule(random=st.randoms(use_true_random=True), asides=st.lists(ANY_ASIDE, max_size=2))
    def play(self, random, asides):
        seats, from_version = self.idle
        move_at_random(self.table, random, seats if self.table.game.version > from_version else ())
        for aside in asides:
            self.table.hears(aside)

    @precondition(lambda self: not self.table.game.round)
    @rule(table=tables, idle=idlers)
    def play_again(self, table, idle):
        self.table, self.idle = table, idle

    @invariant()
    def there_is_a_legal_move_until_somebody_has_won(self):
        game = self.table.game
        if game.finish_reason != "aborted":
            assert game.winner_seats if game.status == "finished" else offered(self.table.you())

    @invariant()
    def an_aborted_game_has_no_winner_and_no_places(self):
        game = self.table.game
        if game.finish_reason == "aborted":
            assert (game.status, game.winner_seats) == ("finished", ())
            assert {player.place for player in game.players} == {None}

    @invariant()
    def a_game_is_aborted_if_the_clock_played_it_and_never_if_everyone_did(self):
        game, movers = self.table.game, self.table.movers
        seats = {player.seat for player in game.players}
        timed_out = {event.seat for event in game.news if event.type == "timed_out"}
        is_unplayed, is_aborted = timed_out == seats and not movers, game.finish_reason == "aborted"
        if game.status == "finished" and (is_unplayed or movers == seats or not game.is_quick):
            assert is_aborted is is_unplayed

    @invariant()
    def a_no_show_is_whoever_went_from_a_quick_game_without_a_move(self):
        game = self.table.game
        gone = {player.seat for player in game.players if player.status == "left"}
        no_shows = {player.seat for player in game.players if player.out_reason == "no_show"}
        assert no_shows == (gone - self.table.movers if game.is_quick else set())

    @invariant()
    def what_is_offered_is_exactly_what_succeeds(self):
        for seat in (player.seat for player in self.table.game.players):
            you = self.table.you(seat)
            assert offered(you) == {
                move for move in EVERY_MOVE if succeeds(self.table, seat, *move)
            }
            assert bool(you.claims) == bool({"claim", "pass"} & set(you.actions))

    @invariant()
    def lives_add_up_to_what_the_log_says(self):
        game, lost = self.table.game, Counter()
        for result in (e.result for e in game.news if e.type == "round_ended"):
            lost.update(dict.fromkeys(result.loser_seats, result.penalty))
        for player, lives in zip(game.players, self.table.lives, strict=True):
            assert player.penalties == lost[player.seat]
            if lives is not None and player.status != "left":
                assert lives == max(0, game.settings.lives - lost[player.seat])
                assert (player.status == "eliminated") == (lives == 0)

    @invariant()
    def the_turn_is_with_a_player_who_is_in_and_the_end_comes_as_agreed(self):
        game = self.table.game
        assert not game.round or game.player(game.round.turn_seat).status == "active"
        if game.settings.game_ends == "first_player_out":
            eliminated = {each.seat for each in game.players if each.status == "eliminated"}
            assert not eliminated or not game.round
            assert not eliminated or eliminated <= set(game.last_result.loser_seats)

    @invariant()
    def a_place_is_behind_exactly_those_who_did_better(self):
        game = self.table.game
        places = [player.place or 0 for player in game.players]
        for place in filter(None, places):
            assert place == 1 + sum(other < place for other in places)

    @invariant()
    def play_has_turned_once_for_each_reverse(self):
        game = self.table.game
        shown = [event.roll.value for event in game.news if event.type == "shown"]
        assert game.direction == (-1) ** shown.count(game.settings.reverse_roll)

    @invariant()
    def only_another_players_dice_can_be_challenged(self):
        game = self.table.game
        if game.round and "challenge" in self.table.you().actions:
            assert game.cup
            assert game.round.claim.seat in {p.seat for p in game.still_in} - {self.table.turn}

    @invariant()
    def a_version_is_stale_exactly_if_more_than_asides_has_come_since(self):
        game = self.table.game
        for version in range(max(0, game.version - 6), game.version + 1):
            is_fresh = all(isinstance(each, Aside) for each in game.news[version:])
            assert game.stands_as_at(version) is is_fresh
        assert not game.stands_as_at(game.version + 1)

    @invariant()
    def only_the_last_timeout_that_the_settings_allow_removes_a_player(self):
        game = self.table.game
        removed = {e.seat for e in game.news if e.type == "player_left" and e.reason == "timed_out"}
        may_have_gone = self.table.waiting - self.table.movers if game.is_quick else ()
        for player in game.players:
            most = 1 if player.seat in may_have_gone else game.settings.max_timeouts
            assert (player.timeouts >= most) is (player.seat in removed)

    @invariant()
    def a_challenge_is_the_clocks_exactly_if_it_follows_a_timeout(self):
        for before, event in pairwise(self.table.game.news):
            if event.type == "round_ended":
                assert event.result.by_clock is (before.type == "timed_out")

    @invariant()
    def the_log_has_no_gaps(self):
        game = self.table.game
        assert len(game.news) == game.version


TestAnyGame = AnyGame.TestCase
TestAnyGame.settings = SEEDED


@pytest.mark.parametrize("show_mia", ["off", "next_player", "all_others"])
@pytest.mark.parametrize(("toast_roll", "reverse_roll"), [(0, 0), (32, 0), (0, 31), (32, 31)])
def test_party_rules_hold_and_the_game_ends_beside_every_other_way_of_playing(
    show_mia, toast_roll, reverse_roll
):
    party = {"show_mia": show_mia, "toast_roll": toast_roll, "reverse_roll": reverse_roll}
    machine, random = AnyGame(), Random(0)
    for players, passing, repeating, rerolling, ending in product(
        (2, 4),
        ("off", "higher", "same_or_higher"),
        ({}, {"equal_claims": True}, {"equal_mia": True}),
        (False, True),
        ({}, {"scoring": "points", "rounds": 4}, {"game_ends": "first_player_out"}),
    ):
        others = {"blind_pass": passing, "blind_reroll": rerolling, **repeating, **ending}
        table = machine.table = Table(players, lives=2, **party, **others)
        while table.game.round:
            move_at_random(table, random)
            machine.there_is_a_legal_move_until_somebody_has_won()
            machine.only_another_players_dice_can_be_challenged()
            assert table.game.version < 1000
        machine.lives_add_up_to_what_the_log_says()
        machine.a_place_is_behind_exactly_those_who_did_better()
        machine.the_turn_is_with_a_player_who_is_in_and_the_end_comes_as_agreed()


@settings(SEEDED, max_examples=25)
@given(table=tables, seed=st.integers(0, 1000))
def test_a_round_ends_even_if_everyone_drags_it_out(table, seed):
    random, players = Random(seed), len(table.game.players)
    # For each value: every fresh roll, with its reroll and claim, can be passed round the table.
    for _ in range(len(VALUES) * (MOST_EQUAL_CLAIMS + 1) * (players + 3)):
        you = table.you()
        stalling = [action for action in you.actions if action not in ("challenge", "concede")]
        if not stalling:
            break
        table.do(random.choice(stalling), you.claims[0] if you.claims else None)
    assert table.you().actions[0] == "challenge"
    assert table.do("challenge").result.round_number == 1
