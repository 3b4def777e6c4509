"""Games that 1.2.0 left in every state that matters for results, bans and listings."""

import json
from contextlib import closing

import pytest

from tests.support.api import Api, Table, code, ok
from tests.support.backend import everything_in_feed, listed, person
from tests.support.commands import mia_api
from tests.support.database import sql
from tests.support.server import Server
from tests.upgrades.old_servers import check_out, on_old_servers

pytestmark = on_old_servers

CLOCK = {"turn_seconds": 3600, "blind_pass": "higher", "max_timeouts": 5}
PUBLIC = {"start": False, "visibility": "public"}


@pytest.fixture
def old(empty_database_url):
    with closing(Server(empty_database_url, workers=1, **check_out("1.2.0"))) as server:
        api = Api(server.url, check=lambda _: None)
        api.database_url, api.server = empty_database_url, server
        yield api


@pytest.fixture
def upgrade(old, api_on):
    def run():
        old.server.stop()
        assert mia_api(old.database_url, "migrate").returncode == 0
        return api_on(old.database_url)

    return run


def test_only_a_game_that_is_still_unplayed_can_be_aborted(old, upgrade):
    tables = {name: old.create(rolls=[21] * 9, settings=CLOCK) for name in ("idle", "over")}
    for move in ("roll", "pass", "challenge"):
        table = tables[move] = old.create(rolls=[21] * 9, settings=CLOCK)
        ok(table.post("host", "timeout"))
        ok(table.post(2, move, **{"value": 53} if move == "pass" else {}))
    tables["away"] = old.create(settings={"away_seconds": 600})
    for _ in range(2):
        ok(tables["idle"].post("host", "timeout"))
    while ok(tables["over"].post("host", "timeout"))["status"] == "playing":
        pass

    api = upgrade()
    api.advance(days=1)
    games = {name: Table(api, table.created).view() for name, table in tables.items()}
    assert {name for name, game in games.items() if not game["winner_seats"]} == {"idle", "away"}
    assert {game["status"] for game in games.values()} == {"finished"}


def test_the_listings_leave_out_what_they_would_today(old, upgrade, clock):
    fresh, worn_out = old.create(**PUBLIC), old.create(**PUBLIC)
    expiring = old.create(lobby_seconds=3600, **PUBLIC)
    old.create(rolls=[21], labels={"script": "null"}, **PUBLIC)
    wear_out = "UPDATE games SET version = 2000, state = replace(state, :was, :now) WHERE id = :id"
    joins = {"was": '"player_joined":2', "now": '"player_joined":1000'}
    sql(old.database_url, wear_out, id=worn_out.id, **joins)

    api = upgrade()
    assert listed(api, None, order="updated") == [expiring.id, worn_out.id, fresh.id]
    for hours, tables in ((0, [expiring, fresh]), (2, [fresh]), (23, [])):
        clock.jump(hours=hours)
        assert listed(api, None, has_room=True) == [table.id for table in tables]


def test_an_earlier_ban_has_all_of_todays_effects(old, upgrade, receiver):
    flags = ("--webhook", receiver.url, "--events", "game_deleted")
    made = mia_api(old.database_url, "keys", "create", "app", *flags, **check_out("1.2.0"))
    key, users, receiver.status = json.loads(made.stdout)["key"], ("ann", "troll", "cy"), 503
    playing, lobby, spared, deleted = (
        old.create(list(map(person, users)), api_key=key, start=start, joinable=True)
        for start in (True, False, False, False)
    )
    for table in (playing, lobby):
        ok(table.remove("host", 2, ban=True))
    ok(deleted.request("host", "DELETE"))

    api, receiver.status = upgrade(), 200
    ann, troll = (ok(api.post(f"/v1/user/tokens?external_id={u}", token=key)) for u in users[:2])
    assert code(api.get(playing.path, troll["token"])) == "banned"
    assert listed(api, troll["token"]) == [spared.id]
    assert listed(api, ann["token"]) == [spared.id, lobby.id, playing.id]
    assert [ok(api.get(each.path))["users_only"] for each in (lobby, spared)] == [True, False]

    api.advance(minutes=1)
    assert everything_in_feed(api, key)[-1]["reason"] is None
    assert [each["data"]["reason"] for each in receiver.accepted()] == [None]
