"""An item is one thing that needs a backend's attention. The feed and webhooks both tell of it."""

import secrets
from collections.abc import Callable, Collection, Sequence
from datetime import datetime
from functools import cache
from typing import NamedTuple

from mia_api.auth.callers import HOST, Owner
from mia_api.auth.store.api_keys import ITEM_TYPES
from mia_api.clock import format_time
from mia_api.core import payloads
from mia_api.core.jobs import Steps
from mia_api.core.payloads import Json
from mia_api.core.service import Service
from mia_api.core.store.job_rows import Job
from mia_api.core.unit_of_work import UnitOfWork, work_unasked
from mia_api.games import deadlines, views
from mia_api.games.room import DeletionReason, Room
from mia_api.games.store import bans, game_rows, queries, tombstones, user_seats
from mia_api.notifications.store import feed_rows, webhooks
from mia_api.notifications.store.feed_rows import KEY_ITSELF, FeedReader
from mia_api.rules.events import Event, LoggedEvent, PlayerErased, PlayerJoined


class Item(NamedTuple):
    type: str
    game_id: str
    version: int
    seat: int | None = None
    external_id: str | None = None
    reason: DeletionReason | None = None


def _publish(
    work: UnitOfWork,
    owner: Owner,
    users: Collection[str],
    item: Item,
    about_the_game: Callable[[], Json],
) -> None:
    """Put the item into the feeds of the key and these users, and queue the key's webhook."""
    id = f"msg_{secrets.token_hex(16)}"  # the same in every feed and in the webhook
    told = {"owner": owner.name, "id": id, "at": work.now, **item._asdict()}
    work.writes += feed_rows.append(told, users)
    if item.type in owner.webhook_types:
        body = _webhook_body(item, work.now, about_the_game())
        work.writes.append(webhooks.new(id, owner.name, item.game_id, body, work.now))


def _wake_readers(work: UnitOfWork, owner: Owner, users: Collection[str]) -> None:
    work.notices |= {FeedReader(owner.name, each).topic: 0 for each in (KEY_ITSELF, *users)}


def _webhook_body(item: Item, at: datetime, about_the_game: Json) -> str:
    data = about_the_game | {"seat": item.seat, "external_id": item.external_id}
    return payloads.dump_without_metadata(
        {"type": item.type, "timestamp": format_time(at), "data": data}
    )


def announce(work: UnitOfWork, room: Room, _events: Sequence[LoggedEvent]) -> None:
    if room.owner is None:
        return
    work.writes += (feed_rows.anonymise(room.id, seat) for seat in _find_erased_seats(room))
    game = room.game
    happened = [
        (_name(each), getattr(each, "seat", None)) for each in game.news if each.type in ITEM_TYPES
    ]
    if game.turn_is_new and not room.waits_for_a_bot:
        happened.append(("turn_started", game.current_round.turn_seat))
    if happened:
        _announce(work, room, happened)


def send_reminder(service: Service, game_id: str) -> None:
    """Tell that a turn's time will soon be up. That is no event, and raises no version."""
    # After an outage the turn may be over, and applying its deadline then replaces its reminder.
    room = deadlines.apply_due(service, queries.by_id(service.database, game_id))
    if room and deadlines.has_run_out(service, room, room.reminder_at):
        with work_unasked(service) as work:
            work.writes.append(game_rows.clear_reminder(room))
            _announce(work, room, [("turn_expiring", room.game.current_round.turn_seat)])


def _name(event: Event) -> str:
    return "player_invited" if isinstance(event, PlayerJoined) and event.invited else event.type


def _announce(work: UnitOfWork, room: Room, happened: Sequence[tuple[str, int | None]]) -> None:
    """`happened` has the type and the seat of each item."""
    assert room.owner
    game, before = room.game, room.as_loaded or room
    erased = _find_erased_seats(room)
    ids: dict[int | None, str | None] = {
        number: seat.external_id
        for number, seat in {**before.seats, **room.seats}.items()
        if number not in erased
    }
    seats = before.users | room.users
    deaf = {*erased, *before.banned_seats}

    @cache
    def about_the_game() -> Json:
        return {"game": views.game(room, HOST)}

    _wake_readers(work, room.owner, [user for user in seats if seats[user] not in deaf])
    for type, seat in happened:
        users = [user for user in seats if seats[user] not in deaf]
        item = Item(type, room.id, game.version, seat, ids.get(seat))
        _publish(work, room.owner, users, item, about_the_game)
        if type == "player_left" and seat in room.banned_seats:
            deaf.add(seat)


def announce_deletion(work: UnitOfWork, room: Room, reason: DeletionReason, is_small: bool) -> None:
    if room.owner:
        if is_small:
            work.writes += (feed_rows.blank_game(room.id), webhooks.erase_game(room.id))
        left = set(user_seats.find_users_who_left(work.database, room.id).values())
        users = {user for user, seat in room.users.items() if seat not in room.banned_seats}
        users |= left - bans.users(work.database, room)
        _wake_readers(work, room.owner, users)
        deleted = Item("game_deleted", room.id, room.game.version, reason=reason)
        _publish(work, room.owner, users, deleted, lambda: {"game_id": room.id, "reason": reason})


def purge_game(service: Service, job: Job) -> Steps:
    """Erase what is left of a large game that has been deleted, its own rows last."""
    for purge_some in (feed_rows.purge_game, webhooks.purge_game, tombstones.purge_game):
        while purge_some(service.database, job.subject, tombstones.ROWS_PER_COMMIT):
            yield


def _find_erased_seats(room: Room) -> set[int]:
    return {event.seat for event in room.game.news if isinstance(event, PlayerErased)}
