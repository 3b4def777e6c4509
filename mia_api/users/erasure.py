"""Erasing a user, in steps that can each be repeated.

A user's row in `seats` says what is left to do, so it goes last. First each game gets a new
version without the user, after which no move can copy the name. Then the copies are rewritten.
"""

import time
from contextlib import suppress
from dataclasses import replace
from functools import partial

from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.db.database import Database
from mia_api.db.writes import Commit
from mia_api.errors import Conflict
from mia_api.games import effects, views
from mia_api.games.actions import deletion, rematch
from mia_api.games.actions.play import remove_player
from mia_api.games.room import Room, Seat
from mia_api.games.store import copies, tombstones
from mia_api.games.store.user_seats import ERASED
from mia_api.notifications.store import feed_rows
from mia_api.rules.events import PlayerErased, PlayerJoined
from mia_api.users import devices, store, user_games
from mia_api.users.profile import identify_user
from mia_api.users.store import UserSeat

ANONYMOUS = "Anonymous"
SEATS_PER_COMMIT = 100
ITEMS_PER_COMMIT = 500


def erase(call: Call, external_id: str | None = None) -> None:
    user, database = identify_user(call, external_id), call.service.database
    devices.revoke_user_tokens(call, user)
    game_ids: set[str] = set()
    # Again until none is left: a player token could start a rematch meanwhile.
    while store.has_seats(database, user):
        user_games.change(call, user, partial(_take_out, game_ids))
        while erased := store.seats_with_status(database, user, ERASED, SEATS_PER_COMMIT):
            with suppress(Conflict):  # with another erasure, or the webhooks' sender: start again
                _rewrite_copies(database, user.external_id, erased)
                database.commit(Commit(list(store.forget(erased)), {}))
            time.sleep(user_games.PAUSE_SECONDS)
    reader = feed_rows.Feed(*user)
    # A deleted game has no seats, but until it is purged its other rows may name them.
    game_ids.update(feed_rows.deleted_games(database, reader))
    for game_id in game_ids & tombstones.unpurged(database):
        deletion.purge(call.service, game_id)
    while feed_rows.blank_some(database, reader, ITEMS_PER_COMMIT):
        time.sleep(user_games.PAUSE_SECONDS)


def _take_out(game_ids: set[str], work: UnitOfWork, room: Room, user_seats: list[UserSeat]) -> None:
    game_ids.add(room.id)
    [user_seat] = user_seats
    seat = user_seat.seat
    if seat in room.seats and room.seats[seat].external_id is None:
        return  # another request to erase them was first
    if seat not in room.seats:
        work.writes.append(store.still_to_erase(user_seat))
    else:
        game = room.game.with_player(replace(room.game.player(seat), name=ANONYMOUS))
        room = replace(room, game=game, seats={**room.seats, seat: Seat(token_hash=None)})
        room = remove_player(room, seat, "removed")
    room = effects.save(work, replace(room, game=room.game.announce(PlayerErased(seat))))
    joined = views.event_data(PlayerJoined(seat, ANONYMOUS, bot=None))
    work.writes += (store.rename_in_log(user_seat, joined), feed_rows.anonymise(room.id, seat))
    rematch.stop_waiting(work, room)


def _rewrite_copies(database: Database, external_id: str, erased: list[UserSeat]) -> None:
    seats = {(user_seat.game_id, user_seat.seat) for user_seat in erased}
    game_ids = {user_seat.game_id for user_seat in erased}
    for updates in copies.rewrite(database, game_ids, partial(_anonymise, external_id, seats)):
        if updates:
            database.commit(Commit(updates, {}))
        time.sleep(user_games.PAUSE_SECONDS)


def _anonymise(
    external_id: str, seats: set[tuple[str, int]], game: Json, webhook: Json | None
) -> None:
    if webhook and (game["id"], webhook["seat"]) in seats:
        webhook["external_id"] = None
    for player in game["players"]:
        # By the id too, for a seat that they gave up under 1.0.0.
        has_their_id = player["external_id"] == external_id and not player["bot"]
        if has_their_id or (game["id"], player["seat"]) in seats:
            player |= {"name": ANONYMOUS, "external_id": None}
