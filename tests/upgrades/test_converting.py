"""The migration that brings every release's games into one stored form."""

import json
from contextlib import closing, suppress
from functools import partial
from itertools import count

import msgspec
import pytest
from sqlalchemy import event

from mia_api.db import tables
from mia_api.db.migrations import migrate
from mia_api.games.room import StoredRoom
from tests.support.api import Api, Table, code, ok
from tests.support.backend import listed
from tests.support.commands import mia_api
from tests.support.database import migrated, opened, sql
from tests.support.server import Server
from tests.support.waiting import all_at_once
from tests.upgrades import dumps
from tests.upgrades.old_servers import check_out, on_old_servers

pytestmark = pytest.mark.databases("sqlite", "postgres")


def read_all(url):
    """A default may be written out or left out, so JSON is compared as it is read."""
    readers = {"room": partial(msgspec.json.decode, type=StoredRoom)}
    readers |= dict.fromkeys(("data", "body", "pairs"), json.loads)
    with opened(url) as database:
        return {
            name: [
                {
                    column: readers.get(column, repr)(value)
                    for column, value in row._asdict().items()
                }
                for row in database.rows(table.select().order_by(*table.primary_key))
            ]
            for name, table in tables.metadata.tables.items()
        }


@pytest.fixture
def load(new_database, dialect):
    """Makes a database from SQL text, or from a release's dump."""

    def make(text=None, *, release=None):
        text = text or (dumps.FOLDER / release / f"{dialect}.sql").read_text(encoding="utf-8")
        dumps.load(url := new_database(dialect, empty=True), text)
        return url

    return make


@pytest.fixture
def old_server(empty_database_url, stack):
    """Starts a release, and gives a client of it with a `key`."""

    def start(release):
        code = check_out(release)
        made = mia_api(empty_database_url, "keys", "create", "app", **code)
        server = stack.enter_context(closing(Server(empty_database_url, workers=1, **code)))
        api = Api(server.url, check=lambda _: None)
        api.database_url, api.server = empty_database_url, server
        api.key = json.loads(made.stdout)["key"]
        return api

    return start


def play_every_kind_of_game(api):
    users = [{"name": name, "external_id": name} for name in ("ann", "bob", "cy")]
    create = partial(api.create, api_key=api.key, settings={"lives": 1, "blind_pass": "higher"})
    for _ in range(2):
        table = create([*users, {"bot": "easy", "external_id": "ann-bot"}], metadata={"a": "b"})
        ok(table.remove("host", 2))
        table.play_out()
    ok(table.remove(1, 1))
    clocked = create(users, test={})
    while ok(clocked.post("host", "timeout"))["status"] == "playing":
        pass
    playing = create(users)
    playing.claims(1, 53)
    ok(playing.post(2, "pass", value=54))
    ok(playing.post(3, "players/3/token"))
    lobby = {"start": False, "joinable": True}
    create(users[:1], **lobby)
    create(users[:1], test={}, **lobby)
    create(users[:2], **lobby, settings={"max_players": 2})
    ok(create(users[:1], **lobby).remove(1, 1))


@on_old_servers
def test_1_0_0s_games_end_up_alike_whether_they_come_directly_or_by_way_of_1_2_0(old_server, load):
    play_every_kind_of_game(old := old_server("1.0.0"))
    old.server.stop()
    stepwise = load(dumps.dump(old.database_url))
    assert mia_api(stepwise, "migrate", **check_out("1.2.0")).returncode == 0

    direct = read_all(migrated(old.database_url))
    for name, rows in read_all(migrated(stepwise)).items():
        for one, other in zip(direct[name], rows, strict=True):
            assert one == other
    assert [each["games"] for each in direct["user_totals"]] == ["2"] * 3


@on_old_servers
@pytest.mark.parametrize("release", ["1.0.0", "1.2.0"])
def test_a_server_that_is_left_running_is_not_ready_and_changes_nothing(old_server, release):
    table = (old := old_server(release)).create()
    before = read_all(migrated(old.database_url))
    for response in (old.get("/readyz"), old.post("/v1/games"), table.post(1, "roll")):
        assert response.is_server_error
    assert read_all(old.database_url) == before


@on_old_servers
def test_what_only_1_1_0_stored_is_completed(old_server, api_on):
    old, sign_in = old_server("1.1.0"), "/v1/user/tokens?external_id=ann"
    new, deserted, half = (old.create(n, start=False, visibility="public") for n in (0, 1, 2))
    for table in (deserted, half):
        ok(table.remove(1, 1))
    first, half_erased = ok(old.post(sign_in, token=old.key, key="once")), old.create()
    old.server.stop()
    tombstone = "UPDATE games SET status = 'deleted', visibility = 'deleted', state = '{}'"
    sql(old.database_url, f"{tombstone} WHERE id = :id", id=half_erased.id)

    api = api_on(migrated(old.database_url))
    assert listed(api, None, has_room=True) == [half.id, new.id]
    again = ok(api.post(sign_in, token=old.key, key="once"))
    assert (again["token"], again["may"]) == (first["token"], ["join", "quick_play", "rematch"])
    api.tick("jobs")
    assert half_erased.id not in dumps.dump(api.database_url)
    assert code(Table(api, half_erased.created).get()) == "game_not_found"
    ok(Table(api, half.created).get())


@pytest.fixture
def load_many(load):
    """1.0.0's dump, with so many copies of its games that they take several commits."""

    def make():
        url = load(release="1.0.0")
        numbers = "WITH RECURSIVE n(i) AS (SELECT 100 UNION ALL SELECT i + 1 FROM n WHERE i < 199)"
        others = "version, status, visibility, owner, NULL, created_at, updated_at, deadline, state"
        sql(url, f"INSERT INTO games {numbers} SELECT id || i, {others} FROM games, n")
        sql(
            url,
            f"INSERT INTO events {numbers} SELECT game_id || i, seq, type, at, data FROM events, n",
        )
        return url

    return make


class Stopped(Exception):
    pass


def migrate_until(url, most_commits):
    """It is stopped with all of one more transaction done, but for its commit."""
    with opened(url) as database:
        commits = count()

        @event.listens_for(database.engine, "commit")
        def stop(_connection):
            if next(commits) == most_commits:
                raise Stopped

        migrate(database)


def test_a_migration_that_is_stopped_again_and_again_goes_on_and_ends_as_a_whole_one(
    load_many, api_on
):
    url, left = load_many(), []
    for most_commits in [3] * 4 + list(range(4, 20)):
        with suppress(Stopped):
            migrate_until(url, most_commits)
            break
        if sql(url, "SELECT * FROM alembic_version") == [("0013",)]:
            left += sql(url, "SELECT count(*) FROM games WHERE format < 3")[0]
            assert api_on(url).get("/readyz").status_code == 503
    assert left[0] > left[1] > 0 == left[-1]
    assert read_all(url) == read_all(migrated(load_many()))


def test_several_processes_can_convert_at_once(load_many):
    url = load_many()
    runs = all_at_once(*[partial(mia_api, url, "migrate")] * 3)
    assert [run.returncode for run in runs] == [0] * 3, [run.stderr for run in runs]
    assert read_all(url) == read_all(migrated(load_many()))


@pytest.mark.parametrize(
    "damage", ["UPDATE games SET state = '{' WHERE id", "DELETE FROM events WHERE game_id"]
)
def test_a_damaged_game_is_named_and_the_rest_follow_once_it_is_deleted(load, damage):
    url = load(release="1.0.0")
    [(id,)] = sql(url, "SELECT id FROM games WHERE owner IS NOT NULL")
    sql(url, "UPDATE replies SET body = '{'")
    sql(url, f"{damage} = :id", id=id)
    done = mia_api(url, "migrate")
    assert (done.returncode, f"the game {id} is damaged" in done.stderr) == (1, True)
    sql(url, "DELETE FROM games WHERE id = :id", id=id)
    assert mia_api(url, "migrate").returncode == 0


def test_a_merge_that_had_handed_its_games_over_still_rewrites_their_copies(old_server, api_on):
    old = old_server("1.2.0")
    players = [{"name": "Guest", "external_id": "guest-7"}, {"name": "Bob", "external_id": "bob"}]
    old.create(players, api_key=old.key)
    ok(old.post("/v1/user/merge?external_id=ann", {"from": "guest-7"}, token=old.key))
    old.server.stop()
    # This is what it leaves if it is killed between its two steps.
    url = old.database_url
    sql(url, "UPDATE feed SET external_id = 'guest-7' WHERE external_id = 'ann'")
    columns = "id, kind, owner, subject, target, leased_until"
    sql(
        url, f"INSERT INTO jobs ({columns}) VALUES ('j', 'merge_users', 'app', 'guest-7', 'ann', 0)"
    )
    assert "guest-7" in dumps.dump(url)

    assert mia_api(url, "migrate").returncode == 0
    assert sql(url, "SELECT external_id FROM seats WHERE has_old_copies") == [("ann",)]
    api_on(url).tick("jobs")
    assert "guest-7" not in dumps.dump(url)


@on_old_servers
def test_a_stored_response_gets_the_ladders_fields_and_its_text_stays_as_it_was(old_server, api_on):
    old, names = old_server("1.2.0"), ['"invited":false', 'x","users_only":true']
    body = {"players": [{"name": name} for name in names], "users_only": True}
    body["labels"] = {"invited": "true", 'a"users_only': "false"}
    first = ok(old.post("/v1/games", body, token=old.key, key="k"))["game"]
    old.server.stop()

    api = api_on(migrated(old.database_url))
    again = ok(api.post("/v1/games", body, token=old.key, key="k"))["game"]

    players = [each | {"rating": None, "rating_change": None} for each in first["players"]]
    assert again == first | {"ladder": None, "players": players}
