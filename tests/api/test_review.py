import pytest

from mia_api.games.actions import review as use_case
from mia_api.rules.legal import MOST_EQUAL_CLAIMS
from mia_api.rules.values import VALUES, ways
from tests.support.api import code, ok
from tests.support.database import everything_in

MEYER = {"preset": "meyer"}
NO_WAY_OUT_OF_MIA = {"blind_reroll": True, "allow_concede": False, "mia_liar_loses": 3}


def play(api, rolls, moves, players=2, **settings):
    """`moves` are actions and claims, for whoever has the cup. Then all but the last seat leave."""
    table = api.create(players, rolls=rolls, settings=settings)
    for move in moves.split():
        seat, (action, _, value) = table.view()["round"]["turn_seat"], move.partition(":")
        if action.isdigit():
            action, value = "claim", action
        who = "host" if action == "timeout" else seat
        ok(table.post(who, action, **({"value": int(value)} if value else {})))
    for seat in range(1, players):
        if table.view()["status"] == "playing":
            ok(table.remove(seat, seat))
    return table


def review(table, seat=1):
    return ok(table.get(seat, f"players/{seat}/review"))


def analyse(api, **position):
    return ok(api.post("/v1/analysis", position))


def test_it_tells_the_story_of_a_game(api):
    table = play(api, [65, 11, 42], "roll 65 roll 11 roll 22 challenge", lives=1)
    found, log = review(table), {event["seq"]: event["type"] for event in table.events()}
    assert (found["seat"], found["basis"], found["has_rolls"]) == (1, "exact", True)
    assert (found["start_chance"], found["result"]) == (0.64793901, 0)
    types = ["round_started", "rolled", "claimed", "rolled", "claimed", "player_eliminated"]
    assert [log[each["seq"]] for each in found["chances"]] == types

    truth, belief, bluff = found["decisions"]
    assert (truth["roll"], truth["cost"], truth["grade"]) == (
        {"dice": [6, 5], "value": 65},
        0,
        None,
    )
    # To roll was to need one of the 7 throws that beat 11.
    chance = belief["win_chance"]
    assert 0.75 < chance < 0.8
    assert belief == {
        "seq": 10,
        "facing": 11,
        "to_beat": 65,
        "roll": None,
        "move": {"action": "roll", "value": None},
        "win_chance": chance,
        "cost": pytest.approx(chance - 7 / 36),
        "severity": pytest.approx(chance - 7 / 36),
        "grade": "mistake",
        "reason": "believed_too_much",
        "better": [{"action": "challenge", "value": None, "probability": 1}],
    }
    assert (bluff["to_beat"], bluff["win_chance"], bluff["cost"]) == (11, 0, 0)
    dice = truth["win_chance"] - found["start_chance"] - 7 / 36
    parts = {"dice": dice, "mistakes": 7 / 36 - chance, "others": chance - truth["win_chance"]}
    assert found["parts"] == pytest.approx(parts)
    assert review(table, 2)["result"] == 1


@pytest.mark.parametrize(
    ("reason", "seat", "rolls", "moves", "settings"),
    [
        ("doubted_too_soon", 2, [31], "roll 31 challenge", {}),
        ("believed_too_much", 1, [65, 11], "roll 65 roll 11 roll", {}),
        ("conceded_too_soon", 1, [66, 31], "roll 66 roll 21 concede", {}),
        ("should_reroll", 2, [65, 32], "roll 65 roll 21", NO_WAY_OUT_OF_MIA),
        ("should_show", 2, [65, 32], "roll 65 roll 11", {"toast_roll": 32}),
        ("should_claim", 2, [65, 66], "roll 65 roll reroll", MEYER),
        ("should_claim", 2, [65, 66], "roll 65 roll show", {"toast_roll": 66}),
        ("needless_lie", 2, [65, 11], "roll 65 roll 66", {}),
        ("undersold", 1, [66], "roll 31", {}),
        ("claimed_too_low", 1, [31], "roll 32", {"players": 3}),
        ("claimed_too_high", 1, [66], "roll 66", {"players": 3, "lives": 1}),
        ("bluffed_too_high", 1, [32], "roll reroll 21", MEYER),
    ],
)
def test_each_reason_is_given(api, reason, seat, rolls, moves, settings):
    last = review(play(api, rolls, moves, **settings), seat)["decisions"][-1]
    assert last["reason"] == reason
    assert last["grade"] == ("mistake" if last["severity"] >= 0.3 else "slip")


def test_only_an_exact_review_calls_a_small_loss_a_slip(api):
    exact, estimated = (
        review(play(api, [54], "roll 31", **each))["decisions"][0]
        for each in ({}, {"blind_pass": "higher"})
    )
    assert 0.1 < exact["severity"] < 0.3
    assert estimated["severity"] == pytest.approx(exact["severity"], abs=0.01)
    assert (exact["grade"], estimated["grade"]) == ("slip", None)


@pytest.mark.parametrize(("roll", "chance"), [(11, 0), (32, 1)])
def test_the_graph_shows_a_challenge_as_it_turned_out(api, roll, chance):
    found = review(play(api, [65, roll], "roll 65 roll 11 challenge", lives=1))
    assert found["chances"][-2] == {"seq": found["decisions"][-1]["seq"], "win_chance": chance}


def test_an_openers_chance_is_that_of_the_advice(api):
    start = review(play(api, [], "", players=3))["start_chance"]
    assert start == analyse(api, others_lives=[6, 6])["win_chance"]


def test_a_cost_does_not_depend_on_how_the_move_turned_out(api):
    lucky, unlucky = (review(play(api, [roll], "roll 41 challenge"), 2) for roll in (31, 66))
    assert lucky["decisions"] == unlucky["decisions"]
    assert lucky["parts"]["mistakes"] == unlucky["parts"]["mistakes"] < 0


@pytest.mark.parametrize("seat", [1, 2])
def test_a_lifted_reroll_is_the_luck_of_both_players_and_evens_out(api, seat):
    def dice(blind_roll, answer):
        table = play(api, [42, blind_roll], f"roll reroll 61 {answer}", **MEYER)
        return review(table, seat)["parts"]["dice"]

    # Half of all throws reach 61 in the classic ranking, and 31 joins them in this one.
    true, false = (dice(roll, "challenge") - dice(roll, "") for roll in (66, 32))
    assert (true > 0 > false) if seat == 1 else (true < 0 < false)
    assert 20 * true + 16 * false == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("players", [2, 3])
def test_the_luck_of_all_throws_adds_up_to_nothing(api, players):
    luck = {
        n: review(play(api, [n], "roll", players, toast_roll=32))["parts"]["dice"] for n in VALUES
    }
    assert luck[66] > 0 > luck[41]
    assert sum(ways(value) * each for value, each in luck.items()) == pytest.approx(0, abs=1e-6)


def test_a_pass_and_its_answer_cost_nothing(api):
    table = play(api, [21], "roll 31 pass:66 roll", preset="maexchen")
    for seat, action in ((2, "pass"), (1, "roll")):
        last = review(table, seat)["decisions"][-1]
        assert (last["move"]["action"], last["cost"], last["better"]) == (action, 0, [])


def test_the_clocks_moves_are_nobodys_mistakes_or_luck(api):
    found = review(play(api, [21, 21], "timeout timeout timeout", turn_seconds=60))
    assert found["decisions"] == []
    assert (found["parts"]["dice"], found["parts"]["mistakes"]) == (0, 0)


def test_an_aborted_game_is_a_win_for_nobody(api):
    table = play(api, [], "timeout timeout", turn_seconds=60, lives=1)
    assert table.view()["finish_reason"] == "aborted"
    assert [review(table, seat)["result"] for seat in (1, 2)] == [0, 0]


def test_a_shared_win_is_a_share(api):
    table = play(api, [66], "roll 65 challenge", 3, scoring="points", rounds=1)
    assert [review(table, seat)["result"] for seat in (1, 2, 3)] == [0.5, 0, 0.5]
    assert review(table)["basis"] == "estimated"


def test_a_test_games_lives_are_where_it_starts(api):
    table = api.create(test={"lives": [1, 3]})
    table.play_out()
    assert review(table)["start_chance"] == analyse(api, lives=1, opponent_lives=3)["win_chance"]


def test_a_seat_that_was_given_up_in_the_lobby_plays_no_part(api):
    table = api.create(3, start=False)
    ok(table.remove(2, 2))
    ok(table.post("host", "start"))
    table.play_out()
    assert review(table, 3)["basis"] == "exact"


def test_the_last_equal_claim_is_not_advised_again(api):
    moves = " ".join(["roll 65"] * MOST_EQUAL_CLAIMS + ["roll 11"])
    last = review(play(api, [65] * 51, moves, equal_claims=True))["decisions"][-1]
    assert 65 not in [each["value"] for each in last["better"]]


def test_a_challenge_that_the_limit_on_equal_claims_forces_is_no_decision(api):
    moves = " ".join(["roll 21"] * MOST_EQUAL_CLAIMS + ["challenge"])
    last = review(play(api, [21] * 50, moves, **MEYER))["decisions"][-1]
    assert last["move"]["action"] == "claim"


def test_there_is_none_before_the_end_or_with_same_or_higher(api):
    for table in (api.create(start=False), api.create()):
        assert code(table.get(1, "players/1/review")) == "wrong_status"
    refused = play(api, [], "", blind_pass="same_or_higher").get(1, "players/1/review")
    assert (code(refused), refused.json()["params"]) == (
        "not_solved",
        {"field": "settings.blind_pass"},
    )


def test_a_game_past_the_limit_is_refused(api, monkeypatch):
    table = play(api, [], "roll 53 challenge", lives=1)
    monkeypatch.setattr(use_case, "MOST_EVENTS", version := table.view()["version"])
    assert review(table)
    monkeypatch.setattr(use_case, "MOST_EVENTS", version - 1)
    params = {"limit": version - 1, "limited": "reviewed_events"}
    refused = table.get(1, "players/1/review")
    assert (code(refused), refused.json()["params"]) == ("limit_reached", params)


@pytest.mark.databases("sqlite", "postgres")
def test_a_long_review_is_read_in_pieces_between_which_others_move(api, monkeypatch):
    table, other = api.create(3), api.create(settings={"lives": 20})
    table.play_out()
    whole, version = review(table, 3), other.view()["version"]
    monkeypatch.setattr(use_case, "EVENTS_PER_READ", 25)
    monkeypatch.setattr(use_case, "yield_to_requests", other.step)
    assert review(table, 3) == whole
    assert other.view()["version"] - version >= whole["chances"][-1]["seq"] // 25


def test_a_game_that_is_deleted_during_its_review_is_not_found(api, monkeypatch):
    table = api.create()
    table.play_out()
    monkeypatch.setattr(use_case, "EVENTS_PER_READ", 10)
    monkeypatch.setattr(use_case, "yield_to_requests", lambda: table.request("host", "DELETE"))
    assert code(table.get(1, "players/1/review")) == "game_not_found"
    monkeypatch.undo()
    assert review(play(api, [], ""))


def test_its_figures_are_stored_and_logged_nowhere(api, caplog):
    table = play(api, [65], "roll 65 challenge")
    before = everything_in(api.database_url)
    caplog.set_level("INFO", "mia_api")
    answer = table.get(1, "players/1/review")
    assert "no-store" in answer.headers["Cache-Control"]
    assert "Content-Encoding" not in answer.headers
    assert str(ok(answer)["start_chance"]) not in caplog.text
    assert everything_in(api.database_url) == before
