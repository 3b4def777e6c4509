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


@pytest.mark.parametrize(
    ("position", "field"),
    [
        ({"settings": {"preset": "party"}}, "settings.scoring"),
        ({"settings": {"preset": "maexchen"}}, "settings.blind_pass"),
        ({"settings": {"next_opener": "winner"}}, "settings.next_opener"),
        ({"settings": {"equal_mia": True}}, "settings.equal_mia"),
        ({"settings": MEYER | {"mia_liar_loses": 3}}, "settings.mia_liar_loses"),
        ({"settings": {"lives": 11}, "lives": 2}, "opponent_lives"),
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
        ({"roll": 35}, "roll"),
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
