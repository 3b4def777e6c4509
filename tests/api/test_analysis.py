import pytest

from tests.support.api import code, ok
from tests.support.database import everything_in

MEYER = {"preset": "meyer"}


def ask(api, **position):
    return api.post("/v1/analysis", position)


def moves(answer):
    return {(each["action"], each["value"]): each["probability"] for each in ok(answer)["moves"]}


def test_with_nothing_given_you_open_a_classic_game(api):
    answer = ask(api)
    assert ok(answer)["win_chance"] == pytest.approx(0.534813, abs=1e-6)
    assert moves(answer) == {("roll", None): 1}


def test_a_poor_roll_is_covered_by_a_mix_of_bluffs(api):
    mix = moves(ask(api, lives=6, opponent_lives=5, to_beat=43, roll=32))
    assert len(mix) > 3
    assert all(action == "claim" and not 31 <= value <= 43 for action, value in mix if value % 11)
    assert sum(mix.values()) == pytest.approx(1)
    assert list(mix.values()) == sorted(mix.values(), reverse=True)


def test_mia_is_sometimes_conceded_but_never_with_the_last_life(api):
    assert moves(ask(api, claim=21)).keys() == {("challenge", None), ("concede", None)}
    assert moves(ask(api, claim=21, lives=1)) == {("challenge", None): 1}


def test_a_reroll_says_what_to_claim_blind_and_is_answered_by_the_odds(api):
    assert ("reroll", 66) in moves(ask(api, settings=MEYER, to_beat=66, roll=32))
    for claim, answer in ((42, "roll"), (44, "challenge")):
        asked = ask(api, settings=MEYER, claim=claim, claim_kind="reroll")
        assert moves(asked) == {(answer, None): 1}


def test_every_legal_move_has_its_chance(api):
    answer = ok(ask(api, to_beat=65, roll=33))
    [best] = answer["moves"]
    assert (best["value"], best["win_chance"]) == (33, answer["win_chance"])
    others = {each["value"]: each["win_chance"] for each in answer["other_moves"]}
    assert others.keys() == {11, 22, 44, 55, 66, 21}
    assert list(others.values()) == sorted(others.values(), reverse=True)
    assert others[44] < answer["win_chance"] - 0.1


def test_a_claim_that_cannot_be_false_is_not_taken_for_a_lie(api):
    answer = ok(ask(api, lives=1, opponent_lives=1, claim=31))
    assert answer["other_moves"] == [{"action": "challenge", "value": None, "win_chance": 0}]


@pytest.mark.parametrize(
    "position",
    [
        {"others_lives": [6, 6]},
        {"settings": {"lives": 20}, "others_lives": [20] * 19},
        {"settings": {"preset": "party"}},
        {"settings": {"preset": "maexchen"}},
        {"settings": {"next_opener": "winner"}},
        {"settings": {"equal_mia": True}},
        {"settings": MEYER | {"mia_liar_loses": 3}},
        {"settings": {"lives": 11}, "lives": 2},
    ],
)
def test_what_is_not_solved_is_estimated(api, position):
    good, poor = (ok(ask(api, **position, to_beat=65, roll=roll)) for roll in (66, 32))
    assert good["basis"] == "estimated"
    assert 0 < poor["win_chance"] < good["win_chance"] < 1


def test_in_a_crowd_the_truth_is_advised_wherever_it_is_as_good(api):
    for roll in (53, 62, 65, 44):
        assert moves(ask(api, others_lives=[6, 6, 6], roll=roll)) == {("claim", roll): 1}
    forced = moves(ask(api, settings=MEYER, others_lives=[6, 6, 6], to_beat=11, roll=32))
    assert forced == {("reroll", 11): 1}


def test_one_other_player_is_the_opponent(api):
    answer = ok(ask(api, others_lives=[2], claim=61))
    assert (answer["basis"], answer) == ("exact", ok(ask(api, opponent_lives=2, claim=61)))


def test_the_claim_is_that_of_the_last_of_the_others(api):
    """With `first_player_out`, to catch a player with one life wins the game for the leader."""
    table = {"settings": {"game_ends": "first_player_out"}, "lives": 3, "to_beat": 66, "claim": 21}
    last, first = (ok(ask(api, **table, others_lives=each)) for each in ([2, 1], [1, 2]))
    assert last["win_chance"] > first["win_chance"] + 0.05


def test_a_lead_in_points_counts_for_more_as_the_rounds_run_out(api):
    table = {"settings": {"preset": "party"}, "penalties": 1, "others_penalties": [5, 5]}
    early, late, last = (ok(ask(api, **table, rounds_left=n))["win_chance"] for n in (15, 5, 1))
    assert 1 / 3 < early < late < last == 1


def test_a_pass_is_listed_and_never_better_than_the_advice(api):
    answer = ok(ask(api, settings={"preset": "maexchen"}, others_lives=[3, 3], claim=55))
    passes = [each for each in answer["other_moves"] if each["action"] == "pass"]
    assert {each["value"] for each in passes} == {66, 21}
    assert all(each["win_chance"] < answer["win_chance"] for each in passes)


@pytest.mark.parametrize(
    ("position", "field"),
    [
        ({"settings": {"blind_pass": "same_or_higher"}}, "settings.blind_pass"),
        ({"settings": {"preset": "maexchen"}, "claim": 53, "claim_kind": "pass"}, "claim_kind"),
    ],
)
def test_what_is_not_solved_is_named(api, position, field):
    answer = ask(api, **position)
    assert (code(answer), answer.json()["params"]["field"]) == ("not_solved", field)


@pytest.mark.parametrize(
    ("position", "field"),
    [
        ({"lives": 7}, "lives"),
        ({"opponent_lives": 0}, "opponent_lives"),
        ({"roll": 53, "claim": 54}, "claim"),
        ({"to_beat": 53, "claim": 53}, "claim"),
        ({"to_beat": 11, "claim": 65}, "claim"),
        ({"to_beat": 21}, "to_beat"),
        ({"claim": 53, "claim_kind": "reroll"}, "claim_kind"),
        ({"claim": 53, "claim_kind": "pass"}, "claim_kind"),
        ({"roll": 35}, "roll"),
        ({"others_lives": []}, "others_lives"),
        ({"others_lives": [6, 7]}, "others_lives"),
        ({"others_lives": [6] * 20}, "others_lives"),
        ({"others_lives": [6, 6], "settings": {"max_players": 2}}, "others_lives"),
        ({"others_lives": [6], "opponent_lives": 6}, "opponent_lives"),
        ({"penalties": 0}, "penalties"),
        ({"rounds_left": 5}, "rounds_left"),
        ({"settings": {"preset": "party"}, "lives": 3}, "lives"),
        ({"settings": {"preset": "party"}, "others_penalties": []}, "others_penalties"),
        ({"settings": {"preset": "party"}, "rounds_left": 21}, "rounds_left"),
    ],
)
def test_what_is_impossible_is_named(api, position, field):
    answer = ask(api, **position)
    assert (code(answer), answer.json()["params"]["field"]) == ("validation_failed", field)


def test_it_stores_nothing_and_an_idempotency_key_has_no_effect(own_api):
    api = own_api()
    before = everything_in(api.database_url)
    one, other = (api.post("/v1/analysis", {"lives": n}, key="the same") for n in (1, 2))
    assert ok(one)["win_chance"] < ok(other)["win_chance"]
    assert everything_in(api.database_url) == before
