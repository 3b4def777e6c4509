"""One attempt at a change: what it loads, what it wants kept, and its commit."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from mia_api.core import idempotency
from mia_api.core.callers import Caller
from mia_api.core.service import Call, Service
from mia_api.db.database import Conflict
from mia_api.games import access
from mia_api.games.dice import with_chance
from mia_api.games.effects import with_effects
from mia_api.games.room import Room
from mia_api.games.store import queries, saving
from mia_api.games.store.saving import Change
from mia_api.games.views import Json
from mia_api.rules import clock


class UnitOfWork:
    def __init__(self, call: Call, on_arrival: Room | None = None) -> None:
        self.call = call
        self.service = call.service
        self.now = datetime.now(UTC)
        self.mint = idempotency.mint_for(call)
        self.on_arrival = on_arrival  # the game as the request's first attempt found it
        self._changes: list[Change] = []

    def open(self, game_id: str) -> tuple[Room, Caller]:
        """The game as it is now, and who the caller is to it."""
        return self.identify(self.load(game_id))

    def load(self, game_id: str) -> Room:
        room = _find(self.service, game_id)
        self.on_arrival = self.on_arrival or room
        room = _up_to_time(self.service, room)
        self.now = datetime.now(UTC)
        return room

    def identify(self, room: Room) -> tuple[Room, Caller]:
        caller = access.identify(self.call, room)
        if caller.seat and (seat := room.seats[caller.seat]).revoked_hash:
            # The new token has arrived, so the old one no longer needs to fetch it again.
            room = replace(
                room, seats={**room.seats, caller.seat: seat._replace(revoked_hash=None)}
            )
        return room, caller

    def keep(self, room: Room) -> Room:
        """Have the room saved if it has news, and return it with all that follows from them."""
        if not room.game.news:
            return room
        change = with_effects(room, self.now)
        self._changes.append(change)
        return change.room

    def rely_on(self, room: Room) -> None:
        """Commit only if this room, which the work has read but not changed, is still the same."""
        self._changes.append(Change(room, (), ()))

    def commit(self, answer: Json | None = None) -> None:
        if not self._changes:
            return
        game_id = self._changes[-1].room.id
        reply = (
            idempotency.record(self.call, self.mint, game_id, answer, self.now) if answer else None
        )
        saving.save(self.service.database, self._changes, reply)
        for room, events, _ in self._changes:
            self.service.hub.publish(room, events)
            self.service.metrics.count_events(events)


def current(service: Service, game_id: str) -> Room:
    """The game as it is now, with a timeout that is due applied first."""
    return _up_to_time(service, _find(service, game_id))


def time_out(room: Room) -> Room:
    return with_chance(room, lambda game, chance: clock.time_out(game, chance.roll))


def _find(service: Service, game_id: str) -> Room:
    if room := queries.by_id(service.database, game_id):
        return room
    raise access.no_such_game()


def _up_to_time(service: Service, room: Room) -> Room:
    # A transaction of its own, so that the timeout stands even if the request is refused.
    # Whoever loses the race to apply it finds it done.
    while room.deadline and room.deadline <= datetime.now(UTC):
        work = UnitOfWork(Call(service))
        work.keep(time_out(room))
        with suppress(Conflict):
            work.commit()
        room = _find(service, room.id)
    return room
