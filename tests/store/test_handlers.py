"""What a feature registers is run, and no table is left out of an erasure."""

import pytest
from sqlalchemy import select

from mia_api.core import jobs
from mia_api.db import tables
from mia_api.db.writes import Insert, Update
from mia_api.handlers import HANDLERS, UserData
from tests.support.api import code, ok
from tests.support.backend import Backend
from tests.support.database import sql

pytestmark = pytest.mark.databases("sqlite", "postgres")

# With their columns, so that whoever adds one must think again.
CANNOT_HOLD_A_USER = {
    "address_quotas": "day address_hash bytes",  # A user's requests are not counted there.
    "api_keys": "name key_hash webhook_url webhook_secret created_at revoked_at token_generation "
    "webhook_types webhook_stopped_at old_key_hash old_key_until old_secret old_secret_until "
    "game_token_generation",
    "compatibility": "revision oldest_revision probed_at",
    "game_metadata": "game_id pairs",  # It is the backend's own, and is kept.
    "guards": "id version",  # An id has four hex digits of a hash, which many users share.
    "holds": "presence_id worker",
    "notices": "id message",
    "presence": "id game_id is_away due_at",
    "rolls": "game_id seq seat value",
    "workers": "id leased_until",
}
COVERED = {name for data in HANDLERS.user_data for name in data.tables}


def test_every_table_that_can_hold_a_user_has_a_handler_that_erases_them():
    assert all(data.erase or data.erase_in_steps for data in HANDLERS.user_data)
    others = {
        name: " ".join(table.c.keys())
        for name, table in tables.metadata.tables.items()
        if name not in COVERED
    }
    assert others == CANNOT_HOLD_A_USER


@pytest.mark.parametrize("by", ["erasing", "merging"])
def test_no_table_that_is_said_to_be_covered_keeps_an_id(api, receiver, monkeypatch, by):
    def find_holders():
        return {
            name
            for name, table in tables.metadata.tables.items()
            for row in api.service.database.rows(select(table))
            if "zelda" in repr(tuple(row))
        }

    backend = Backend(api, receiver.url)
    ok(backend.finished("zelda", "bob").remove("host", 1, ban=True))
    ok(backend.create("zelda", "bob", start=False).post("host", "start", key="stored"))
    backend.put("zelda", name="Zelda", avoid=["bob"])
    with monkeypatch.context() as crashed:
        crashed.setattr(jobs, "run", lambda *_: None)
        backend.sign_in("zelda")
        backend.put("zelda", name="Zelda II")
    assert find_holders() == COVERED - {"events"}  # which holds only names
    ok(backend.about("zelda", "DELETE") if by == "erasing" else backend.merge("zelda", into="ann"))
    assert find_holders() == set()


def note(work, text):
    work.writes.append(Insert(tables.compatibility, {"revision": text, "oldest_revision": "note"}))


def notes(api):
    rows = sql(
        api.database_url, "SELECT revision FROM compatibility WHERE oldest_revision = 'note'"
    )
    return [text for (text,) in rows]


def lose_the_race(work, *_):
    work.writes.append(Update(tables.games, {"id": "no such game"}, {}))


def test_what_reacts_to_an_event_is_saved_with_it_or_not_at_all(api):
    def note_the_event(work, room):
        note(work, room.game.news[0].type)

    table = api.create()
    api.service.handlers = HANDLERS._replace(on_events=[note_the_event])
    ok(table.post(1, "roll"))
    api.service.handlers = HANDLERS._replace(on_events=[note_the_event, lose_the_race])
    assert code(table.post(1, "claim", value=53)) == "unavailable"
    assert notes(api) == ["rolled"] == table.types()[-1:]


def test_a_feature_adds_to_the_export_and_to_the_commit_that_begins_an_erasure(own_api):
    backend = Backend(api := own_api(check=lambda _: None))  # The contract has no such field.
    table, token = backend.create("ann", "bob"), backend.sign_in("ann")
    feature = UserData(
        [],
        erase=lambda work, user: note(work, user.external_id),
        export=lambda _call, user, *_: {"shoe": f"{user.external_id}'s"},
    )
    api.service.handlers = HANDLERS._replace(user_data=[*HANDLERS.user_data, feature])
    page = ok(backend.about("ann", "GET", "/export"))
    assert (page["shoe"], len(page["games"])) == ("ann's", 1)
    ok(backend.about("bob", "DELETE"))

    api.service.handlers.user_data.append(UserData([], erase=lose_the_race))
    assert code(backend.about("ann", "DELETE")) == "unavailable"
    ok(table.get(token))
    assert notes(api) == ["bob"]
