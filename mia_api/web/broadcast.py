"""Sending a game's changes, and heartbeats, straight to the sockets of all its idle streams.

Waking each stream to write for itself costs several times the send. Here one greenlet encodes a
message once for all who get the same bytes. It hands anything unusual back to the stream, which is
also how every stream works on a server that does not show us its sockets.
"""

import os
import socket
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import gevent

from mia_api.auth.callers import Caller
from mia_api.errors import Refusal
from mia_api.games import access
from mia_api.games.live.hub import Channel, Snapshot
from mia_api.games.live.watchers import HEARTBEAT, Batch, GameStream, batch_for
from mia_api.loops import attempt, give_way
from mia_api.realtime.listener import Revocations

SENDS_PER_TURN = 100  # then other requests get theirs
LONGEST_SLEEP_SECONDS = 3600


class Line:
    """A stream's socket, while the stream is idle and may be written to by others."""

    def __init__(self, stream: GameStream, connection: socket.socket, *, is_chunked: bool) -> None:
        self.stream = stream
        self.credential = stream.watch.call.credential
        self.connection = connection
        self.file = connection.fileno()
        self.is_chunked = is_chunked
        self.unsent = b""  # what the socket had no room for


class Broadcast:
    def __init__(self, channel: Channel, encode: Callable[[Batch], bytes]) -> None:
        self._channel = channel
        self._encode = encode
        self._lines: set[Line] = set()
        self._is_sending = False
        self._sends = 0

    def idle(self, line: Line) -> bool:
        """Wait while changes and heartbeats are sent for the stream, until it is handed back.

        It is always True, as `Stream.idle` is when there may be a change.
        """
        stream, channel = line.stream, self._channel
        waiter, now = stream.watch.waiter, time.monotonic()
        if channel.erased or stream.shown != channel.latest.version:
            return True
        channel.to_wake.discard(waiter)
        self._lines.add(line)
        beats = gevent.get_hub().loop.timer(max(0, stream.beat_at - now), stream.heartbeat_seconds)
        beats.start(self._beat, line)
        try:
            waiter.sleep(now + LONGEST_SLEEP_SECONDS)
        finally:
            beats.close()
            self._lines.discard(line)
            channel.to_wake.add(waiter)
        if line.unsent:
            line.connection.sendall(line.unsent)
            line.unsent = b""
        return True

    def __call__(self) -> None:
        """The game has changed."""
        if self._lines and not self._is_sending:
            self._is_sending = True
            gevent.spawn_raw(self._run)

    def _run(self) -> None:
        # Changes that come during a pass go out together in the next, so nobody falls behind.
        channel, done = self._channel, None
        while channel.latest is not done or channel.erased:
            done = channel.latest
            is_over = channel.erased or done.room.game.status == "finished"
            if is_over or not attempt(partial(self._send, done), "broadcast"):
                self._hand_back(*self._lines)
                break
        self._is_sending = False

    def _send(self, snapshot: Snapshot) -> None:
        alike: dict[tuple[str | None, int, bool], list[Line]] = defaultdict(list)
        for line in self._lines:
            if line.stream.shown < snapshot.version:
                alike[line.credential, line.stream.cursor, line.is_chunked].append(line)
        firsts = [lines[0].stream.watch for lines in alike.values()]
        if not firsts:
            return
        service = firsts[0].call.service
        revocations = Revocations(service.database, service.waiters, service.clock)
        revoked = revocations.find_revoked([watch.waiter for watch in firsts])
        messages: dict[tuple[Caller, int, bool], tuple[Batch, bytes]] = {}
        for watch, ((_, cursor, is_chunked), lines) in zip(firsts, alike.items(), strict=True):
            caller = None
            if not (revoked and watch.call.credential_hash in revoked):
                with suppress(Refusal):
                    caller = access.identify(watch.call, snapshot.room)
            if caller is None:
                self._hand_back(*lines)
                continue
            if (key := (caller, cursor, is_chunked)) not in messages:
                batch = batch_for(watch.call, snapshot, caller, cursor)
                messages[key] = batch, self._framed(batch, is_chunked)
            self._write_all(lines, cursor, snapshot.version, *messages[key])

    def _write_all(
        self, lines: list[Line], cursor: int, version: int, batch: Batch, data: bytes
    ) -> None:
        for line in lines:
            stream = line.stream
            # Reading the log, or giving way, may have let the stream go on by itself.
            if line not in self._lines or stream.cursor != cursor or stream.shown >= version:
                continue
            self._write(line, batch, data)
            if batch.game is None:
                self._hand_back(line)
            self._sends += 1
            if self._sends % SENDS_PER_TURN == 0:
                give_way()

    def _beat(self, line: Line) -> None:
        """Called by gevent's own loop, so it must not wait for anything."""
        if line in self._lines:
            self._write(line, HEARTBEAT, self._framed(HEARTBEAT, line.is_chunked))

    def _framed(self, batch: Batch, is_chunked: bool) -> bytes:
        data = self._encode(batch)
        return b"%X\r\n%b\r\n" % (len(data), data) if is_chunked else data

    def _write(self, line: Line, batch: Batch, data: bytes) -> None:
        try:
            sent = os.write(line.file, data)  # gevent's sockets do not block
        except OSError:
            sent = 0
        line.stream.sent(batch)
        if sent < len(data):
            line.unsent = data[sent:]
            self._hand_back(line)

    def _hand_back(self, *lines: Line) -> None:
        self._lines.difference_update(lines)
        self._channel.waiters.wake([line.stream.watch.waiter for line in lines])
