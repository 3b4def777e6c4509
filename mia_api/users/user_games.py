"""Changing all of a user's games, a few in each commit, so that nobody else has to wait."""

from collections.abc import Callable, Collection
from contextlib import suppress

from msgspec.structs import replace

from mia_api.auth.callers import UserId
from mia_api.core.call import Call
from mia_api.core.jobs import Steps
from mia_api.core.payloads import Json
from mia_api.core.service import Service
from mia_api.core.unit_of_work import UnitOfWork, write
from mia_api.db.database import Database
from mia_api.db.writes import Commit
from mia_api.errors import Conflict
from mia_api.games.room import Room
from mia_api.games.store import copies, queries
from mia_api.games.store.user_seats import LEFT
from mia_api.rules.events import PlayerJoined
from mia_api.users import store
from mia_api.users.store import UserSeat

FINISHED_GAMES_PER_COMMIT = 32
# Games that go on come first, and one at a time, because they may race with moves. Finished ones
# come last, or leaving one could start a rematch in which the user still sits.
_SEATS_PER_COMMIT = {"lobby": 1, "playing": 1, LEFT: 1, "finished": FINISHED_GAMES_PER_COMMIT}

Change = Callable[[UnitOfWork, Room, UserSeat], None]
# As in `copies`, and it is also given the user's seats in that game.
CopyChange = Callable[[Json, Json | None, Collection[int]], None]


def change_all(service: Service, user: UserId, change: Change, *, with_token: bool) -> Steps:
    """Apply the change to each of the user's seats. It must leave none that would be found again.

    One pass is enough: a seat's status only moves down this list, and no new seat is given to a
    user who has a job.
    """
    for status in _SEATS_PER_COMMIT:
        while _change_next(Call(service), user, change, status, with_token).body["found"]:
            yield


@write
def _change_next(
    work: UnitOfWork, user: UserId, change: Change, status: str, with_token: bool
) -> Json:
    limit = _SEATS_PER_COMMIT[status]
    found = store.seats_with_status(work.database, user, status, limit, with_token=with_token)
    rooms = queries.by_ids(work.database, {each.game_id for each in found})
    by_game = {each.game_id: each for each in store.with_joins(work.database, found)}
    for room in rooms:
        user_seat = by_game[room.id]
        holder = room.seats.get(user_seat.seat)
        # Another run may have taken the seat from them since it was found.
        if holder is None or holder.external_id == user.external_id:
            change(work, room, user_seat)
    return {"found": bool(found)}


def rewrite_copies(database: Database, seats: Collection[UserSeat], change: CopyChange) -> Steps:
    """Apply the change to the stored replies and webhooks of these seats' games."""
    by_game: dict[str, set[int]] = {}
    for each in seats:
        by_game.setdefault(each.game_id, set()).add(each.seat)

    def apply(game: Json, webhook: Json | None) -> None:
        change(game, webhook, by_game.get(game["id"], ()))

    while True:
        with suppress(Conflict):  # Another job or the webhooks' sender was first.
            for updates in copies.rewrite(database, by_game.keys(), apply):
                if updates:
                    database.commit(Commit(updates, {}))
                yield
            return


def rename_seat(work: UnitOfWork, room: Room, user_seat: UserSeat, name: str) -> tuple[Room, bool]:
    """Put the name into the seat and its `player_joined` events, and say whether it is new."""
    seat, joins = user_seat.seat, _find_joins(work.database, room, user_seat)
    stale = {seq: data for seq, data in joins.items() if data["name"] != name}
    for seq, data in stale.items():
        work.writes.append(store.rename_in_log(room.id, seq, data | {"name": name}))
    if seat in room.seats:
        room = replace(room, game=room.game.with_player(replace(room.game.player(seat), name=name)))
    return room, bool(stale)


def _find_joins(database: Database, room: Room, user_seat: UserSeat) -> dict[int, Json]:
    """Only in a rematch can a seat have been taken more than once."""
    if user_seat.seat not in room.returned:
        assert user_seat.join is not None, "the seat must come from store.with_joins"
        return {user_seat.joined_seq: user_seat.join} if user_seat.join else {}
    joins = queries.events_of_types(database, room.id, [PlayerJoined.type], 0, room.game.version)
    return {event.seq: event.data for event in joins if event.data["seat"] == user_seat.seat}
