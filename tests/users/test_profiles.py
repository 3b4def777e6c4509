"""A backend says what its users are called, in all their games."""

from copy import copy
from functools import partial

import pytest

from mia_api.core import guards
from mia_api.games import effects
from mia_api.games.store import profile_rows
from mia_api.users import user_games
from tests.support.api import Api, Table, code, ok
from tests.support.backend import Backend, everything_in_feed, listed, person
from tests.support.database import everything_in
from tests.support.waiting import all_at_once

pytestmark = pytest.mark.databases("sqlite", "postgres")

EMPTY = {"name": None, "public_id": None, "avoid": []}


def profile_in(answer):
    return {name: answer[name] for name in EMPTY}


def shown(game, seat=1):
    [player] = (each for each in game["players"] if each["seat"] == seat)
    return player["name"], player["public_id"]


def joins(table):
    return [each["data"]["name"] for each in table.events() if each["type"] == "player_joined"]


def test_a_profile_is_stored_and_only_its_key_sees_whom_it_avoids(api, backend):
    profile = {"name": "Ann", "public_id": "u/1", "avoid": ["zed", "bob"]}
    answer = backend.put(
        "ann", **profile | {"name": " Ann ", "avoid": ["zed", "ann", "bob", "zed"]}
    )
    assert answer == ok(backend.about("ann", "GET"))
    for route in ("", "/export"):
        assert profile_in(ok(backend.about("ann", "GET", route))) == profile
        own = ok(api.get(f"/v1/user{route}", backend.sign_in("ann")))
        assert profile_in(own) == profile | {"avoid": None}
    assert profile_in(ok(Backend(api).about("ann", "GET"))) == EMPTY


FULL = {"name": "Di", "public_id": "u/1", "avoid": ["bob", "cy"]}


@pytest.mark.parametrize(
    ("body", "changed"),
    [
        ({"name": "Diana"}, {"name": "Diana"}),
        ({"public_id": "u/2", "name": None, "avoid": None}, {"public_id": "u/2"}),
        ({"avoid": ["eve", "cy"]}, {"avoid": ["eve", "cy"]}),
        ({"avoid": []}, {"avoid": []}),
        ({"avoid_add": ["eve", "cy", "di", "eve"]}, {"avoid": ["bob", "cy", "eve"]}),
        ({"avoid_add": ["eve"], "avoid_remove": ["bob", "nobody"]}, {"avoid": ["cy", "eve"]}),
        ({"clear": ["name"], "public_id": "u/2"}, {"name": None, "public_id": "u/2"}),
        ({"clear": ["name", "public_id"]}, {"name": None, "public_id": None}),
    ],
)
def test_only_the_fields_that_are_sent_change_and_only_for_that_user(api, backend, body, changed):
    others = [(backend, "ann"), (Backend(api), "di")]
    for key, user in (*others, (backend, "di")):
        key.put(user, **FULL)
    for _ in range(2):
        assert profile_in(backend.put("di", **body)) == FULL | changed
    assert profile_in(ok(backend.about("di", "GET"))) == FULL | changed
    assert [profile_in(ok(key.about(user, "GET"))) for key, user in others] == [FULL] * 2


@pytest.mark.parametrize("body", [None, {}, {"name": "Di"}, {"avoid_add": ["cy"], "clear": []}])
def test_a_request_that_changes_nothing_stores_nothing(api, backend, body):
    backend.put("di", **FULL)
    before = everything_in(api.database_url)
    assert profile_in(ok(backend.about("di", "PUT", body=body))) == FULL
    assert everything_in(api.database_url) == before


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"avoid": [], "avoid_add": ["eve"]}, "avoid_add"),
        ({"avoid": ["eve"], "avoid_remove": []}, "avoid_remove"),
        ({"avoid_add": ["eve"], "avoid_remove": ["eve"]}, "avoid_remove"),
        ({"avoid_add": ["undefined"]}, "avoid_add.0"),
        ({"name": "Diana", "clear": ["name"]}, "clear"),
        ({"clear": ["avoid"]}, "clear.0"),
    ],
)
def test_a_request_with_two_readings_is_refused_by_its_field(backend, body, field):
    backend.put("di", **FULL)
    assert backend.about("di", "PUT", body=body).json()["params"]["field"] == field
    assert profile_in(ok(backend.about("di", "GET"))) == FULL


def test_a_full_avoid_list_takes_a_user_only_in_place_of_another(backend):
    backend.put("di", avoid=list(map(str, range(1000))))
    too_many = backend.about("di", "PUT", body={"name": "Di", "avoid_add": ["cy"]})
    assert code(too_many) == "limit_reached"
    profile = backend.put("di", avoid_add=["cy", "1"], avoid_remove=["0"])
    assert (profile["name"], profile["avoid"]) == (None, [*map(str, range(1, 1000)), "cy"])


def test_a_field_that_another_server_sets_meanwhile_is_kept(api, own_api, backend, monkeypatch):
    (elsewhere := copy(backend)).api, write = own_api(), profile_rows.write

    def lose_the_race(*args):
        monkeypatch.undo()
        elsewhere.put("di", public_id="u/1")
        return write(*args)

    monkeypatch.setattr(profile_rows, "write", lose_the_race)
    assert profile_in(backend.put("di", name="Di")) == FULL | {"avoid": []}


def test_no_block_is_lost_among_many_at_once(live):
    backend, users = Backend(live), [f"user-{n}" for n in range(40)]
    all_at_once(
        partial(backend.put, "di", name="Diana"),
        *(partial(backend.put, "di", avoid_add=[user]) for user in users),
    )
    profile = ok(backend.about("di", "GET"))
    assert (profile["name"], sorted(profile["avoid"])) == ("Diana", sorted(users))


@pytest.mark.parametrize("name", [{}, {"name": "Rude"}])
def test_every_way_to_a_seat_uses_the_profile(api, backend, name):
    backend.put("ann", name="Ann", public_id="u/1")
    token, ann = backend.sign_in("ann"), {"external_id": "ann"} | name

    def lobby():
        return backend.create(start=False, joinable=True)

    answers = [
        backend.try_to_create(ann),
        backend.try_to_create(ann | {"invited": True}),
        lobby().post("host", "players", **ann),
        api.post("/v1/join", {"code": lobby().view("host")["join_code"]} | name, token=token),
        api.post("/v1/join", {"code": lobby().view("host")["join_code"]} | ann, token=backend.key),
        api.post("/v1/quick-play", name, token=token),
        api.post("/v1/quick-play", ann | {"seats": 3}, token=backend.key),
        backend.finished("ann", "bob").post(1, "rematch"),
    ]
    assert [shown(ok(each)["game"]) for each in answers] == [("Ann", "u/1")] * len(answers)
    assert "Rude" not in everything_in(api.database_url)


def test_a_profile_is_not_for_a_bot_or_for_another_keys_or_nobodys_game(api, backend):
    backend.put("ann", name="Ann", public_id="u/1")
    bot = backend.create({"bot": "easy", "external_id": "ann"}, "bob")
    others = [Backend(api).create("ann", "bob"), api.create([person("ann"), person("bob")])]
    backend.put("ann", name="Anna", public_id="u/2")
    assert [shown(table.view()) for table in (bot, *others)] == [
        ("Easy bot 1", None),
        ("ANN", None),
        ("ANN", None),
    ]


def test_without_a_name_in_the_profile_a_request_needs_one(api, backend):
    backend.put("ann", public_id="u/1")
    token, table = backend.sign_in("ann"), backend.create(start=False, joinable=True)
    before = everything_in(api.database_url)
    for pointer, answer in [
        ("#/players/1/name", backend.try_to_create("bob", {"external_id": "ann"})),
        ("#/players/0/name", api.post("/v1/games", {"players": [{"external_id": "ann"}]})),
        ("#/name", table.post("host", "players", external_id="ann")),
        ("#/name", api.post("/v1/join", {"code": table.view("host")["join_code"]}, token=token)),
        ("#/name", api.post("/v1/join", {"code": "K7QM-2XPD"})),
        ("#/name", api.post("/v1/quick-play", token=token)),
        ("#/name", api.post("/v1/quick-play")),
    ]:
        [error] = answer.json()["errors"]
        assert (error["pointer"], error["params"]["rule"]) == (pointer, "required")
    assert everything_in(api.database_url) == before


def test_a_new_name_reaches_every_seat_and_join_that_they_ever_had(api, backend, monkeypatch):
    monkeypatch.setattr(user_games, "FINISHED_GAMES_PER_COMMIT", 2)
    seated = [backend.create("ann", "bob", start=start) for start in (True, False)]
    seated += [backend.finished("ann", "bob") for _ in range(3)]
    twice = backend.create("ann", "bob", start=False)
    ok(twice.remove(1, 1))
    ok(twice.post("host", "players", **person("ann")))
    banned = backend.create("ann", "bob", start=False)
    ok(banned.remove("host", 1, ban=True))
    (old := backend.create("ann", "bob", settings={"lives": 1})).play_out()
    for _ in range(2):
        rematch = Table.of_seat(api, ok(old.post(1, "rematch")))
        ok(rematch.remove(1, 1))
    rematch.tokens["host"] = backend.key

    for _ in range(2):
        backend.put("ann", name="Polite", public_id="u/1")

    for table in seated:
        assert (shown(table.view()), shown(table.view(), 2)) == (("Polite", "u/1"), ("BOB", None))
    for table in (*seated, banned):
        assert joins(table) == ["Polite", "BOB"]
        assert [e["data"] for e in table.events() if e["type"] == "player_renamed"] == [{"seat": 1}]
    assert (joins(twice), joins(rematch)) == (["Polite", "BOB", "Polite"], ["Polite"] * 2)
    assert "ANN" not in everything_in(api.database_url)


def test_a_renaming_is_an_aside_and_leaves_stored_answers_alone(api, backend):
    tables = [backend.finished("ann", "bob"), backend.create("bob", "ann")]
    rolled = ok(tables[1].post(1, "roll", key="k"))
    bob = backend.sign_in("bob")
    before = listed(api, bob, order="updated"), everything_in_feed(api, bob)
    backend.put("ann", name="Polite")
    assert (listed(api, bob, order="updated"), everything_in_feed(api, bob)) == before
    assert ok(tables[1].post(1, "roll", key="k")) == rolled
    ok(tables[1].post(1, "claim", value=53, expected_version=rolled["version"]))


def test_only_what_is_new_reaches_old_seats(backend):
    backend.put("ann", name="Ann", public_id="u/1")
    table = backend.create("ann", "bob")
    backend.put("ann", public_id="u/2")
    assert shown(table.view()) == ("Ann", "u/2")
    cleared = {"clear": ["name", "public_id"]}
    for profile in (cleared, {"name": "Ann", "avoid": ["bob"]}, cleared):
        backend.put("ann", **profile)
    assert (shown(table.view()), table.types().count("player_renamed")) == (("Ann", "u/2"), 1)
    assert shown(backend.create("ann", "bob").view()) == ("ANN", None)


def test_a_game_that_is_being_watched_does_not_stream_the_old_name_again(own_api):
    backend = Backend(own_api())
    table = backend.create("bob", start=False)
    with table.stream() as watcher:  # It keeps the game's newest events in the process.
        next(watcher)
        joined = ok(table.post("host", "players", **person("ann")))["game"]["version"]
        backend.put("ann", name="Polite")
        with table.stream(after=joined - 1) as latecomer:
            assert next(latecomer)[1]["data"]["name"] == "Polite"


@pytest.mark.parametrize("earlier", [{}, {"name": "Rude"}], ids=["first profile", "second"])
def test_a_seat_that_is_taken_during_a_renaming_gets_the_new_name(backend, earlier, monkeypatch):
    if earlier:
        backend.put("ann", **earlier)
    save = effects.save

    def after_the_renaming(*args):
        monkeypatch.undo()
        backend.put("ann", name="Polite")
        return save(*args)

    monkeypatch.setattr(effects, "save", after_the_renaming)
    assert joins(backend.create("ann", "bob")) == ["Polite", "BOB"]


def test_a_busy_queue_does_not_hinder_a_user_whose_hash_is_the_same(own_api, backend, monkeypatch):
    table, other_worker, save = backend.create("ann", "bob"), own_api(), effects.save

    def after_a_quick_play(work, room):
        if room.id == table.id:
            ok(other_worker.post("/v1/quick-play", {"name": "Cy"}))
        return save(work, room)

    monkeypatch.setattr(guards, "HEX_DIGITS", 0)
    monkeypatch.setattr(effects, "save", after_a_quick_play)
    backend.put("ann", name="Polite")
    assert shown(table.view()) == ("Polite", None)


def test_renamings_race_with_each_other_with_new_games_and_with_moves(serve):
    servers = all_at_once(*[partial(serve, workers=1, MIA_RATE_LIMIT="off")] * 2)
    backend = Backend(servers[0].api)
    settings = {"scoring": "points", "rounds": 200}
    tables = [backend.create("bob", "ann", settings=settings) for _ in range(4)]

    def rename(number):
        api, body = Api(servers[number % 2].url), {"name": f"Ann {number}"}
        answer = api.request("PUT", "/v1/user?external_id=ann", body, token=backend.key)
        assert ok(answer)["name"] == body["name"]

    def play(table):
        for _ in range(4):
            game = table.view()
            seat = game["round"]["turn_seat"]
            for who, move, body in [(seat, "roll", {}), (seat, "claim", {"value": 21})]:
                game = ok(table.post(who, move, expected_version=game["version"], **body))
            ok(table.post(3 - seat, "challenge", expected_version=game["version"]))

    def create():
        tables.extend(backend.create("bob", "ann") for _ in range(5))

    all_at_once(
        *(partial(rename, n) for n in range(6)), *(partial(play, t) for t in tables), create
    )
    name = ok(backend.about("ann", "GET"))["name"]
    assert {(shown(table.view(), 2)[0], joins(table)[1]) for table in tables} == {(name, name)}


@pytest.mark.parametrize(
    ("user", "body", "field"),
    [
        ("ann", {"name": " "}, "name"),
        ("ann", {"name": "x" * 41}, "name"),
        ("ann", {"public_id": ""}, "public_id"),
        ("ann", {"public_id": "x" * 256}, "public_id"),
        ("ann", {"avoid": "bob"}, "avoid"),
        ("ann", {"avoid": ["bob", 7]}, "avoid.1"),
        ("ann", {"avoid": ["undefined"]}, "avoid.0"),
        ("ann", {"avoid": [f"user-{n}" for n in range(1001)]}, "avoid"),
        ("ann", {"games": 3}, "games"),
        ("ann\n", {"name": "Ann"}, "external_id"),
        ("undefined", {"name": "Ann"}, "external_id"),
    ],
)
@pytest.mark.databases("sqlite")
def test_a_bad_profile_is_refused_by_name_and_changes_nothing(api, backend, user, body, field):
    backend.put("ann", name="Ann")
    before = everything_in(api.database_url)
    answer = backend.about(user, "PUT", body=body)
    assert (code(answer), answer.json()["params"]["field"]) == ("validation_failed", field)
    assert everything_in(api.database_url) == before
