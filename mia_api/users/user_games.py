"""Changing all of a user's games, a few in each commit, so that nobody else has to wait."""

from collections.abc import Callable

from mia_api.auth.callers import UserId
from mia_api.core.call import Call
from mia_api.core.jobs import Steps
from mia_api.core.payloads import Json
from mia_api.core.service import Service
from mia_api.core.unit_of_work import UnitOfWork, write
from mia_api.games import upgrades
from mia_api.games.room import Room
from mia_api.games.store import queries
from mia_api.games.store.user_seats import LEFT
from mia_api.users import store
from mia_api.users.store import UserSeat

# Games that go on come first, and one at a time, because they may race with moves. Finished ones
# come last, or leaving one could start a rematch in which the user still sits.
_SEATS_PER_COMMIT = {"lobby": 1, "playing": 1, LEFT: 1, "finished": 20}

Change = Callable[[UnitOfWork, Room, UserSeat], None]


def change_all(service: Service, user: UserId, change: Change, *, with_token: bool) -> Steps:
    """Apply the change to each of the user's seats. It must leave none that would be found again.

    It goes round until it finds none, because a player token can start a rematch meanwhile.
    """
    is_done = False
    while not is_done:
        is_done = True
        for status in _SEATS_PER_COMMIT:
            while _change_next(Call(service), user, change, status, with_token).body["found"]:
                is_done = False
                yield


@write
def _change_next(
    work: UnitOfWork, user: UserId, change: Change, status: str, with_token: bool
) -> Json:
    limit = _SEATS_PER_COMMIT[status]
    found = store.seats_with_status(work.database, user, status, limit, with_token=with_token)
    by_game = {each.game_id: each for each in found}
    for stored in queries.by_ids(work.database, by_game):
        if room := upgrades.upgrade(work.database, stored):
            change(work, room, by_game[room.id])
    return {"found": bool(found)}
