"""What holds in every game, under any settings."""

from collections import Counter
from copy import copy
from itertools import pairwise
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from mia_api.errors import Refusal
from mia_api.rules.events import Aside
from mia_api.rules.legal import ACTIONS, MOST_EQUAL_CLAIMS
from mia_api.rules.values import VALUES
from tests.rules.table import Table
from tests.support.variants import ANY_ASIDE, ANY_VARIANT

SEEDED = settings(
    derandomize=True, database=None, deadline=None, max_examples=40, stateful_step_count=50
)

tables = st.builds(
    Table,
    players=st.integers(2, 5),
    first_player=st.sampled_from(["first_seat", "random"]),
    **ANY_VARIANT,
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


class AnyGame(RuleBasedStateMachine):
    @initialize(table=tables)
    def sit_down(self, table):
        self.table = table

    @precondition(lambda self: self.table.game.round)
    @rule(
        random=st.randoms(use_true_random=True),
        dice=st.sampled_from(VALUES),
        asides=st.lists(ANY_ASIDE, max_size=2),
    )
    def play(self, random, dice, asides):
        you, mishap = self.table.you(), random.random()
        if mishap < 0.03:
            self.table.leaves(random.choice(self.table.game.players).seat)
        elif mishap < 0.1:
            self.table.times_out(dice)
        else:
            value = random.choice(you.claims[:3] + you.claims[-1:]) if you.claims else None
            self.table.do(random.choice(you.actions), value, dice=dice)
        for aside in asides:
            self.table.hears(aside)

    @precondition(lambda self: not self.table.game.round)
    @rule(table=tables)
    def play_again(self, table):
        self.table = table

    @invariant()
    def there_is_a_legal_move_until_somebody_has_won(self):
        game = self.table.game
        assert game.winner_seats if game.status == "finished" else offered(self.table.you())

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
            lost[result.loser_seat] += result.penalty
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
            eliminated = sum(player.status == "eliminated" for player in game.players)
            assert eliminated <= (game.status == "finished")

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
        for player in game.players:
            is_removed = player.out_reason == "timed_out"
            assert (player.timeouts >= game.settings.max_timeouts) is is_removed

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
