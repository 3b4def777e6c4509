"""Writing a stream as Server-Sent Events."""

import orjson
from flask import Response

from mia_api.games.live.watching import Batch, Stream

# Not line breaks in SSE, but some client libraries split on them.
_LINE_BREAKS = {char.encode(): b"\\u%04x" % ord(char) for char in "\x85\u2028\u2029"}


def response(stream: Stream) -> Response:
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}  # the latter for nginx
    streaming = Response(map(_frames, stream), mimetype="text/event-stream", headers=headers)
    streaming.call_on_close(stream.close)
    return streaming


def _frames(batch: Batch) -> bytes:
    frames = [
        b"event: event\nid: %d\ndata: %b\n\n" % (event["seq"], orjson.dumps(event))
        for event in batch.events
    ]
    if batch.game:
        frames.append(
            b"event: game\nid: %d\ndata: %b\n\n" % (batch.cursor, orjson.dumps(batch.game))
        )
    text = b"".join(frames) or b": still here\n\n"
    if not text.isascii():
        for char, escaped in _LINE_BREAKS.items():
            text = text.replace(char, escaped)
    return text
