"""Sending content that is the same for everybody: compressed once, and cached by the client.

No API response may go through here. Its compressed length could give away a roll or a token.
"""

import gzip
import threading
from collections.abc import Callable
from functools import partial
from hashlib import sha256

import brotli
import gevent
from flask import Response, request
from gevent import monkey

# The first is preferred. Higher levels of Brotli save little, and keep the first visitor waiting.
_COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "br": partial(brotli.compress, quality=6),
    "gzip": partial(gzip.compress, compresslevel=9, mtime=0),
}
_PLAIN = "identity"


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]


class Asset:
    def __init__(self, content: bytes, content_type: str) -> None:
        self.content = content
        self.digest = digest(content)
        self._content_type = content_type
        self._encoded = {_PLAIN: content}
        self._compressing = threading.Lock()

    def respond(self, cache_control: str) -> Response:
        """Range and If-Match are ignored, because we have no 412 or 416."""
        encoding = request.accept_encodings.best_match([*_COMPRESSORS, _PLAIN], _PLAIN)
        headers = {"Cache-Control": cache_control, "Vary": "Accept-Encoding"}
        response = Response(headers=headers, content_type=self._content_type)
        response.set_etag(tag := f"{self.digest}-{encoding}")
        if request.if_none_match.contains_weak(tag):
            response.status_code = 304
            return response
        if encoding != _PLAIN:
            response.content_encoding = encoding
        response.set_data(self._encode(encoding))
        return response

    def _encode(self, encoding: str) -> bytes:
        with self._compressing:
            if encoding not in self._encoded:
                self._encoded[encoding] = _compress(encoding, self.content)
            return self._encoded[encoding]


def _compress(encoding: str, content: bytes) -> bytes:
    compress = _COMPRESSORS[encoding]
    if not monkey.is_module_patched("threading"):
        return compress(content)
    # Both compressors release the GIL, so the worker serves its other requests in the meantime.
    compressed: bytes = gevent.get_hub().threadpool.apply(compress, (content,))
    return compressed
