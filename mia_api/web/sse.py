"""Writing a game's stream, or a feed, as Server-Sent Events."""

from collections.abc import Callable, Iterable

import orjson
from flask import Response

from mia_api.core.json import Json
from mia_api.games.live import watching
from mia_api.notifications import feed

_HEARTBEAT = b": still here\n"
# Not line breaks in SSE, but some client libraries split on them.
_LINE_BREAKS = {char.encode(): b"\\u%04x" % ord(char) for char in "\x85\u2028\u2029"}


def of_game(stream: watching.Stream) -> Response:
    return _response(map(_game_messages, stream), stream.close)


def of_feed(stream: feed.Stream) -> Response:
    return _response(map(_feed_messages, stream), stream.close)


def _response(chunks: Iterable[bytes], close: Callable[[], None]) -> Response:
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}  # the latter for nginx
    streaming = Response(chunks, mimetype="text/event-stream", headers=headers)
    streaming.call_on_close(close)
    return streaming


def _game_messages(batch: watching.Batch) -> bytes:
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
