import re
import uuid
from functools import partial

import pytest

from mia_api.auth.store.api_keys import ITEM_TYPES
from mia_api.core import jobs
from mia_api.games import effects
from mia_api.games.store import copies, tombstones
from mia_api.users import erasure
from tests.support.api import code, ok
from tests.support.backend import Backend, everything_in_feed, listed, person
from tests.support.database import sql
from tests.support.waiting import all_at_once
from tests.upgrades import dumps

pytestmark = pytest.mark.databases("sqlite", "postgres")


@pytest.fixture
def user():
    return f"gone-{uuid.uuid4().hex[:8]}"


def traces(api, user):
    return re.findall(f".{{0,80}}{user}", dumps.dump(api.database_url), re.IGNORECASE)


def test_an_erased_user_is_out_of_every_game_and_everyone_elses_results_stay(api, receiver, user):
    backend = Backend(api, receiver.url)
    backend.put(user, name=f"{user} I", public_id=f"{user} seen", avoid=["cy", f"foe of {user}"])
    backend.put("bob", avoid=["cy", user, "di"])
    ok(backend.finished("cy", user).remove("host", 2, ban=True))
    won = backend.finished("bob", user, metadata={"kept": "yes"})
    playing, lobby, left = (
        backend.create(user, "bob", "cy", start=s) for s in (True, False, False)
    )
    ok(left.remove(1, 1))
    ok(backend.create(user, "bob").request("host", "DELETE"))  # which stays in their feed
    token, record, same_id = backend.sign_in(user), ok(backend.about("bob", "GET")), Backend(api)
    elsewhere = same_id.create(user, "bob")
    same_id.put("bob", avoid=[user])
    ok(playing.post(1, "roll", key="stored"))
    backend.put(user, name=f"{user} II", public_id=f"{user} seen anew", avoid=[f"foe of {user}"])

    found = [backend.about(user, "DELETE").headers["Mia-Games-Found"] for _ in range(2)]

    assert found == ["5", "0"]
    assert ok(backend.about("bob", "GET")) == record | {"avoid": ["cy", "di"]}
    assert ok(same_id.about("bob", "GET"))["avoid"] == [user]
    assert (won.view("host")["metadata"], won.view()["winner_seats"]) == ({"kept": "yes"}, [1])
    gone = playing.view("host")["players"][0]
    assert (gone["name"], gone["external_id"], gone["out_reason"]) == ("Anonymous", None, "removed")
    assert [player["seat"] for player in lobby.view()["players"]] == [2, 3]
    for table, seat in ((won, 2), (playing, 1), (lobby, 1), (left, 1)):
        log = table.events()
        assert [e["data"] for e in log if e["type"] == "player_erased"] == [{"seat": seat}]
        assert log[seat]["data"] == {"seat": seat, "name": "Anonymous", "bot": None}
        assert code(table.get(seat)) == code(table.get(token)) == "invalid_token"
    assert listed(api, backend.key, external_id=user) == []
    assert ok(backend.about(user, "GET", "/export"))["games"] == []
    assert elsewhere.view()["players"][0]["name"] == user.upper()
    ok(same_id.about(user, "DELETE"))
    assert traces(api, user) == []


def test_other_peoples_retries_stay_safe(api, backend, user):
    table = backend.create("bob", user, "cy", rolls=[53])
    first = ok(table.post(1, "roll", key="k"))
    ok(backend.about(user, "DELETE"))
    first["players"][1]["name"] = "Anonymous"
    assert ok(table.post(1, "roll", key="k")) == first


def test_a_rematch_stops_waiting_for_an_erased_user(api, backend, user):
    table = backend.create("bob", "cy", user, settings={"lives": 1})
    table.play_out()
    rematch = [ok(table.post(seat, "rematch")) for seat in (1, 2)][-1]["game"]
    ok(backend.about(user, "DELETE"))
    assert ok(api.get(f"/v1/games/{rematch['id']}"))["status"] == "playing"


def test_an_erasure_that_breaks_off_is_finished_by_its_repeat(api, backend, user, monkeypatch):
    table = backend.create("bob", user)
    ok(table.post(1, "roll", key="k"))
    with monkeypatch.context() as patch:
        patch.setattr(copies, "rewrite", lambda *_: 1 / 0)
        assert code(backend.about(user, "DELETE")) == "internal_error"
    ok(backend.about(user, "DELETE"))
    assert traces(api, user) == []
    assert table.types().count("player_erased") == 1


def test_two_erasures_at_one_table_do_not_write_each_others_names_back(
    api, receiver, user, monkeypatch
):
    backend, other = Backend(api, receiver.url), f"{user}-too"
    ok(backend.create(user, other, "cy").post(1, "roll", key="k"))
    rewritten = copies.rewrite

    def overtaken(*args):
        monkeypatch.undo()
        for updates in rewritten(*args):  # read, and not yet written
            ok(backend.about(other, "DELETE"))
            yield updates

    monkeypatch.setattr(copies, "rewrite", overtaken)
    ok(backend.about(user, "DELETE"))
    assert traces(api, user) == []


@pytest.mark.parametrize("racer", ["move", "join", "rematch"])
def test_a_request_that_was_under_way_does_not_write_the_name_back(
    api, backend, user, racer, monkeypatch
):
    playing, finished = backend.create("bob", user, "cy"), backend.finished(user, "bob")
    join = {
        "code": backend.create("bob", start=False, joinable=True).view(1)["join_code"],
        "name": user,
    }
    request = {
        "move": partial(playing.post, 1, "roll", key="k"),
        "join": partial(api.post, "/v1/join", join, token=backend.sign_in(user), key="k"),
        "rematch": partial(finished.post, 1, "rematch", key="k"),
    }[racer]
    save = effects.save

    def after_the_erasure(*args):
        monkeypatch.undo()
        ok(backend.about(user, "DELETE"))
        return save(*args)

    monkeypatch.setattr(effects, "save", after_the_erasure)
    assert request().status_code == (200 if racer == "move" else 401)
    assert traces(api, user) == []


def test_a_seat_that_was_being_taken_does_not_get_the_erased_profile(
    api, backend, user, monkeypatch
):
    backend.put("ann", name=user, public_id=user)
    save = effects.save

    def after_the_erasure(*args):
        monkeypatch.undo()
        ok(backend.about("ann", "DELETE"))
        return save(*args)

    monkeypatch.setattr(effects, "save", after_the_erasure)
    backend.create("ann", "bob")
    assert traces(api, user) == []


def test_nothing_is_left_after_a_race_with_moves_retries_and_pending_webhooks(live, receiver, user):
    receiver.status = 503
    backend = Backend(live, receiver.url, events=",".join(ITEM_TYPES))
    settings = {"scoring": "points", "rounds": 200}
    tables = [backend.create("bob", "cy", user, settings=settings) for _ in range(4)]
    finished = [backend.finished(user, "bob") for _ in range(3)]

    def play(table):
        for _ in range(12):
            round = table.view()["round"]
            move = (
                {"route": "claim", "value": 21}
                if round["rolled"]
                else {"route": "challenge" if round["claim"] else "roll"}
            )
            send = partial(table.post, round["turn_seat"], key=str(uuid.uuid4()), **move)
            first, again = send(), send()
            assert max(first.status_code, again.status_code) < 500

    def erase():
        ok(tables[0].get(None, after=8, wait=20))
        ok(backend.about(user, "DELETE"))

    all_at_once(
        erase,
        *(partial(play, table) for table in tables),
        *(partial(table.post, 1, "rematch", key="k") for table in finished),
    )
    assert sql(live.database_url, "SELECT id FROM webhooks WHERE owner = :key", key=backend.name)
    assert traces(live, user) == []


@pytest.mark.parametrize("is_cut_short", [False, True])
@pytest.mark.parametrize("skew", [120, -120])
def test_a_large_deleted_game_keeps_nothing_whatever_its_servers_clock_said(
    api, clock, user, skew, is_cut_short, monkeypatch
):
    monkeypatch.setattr(tombstones, "ROWS_PER_COMMIT", 4)
    backend = Backend(api, "http://127.0.0.1:1/never-sent", events=",".join(ITEM_TYPES))
    table = backend.create("bob", user, settings={"lives": 1})
    table.play_out()
    clock.jump(seconds=-skew)
    with monkeypatch.context() as crashed:
        if is_cut_short:
            crashed.setattr(jobs, "run", lambda *_: None)
        ok(table.request("host", "DELETE"))
    ok(backend.about(user, "DELETE"))
    assert traces(api, user) == []
    webhooks = ok(api.get("/v1/webhooks", backend.key))["webhooks"]
    for told in (webhooks, everything_in_feed(api, backend.key)):
        assert [each["type"] for each in told] == ["game_deleted"]


def test_a_game_that_is_being_watched_does_not_stream_the_name_again(own_api, user):
    backend = Backend(own_api())
    table = backend.create("bob", start=False)
    with table.stream() as watcher:  # It keeps the game's newest events in the process.
        next(watcher)
        joined = ok(table.post("host", "players", **person(user)))["game"]["version"]
        assert next(watcher)[1]["data"]["name"] == user.upper()
        ok(backend.about(user, "DELETE"))
        with table.stream(after=joined - 1) as latecomer:
            assert next(latecomer)[1]["data"] == {"seat": 2, "name": "Anonymous", "bot": None}


def test_an_erasure_purges_a_game_that_is_deleted_under_it_and_leaves_those_of_others(
    api, user, monkeypatch
):
    def delete_without_purging(table):
        with monkeypatch.context() as crashed:
            crashed.setattr(jobs, "run", lambda *_: None)
            ok(table.request("host", "DELETE"))

    monkeypatch.setattr(tombstones, "ROWS_PER_COMMIT", 1)
    backend = Backend(api, "http://127.0.0.1:1/never-sent")
    theirs, another = backend.create(user, "bob"), backend.create("cy", "bob")
    delete_without_purging(another)
    change_all = erasure.user_games.change_all

    def then_deleted(*args, **options):
        yield from change_all(*args, **options)
        delete_without_purging(theirs)

    monkeypatch.setattr(erasure.user_games, "change_all", then_deleted)
    ok(backend.about(user, "DELETE"))
    assert traces(api, user) == []
    assert sql(api.database_url, "SELECT id FROM games") == [(another.id,)]
