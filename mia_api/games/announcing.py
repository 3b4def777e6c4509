"""What the key that owns a game, and its users, are told of a change to it."""

from functools import cache

from mia_api.core.callers import HOST
from mia_api.core.json import Json
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.games import views
from mia_api.games.room import Room
from mia_api.games.store import seats
from mia_api.keys.webhook_types import ALL_TYPES
from mia_api.notifications import items
from mia_api.notifications.items import Item
from mia_api.rules.events import PlayerErased


def announce(work: UnitOfWork, room: Room) -> None:
    if room.owner is None:
        return
    game, before = room.game, room.as_loaded or room
    happened = [
        (each.type, getattr(each, "seat", None)) for each in game.news if each.type in ALL_TYPES
    ]
    if game.turn_is_new and not room.waits_for_a_bot:
        happened.append(("turn_started", game.current_round.turn_seat))
    if not happened:
        return

    erased = {event.seat for event in game.news if isinstance(event, PlayerErased)}
    ids: dict[int | None, str | None] = {
        number: seat.external_id
        for number, seat in {**before.seats, **room.seats}.items()
        if number not in erased
    }
    users = [user for user, seat in (before.users | room.users).items() if seat not in erased]
    news = [Item(type, room.id, game.version, seat, ids.get(seat)) for type, seat in happened]

    @cache
    def about_the_game() -> Json:
        return {"game": views.game(room, HOST)}

    items.publish(work, room.owner, users, news, about_the_game)


def announce_deletion(work: UnitOfWork, room: Room) -> None:
    if room.owner:
        deleted = Item("game_deleted", room.id, room.game.version)
        users = room.users.keys() | seats.users_who_left(work.database, room.id)
        items.publish(work, room.owner, users, [deleted], lambda: {"game_id": room.id})
