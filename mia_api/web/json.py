"""How an answer is written. `@blueprint.response` comes here, by way of Flask's `jsonify`."""

from typing import Any

import orjson
from flask import Response
from flask.json.provider import DefaultJSONProvider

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
