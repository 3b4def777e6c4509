"""Reading a key's or a user's feed: at once, by long polling or as a stream."""

import re
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from typing import Literal, NamedTuple, Self

from mia_api.clock import format_time
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.errors import Refusal, Unavailable, wrong_parameter
from mia_api.loops import yield_to_requests
from mia_api.notifications.feed_hub import FeedHub
from mia_api.notifications.store import feed_rows
from mia_api.notifications.store.feed_rows import KEPT_FOR, KEY_ITSELF, MARGIN, FeedReader, Place

_FORM = re.compile(r"f_([0-9a-f]{8})(0[0-9a-f]{8})([0-9a-f]{1,15})(?:_([0-9a-f]{8}))?")
STREAM_PAGE = 100


class FeedCursor(NamedTuple):
    place: Place  # of the last item that was read
    at: datetime  # no unread item is older, so this tells whether any may have been erased
    reader: str  # the start of its feed's topic

    def __str__(self) -> str:
        mark = f"_{self.place.mark}" if self.place.mark else ""
        return f"f_{self.reader}{int(self.at.timestamp()):09x}{self.place.position:x}{mark}"

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises ValueError if this is no cursor."""
        if not (found := _FORM.fullmatch(text)):
            raise ValueError("no cursor")
        reader, seconds, position, mark = found.groups(default="")
        at = datetime.fromtimestamp(int(seconds, 16), UTC)
        return cls(Place(int(position, 16), mark), at, reader)


After = FeedCursor | Literal["now"] | None


class Page(NamedTuple):
    items: list[tuple[FeedCursor, Json]]  # each with the cursor that follows it
    cursor: FeedCursor
    has_more: bool


class Follower:
    """One caller's way through their feed."""

    def __init__(self, call: Call, after: After) -> None:
        owner = call.require_key()
        self.call = call
        self.reader = FeedReader(owner.name, call.user.external_id if call.user else KEY_ITSELF)
        database, tag, now = call.service.database, self.reader.topic[:8], call.service.clock.now()
        self._since = now - KEPT_FOR - 2 * MARGIN
        if after is None:
            self._since = now - KEPT_FOR
            after = FeedCursor(Place(), self._since, tag)
        elif after == "now":
            after = FeedCursor(feed_rows.newest(database), now, tag)
        elif after.reader != tag:
            raise wrong_parameter("after", "This cursor belongs to another API key or user.")
        elif after.at < now - KEPT_FOR - MARGIN:
            raise _expired("is over three days old")
        self.cursor = after

    def read(self, limit: int) -> Page:
        now, cursor = self.call.service.clock.now(), self.cursor
        database = self.call.service.database
        try:
            rows = feed_rows.page(database, self.reader, cursor.place, self._since, limit + 1)
        except feed_rows.Lost:
            why = "points to items that the database lost in a restore or a failover"
            raise _expired(why) from None
        items = [
            (
                FeedCursor(Place.of(row), row.at, cursor.reader),
                {
                    "id": row.id,
                    "type": row.type,
                    "timestamp": format_time(row.at),
                    "game_id": row.game_id,
                    "version": row.version,
                    "seat": row.seat,
                    "external_id": row.external_id,
                    "reason": row.reason,
                },
            )
            for row in rows[:limit]
        ]
        cursor, has_more = items[-1][0] if items else cursor, len(rows) > limit
        return Page(items, cursor if has_more else cursor._replace(at=now), has_more)


def _expired(why: str) -> Refusal:
    detail = f"This cursor {why}. Get a new one with after=now, and then list your games."
    return Refusal("cursor_expired", detail)


class FeedWatch:
    """A follower's subscription to their feed. Close it."""

    def __init__(self, hub: FeedHub, follower: Follower) -> None:
        self.follower = follower
        self.waiter = follower.call.wait_for("feed")
        self._hub = hub
        self._hub.subscribe(follower.reader, self.waiter)

    def look(self, limit: int) -> Page:
        """The next items, if the caller's credential still works after they were read."""
        self.waiter.rearm()
        page = self.follower.read(limit)
        self.follower.call.authenticate()
        self.follower.call.require_key()
        self.follower.cursor = page.cursor
        self._hub.note_read(page.cursor.place)
        return page

    def close(self) -> None:
        self._hub.unsubscribe(self.follower.reader, self.waiter)
        self.waiter.close()


class FeedStream:
    """The pages of one stream. One with no items is a heartbeat. Close it, even if unread."""

    def __init__(self, call: Call, hub: FeedHub, after: After) -> None:
        follower = Follower(call, after)
        follower.read(1)  # A lost cursor must be refused while a problem can still be sent.
        self._watch = FeedWatch(hub, follower)
        self.close = self._watch.close

    def __iter__(self) -> Iterator[Page]:
        follower, waiter, beat_at = self._watch.follower, self._watch.waiter, 0.0
        service = follower.call.service
        is_woken = True
        while not waiter.is_dismissed:
            try:
                if is_woken:
                    page = self._watch.look(STREAM_PAGE)
                else:
                    page = Page([], follower.cursor._replace(at=service.clock.now()), False)
            except Unavailable:
                waiter.sleep(time.monotonic() + 1)  # The stream outlasts an outage.
                page = Page([], follower.cursor, has_more=True)
            except Refusal:
                return  # The credential was revoked, or the cursor has expired.
            if page.items or time.monotonic() >= beat_at:
                yield page
                beat_at = time.monotonic() + service.config.time_limits.heartbeat
            if page.has_more:
                yield_to_requests()
            is_woken = page.has_more or waiter.sleep(beat_at)


def read(call: Call, hub: FeedHub, limit: int, after: After = None, wait: int = 0) -> Json:
    until, follower = time.monotonic() + wait, Follower(call, after)
    page = follower.read(limit)
    if wait and not page.items:
        with closing(FeedWatch(hub, follower)) as watch:
            while not (page := watch.look(limit)).items and watch.waiter.sleep(until):
                pass
    items = [item for _, item in page.items]
    return {"items": items, "cursor": str(page.cursor), "has_more": page.has_more}
