"""A handler shares its commit with the change, and no table is left out of an erasure."""

import pytest
from sqlalchemy import select

from mia_api.core import jobs
from mia_api.db import tables
from mia_api.db.writes import Insert, Update
from tests.support.api import code, ok
from tests.support.backend import Backend
from tests.support.database import sql

pytestmark = pytest.mark.databases("sqlite", "postgres")

# With their columns, so that whoever adds one must think again.
CANNOT_HOLD_A_USER = {
    "address_quotas": "day address_hash bytes",  # A user's requests are not counted there.
    "api_keys": "name key_hash webhook_url webhook_secret created_at revoked_at token_generation "
    "webhook_types webhook_stopped_at old_key_hash old_key_until old_secret old_secret_until "
    "game_token_generation last_used_at old_key_last_used_at variables",
    "game_metadata": "game_id pairs",  # It is the backend's own, and is kept.
    "guards": "id version",  # An id has four hex digits of a hash, which many users share.
    "holds": "presence_id worker",
    "notices": "id message",
    "ladder_counts": "owner ladder rating entries",
    "moved_seats": "old_id old_seat game_id seat moved_at",
    "rated_tables": "game_id version queue lowest highest free_seats created_at match_at",
    "presence": "id game_id is_away due_at",
    "retired_secrets": "hash",
    "rolls": "game_id seq seat value",
    "workers": "id leased_until",
}
ERASED = {
    *("avoids", "bans", "events", "feed", "games", "jobs", "profiles", "replies", "seats"),
    *("ladder_entries", "user_tokens", "user_totals", "webhooks"),
}


def test_every_table_is_erased_with_a_user_or_cannot_hold_one():
    others = {
        name: " ".join(table.c.keys())
        for name, table in tables.metadata.tables.items()
        if name not in ERASED
    }
    assert others == CANNOT_HOLD_A_USER


@pytest.mark.parametrize("by", ["erasing", "merging"])
def test_no_table_that_is_said_to_be_erased_keeps_an_id(api, receiver, monkeypatch, by):
    def find_holders():
        return {
            name
            for name, table in tables.metadata.tables.items()
            for row in api.service.database.rows(select(table))
            if "zelda" in repr(tuple(row))
        }

    backend = Backend(api, receiver.url)
    ok(backend.finished("zelda", "bob", ladder="main").remove("host", 1, ban=True))
    ok(backend.create("zelda", "bob", start=False).post("host", "start", key="stored"))
    backend.put("zelda", name="Zelda", avoid=["bob"])
    with monkeypatch.context() as crashed:
        crashed.setattr(jobs, "run", lambda *_: None)
        backend.sign_in("zelda")
        backend.put("zelda", name="Zelda II")
    assert find_holders() == ERASED - {"events"}  # which holds only names
    ok(backend.about("zelda", "DELETE") if by == "erasing" else backend.merge("zelda", into="ann"))
    assert find_holders() == set()


def test_what_reacts_to_an_event_is_saved_with_it_or_not_at_all(api):
    def note_the_event(work, _room, events):
        work.writes.append(Insert(tables.guards, {"id": events[0].type, "version": 0}))

    def lose_the_race(work, *_):
        work.writes.append(Update(tables.games, {"id": "no such game"}, {}))

    table = api.create()
    api.service.on_change = [note_the_event]
    ok(table.post(1, "roll"))
    api.service.on_change = [note_the_event, lose_the_race]
    assert code(table.post(1, "claim", value=53)) == "unavailable"
    assert sql(api.database_url, "SELECT id FROM guards") == [("rolled",)]
    assert table.types()[-1] == "rolled"
