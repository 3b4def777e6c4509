"""Twins under any settings: the quick counterpart of those that are played over HTTP."""

from datetime import UTC, datetime
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json
from msgspec.structs import replace

from mia_api.auth.callers import HOST, NOBODY, Caller
from mia_api.games import views
from mia_api.games.room import OpenDice, Room, Seat
from mia_api.rules.legal import ACTIONS
from mia_api.rules.values import Roll
from tests.rules.table import Table
from tests.support.variants import ANY_ASIDE, ANY_VARIANT, draw_dice

NOW = datetime(2026, 1, 1, tzinfo=UTC)


def seen_by_others(table, open_dice):
    """What everyone is told who has not looked into the cup, also when a move is refused."""
    game = table.game
    seats = {player.seat: Seat(None) for player in game.players}
    room = Room(
        game,
        "",
        seats,
        open_dice=open_dice,
        id="g",
        visibility="public",
        created_at=NOW,
        updated_at=NOW,
    )
    others = [seat for seat in seats if not (game.cup and game.cup.seen_by == seat)]
    callers = [NOBODY, HOST, *(Caller("player", seat) for seat in others)]
    return (
        [views.game(room, each) for each in callers],
        [views.event_data(each, open_dice=bool(open_dice)) for each in game.news[-4:]],
        [
            table.refuses(action, seat=seat)
            for seat in others
            for action in ACTIONS
            if action not in table.you(seat).actions
        ],
    )


def has_been_lifted(game, since):
    results = (each.result for each in game.news[since:] if each.type == "round_ended")
    return any(result.kind == "challenge" for result in results)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(
    table=st.builds(Table, players=st.integers(2, 4), **ANY_VARIANT),
    open_dice=st.sampled_from([None, OpenDice("ab" * 32)]),
    seed=st.integers(0, 999),
    asides=st.lists(ANY_ASIDE, min_size=1),
)
def test_what_is_under_the_cup_changes_nothing_that_others_see_until_it_is_lifted(
    table, open_dice, seed, asides
):
    random, twin, rules = Random(seed), Table(), table.game.settings
    while table.game.round:
        twin.game, cup, you = table.game, table.game.cup, table.you()
        action, value = random.choice(you.actions), random.choice(you.claims or [None])
        aside, mishap = random.choice(asides), random.random()
        leaver, before = random.choice(table.game.players).seat, table.game.version
        if cup and (action != "show" or mishap < 0.1):
            twin.game = replace(twin.game, cup=replace(cup, roll=Roll(draw_dice(random, rules))))
        for each in (table, twin):
            each.hears(aside)
            if mishap < 0.02:
                each.leaves(leaver)
            elif mishap < 0.1:
                each.times_out(draw_dice(random, rules))
            else:
                each.do(action, value, dice=draw_dice(random, rules))
        if not has_been_lifted(table.game, before):
            assert seen_by_others(table, open_dice) == seen_by_others(twin, open_dice)


def test_a_game_that_is_encoded_once_for_all_shows_each_caller_only_their_own_view():
    table = Table()
    table.do("roll")
    seats = {each.seat: Seat(None, f"user {each.seat}") for each in table.game.players}
    trap = {"you": '"you":null'}
    times = {"created_at": NOW, "updated_at": NOW}
    own = {"id": "g", "visibility": "unlisted", "join_code": "ABCDEFGH", "metadata": trap}
    room = Room(table.game, "", seats, labels=trap, **own, **times)
    callers = [NOBODY, HOST, Caller("user"), *(Caller("player", seat) for seat in seats)]
    for order in (callers, callers[::-1]):
        encoded = views.EncodedGame(room)
        assert list(map(encoded.as_seen_by, order)) == [
            json.encode(views.game(room, each)) for each in order
        ]
