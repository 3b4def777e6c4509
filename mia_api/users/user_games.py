"""Changing all of a user's games, a few in each commit, so that nobody else has to wait."""

import time
from collections import defaultdict
from collections.abc import Callable

from mia_api.auth.callers import UserId
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.unit_of_work import UnitOfWork, write
from mia_api.games import upgrades
from mia_api.games.room import Room
from mia_api.games.store import queries
from mia_api.games.store.user_seats import LEFT
from mia_api.users import store
from mia_api.users.store import UserSeat

PAUSE_SECONDS = 0.005  # between commits, in which another process can take SQLite's lock

# How many seats go into one commit. Games that go on come first, and one at a time: they may
# race with moves, and leaving a finished game can start its rematch.
_BATCHES = {"lobby": 1, "playing": 1, LEFT: 1, "finished": 20}

Change = Callable[[UnitOfWork, Room, list[UserSeat]], None]


def change(call: Call, user: UserId, step: Change, *, with_token: bool = False) -> bool:
    """Apply the step until no seat is left that it has not changed. False if there was none."""
    found_any = False
    for status, size in _BATCHES.items():
        while _change_some(call, user, step, status, size, with_token).body["found"]:
            found_any = True
            time.sleep(PAUSE_SECONDS)
    return found_any


@write
def _change_some(
    work: UnitOfWork, user: UserId, step: Change, status: str, size: int, with_token: bool
) -> Json:
    by_game = defaultdict(list)
    for user_seat in store.seats_with_status(
        work.database, user, status, size, with_token=with_token
    ):
        by_game[user_seat.game_id].append(user_seat)
    for stored in queries.by_ids(work.database, by_game):
        if room := upgrades.ensure_upgraded(work.database, stored):
            step(work, room, by_game[room.id])
    return {"found": bool(by_game)}
