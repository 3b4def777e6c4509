"""Which games count, for whom, and what they show."""

import pytest

from mia_api.ladders import model
from mia_api.ladders.model import Skill
from tests.ladders.club import Club, of_players
from tests.store import statements
from tests.support.api import Table, code, ok
from tests.support.backend import invitee, person

BOT = {"bot": "easy"}


def new_ratings(*places):
    return [skill.rating for skill in model.rate([Skill()] * len(places), places)]


@pytest.mark.databases("sqlite", "postgres")
def test_the_move_that_ends_a_game_changes_the_ratings(club):
    table = club.rated("ann", "bob", settings={"lives": 1})
    game = table.view()
    assert (game["ladder"], game["users_only"]) == ("main", True)
    assert of_players(game, "rating") == [1500, 1500]
    assert of_players(game, "rating_change") == [None, None]
    table.claims(1, 31)
    assert club.entries() == {}

    game = ok(table.post(2, "challenge"))

    high, low = new_ratings(1, 2)
    assert high > 1500 > low
    assert of_players(game, "rating") == [1500, 1500]
    assert of_players(game, "rating_change") == [high - 1500, low - 1500]
    same = {"public_id": None, "provisional": True, "games": 1}
    assert club.page()["entries"] == [
        same | {"rank": 1, "name": "ANN", "external_id": "ann", "rating": high, "wins": 1},
        same | {"rank": 2, "name": "BOB", "external_id": "bob", "rating": low, "wins": 0},
    ]
    assert of_players(club.rated("bob", "ann").view(), "rating") == [low, high]


def test_ratings_follow_the_places_of_a_larger_table(club):
    club.played("ann", "bob", "cy", "di")
    ratings = {user: entry["rating"] for user, entry in club.entries().items()}
    assert ratings == dict(zip(("ann", "bob", "cy", "di"), new_ratings(1, 2, 3, 4), strict=True))


def test_a_shared_win_is_a_tie(club):
    table = club.rated("ann", "bob", "cy", settings={"scoring": "points", "rounds": 1})
    table.claims(1, 31)
    assert of_players(ok(table.post(2, "challenge")), "place") == [1, 3, 1]
    entries = club.entries()
    assert [(entries[it]["rank"], entries[it]["wins"]) for it in ("ann", "bob", "cy")] == [
        (1, 1),
        (3, 0),
        (1, 1),
    ]


def test_a_game_shows_the_rating_at_its_start_and_changes_the_one_at_its_end(club):
    table = club.rated("ann", "bob", start=False)
    club.played("ann", "cy")
    at_the_start = club.entries()["ann"]["rating"]
    ok(table.post("host", "start"))
    club.played("ann", "cy")
    before = club.entries()["ann"]["rating"]
    ok(table.remove(2, 2))
    ann = table.view()["players"][0]
    assert 1500 < ann["rating"] == at_the_start < before
    assert club.entries()["ann"]["rating"] == before + ann["rating_change"]


def test_bots_are_left_out_and_a_bot_with_a_users_id_gives_them_nothing(club):
    table = club.rated("ann", "bob", BOT | {"external_id": "cy"}, settings={"lives": 20})
    for seat in (2, 1):
        ok(table.remove(seat, seat))
    game, (high, low) = table.view(), new_ratings(1, 2)
    assert of_players(game, "place") == [2, 3, 1]
    assert of_players(game, "rating") == [1500, 1500, None]
    assert of_players(game, "rating_change") == [high - 1500, low - 1500, None]
    assert {user: it["wins"] for user, it in club.entries().items()} == {"ann": 0, "bob": 0}


def test_one_person_against_bots_changes_nothing(club):
    game = club.rated("ann", BOT, settings={"lives": 1}).play_out()
    assert of_players(game, "rating_change") == [None, None]
    assert club.entries() == {}


def test_an_aborted_game_changes_nothing(api, club):
    table = club.rated("ann", "bob", settings={"turn_seconds": 10})
    api.advance(hours=1)
    assert table.view()["finish_reason"] == "aborted"
    assert of_players(table.view(), "rating_change") == [None, None]
    assert club.entries() == {}


def test_a_game_that_the_clock_ends_counts(api, club):
    table = club.rated("ann", "bob", settings={"turn_seconds": 10, "max_timeouts": 1})
    table.claims(1, 31)
    api.advance(seconds=11)
    assert list(club.entries()) == ["ann", "bob"]


def test_a_no_show_is_left_out(club):
    settings = {"first_player": "first_seat", "lives": 1}
    ann, bob, cy = (club.queue(user, seats=3, settings=settings) for user in ("ann", "bob", "cy"))
    ok(cy.remove("own", 3))
    ann.claims(1, 31)
    game = ok(bob.post("own", "challenge"))
    high, low = new_ratings(1, 2)
    assert of_players(game, "rating_change") == [high - 1500, low - 1500, None]
    assert list(club.entries()) == ["ann", "bob"]


def test_nothing_after_the_end_counts_a_game_again_or_takes_it_back(club):
    table = club.rated("ann", "bob", settings={"lives": 1, "reactions": True})
    table.claims(1, 31)
    first = ok(table.post(2, "challenge", key="last"))
    entries = club.entries()

    assert ok(table.post(2, "challenge", key="last")) == first
    ok(table.post(1, "reactions", reaction="hello"))
    ok(table.remove(2, 2))
    assert of_players(table.view(), "rating_change") == of_players(first, "rating_change")
    ok(table.request("host", "DELETE"))
    assert club.entries() == entries


def test_a_rematch_is_not_rated(api, club):
    table = club.rated("ann", "bob", settings={"lives": 1})
    table.play_out()
    for seat in (1, 2):
        rematch = Table.of_seat(api, ok(table.post(seat, "rematch")))
    ok(rematch.remove(2, 2))
    game = rematch.view()
    assert (game["status"], game["ladder"]) == ("finished", None)
    assert of_players(game, "rating") == [None, None]
    assert club.games() == {"ann": 1, "bob": 1}


def test_a_game_changes_no_other_ladder_and_no_other_keys(api, club):
    other = Club(api)
    for each, ladder in ((other, "main"), (club, "Main"), (club, "main")):
        each.played("ann", "bob", ladder=ladder)
    club.finished("bob", "ann")
    assert other.entries() == club.entries("Main") == club.entries()
    assert club.games() == {"ann": 1, "bob": 1}


def test_the_webhook_of_the_end_has_the_changes(api, receiver):
    club = Club(api, receiver.url, events="game_finished")
    table = club.played("ann", "bob")
    api.send_webhooks()
    [sent] = receiver.accepted()
    changes = of_players(sent["data"]["game"], "rating_change")
    assert changes == of_players(table.view(), "rating_change") != [None, None]


def test_users_join_a_rated_game_by_code_and_see_that_it_is_rated(api, club):
    club.give_ratings(bob=1620)
    table = club.rated("ann", start=False, joinable=True, users_only=False)
    join = {"code": table.view(1)["join_code"], "name": "Bob"}
    assert ok(api.get(f"/v1/join/{join['code']}"))["ladder"] == "main"
    for token in (None, club.key):
        assert code(api.post("/v1/join", join, token=token)) == "forbidden"
    game = ok(api.post("/v1/join", join, token=club.sign_in("bob")))["game"]
    assert of_players(game, "rating") == [1500, 1620]


def test_one_who_has_not_accepted_by_the_start_is_not_rated(club):
    table = club.rated("ann", "bob", invitee("cy"), start=False)
    ok(table.post("host", "start"))
    ok(table.remove(2, 2))
    assert list(club.entries()) == ["ann", "bob"]


def test_only_a_key_can_make_a_game_rated(api, club):
    phone, rated = club.sign_in("ann"), {"ladder": "main"}
    assert code(api.post("/v1/games", rated)) == "missing_token"
    assert code(api.post("/v1/quick-play", rated | {"name": "Ann"})) == "missing_token"
    refused = api.post("/v1/quick-play", rated | {"name": "Ann"}, token=phone).json()
    assert (refused["code"], refused["params"]["needed"]) == ("forbidden", ["api_key"])
    assert "ladder" in refused["detail"]
    assert club.tables() == []


@pytest.mark.parametrize(
    ("path", "body", "field"),
    [
        ("games", {"players": [person("ann"), {"name": "Bob"}]}, "players.1.external_id"),
        ("games", {"test": {}}, "ladder"),
        *(
            ("games", {"ladder": name}, "ladder")
            for name in ("", "x" * 41, "a b", "main\n", "mäin", "a/b", "\uff11", 7, ["main"])
        ),
        ("quick-play", {"name": "Ann"}, "external_id"),
        ("quick-play", person("ann") | {"rating_range": -1}, "rating_range"),
        ("quick-play", person("ann") | {"range_per_second": 10_001}, "range_per_second"),
        ("quick-play", person("ann") | {"ladder": None, "rating_range": 0}, "rating_range"),
        ("quick-play", person("ann") | {"ladder": None, "range_per_second": 5}, "range_per_second"),
    ],
)
def test_bad_input_names_its_cause_and_makes_no_game(api, club, path, body, field):
    problem = api.post(f"/v1/{path}", {"ladder": "main"} | body, token=club.key).json()
    assert (problem["code"], problem["params"]["field"]) == ("validation_failed", field)
    assert club.tables() == []


def test_the_host_cannot_add_a_person_who_is_no_user(club):
    table = club.rated("ann", start=False)
    assert table.post("host", "players", name="Bob").json()["params"]["field"] == "external_id"
    ok(table.post("host", "players", **BOT))


def test_a_phone_with_the_host_token_runs_the_lobby_but_decides_no_rating(club):
    table = club.rated("ann", "bob", "cy", start=False)
    assert code(table.post("host", "players", **person("star"))) == "forbidden"
    ok(table.post(club.key, "players", **person("di")))
    ok(table.remove("host", 3))
    ok(table.post("host", "start"))
    for refused in (table.remove("host", 2), table.remove("host", 2, ban=True)):
        assert refused.json()["params"]["needed"] == ["api_key"]
    assert code(table.request("host", "DELETE")) == "forbidden"
    for seat in (2, 4):
        ok(table.remove(club.key, seat))
    assert list(club.entries()) == ["ann", "di", "bob"]
    ok(table.request("host", "DELETE"))
    ok(club.rated("ann", "bob").request(club.key, "DELETE"))


@pytest.mark.databases("sqlite", "postgres")
def test_a_game_without_a_ladder_never_touches_one(api, club):
    def play():
        for user in ("ann", "bob"):
            table = club.queue(user, ladder=None)
        ok(table.remove("own", 2))
        club.create("ann", "bob", settings={"lives": 1}).play_out()
        ok(table.request("host", "DELETE"))

    sent = " ".join(statements.collect(api, play))
    assert "user_totals" in sent
    assert not any(table in sent for table in ("ladder_", "rated_tables", "moved_seats"))
