"""Sending a game's change straight to the sockets of all its idle streams.

Waking each stream to write for itself costs several times the send. Here one greenlet encodes a
message once for all who get the same bytes. It hands anything unusual back to the stream, which is
also how every stream works on a server that does not show us its sockets.
"""

import os
import socket
from collections.abc import Callable
from functools import partial

import gevent

from mia_api.core.callers import Caller
from mia_api.core.loops import attempt, give_way
from mia_api.errors import Refusal
from mia_api.games import access
from mia_api.games.live.hub import Channel, Snapshot
from mia_api.games.live.streams import Batch, Stream, batch_for
from mia_api.keys.revocations import revoked_among

SENDS_PER_TURN = 50  # then other requests get theirs


class Line:
    """A stream's socket, while the stream is idle and may be written to by others."""

    def __init__(self, stream: Stream, connection: socket.socket, *, is_chunked: bool) -> None:
        self.stream = stream
        self.call = stream.watch.call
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

    def idle(self, line: Line, until: float) -> bool:
        """Wait as `Waiter.sleep` does, while changes are sent for the stream."""
        waiter, channel = line.stream.watch.waiter, self._channel
        if channel.erased or line.stream.shown != channel.latest.version:
            return True
        channel.to_wake.discard(waiter)
        self._lines.add(line)
        try:
            is_woken = waiter.sleep(until)
        finally:
            self._lines.discard(line)
            channel.to_wake.add(waiter)
        if line.unsent:
            line.connection.sendall(line.unsent)
            line.unsent = b""
        return is_woken or channel.erased or line.stream.shown != channel.latest.version

    def __call__(self) -> None:
        """The game has changed."""
        if self._lines and not self._is_sending:
            self._is_sending = True
            gevent.spawn(self._run)

    def _run(self) -> None:
        # Changes that come during a pass go out together in the next, so nobody falls behind.
        channel, done = self._channel, None
        while channel.latest is not done or channel.erased:
            done = channel.latest
            is_over = channel.erased or done.room.game.status == "finished"
            if is_over or not attempt(partial(self._send, done), "broadcast", quietly=True):
                self._hand_back(*self._lines)
                break
        self._is_sending = False

    def _send(self, snapshot: Snapshot) -> None:
        lines = [line for line in self._lines if line.stream.shown < snapshot.version]
        if not lines:
            return
        revoked = revoked_among(lines[0].call.service, (line.stream.watch.waiter for line in lines))
        callers: dict[str | None, Caller] = {}
        messages: dict[tuple[Caller, int, bool], tuple[Batch, bytes]] = {}
        for count, line in enumerate(lines, 1):
            call, stream, cursor = line.call, line.stream, line.stream.cursor
            try:
                if call.credential not in callers:
                    callers[call.credential] = access.identify(call, snapshot.room)
                key = (callers[call.credential], cursor, line.is_chunked)
                batch, data = messages.get(key) or messages.setdefault(
                    key, self._message(line, snapshot, key[0])
                )
            except Refusal:
                self._hand_back(line)
                continue
            # Reading the log, or giving way, may have let the stream go on by itself.
            if line in self._lines and stream.cursor == cursor and stream.shown < snapshot.version:
                if revoked and call.credential_hash in revoked:
                    self._hand_back(line)
                else:
                    self._write(line, batch, data)
            if count % SENDS_PER_TURN == 0:
                give_way()

    def _message(self, line: Line, snapshot: Snapshot, caller: Caller) -> tuple[Batch, bytes]:
        batch = batch_for(line.call, snapshot, caller, line.stream.cursor)
        data = self._encode(batch)
        return batch, b"%X\r\n%b\r\n" % (len(data), data) if line.is_chunked else data

    def _write(self, line: Line, batch: Batch, data: bytes) -> None:
        try:
            sent = os.write(line.file, data)  # gevent's sockets do not block
        except OSError:
            sent = 0
        line.stream.sent(batch)
        if sent < len(data) or batch.game is None:
            line.unsent = data[sent:]
            self._hand_back(line)

    def _hand_back(self, *lines: Line) -> None:
        self._lines.difference_update(lines)
        self._channel.waiters.wake([line.stream.watch.waiter for line in lines])
