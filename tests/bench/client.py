"""Just enough HTTP for a client that shares its cores with the server."""

import asyncio
from collections import defaultdict
from time import perf_counter

from msgspec import json


class Failure(Exception):
    """The work was not done as it should be, so there is no figure to give."""


def expect(found, wanted):
    if found != wanted:
        raise Failure(f"a response had {found!r} in place of {wanted!r}")


class _Socket(asyncio.Protocol):
    def __init__(self):
        self._buffer = b""
        self._waiter = None
        self._failure = None
        self.used_at = perf_counter()

    @classmethod
    async def to(cls, port):
        _, self = await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port)
        return self

    @property
    def local_port(self):
        return self._transport.get_extra_info("sockname")[1]

    def close(self):
        self._transport.close()

    def connection_made(self, transport):
        self._transport = transport

    def connection_lost(self, error):
        self._fail(f"the connection was closed: {error}")

    def _send(self, method, path, token, body=b"", headers=""):
        if token:
            headers += f"Authorization: Bearer {token}\r\n"
        if method in ("POST", "PUT", "PATCH"):
            headers += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{headers}\r\n"
        self._transport.write(head.encode() + body)
        self.used_at = perf_counter()

    def _wait(self):
        if self._failure:
            raise self._failure
        self._waiter = asyncio.get_running_loop().create_future()
        return self._waiter

    def _wake(self, result=None):
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(result)

    def _fail(self, why):
        self._failure = self._failure or Failure(why)
        if self._waiter and not self._waiter.done():
            self._waiter.set_exception(self._failure)


class Connection(_Socket):
    """Kept alive, for one request at a time. Gives the parsed answer, which must be a 2xx."""

    expected = b"2"

    def __init__(self):
        super().__init__()
        self._buffer = bytearray()  # A response of megabytes must not be copied for each packet.
        self._head = b""

    def request(self, method, path, token=None, body=None, headers=""):
        self._send(method, path, token, b"" if body is None else json.encode(body), headers)
        return self._wait()

    def get(self, path, token=None):
        return self.request("GET", path, token)

    def post(self, path, token=None, body=None, headers=""):
        return self.request("POST", path, token, body or None, headers)

    def put(self, path, token, body):
        return self.request("PUT", path, token, body)

    def delete(self, path, token):
        return self.request("DELETE", path, token)

    def header(self, name):
        """Of the last response, in lower case. It is empty if there was none."""
        rest = self._head.partition(f"\r\n{name.lower()}:".encode())[2]
        return rest.partition(b"\r")[0].strip().decode()

    def data_received(self, data):
        self._buffer += data
        if (end := self._buffer.find(b"\r\n\r\n")) < 0:
            return
        head = self._head = self._buffer[:end].lower()
        if len(self._buffer) < end + 4 + int(self.header("Content-Length") or 0):
            return
        body = self._buffer[end + 4 :]
        self._buffer.clear()
        if head[9:10] == self.expected:
            self._wake(body and json.decode(body))
        else:
            self._fail(f"the answer was {head[9:12].decode()}: {body.decode()}")


class Refused(Connection):
    """For requests that must get a 4xx."""

    expected = b"4"

    def send(self, request):
        self._transport.write(request)
        return self._wait()


class Stream(_Socket):
    """Parses every message of a game's stream, and insists that no event is left out."""

    def __init__(self):
        super().__init__()
        self._has_head = False
        self._text = b""
        self._seq = 0
        self._version = 0  # of the last game that arrived
        self.arrived_at = None

    async def follow(self, path, token, version):
        """Open the stream of a game that is now at this version."""
        self._seq = version
        self._send("GET", path, token)
        await self.reach(version)

    async def catch_up(self, path, token, version):
        """Open the stream of such a game at its first event."""
        self._send("GET", f"{path}?after=0", token)
        await self.reach(version)

    async def reach(self, version):
        """Wait for every event up to this version, and for the game that follows them."""
        while self._version < version:
            await self._wait()
        if self._failure:
            raise self._failure

    def data_received(self, data):
        self._buffer += data
        if not self._has_head:
            head, complete, rest = self._buffer.partition(b"\r\n\r\n")
            if not complete:
                return
            if not (head.startswith(b"HTTP/1.1 200") and b"chunked" in head):
                self._fail(f"a stream was answered with {self._buffer.decode()}")
                return
            self._has_head, self._buffer = True, rest
        self._take_chunks()
        *messages, self._text = self._text.split(b"\n\n")
        for message in messages:
            self._read(message)

    def _take_chunks(self):
        while start := self._buffer.find(b"\n") + 1:
            end = start + int(self._buffer[:start], 16)
            if len(self._buffer) < end + 2:
                return
            self._text += self._buffer[start:end]
            self._buffer = self._buffer[end + 2 :]

    def _read(self, message):
        fields, _, data = message.partition(b"data: ")
        if b"event: event\n" in fields:
            self._seq += 1
            if (seq := json.decode(data)["seq"]) != self._seq:
                self._fail(f"a stream sent event {seq} in place of {self._seq}")
        elif b"event: game\n" in fields:
            self._version = json.decode(data)["version"]
            self.arrived_at = perf_counter()
            if self._version != self._seq:
                self._fail(f"a stream sent version {self._version} after event {self._seq}")
            self._wake()


class FeedStream(Stream):
    """Parses every item of a feed, and notes which have arrived."""

    def __init__(self):
        super().__init__()
        self._arrivals = defaultdict(asyncio.get_running_loop().create_future)

    async def follow(self, token, query="?after=now"):
        self._send("GET", f"/v1/feed/stream{query}", token)
        await self._wait()

    def arrival(self, game_id, version):
        return self._arrivals[game_id, version]

    def _read(self, message):
        if data := message.partition(b"data: ")[2]:
            item = json.decode(data)
            if not (arrival := self.arrival(item["game_id"], item["version"])).done():
                arrival.set_result(None)
        self._wake()


async def timed(request, *args):
    """The seconds that a request took, and its answer."""
    began = perf_counter()
    answer = await request(*args)
    return perf_counter() - began, answer


async def in_lanes(lanes, work, items):
    """`work(item)` for every item, no more than `lanes` at once. The results are in order."""
    gate = asyncio.Semaphore(lanes)

    async def one(item):
        async with gate:
            return await work(item)

    return await asyncio.gather(*map(one, items))
