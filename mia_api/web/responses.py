"""Writing answers: as JSON, or as Server-Sent Events."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import gevent.socket
import orjson
from flask import Response, request
from flask.json.provider import DefaultJSONProvider

from mia_api.core.payloads import Json
from mia_api.games.live import watchers
from mia_api.notifications import feed
from mia_api.web.broadcast import Broadcast, Line

# JSON needs no charset, but some clients decode an answer without one as Latin-1.
CONTENT_TYPE = "application/json; charset=utf-8"

_HEADERS = [("Content-Type", CONTENT_TYPE), ("Cache-Control", "no-store")]


class JsonProvider(DefaultJSONProvider):
    def response(self, *args: Any, **_: Any) -> Response:
        [body] = args
        if body is None:
            return no_content()
        return Response(orjson.dumps(body, option=orjson.OPT_APPEND_NEWLINE), headers=_HEADERS)


def no_content() -> Response:
    response = Response(status=204, headers={"Cache-Control": "no-store"})
    del response.headers["Content-Type"]
    return response


_HEARTBEAT = b": still here\n"
# Not line breaks in SSE, but some client libraries split on them.
_LINE_BREAKS = {char.encode(): b"\\u%04x" % ord(char) for char in "\x85\u2028\u2029"}


def of_game(stream: watchers.GameStream) -> Response:
    connection, channel = stream.watch.call.connection, stream.watch.channel
    if isinstance(connection, gevent.socket.socket) and not hasattr(connection, "cipher"):  # TLS
        if not isinstance(broadcast := channel.on_change, Broadcast):
            broadcast = channel.on_change = Broadcast(channel, _game_messages)
        protocol = request.environ["SERVER_PROTOCOL"]
        if protocol in ("HTTP/1.0", "HTTP/1.1") and request.method == "GET":
            line = Line(stream, connection, is_chunked=protocol == "HTTP/1.1")
            stream.idle = partial(broadcast.idle, line)
    return _response(map(_game_messages, stream), stream.close)


def of_feed(stream: feed.FeedStream) -> Response:
    return _response(map(_feed_messages, stream), stream.close)


def _response(chunks: Iterable[bytes], close: Callable[[], None]) -> Response:
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}  # the latter for nginx
    streaming = Response(chunks, mimetype="text/event-stream", headers=headers)
    streaming.call_on_close(close)
    return streaming


def _game_messages(batch: watchers.Batch) -> bytes:
    messages = [_message("event", event["seq"], event) for event in batch.events]
    if batch.game:
        messages.append(_message("game", batch.cursor, batch.game))
    return b"".join(messages) or _HEARTBEAT + b"\n"


def _feed_messages(page: feed.Page) -> bytes:
    messages = b"".join(_message("item", cursor, item) for cursor, item in page.items)
    return messages or _HEARTBEAT + f"id: {page.cursor}\n\n".encode()


def _message(kind: str, id: object, data: Json) -> bytes:
    text = orjson.dumps(data)
    if not text.isascii():
        for char, escaped in _LINE_BREAKS.items():
            text = text.replace(char, escaped)
    return f"event: {kind}\nid: {id}\ndata: ".encode() + text + b"\n\n"
