import pytest

from mia_api.rules.legal import MOST_EQUAL_CLAIMS
from mia_api.rules.values import MIA
from tests.rules.table import Table

ENDINGS = {
    "a lie is caught": lambda table: table.claims(66, dice=42).do("challenge"),
    "the truth is doubted": lambda table: table.claims(66, dice=66).do("challenge"),
    "Mia is conceded": lambda table: table.claims(MIA).do("concede"),
}


@pytest.mark.parametrize(
    ("rule", "lives", "openers"),
    [
        ("loser", 2, [1, 2, 2]),
        ("winner", 2, [2, 1, 1]),
        ("challenger", 2, [2, 2, 2]),
        ("after_loser", 2, [2, 3, 3]),
        ("loser", 1, [2, 3, 3]),
        ("winner", 1, [2, 1, 1]),
        ("challenger", 1, [2, 3, 3]),
        ("after_loser", 1, [2, 3, 3]),
    ],
)
def test_the_agreed_player_opens_or_the_next_if_they_are_out(rule, lives, openers):
    assert [
        end(Table(4, next_opener=rule, lives=lives)).turn for end in ENDINGS.values()
    ] == openers


def test_after_a_void_round_the_seat_after_the_leaver_opens_whatever_the_rule():
    assert Table(4, next_opener="winner").claims(53).leaves(2).turn == 3


def test_the_first_player_out_ends_the_game_and_the_most_lives_win():
    table = Table(4, game_ends="first_player_out", lives=2, next_opener="winner").opener_loses()
    table.opener_loses().claims(66, dice=66).do("challenge")
    assert table.game.status == "playing"
    game = table.claims(66, dice=66).do("challenge").game
    assert (table.lives, game.finish_reason) == ([1, 1, 2, 0], "first_player_out")
    assert ([player.place for player in game.players], game.winner_seats) == ([2, 2, 1, 4], (3,))


def test_leaving_is_not_being_first_out_and_a_duel_still_has_a_last_player_in():
    assert Table(3, game_ends="first_player_out").leaves(3).game.status == "playing"
    duel = Table(2, game_ends="first_player_out", lives=1).opener_loses()
    assert duel.game.finish_reason == "last_player_in"


def test_mia_may_be_answered_with_mia_but_nothing_else_with_itself():
    table = Table(equal_mia=True).claims(66).do("roll")
    assert table.refuses("claim", 66) == "claim_too_low"
    table.do("claim", MIA)
    for _ in range(MOST_EQUAL_CLAIMS - 1):
        table.claims(MIA)
    assert table.refuses("roll") == "facing_mia"


def test_with_reversed_pairs_11_beats_66():
    table = Table(reversed_pairs=True, little_mia=True).claims(65).do("roll")
    assert table.you().claims == (66, 55, 44, 33, 22, 11, 31, MIA)
    assert Table(reversed_pairs=True).claims(66, dice=11).do("challenge").result.loser_seat == 2
