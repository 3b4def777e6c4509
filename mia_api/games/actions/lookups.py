"""Reads that never wait: a game's settings, statistics and rolls, and listings of games."""

from collections.abc import Collection
from datetime import datetime
from typing import get_args

from mia_api.auth.callers import HOST, KEY_OR_USER, NOBODY, Caller
from mia_api.core.call import Call
from mia_api.core.paging import Order, PageCursor
from mia_api.core.payloads import Json
from mia_api.errors import wrong_parameter
from mia_api.games import access, dice, views
from mia_api.games.room import Room
from mia_api.games.store import listings, own_rolls, queries
from mia_api.games.store.listings import Listing
from mia_api.rules.state import Status


def settings(call: Call, game_id: str) -> Json:
    room, _ = access.enter(call, game_id)
    return views.settings(room.game.settings)


def statistics(call: Call, game_id: str) -> Json:
    room, _ = access.enter(call, game_id)
    seats = (player.seat for player in room.game.players)
    return {"players": [{"seat": seat, **room.statistics.of(seat).show()} for seat in seats]}


def rolls(call: Call, game_id: str, after: int, limit: int) -> Json:
    room, _ = access.enter(call, game_id)
    dice.require_open(room)
    room.game.require("finished")
    found = queries.rolls_after(call.service.database, room.id, after, limit + 1)
    shown = [views.shown_roll(*row) for row in found]
    return {"rolls": shown[:limit], "has_more": len(shown) > limit}


def list_own_rolls(call: Call, game_id: str, after: int, limit: int) -> Json:
    room, caller = access.enter(call, game_id)
    seat = caller.own_seat
    found = own_rolls.read(call.service.database, room, seat, after, limit + 1)
    return {
        "rolls": views.own_rolls(found, seat)[:limit],
        "has_more": len(found) > limit,
        "complete": room.has_all_rolls_of(seat),
    }


def list_games(
    call: Call,
    *,
    limit: int,
    has_room: bool,
    to_act: bool,
    order: Order,
    statuses: Collection[Status] = (),
    external_id: str | None = None,
    cursor: PageCursor | None = None,
    finished_after: datetime | None = None,
) -> Json:
    owner = call.identify_key()
    if owner is None and external_id is not None:
        KEY_OR_USER.check(NOBODY)
    external_id = call.name_user(external_id)
    if owner is None and order == "finished":
        why = "Listing games by their finish time needs an API key or a user token."
        raise wrong_parameter("finished_after" if finished_after else "order", why)
    if order == "updated" and owner and external_id is None:
        why = "With an API key, order=updated also needs external_id."
        raise wrong_parameter("order", why)
    for parameter, is_given in (("to_act", to_act), ("order", order == "deadline")):
        if is_given and external_id is None:
            raise wrong_parameter(parameter, "Needs a user token, or an API key and external_id.")
    if cursor and cursor.order != order:
        raise wrong_parameter("cursor", "Comes from a request with a different order.")

    wanted = set(statuses or get_args(Status))
    if has_room:
        wanted &= {"lobby"}
    if to_act or order == "deadline":
        wanted &= {"playing"}
    if order == "finished":
        wanted &= {"finished"}
    kind = Listing("key" if owner else "everyone", tuple(sorted(wanted)), has_room, to_act, order)
    if external_id is not None:
        kind = kind._replace(of="user" if call.user else "external_id")
    elif owner is None:
        # A test game's host knows its dice, so only a server for tests offers one to strangers.
        kind = kind._replace(with_tests=call.service.config.is_temporary)
    elif len(wanted) == len(get_args(Status)):
        kind = kind._replace(statuses=())

    def caller_in(room: Room) -> Caller:
        return access.as_user(room, call.user) if call.user else HOST if owner else NOBODY

    database, name = call.service.database, owner.name if owner else None
    rooms = []
    if wanted:
        now = call.service.clock.now()
        rooms = listings.page(
            database, kind, name, external_id, cursor, limit + 1, now, finished_after
        )
    last = rooms[limit - 1] if rooms[limit:] else None
    return {
        "games": [views.game(room, caller_in(room)) for room in rooms[:limit]],
        "next_cursor": last and str(listings.cursor_at(last, order)),
    }
