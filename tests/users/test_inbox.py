import pytest

from tests.support.api import code, ok
from tests.support.backend import Backend, listed

pytestmark = pytest.mark.databases("sqlite", "postgres")


@pytest.fixture
def games(backend):
    """Ann's, in the order in which they were made, and some that are not hers."""
    made = {
        "won": backend.finished("ann", "bob"),
        "lobby": backend.create("ann", start=False, joinable=True),
        "her turn": backend.create("ann", "bob", visibility="private"),
        "his turn": backend.create("bob", "ann"),
        "lost": backend.finished("bob", "ann"),
    }
    ok(backend.create("ann", "bob", start=False).remove(1, 1))
    backend.create("bob", "cy")
    Backend(backend.api).create("ann", "bob")
    return made


@pytest.fixture(params=["user token", "key"])
def inbox(request, backend, games):
    names = {table.id: name for name, table in games.items()}
    token, who = backend.key, {"external_id": "ann"}
    if request.param == "user token":
        token, who = backend.sign_in("ann"), {}
    return lambda **query: [names[id] for id in listed(backend.api, token, limit=2, **who, **query)]


def test_a_users_games_are_listed_newest_first_and_by_status(inbox):
    assert inbox() == ["lost", "his turn", "her turn", "lobby", "won"]
    assert inbox(statuses="finished,lobby") == ["lost", "lobby", "won"]
    assert inbox(has_room=True) == ["lobby"]


def test_to_act_follows_the_cup(inbox, games):
    assert inbox(to_act=True) == ["her turn"]
    games["his turn"].claims(1, 53)
    games["her turn"].claims(1, 53)
    assert inbox(to_act=True) == ["his turn"]
    assert inbox(to_act=True, status="finished") == []


def test_the_last_changed_can_come_first_finished_or_not(inbox, games):
    ok(games["her turn"].post(1, "roll"))
    ok(games["won"].remove(1, 1))
    ok(games["lobby"].post("host", "players", bot="easy"))
    assert inbox(order="updated") == ["lobby", "won", "her turn", "lost", "his turn"]


def test_a_user_token_sees_its_own_seat_and_no_ids(api, backend, games):
    token = backend.sign_in("ann")
    shown = {game["id"]: game for game in ok(api.get("/v1/games", token))["games"]}
    assert shown[games["his turn"].id] == games["his turn"].view(2)
    assert code(api.get("/v1/games", token, external_id="bob")) == "forbidden"


def test_a_filter_that_does_not_suit_is_refused_by_name(api, backend, games):
    def named(**query):
        return api.get("/v1/games", backend.key, **query).json()["errors"][0]["parameter"]

    cursor = ok(api.get("/v1/games", backend.key, external_id="ann", limit=1))["next_cursor"]
    assert named(to_act=True) == "to_act"
    assert named(order="updated") == "order"
    assert named(status="lobby", statuses="lobby") == named(statuses="lobby,over") == "statuses"
    assert named(external_id="ann", order="updated", cursor=cursor) == "cursor"
    assert api.get("/v1/user", backend.key).json()["errors"][0]["parameter"] == "external_id"


def test_has_room_keeps_real_lobbies_that_a_stranger_can_join(own_api):
    api = own_api()

    def lobby(**body):
        return api.create(**{"start": False, "visibility": "public"} | body)

    free, full = lobby(), lobby(settings={"max_players": 2})
    playing = lobby(start=True)
    lobby(test={}), lobby(joinable=False), lobby(visibility="unlisted")
    assert listed(api, None, has_room=True) == [free.id]
    ok(full.remove(2, 2))
    ok(free.post("host", "start"))
    assert listed(api, None, has_room=True) == [full.id]
    assert listed(api, None, statuses="playing,finished", limit=1) == [playing.id, free.id]
