"""Waking those in this process who wait for a game. A change is read once for all of them."""

import threading
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, Self

import msgspec

from mia_api.core.unit_of_work import UnitOfWork
from mia_api.db.database import AnyRow, Database
from mia_api.db.notices import topic
from mia_api.db.writes import Notices
from mia_api.games import views
from mia_api.games.room import Room
from mia_api.games.store import queries
from mia_api.loops import in_chunks
from mia_api.realtime.waiters import Waiter, Waiters
from mia_api.rules.events import LoggedEvent

DELETED_VERSION = 2**31  # the version in a deleted game's notice: higher than any real one
RECENT_EVENTS = 64  # a waiter that is further behind reads the log for itself
EVENTS_KEPT = 16  # from earlier changes
GAMES_PER_READ = 32
VERSIONS_PER_READ = 128


def topic_of(game_id: str) -> str:
    return topic("game", game_id)


class EncodedEvent(NamedTuple):
    seq: int
    json: bytes

    @classmethod
    def of(cls, event: LoggedEvent) -> Self:
        return cls(event.seq, msgspec.json.encode(views.event(event)))


class Snapshot:
    """A game at one version, with the events that led up to it. A crowd shares their JSON."""

    def __init__(self, room: Room, recent: Sequence[EncodedEvent] = ()) -> None:
        self.room = room
        self.version = room.game.version
        self.recent = recent
        self.game = views.EncodedGame(room)

    def followed_by(self, room: Room, events: Sequence[LoggedEvent]) -> "Snapshot":
        new = [event for event in events if event.seq > self.version]
        has_no_gap = self.version + len(new) == room.game.version
        # These come with changes to earlier events, so those that we hold are out of date.
        is_rewritten = any(event.type in ("player_erased", "player_renamed") for event in new)
        kept = self.recent[-EVENTS_KEPT:] if has_no_gap and not is_rewritten else ()
        return Snapshot(room, [*kept, *map(EncodedEvent.of, new[-RECENT_EVENTS:])])


class Channel:
    """One game's newest snapshot, and those who wait for the next."""

    def __init__(self, room: Room) -> None:
        self.game_id = room.id
        self.latest = Snapshot(room)
        self.is_deleted = False
        self.subscribers: set[Waiter] = set()


class GameHub:
    def __init__(self, database: Database, waiters: Waiters) -> None:
        self._database = database
        self._waiters = waiters
        self._channels: dict[str, Channel] = {}  # by topic
        self._lock = threading.Lock()

    def subscribe(self, room: Room, waiter: Waiter) -> Channel:
        """Have the waiter woken at every change after this state of the room."""
        with self._lock:
            channel = self._channels.setdefault(topic_of(room.id), Channel(room))
            is_first = not channel.subscribers
            channel.subscribers.add(waiter)
        self._advance(channel, room)  # it may be behind what the caller has just read
        if is_first:  # a change between the caller's read and this subscription would be missed
            self._compare([channel])
        return channel

    def unsubscribe(self, game_id: str, waiter: Waiter) -> None:
        with self._lock:
            if channel := self._channels.get(topic_of(game_id)):
                channel.subscribers.discard(waiter)
                if not channel.subscribers:
                    del self._channels[topic_of(game_id)]

    def announce(self, work: UnitOfWork, room: Room, events: Sequence[LoggedEvent]) -> None:
        work.notices[topic_of(room.id)] = room.game.version
        work.after_commit.append(partial(self._publish, room, events))

    def announce_deletion(self, work: UnitOfWork, room: Room, *_: object) -> None:
        work.notices[topic_of(room.id)] = DELETED_VERSION

    def _publish(self, room: Room, events: Sequence[LoggedEvent]) -> None:
        """Pass on a change that this process made, without waiting for its notice."""
        channel = self._channels.get(topic_of(room.id))
        # If versions were skipped, leave it to the notice, which reads the missing events once.
        if channel and channel.latest.version + len(events) >= room.game.version:
            self._advance(channel, room, events)

    def hear(self, notices: Notices) -> None:
        heard = ((self._channels.get(topic), version) for topic, version in notices.items())
        self._catch_up([each for each, version in heard if each and each.latest.version < version])

    def poll(self) -> None:
        for channels in in_chunks(list(self._channels.values()), VERSIONS_PER_READ):
            self._compare(channels)

    def _compare(self, channels: Sequence[Channel]) -> None:
        known = {each: each.latest.room for each in channels}
        stored = queries.versions(self._database, [each.game_id for each in channels])
        behind = []
        for channel, room in known.items():
            row = stored.get(room.id)
            if row and (row.version < room.game.version or _has_lost_tokens(room, row)):
                self._start_over(channel)
            if row is None or channel.latest.version < row.version:
                behind.append(channel)
        self._catch_up(behind)

    def _start_over(self, channel: Channel) -> None:
        """Make all read the game anew: a failover has lost moves, or its tokens are revoked."""
        if room := queries.by_id(self._database, channel.game_id):
            with self._lock:
                channel.latest = Snapshot(room)
                for waiter in channel.subscribers:
                    waiter.close()

    def _catch_up(self, behind: list[Channel]) -> None:
        for batch in in_chunks(behind, GAMES_PER_READ):
            unread = {channel.game_id: channel for channel in batch}
            known = {channel.game_id: channel.latest.version for channel in batch}
            for room, events in queries.changes_since(self._database, known, RECENT_EVENTS):
                self._advance(unread.pop(room.id), room, events)
            with self._lock:
                for channel in unread.values():
                    channel.is_deleted = True
                    self._waiters.wake(channel.subscribers)

    def _advance(self, channel: Channel, room: Room, events: Sequence[LoggedEvent] = ()) -> None:
        with self._lock:
            if channel.latest.version < room.game.version:
                channel.latest = channel.latest.followed_by(room, events)
                self._waiters.wake(channel.subscribers)


def _has_lost_tokens(room: Room, stored: AnyRow) -> bool:
    return (
        room.owner is not None and room.owner.game_token_generation < stored.game_token_generation
    )
