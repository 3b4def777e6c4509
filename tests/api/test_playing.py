from random import Random

import pytest

from tests.support.api import code, ok


def test_a_round_is_rolled_claimed_and_lifted(api):
    table = api.create(rolls=[42])
    you = ok(table.post(1, "roll"))["you"]
    assert (you["roll"], you["actions"]) == ({"dice": [4, 2], "value": 42}, ["claim"])
    ok(table.post(1, "claim", value=65))
    assert table.view(2)["you"] == {
        "seat": 2,
        "roll": None,
        "actions": ["roll", "challenge"],
        "claims": [],
    }

    game = ok(table.post(2, "challenge"))
    assert game["last_result"] == {
        "round_number": 1,
        "kind": "challenge",
        "claim": {"seat": 1, "value": 65, "kind": "roll"},
        "challenger_seat": 2,
        "roll": {"dice": [4, 2], "value": 42},
        "loser_seat": 1,
        "penalty": 1,
        "by_clock": False,
        "loser_seats": [1],
        "shown_seat": None,
    }
    assert [(player["lives"], player["penalties"]) for player in game["players"]] == [
        (5, 1),
        (6, 0),
    ]
    assert (game["version"], game["round"]["first_seq"]) == (9, 9)
    assert [(event["type"], event["data"]) for event in table.events()] == [
        ("game_created", {"settings": game["settings"]}),
        ("player_joined", {"seat": 1, "name": "Ann", "bot": None}),
        ("player_joined", {"seat": 2, "name": "Bob", "bot": None}),
        ("game_started", {"seats": [1, 2]}),
        ("round_started", {"round_number": 1, "seat": 1}),
        ("rolled", {"seat": 1}),
        ("claimed", {"seat": 1, "value": 65}),
        ("round_ended", {"result": game["last_result"]}),
        ("round_started", {"round_number": 2, "seat": 1}),
    ]


@pytest.mark.parametrize("preset", ["classic", "quick", "meyer", "maexchen", "party"])
def test_a_client_that_knows_no_rule_finishes_a_game_against_bots(api, preset):
    random = Random(preset)
    players = [{"bot": "hard"}, {"name": "Ann"}, {"bot": "easy"}, {"bot": "normal"}]
    table = api.create(players, settings={"preset": preset}, test={"seed": 1})
    game = table.view(2)
    while game["status"] == "playing":
        action = random.choice(game["you"]["actions"])
        body = {"value": game["you"]["claims"][0]} if action in ("claim", "pass") else {}
        game = ok(table.post(2, action, **body))
    assert table.events()[-1]["data"] == {
        key: game[key] for key in ("winner_seats", "finish_reason")
    }
    assert game["winner_seats"]


def test_what_the_rules_remember_survives_between_requests(api):
    settings = {"blind_pass": "same_or_higher", "blind_reroll": True, "equal_claims": True}
    table = api.create(settings=settings)
    ok(table.post(1, "roll"))
    ok(table.post(1, "reroll"))
    assert table.post(1, "reroll").json()["params"]["reason"] == "already_rolled"
    ok(table.post(1, "claim", value=66))
    round = ok(table.post(2, "pass", value=66))["round"]
    assert (round["claim"]["kind"], round["previous_claim"]["kind"]) == ("pass", "reroll")
    assert table.view(1)["you"]["claims"] == [21]
    for turn in range(49):
        table.claims(1 + turn % 2, 66)
    assert ok(table.post(2, "roll"))["you"]["claims"] == [21]


def test_an_illegal_move_gets_the_first_code_that_fits_and_changes_nothing(api):
    table = api.create(start=False)
    assert code(table.post(2, "challenge", expected_version=1)) == "stale_version"
    assert code(table.post(2, "challenge")) == "wrong_status"
    ok(table.post("host", "start"))
    table.claims(1, 53)
    before = ok(table.post(2, "roll"))

    out_of_turn = table.post(1, "pass", value=31)
    assert (code(out_of_turn), "Bob" in out_of_turn.json()["detail"]) == ("not_your_turn", True)
    assert table.post(2, "pass", value=31).json()["params"]["reason"] == "variant_off"
    too_low = table.post(2, "claim", value=31)
    assert (code(too_low), "54" in too_low.json()["detail"]) == ("claim_too_low", True)
    assert table.view(2) == before


def test_the_log_is_read_in_pages(api):
    table = api.create()
    pages = [ok(table.get(None, "events", after=after, limit=2)) for after in (0, 3, 4, 5, 99)]
    assert [([event["seq"] for event in page["events"]], page["has_more"]) for page in pages] == [
        ([1, 2], True),
        ([4, 5], False),
        ([5], False),
        ([], False),
        ([], False),
    ]


def rolls_of(table, count):
    found = []
    while len(found) < count:
        if roll := table.step()["you"]["roll"]:
            found.append(roll["value"])
            table.step()
    return found


def test_scripted_dice_come_first_and_then_the_seeds_which_never_change(api):
    table = api.create(test={"rolls": [21, 11], "seed": 7})
    assert rolls_of(table, 6) == [21, 11, 22, 61, 65, 11]
    assert rolls_of(api.create(test={}), 4) == [65, 63, 66, 42]
    assert table.view()["is_test"] is True


def test_the_same_seed_gives_the_same_game_bots_and_first_player_included(api):
    def log(seed):
        players = [{"name": "Ann"}, {"bot": "easy"}, {"bot": "hard"}]
        settings = {"first_player": "random", "preset": "maexchen"}
        table = api.create(players, settings=settings, test={"seed": seed})
        table.play_out()
        return [(event["type"], event["data"]) for event in table.events()]

    assert log(1) == log(1) != log(2)


def test_a_bot_takes_its_dice_from_the_script_and_moves_before_the_answer(api):
    table = api.create([{"bot": "easy"}, {"name": "Ann"}], rolls=[55])
    assert table.tokens.keys() == {2, "host"}
    assert table.created["game"]["round"]["turn_seat"] == 2
    assert ok(table.post(2, "challenge"))["last_result"]["roll"]["value"] == 55


def test_real_games_differ_in_their_dice_and_their_first_player(api):
    tables = [api.create(settings={"first_player": "random"}) for _ in range(30)]
    assert {table.created["game"]["round"]["turn_seat"] for table in tables} == {1, 2}
    assert len({table.step()["you"]["roll"]["value"] for table in tables}) > 4


def test_a_player_who_left_can_still_watch_and_can_leave_again(api):
    table = api.create(3)
    ok(table.remove(1, 1))
    ok(table.remove(1, 1))
    assert table.view(1)["players"][0]["status"] == "left"
    ok(table.remove("host", 3))
    reasons = [e["data"]["reason"] for e in table.events() if e["type"] == "player_left"]
    assert (reasons, table.view()["winner_seats"]) == (["left", "removed"], [2])


def test_the_ranking_has_the_odds(api):
    values = ok(api.get("/v1/ranking"))["values"]
    assert values[0] == {"value": 31, "rank": 1, "kind": "plain", "ways": 2, "ways_at_least": 36}
    assert [
        tuple(v.values()) for v in ok(api.get("/v1/ranking", little_mia=True))["values"][-3:]
    ] == [
        (66, 19, "pair", 1, 5),
        (31, 20, "little_mia", 2, 4),
        (21, 21, "mia", 2, 2),
    ]


def test_the_presets_are_the_national_games(api):
    presets = {each["name"]: each["settings"] for each in ok(api.get("/v1/presets"))["presets"]}
    classic = presets["classic"].items()
    assert {name: dict(settings.items() - classic) for name, settings in presets.items()} == {
        "classic": {},
        "quick": {"lives": 3},
        "meyer": {
            "little_mia": True,
            "equal_claims": True,
            "blind_reroll": True,
            "allow_concede": False,
            "mia_liar_loses": 2,
        },
        "maexchen": {"lives": 3, "blind_pass": "higher", "blind_reroll": True, "mia_liar_loses": 2},
        "party": {"scoring": "points"},
    }


def test_a_test_game_starts_with_the_lives_that_it_lists_and_so_does_its_rematch(api):
    settings = {"lives": 3, "game_ends": "first_player_out"}
    table = api.create(4, test={"rolls": [42], "lives": [1, 9, 2]}, settings=settings)
    assert [player["lives"] for player in table.view()["players"]] == [1, 3, 2, 3]
    table.claims(1, 66)
    game = ok(table.post(2, "challenge"))
    assert [player["place"] for player in game["players"]] == [4, 1, 3, 1]
    assert ok(table.post(3, "rematch"))["game"]["players"][0]["lives"] == 2


def test_a_preset_resets_the_house_rules_and_the_ranking_shows_reversed_pairs(api):
    table = api.create(start=False, settings={"next_opener": "winner", "reversed_pairs": True})
    reset = ok(table.request("host", "PATCH", "settings", {"preset": "classic"}))
    assert (reset["next_opener"], reset["reversed_pairs"]) == ("loser", False)
    top = ok(api.get("/v1/ranking", reversed_pairs=True))["values"][-3:]
    assert [(each["value"], each["ways_at_least"]) for each in top] == [(22, 4), (11, 3), (21, 2)]
