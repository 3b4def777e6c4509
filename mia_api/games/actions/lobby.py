"""Making, listing, setting up and erasing games."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from mia_api.core import tokens
from mia_api.core.callers import HOST, SPECTATOR
from mia_api.core.service import Call
from mia_api.core.unit_of_work import UnitOfWork, current
from mia_api.core.writing import write
from mia_api.errors import Refusal
from mia_api.games import access, join_codes, views
from mia_api.games.actions.seats import NewPlayer, seat_player
from mia_api.games.dice import with_chance
from mia_api.games.room import Room, Script, Visibility
from mia_api.games.store import erasing, queries
from mia_api.games.store.queries import Position
from mia_api.games.views import Json
from mia_api.rules import lobby
from mia_api.rules.settings import Settings


def new_room(settings: Settings, visibility: Visibility, host_hash: str, now: datetime) -> Room:
    id = f"g_{secrets.token_hex(16)}"
    return Room(id, lobby.new_game(settings), visibility, host_hash, now, now)


def started(room: Room) -> Room:
    return with_chance(room, lambda game, chance: lobby.start(game, chance.random()))


@write
def create(
    work: UnitOfWork,
    *,
    players: Sequence[NewPlayer] = (),
    settings: Settings = Settings(),  # noqa: B008 (it is frozen)
    start: bool = False,
    visibility: Visibility = "unlisted",
    joinable: bool | None = None,
    test: Script | None = None,
    metadata: Mapping[str, str] | None = None,
) -> Json:
    owner = access.key_of(work.call)
    if owner is None:
        if work.service.config.require_key:
            detail = "On this server, only an API key can create a game."
            raise Refusal("missing_token", detail, needed=["api_key"])
        work.service.limits.admit_new_game(work.call.address)
    if joinable is None:
        joinable = owner is None

    host_token = work.mint.token(tokens.HOST)
    room = replace(
        new_room(settings, visibility, tokens.digest(host_token), work.now),
        owner=owner,
        join_code=join_codes.new() if joinable else None,
        script=test,
        metadata=metadata or {},
    )
    player_tokens = []
    for player in players:
        room, seat, token = seat_player(work, room, player)
        if token:
            player_tokens.append({"seat": seat, "token": token})
    game = views.game(work.keep(started(room) if start else room), HOST)
    return {"game": game, "host_token": host_token, "player_tokens": player_tokens}


@write
def start(work: UnitOfWork, game_id: str) -> Json:
    room, caller = work.open(game_id)
    caller.require_host()
    return views.game(work.keep(started(room)), caller)


def settings(call: Call, game_id: str) -> Json:
    room = current(call.service, game_id)
    access.identify(call, room)
    return views.settings(room.game.settings)


@write
def change_settings(work: UnitOfWork, game_id: str, changes: Mapping[str, Any]) -> Json:
    room, caller = work.open(game_id)
    caller.require_host()
    game = lobby.change_settings(room.game, room.game.settings.changed(**changes))
    return views.settings(work.keep(replace(room, game=game)).game.settings)


def erase(call: Call, game_id: str) -> None:
    access.identify(call, current(call.service, game_id)).require_host()
    erasing.erase(call.service.database, game_id)


def listing(
    call: Call,
    *,
    status: str | None = None,
    external_id: str | None = None,
    cursor: Position | None = None,
    limit: int = 20,
) -> Json:
    owner = access.key_of(call)
    caller = HOST if owner else SPECTATOR
    caller.require(bool(owner) or external_id is None, "key", what="an API key")
    rooms = queries.newest_first(
        call.service.database,
        owner=owner,
        status=status,
        external_id=external_id,
        before=cursor,
        limit=limit + 1,
    )
    page = rooms[:limit]
    return {
        "games": [views.game(room, caller) for room in page],
        "next_cursor": str(Position(page[-1].created_at, page[-1].id)) if rooms[limit:] else None,
    }
