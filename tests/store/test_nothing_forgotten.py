"""What is added to the game must not be lost, leaked or allowed by default."""

import json
import logging
from typing import get_args

import pytest
from msgspec.structs import asdict, fields, replace

from mia_api.core import payloads
from mia_api.errors import Code
from mia_api.games import access, effects, views
from mia_api.games.actions import lookups
from mia_api.games.room import Room
from mia_api.logs import log
from mia_api.rules import legal
from mia_api.rules.settings import Settings
from mia_api.rules.state import Cup
from mia_api.rules.values import Roll
from mia_api.web.catalogue import CATALOGUE
from tests.rules.table import Table
from tests.support.api import code, ok
from tests.support.backend import Backend, person
from tests.support.contract import DOCUMENT
from tests.support.database import sql


def another_value(name, default):
    asked = DOCUMENT["components"]["schemas"]["SettingsChange"]["properties"][name]
    if isinstance(default, bool):
        return not default
    if name.endswith("_roll"):
        return {"toast_roll": 32, "reverse_roll": 31}[name]
    if isinstance(default, int):
        return next(n for n in (asked["minimum"], asked["maximum"]) if n != default)
    choices = DOCUMENT["components"]["schemas"][asked["anyOf"][0]["$ref"].rpartition("/")[2]]
    return next(each for each in choices["enum"] if each != default)


def test_every_setting_can_be_set_and_survives_being_stored(api):
    settings = {name: another_value(name, value) for name, value in Settings().by_name().items()}
    assert api.create(start=False, settings=settings).view()["settings"] == settings


def test_every_field_of_a_room_survives_being_stored(own_api, monkeypatch):
    api, saved, save = own_api(), {}, effects.save

    def save_and_keep(work, room):
        saved[room.id] = save(work, room)
        return saved[room.id]

    monkeypatch.setattr(effects, "save", save_and_keep)
    backend = Backend(api)
    backend.put("ann", public_id="an-avatar")
    backend.create("ann", {"bot": "hard"}, rolls=[31, 42], metadata={"a": "b"}).claims(1, 43)
    party = {"show_mia": "all_others", "reverse_roll": 31}
    table = backend.create("a", "b", "c", rolls=[21, 31], settings=party)
    for seat in (1, 2):
        table.shows(seat)
    backend.finished("gone", "bob")
    ok(backend.about("gone", "DELETE"))
    backend.create("ann", "bob", open_dice=True, settings={"turn_seconds": 60})
    backend.create("ann", "bob", settings={"turn_seconds": 15})
    lobby = backend.create("ann", start=False, joinable=True, start_when_full=True)
    ok(api.post("/v1/join", {"code": lobby.view(1)["join_code"], "name": "Bob"}))
    ok(backend.finished("ann", "bob", "cy").post(1, "rematch"))
    ok(api.post("/v1/quick-play", {"name": "Ann", "labels": {"league": "gold"}}))
    backend.finished("ann", "bob", ladder="main")
    ok(api.post("/v1/quick-play", person("ann") | {"ladder": "main"}, token=backend.key))
    settings = {"turn_seconds": 600, "away_seconds": 60, "remind_seconds": 9, "reactions": True}
    table = backend.create(
        "a", "b", "c", start=False, settings=settings, lobby_seconds=60, rematch=False
    )
    ok(table.remove("host", 3, ban=True))
    ok(table.remove("host", ok(table.post("host", "players", bot="easy"))["seat"]))
    ok(table.post("host", "start"))
    ok(table.post(1, "reactions", reaction="hello"))
    api.advance(seconds=20)

    for room in saved.values():
        loaded = access.load(api.service.database, room.id)
        expected = replace(room, game=replace(room.game, news=()), new_rolls=(), as_loaded=None)
        assert asdict(replace(loaded, as_loaded=None)) == asdict(expected)
    never_set = {
        field.name
        for field in fields(Room)
        if all(getattr(room, field.name) in (field.default, {}) for room in saved.values())
    }
    assert never_set == {"token_generation"}  # It is set only in what is stored.


def restore(api, table, change):
    [(state,)] = sql(api.database_url, "SELECT room FROM games WHERE id = :id", id=table.id)
    state = json.dumps(change(json.loads(state)))
    sql(api.database_url, "UPDATE games SET room = :state WHERE id = :id", state=state, id=table.id)


def test_a_setting_that_a_stored_game_lacks_has_its_default(api):
    table = api.create(settings={"lives": 2})
    restore(api, table, lambda state: state | {"game": state["game"] | {"settings": {"lives": 2}}})
    assert table.view()["settings"] == Settings(lives=2).by_name()


@pytest.mark.parametrize(
    "change",
    [
        lambda state: state | {"format": 4},
        lambda state: state | {"newer": 1},
        lambda state: state | {"game": state["game"] | {"settings": {"newer": 1}}},
    ],
    ids=["format", "field", "setting"],
)
def test_a_game_that_a_newer_release_has_stored_is_not_misread(api, change):
    table = api.create()
    restore(api, table, change)
    assert code(table.post(1, "roll")) == "internal_error"


def test_an_action_without_a_rule_is_not_legal():
    with pytest.raises(AssertionError):
        legal.check(Table().claims(53).game, 2, legal.Move("peek"))


def test_an_event_without_a_public_form_is_not_shown():
    with pytest.raises(AssertionError):
        views.event_data(Cup(Roll(53), seen_by=1))


def test_a_roll_cannot_be_logged():
    with pytest.raises(TypeError):
        log("careless", logging.ERROR, cup=Cup(Roll(53), seen_by=1))


def test_every_code_is_in_the_catalogue():
    assert set(get_args(Code)) == CATALOGUE.keys()


def test_a_route_that_does_not_identify_its_caller_answers_nobody(api, monkeypatch):
    table = api.create()
    monkeypatch.setattr(lookups, "settings", lambda *_: {"secret": 1})
    assert code(table.get("host", "settings")) == "internal_error"


@pytest.mark.parametrize(("metadata", "stored"), [({"a": "b"}, True), ({}, {}), (None, None)])
def test_only_a_games_metadata_is_left_out_of_a_stored_answer(metadata, stored):
    game = {"players": [{"name": '"metadata":{"a":"b"}'}], "labels": {"a": "b"}}
    text = payloads.dump_without_metadata({"game": game | {"metadata": metadata}})
    assert json.loads(text) == {"game": game | {"metadata": stored}}
