"""Twins under any settings: the quick counterpart of those that are played over HTTP."""

from datetime import UTC, datetime
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from mia_api.auth.callers import HOST, NOBODY, Caller
from mia_api.games import views
from mia_api.games.room import Room, Seat
from mia_api.rules.values import VALUES, Roll
from tests.rules.table import Table
from tests.support.variants import ANY_ASIDE, ANY_VARIANT

NOW = datetime(2026, 1, 1, tzinfo=UTC)
SEATS = (1, 2, 3)


def shown(game, but_for):
    room = Room("g", game, "public", "", NOW, NOW, seats=dict.fromkeys(SEATS, Seat(None)))
    callers = [NOBODY, HOST, *(Caller("player", seat) for seat in SEATS if seat != but_for)]
    return [views.game(room, each) for each in callers], list(map(views.event_data, game.news[-4:]))


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(
    table=st.builds(Table, players=st.just(len(SEATS)), **ANY_VARIANT),
    seed=st.integers(0, 999),
    asides=st.lists(ANY_ASIDE, min_size=1),
)
def test_what_is_under_the_cup_changes_nothing_that_others_see_until_it_is_lifted(
    table, seed, asides
):
    random, twin = Random(seed), Table()
    while table.game.round:
        twin.game, cup, you = table.game, table.game.cup, table.you()
        if cup:
            twin.game = replace(twin.game, cup=replace(cup, roll=Roll(random.choice(VALUES))))
        action, value = random.choice(you.actions), random.choice(you.claims or [None])
        aside = random.choice(asides)
        for each in (table, twin):
            each.hears(aside).do(action, value, dice=random.choice(VALUES))
        if action != "challenge":
            owner = table.game.cup and table.game.cup.seen_by
            assert shown(table.game, owner) == shown(twin.game, owner)
