"""Writing answers: as JSON, or as Server-Sent Events."""

from collections.abc import Callable, Iterable, Mapping

from flask import Response
from msgspec import json
from werkzeug.wsgi import ClosingIterator

from mia_api.games.live import watchers
from mia_api.notifications import feed

# JSON needs no charset, but some clients decode an answer without one as Latin-1.
CONTENT_TYPE = "application/json; charset=utf-8"

_HEADERS = [("Content-Type", CONTENT_TYPE), ("Cache-Control", "no-store")]
_HEARTBEAT = b": still here\n"
# Not line breaks in SSE, but some client libraries split on them.
_LINE_BREAKS = {char.encode(): b"\\u%04x" % ord(char) for char in "\x85\u2028\u2029"}


def respond(body: object, status: int, headers: Mapping[str, str]) -> Response:
    if isinstance(body, Response):
        return body
    if status == 204 or body is None:
        response = Response(status=204, headers={"Cache-Control": "no-store", **headers})
        del response.headers["Content-Type"]
        return response
    return Response(json.encode(body) + b"\n", status, [*_HEADERS, *headers.items()])


def stream_game(stream: watchers.GameStream) -> Response:
    return _response(map(_game_messages, stream), stream.close)


def stream_feed(stream: feed.FeedStream) -> Response:
    return _response(map(_feed_messages, stream), stream.close)


def _response(chunks: Iterable[bytes], close: Callable[[], None]) -> Response:
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}  # the latter for nginx
    body = ClosingIterator(chunks, close)
    return Response(body, headers=headers, mimetype="text/event-stream", direct_passthrough=True)


def _game_messages(update: watchers.StreamUpdate) -> bytes:
    messages = [_message("event", seq, event) for seq, event in update.events]
    if update.game:
        messages.append(_message("game", update.cursor, update.game))
    return b"".join(messages) or _HEARTBEAT + b"\n"


def _feed_messages(page: feed.Page) -> bytes:
    messages = b"".join(_message("item", id, json.encode(item)) for id, item in page.items)
    return messages or _HEARTBEAT + f"id: {page.cursor}\n\n".encode()


def _message(kind: str, id: object, data: bytes) -> bytes:
    if not data.isascii():
        for char, escaped in _LINE_BREAKS.items():
            data = data.replace(char, escaped)
    return f"event: {kind}\nid: {id}\ndata: ".encode() + data + b"\n\n"
