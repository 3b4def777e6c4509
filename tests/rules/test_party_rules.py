"""Showing Mia, the toast and the reverse."""

import pytest

from mia_api.rules.legal import MOST_EQUAL_CLAIMS
from mia_api.rules.values import MIA, VALUES
from tests.rules.table import Table

TOAST, REVERSE = 32, 31
PARTY = {"show_mia": "next_player", "toast_roll": TOAST, "reverse_roll": REVERSE}


def places(table):
    return [player.place for player in table.game.players]


@pytest.mark.parametrize(
    ("settings", "showable"),
    [
        ({}, set()),
        ({"show_mia": "all_others"}, {MIA}),
        ({"toast_roll": 66}, {66}),
        ({"reverse_roll": 31, "little_mia": True}, {31}),
        (PARTY, {MIA, TOAST, REVERSE}),
    ],
)
def test_only_the_agreed_rolls_can_be_shown(settings, showable):
    actions = {each: Table(**settings).do("roll", dice=each).you().actions for each in VALUES}
    assert actions == {e: ("claim", "show") if e in showable else ("claim",) for e in VALUES}


def test_a_refused_show_says_why():
    assert Table().do("roll", dice=MIA).refuses("show") == "variant_off"
    assert Table(**PARTY).refuses("show") == "must_roll"
    assert Table(**PARTY).do("roll", dice=53).refuses("show") == "wrong_dice"
    assert Table(**PARTY).do("roll", dice=MIA).refuses("show", seat=2) == "not_your_turn"


@pytest.mark.parametrize("unseen", [MIA, 53])
def test_after_a_reroll_nothing_can_be_shown_and_the_refusal_tells_nothing(unseen):
    table = Table(blind_reroll=True, **PARTY).do("roll", dice=MIA).do("reroll", dice=unseen)
    assert (table.you().actions, table.refuses("show")) == (("claim",), "dice_unseen")


def test_ones_own_dice_cannot_be_shown_when_they_are_passed_back():
    table = Table(blind_pass="higher", **PARTY).claims(53, dice=MIA).do("pass", 54)
    assert (table.you().roll.value, table.refuses("show")) == (MIA, "must_roll")


@pytest.mark.parametrize("dice", [MIA, TOAST, REVERSE])
def test_the_clock_never_shows(dice):
    assert Table(**PARTY).times_out(dice).last_events(3) == ["timed_out", "rolled", "claimed"]
    table = Table(**PARTY).do("roll", dice=dice).times_out()
    assert table.last_events(2) == ["timed_out", "claimed"]


def test_a_shown_mia_costs_the_next_player_what_challenging_it_would():
    table = Table(4, mia_challenger_loses=3, **PARTY).claims(53).shows(MIA)
    result = table.result
    assert (result.kind, result.shown_seat, result.challenger_seat) == ("show", 2, None)
    assert (result.roll.value, result.claim.value, result.by_clock) == (MIA, 53, False)
    assert (result.loser_seats, result.loser_seat, result.penalty) == ((3,), 3, 3)
    assert table.lives == [6, 6, 3, 6]
    assert table.last_events(3) == ["shown", "round_ended", "round_started"]


@pytest.mark.parametrize(
    ("rule", "openers"),
    [("loser", [3, 4]), ("winner", [2, 2]), ("challenger", [3, 4]), ("after_loser", [4, 4])],
)
def test_the_next_player_counts_as_the_challenger_and_the_shower_as_the_winner(rule, openers):
    tables = (Table(4, next_opener=rule, lives=lives, **PARTY) for lives in (3, 2))
    assert [table.claims(53).shows(MIA).turn for table in tables] == openers


@pytest.mark.parametrize("rule", ["loser", "winner", "challenger", "after_loser"])
def test_a_mia_can_cost_all_the_others_one_and_the_next_of_them_opens(rule):
    table = Table(4, show_mia="all_others", next_opener=rule).leaves(4).claims(53).shows(MIA)
    result = table.result
    assert (result.loser_seats, result.loser_seat, result.penalty) == ((1, 3), None, 1)
    assert (table.lives, table.turn) == ([5, 6, 5, 0], 3)
    table = Table(2, show_mia="all_others", next_opener=rule).shows(MIA)
    assert (table.result.loser_seat, table.result.claim, table.turn) == (2, None, 2)


def test_those_who_go_out_together_are_logged_in_seat_order_and_share_a_place():
    table = Table(5, lives=2, show_mia="all_others", reverse_roll=REVERSE).opener_loses()
    table.shows(REVERSE).opener_loses().claims(53).shows(MIA)  # 1 and 5 had one life
    assert [(e.type, e.seat) for e in table.game.news[-3:]] == [
        ("player_eliminated", 1),
        ("player_eliminated", 5),
        ("round_started", 3),
    ]
    assert places(table) == [4, None, None, None, 4]
    assert places(table.shows(MIA)) == [4, 3, None, None, 4]


def test_one_mia_can_end_the_game():
    table = Table(4, lives=1, show_mia="all_others").claims(53).shows(MIA)
    assert (places(table), table.game.finish_reason) == ([2, 1, 2, 2], "last_player_in")
    table = Table(4, lives=2, show_mia="all_others", game_ends="first_player_out")
    table.opener_loses().claims(53).opener_loses().claims(53).shows(MIA)
    assert (places(table), table.game.finish_reason) == ([3, 3, 1, 2], "first_player_out")


def test_a_toast_ends_the_round_with_no_loser_and_the_same_player_opens():
    table = Table(3, next_opener="after_loser", **PARTY).claims(66).shows(TOAST)
    result = table.result
    assert (result.kind, result.shown_seat, result.claim.value) == ("show", 2, 66)
    assert (result.loser_seats, result.loser_seat, result.penalty) == ((), None, 0)
    assert (table.lives, table.turn, table.game.round.claim) == ([6, 6, 6], 2, None)


def test_a_toast_counts_as_a_round_and_a_reverse_does_not():
    table = Table(scoring="points", rounds=2, **PARTY).shows(TOAST).shows(REVERSE)
    assert table.game.round.number == 2
    assert table.shows(TOAST).game.winner_seats == (1, 2)


def test_a_reverse_turns_play_until_the_next_one():
    table = Table(4, **PARTY).shows(REVERSE)
    assert (table.game.direction, table.turn, table.last_events(1)) == (-1, 4, ["shown"])
    assert table.game.cup is None
    assert table.claims(53).turn == 3
    assert table.do("challenge").claims(53).turn == 3  # Seat 4 lost, and opened.
    assert (table.shows(REVERSE).turn, table.game.direction) == (4, 1)


def test_every_next_and_after_in_the_rules_follows_the_direction():
    def reversed_table(**settings):
        return Table(5, **PARTY | settings).shows(REVERSE)  # It is the turn of seat 5.

    assert reversed_table(next_opener="after_loser").opener_loses().turn == 4
    assert reversed_table(lives=1).opener_loses().turn == 4
    assert reversed_table().leaves(5).turn == 4
    assert reversed_table().leaves(4).claims(53).turn == 3
    assert reversed_table(blind_pass="higher").claims(53).do("pass", 54).turn == 3
    assert reversed_table().shows(MIA).result.loser_seat == 4
    assert reversed_table(show_mia="all_others").shows(MIA).turn == 4


@pytest.mark.parametrize("players", [2, 3])
def test_after_a_reverse_the_claimer_must_roll_and_beat_their_own_claim(players):
    table = Table(players, blind_pass="same_or_higher", **PARTY).claims(55).shows(REVERSE)
    assert (table.turn, table.you().actions, table.you().roll) == (1, ("roll",), None)
    for action, value in (("challenge", None), ("concede", None), ("pass", 66)):
        assert table.refuses(action, value) == "dice_gone"
    assert table.do("roll").you().claims == (66, MIA)
    assert not table.game.round.claim_has_dice
    assert "challenge" in table.do("claim", 66).you().actions
    assert table.game.round.claim_has_dice


def test_a_mia_that_may_be_repeated_can_be_after_a_reverse_too_up_to_the_limit():
    table = Table(equal_mia=True, **PARTY)
    for _ in range(MOST_EQUAL_CLAIMS - 1):
        table.claims(MIA)
    table.shows(REVERSE).shows(REVERSE)
    assert table.do("roll").you().claims == (MIA,)
    assert table.do("claim", MIA).you().actions == ("challenge", "concede")


def test_against_a_claim_without_dice_the_clock_rolls_and_claims_the_lowest_value():
    table = Table(3, **PARTY).claims(53).shows(REVERSE).times_out()
    assert (table.last_events(3), table.turn) == (["timed_out", "rolled", "claimed"], 3)
    assert table.game.round.claim.value == 54


def test_the_claimers_leaving_voids_a_round_without_dice_only_on_their_turn():
    assert Table(3, **PARTY).claims(53).shows(REVERSE).leaves(1).result.kind == "void"
    table = Table(3, **PARTY).claims(53).shows(REVERSE).shows(REVERSE).leaves(1)
    assert (table.result, table.turn, table.do("roll").you().claims[0]) == (None, 2, 54)
