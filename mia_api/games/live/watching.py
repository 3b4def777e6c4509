"""Reading a game or its log: at once, or when it next changes."""

import time
from collections.abc import Callable
from contextlib import closing

from mia_api.core.call import Call
from mia_api.core.callers import PLAYERS, Caller
from mia_api.core.json import Json
from mia_api.games import access, loading, views
from mia_api.games.live.hub import Hub, Snapshot
from mia_api.games.room import Room
from mia_api.games.store import queries
from mia_api.keys import authentication as keys
from mia_api.rules.view import you


class Watch:
    """One waiter's subscription to a game. Close it."""

    def __init__(self, call: Call, room: Room) -> None:
        self.call = call
        self.waiter = call.wait_for(room.id)
        self._game_id = room.id
        self._hub = call.service.part(Hub)
        try:
            self.channel = self._hub.subscribe(room, self.waiter)
        except BaseException:
            self.close()
            raise

    def look(self) -> tuple[Snapshot, Caller]:
        """The newest state, with the caller authorised again on that very state."""
        self.waiter.rearm()
        snapshot = self.channel.latest
        keys.authenticate(self.call)
        if self.channel.erased:
            raise access.no_such_game()
        return snapshot, access.identify(self.call, snapshot.room)

    def close(self) -> None:
        self._hub.unsubscribe(self._game_id, self.waiter)
        self.waiter.close()


def game(call: Call, game_id: str, after: int | None = None, wait: int | None = None) -> Json:
    def is_ready(room: Room, caller: Caller) -> bool:
        if after is not None:
            return room.game.version > after
        if wait is None:
            return True
        seat = PLAYERS.check(caller, "To wait for any change instead, give `after` too.").own_seat
        return room.game.status == "finished" or bool(you(room.game, seat).actions)

    snapshot, caller = _when(is_ready, call, game_id, wait or 0)
    return views.game(snapshot.room, caller, snapshot.public)


def events(call: Call, game_id: str, after: int, limit: int, wait: int = 0) -> Json:
    snapshot, _ = _when(lambda room, _: room.game.version > after, call, game_id, wait)
    page = events_after(call, snapshot, after, limit)
    return {"events": page, "has_more": after + limit < snapshot.version}


def _when(
    is_ready: Callable[[Room, Caller], bool], call: Call, game_id: str, seconds: int
) -> tuple[Snapshot, Caller]:
    """The game as soon as it is ready, or as it is when the time is up."""
    until = time.monotonic() + seconds
    room, caller = loading.for_reading(call, game_id)
    if is_ready(room, caller) or not seconds:
        return Snapshot(room), caller
    with closing(Watch(call, room)) as watch:
        while True:
            snapshot, caller = watch.look()
            if is_ready(snapshot.room, caller) or watch.waiter.is_dismissed:
                return snapshot, caller
            if not watch.waiter.sleep(until) and not watch.waiter.is_dismissed:
                keys.authenticate(call)
                return _when(is_ready, call, game_id, 0)


def events_after(call: Call, snapshot: Snapshot, after: int, limit: int) -> list[Json]:
    wanted = snapshot.version - after
    if wanted <= 0:
        return []
    if wanted <= len(snapshot.recent):
        return snapshot.recent[-wanted:][:limit]
    until = min(after + limit, snapshot.version)
    logged = queries.events_between(call.service.database, snapshot.room.id, after, until)
    if not logged:
        raise access.no_such_game()  # erased since the snapshot
    return list(map(views.event, logged))
